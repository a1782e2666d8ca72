//! Recording a change to a document, so that it can be made again on another device's copy.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::delta::{Delta, Origin};
use super::mark::Mark;
use super::version::{KeptStep, Version};
use crate::encounter::{self, Gist, Given, Occupant};
use crate::form::Edit;
use crate::games::{Action, Character, Events, unbound_tales};
use crate::history::{
    Command, Content, Direction, Line, Listing, Record, Stacking, Stamp, without_same_parts,
};
use crate::id::{IdSource, SceneId, SeatId, StepId};
use crate::list::find_mut;
use crate::role::{Failure, Plays, Role, SentStep, land_regardless, plays_of};
use crate::text::join;
use crate::util::is_default;

/// Why a document has changed.
#[derive(Clone, Copy, Default)]
pub(crate) enum Cause<'a> {
    #[default]
    Other,
    /// Something at a live table, which any device that hears of it calls by this id.
    Named(&'a StepId),
    /// The GM's step has landed, or failed.
    FromGm(&'a SentStep),
    Command {
        stamp: &'a Stamp,
        command: &'a Command,
        listing: &'a Listing,
    },
}

/// One document before and after a change.
pub(crate) struct Change<'a> {
    pub records: [&'a Record; 2],
    pub roles: [Option<&'a Role>; 2],
    pub cause: Cause<'a>,
    /// It takes the place of all that this device has done since the old record.
    pub is_further_keystroke: bool,
}

/// What a step did to one sheet by the rules. Hits do not commute, so these are played again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum ByRules {
    Plays(Plays),
    Upgrade(IdSource, Box<unbound_tales::Upgrade>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Special {
    /// It undid or redid the step that has this id.
    Reverted(Direction, StepId),
    FromGm(SentStep),
}

/// All that it takes to make a change again.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Deed {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub special: Option<Special>,
    /// For the document's own sheet, or for the foe in each seat.
    #[serde(skip_serializing_if = "is_default")]
    pub by_rules: Vec<(Option<SeatId>, ByRules)>,
    /// Whatever else it changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rest: Option<Delta>,
    #[serde(skip_serializing_if = "is_default")]
    pub origin: Origin,
    /// The scene in whose fight it was taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<SceneId>,
    #[serde(skip_serializing_if = "is_default")]
    pub lines: Vec<Arc<Line>>,
    #[serde(skip_serializing_if = "is_default")]
    pub stacking: Stacking,
}

/// The content's own sheet, or that of the foe in this seat.
pub(super) fn sheet_in(content: &mut Content, seat: Option<SeatId>) -> Option<&mut Character> {
    match (content, seat) {
        (Content::Character(sheet), None) => Some(sheet),
        (content, seat) => {
            match &mut find_mut(&mut content.encounter_mut()?.seats, seat?)?.occupant {
                Occupant::Foe(foe) => Some(foe),
                Occupant::Saved(_) | Occupant::NameOnly => None,
            }
        }
    }
}

impl ByRules {
    fn of(sheet: &Character, given: &[(IdSource, &Given)]) -> Option<Self> {
        if let [(ids, Given::Played(actions))] = given
            && let [Action::UnboundTales(unbound_tales::Action::Upgrade(upgrade))] = &actions[..]
        {
            return Some(Self::Upgrade(*ids, upgrade.clone()));
        }
        plays_of(sheet, given.iter().copied()).filter(|plays| !plays.is_empty()).map(Self::Plays)
    }

    /// Plays it in place, or changes nothing.
    pub fn play(&self, sheet: &mut Character) -> Result<Events, Failure> {
        let (after, events) = match self {
            Self::Plays(plays) => land_regardless(sheet, plays)?,
            Self::Upgrade(ids, upgrade) => {
                let (rolls, upgrade) =
                    (sheet.due_rolls(), unbound_tales::Action::Upgrade(upgrade.clone()));
                let (mut after, events) =
                    sheet.without_rolls(&rolls).apply_with(&[upgrade.into()], *ids)?;
                after.put_back_rolls(sheet, &rolls);
                (after, events)
            }
        };
        *sheet = after;
        Ok(events)
    }
}

/// Plays on the content as much of a step as was by the rules, and returns that part.
fn take_by_rules(
    old: &Record,
    listing: &Listing,
    content: &mut Content,
) -> Vec<(Option<SeatId>, ByRules)> {
    let own = listing.given.iter().filter(|(id, ..)| *id == old.id);
    let foes = listing.given_to_foes.iter().filter(|_| old.content.encounter().is_some());
    let mut by_sheet = BTreeMap::<_, Vec<_>>::new();
    let own = own.map(|(_, ids, given)| (None, *ids, given));
    for (seat, ids, given) in own.chain(foes.map(|(seat, ids, given)| (Some(*seat), *ids, given))) {
        by_sheet.entry(seat).or_default().push((ids, given));
    }
    let take = |(seat, given): (Option<SeatId>, Vec<_>)| {
        let sheet = sheet_in(content, seat)?;
        let by_rules = ByRules::of(sheet, &given)?;
        by_rules.play(sheet).ok().map(|_| (seat, by_rules))
    };
    by_sheet.into_iter().filter_map(take).collect()
}

pub(super) fn running_scene(content: &Content) -> Option<SceneId> {
    Some(content.campaign()?.running?.scene)
}

fn sets_a_field(command: &Command) -> bool {
    let is_set = |actions: &[Action]| matches!(actions, [Action::Edit(Edit::Set(..))]);
    match command {
        Command::Character(actions) => is_set(actions),
        Command::Encounter(encounter::Action::ForSeats(each)) => {
            each.iter().all(|(_, actions)| is_set(actions))
        }
        _ => false,
    }
}

impl Deed {
    pub fn read(step: &KeptStep) -> Option<Self> {
        serde_json::from_str(step.deed.as_ref()?).ok()
    }

    /// The player's own lines that it writes.
    pub fn notes(&self) -> String {
        let features = self.by_rules.iter().filter_map(|(_, by_rules)| match by_rules {
            ByRules::Upgrade(_, upgrade) => Some(&*upgrade.feature.text),
            ByRules::Plays(_) => None,
        });
        join(features.chain(self.rest.iter().flat_map(|rest| rest.notes(""))), "\n\n")
    }

    /// Its words, if it only moved a fight on to a turn or a scene. Two devices may both do that.
    pub fn moving_on(&self) -> Option<Vec<String>> {
        let mark = self.lines.first()?.step.as_ref()?;
        matches!(mark.gist, Gist::TurnPassed | Gist::Scene(_)).then(|| {
            self.lines.iter().map(|line| format!("{} {}", line.round, line.text)).collect()
        })
    }

    /// `None` for a change that cannot be made again, as when an import joins two logs.
    fn of(change: &Change) -> Option<Self> {
        let [old, new] = change.records;
        let mut deed =
            Self { lines: new.history.lines_since(&old.history)?.into(), ..Self::default() };
        let mut content = old.content.clone();
        match change.cause {
            Cause::FromGm(step) => {
                let has_landed = change.roles[1].is_some_and(|role| role.has_taken(&step.id));
                deed.special = has_landed.then(|| Special::FromGm(step.clone()));
                return Some(deed);
            }
            // The GM's copy of a sheet follows from what its player last sent.
            Cause::Other | Cause::Named(_) if matches!(change.roles[1], Some(Role::Mirror(_))) => {
                return Some(deed);
            }
            Cause::Command { command: command @ (Command::Undo | Command::Redo), .. } => {
                let (direction, back) = match command {
                    Command::Undo => (Direction::Undo, Direction::Redo),
                    _ => (Direction::Redo, Direction::Undo),
                };
                let reverted = back.steps(&new.history).last();
                deed.special = reverted.map(|step| Special::Reverted(direction, step.id.clone()));
                deed.origin = Origin::Undo;
            }
            Cause::Command { command, listing, .. } => {
                deed.by_rules = take_by_rules(old, listing, &mut content);
                deed.scene = running_scene(&old.content)
                    .filter(|_| matches!(command, Command::Encounter(_)));
                if sets_a_field(command) {
                    deed.origin = Origin::Field;
                }
            }
            Cause::Other | Cause::Named(_) => {}
        }
        if deed.special.is_none() {
            deed.stacking = Stacking::between(&old.history, &new.history);
        }
        if content != new.content {
            let [before, after] = without_same_parts(&content, &new.content);
            deed.rest = Delta::between(&before, &after);
        }
        Some(deed)
    }
}

impl Version {
    /// Adds the step that a change amounts to, at this clock.
    pub fn record(&mut self, change: &Change, clock: u64) {
        let deed = Deed::of(change);
        let [old_table, new_table] = change.roles.map(|role| role.map(Role::table));
        let text = |deed| serde_json::to_string(deed).ok().map(Into::into);
        self.add(KeptStep {
            mark: Mark(clock, self.device),
            since: change.is_further_keystroke.then(|| self.tip.clock().saturating_add(1)),
            id: match change.cause {
                Cause::Other => None,
                Cause::FromGm(step) => Some(step.id.clone()),
                Cause::Named(id) => Some(id.clone()),
                Cause::Command { stamp, .. } => Some(stamp.step_id()),
            },
            deed: deed.as_ref().filter(|deed| !is_default(*deed)).and_then(text),
            changes_table: old_table != new_table,
            moves_bin: change.records[0].deleted != change.records[1].deleted,
        });
        if deed.is_none() {
            self.forget_steps();
        }
    }
}
