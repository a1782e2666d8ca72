//! Working out what a command makes of each record, before any of it is written.

use super::fact_reading::{self, EncounterStep};
use super::{
    CommandRefusal, Content, Fact, Line, Record, Result, SessionEdit, Stamp, StepFacts, StepMark,
};
use crate::campaign;
use crate::encounter::{
    self, EncounterState, Gist, Given, Played, ReportEntry, Targeting, require_dying_rules,
};
use crate::form::{FormError, MAX_LINE};
use crate::games::{Action, Character, Events, Gift, step_label};
use crate::id::{DocumentId, IdSource, SeatId};
use crate::list::find;
use crate::rules::{SheetRefusal, Wording};
use crate::util::require;

/// What a step makes of one record.
pub(super) struct Update {
    /// The record's index among those that the command was given with.
    pub index: usize,
    pub content: Content,
    pub lines: Vec<Line>,
    /// It goes to the bin.
    pub deletes: bool,
}

impl Update {
    pub fn new(index: usize, content: Content, lines: Vec<Line>) -> Self {
        Self { index, content, lines, deletes: false }
    }

    fn with_facts(mut self, facts: Vec<Fact>, stamp: &Stamp) -> Self {
        StepFacts::put_on(&mut self.lines, stamp.id.as_str().into(), facts);
        self
    }

    /// A character's step on their own sheet.
    pub fn of_sheet(
        index: usize,
        before: &Character,
        after: Character,
        events: &Events,
        stamp: &Stamp,
    ) -> Self {
        let lines = Vec::from_iter(Line::of(after.turn().turns_started, None, events.sentences()));
        let facts = fact_reading::of_sheet(before, &after, events.list.iter(), None);
        Self::new(index, Content::Character(after), lines).with_facts(facts, stamp)
    }
}

/// A step as a list of actions for each saved character, which another device could take alone.
#[derive(Default)]
pub(crate) struct Listing {
    pub given: Vec<(DocumentId, IdSource, Given)>,
    /// The same, for each foe.
    pub given_to_foes: Vec<(SeatId, IdSource, Given)>,
    /// Who did what, as far as the players may know.
    pub cause: Option<String>,
    /// The use that it has begun for a saved character, if that has rolls still to come.
    pub begun: Option<(DocumentId, Targeting)>,
}

impl Listing {
    fn of(step: EncounterStep, cause: Option<String>) -> Self {
        let saved = |(seat, ids, given): &(SeatId, IdSource, Given)| {
            let seat = [step.after, step.before]
                .into_iter()
                .find_map(|state| find(&state.encounter.seats, *seat))?;
            Some((seat.saved_id()?.clone(), *ids, given.clone()))
        };
        let begun =
            step.after.active_targeting().filter(|_| step.before.active_targeting().is_none());
        let begun = begun.and_then(|targeting| {
            let user = find(&step.after.encounter.seats, targeting.user)?.saved_id()?;
            Some((user.clone(), targeting.clone()))
        });
        let given = || step.report.given.iter().flatten();
        Self {
            given: given().filter_map(saved).collect(),
            given_to_foes: given()
                .filter(|(seat, ..)| step.before.is_foe(*seat))
                .cloned()
                .collect(),
            cause,
            begun,
        }
    }
}

/// A step that has been worked out, and is not yet in any history.
pub(super) struct Plan {
    pub label: String,
    /// Someone dies of it, which the redo button should say.
    pub fatal: bool,
    /// A roll is due after it.
    pub due: bool,
    /// It belongs to an attack or an ability that has rolls still to come.
    pub is_part_of_attack: bool,
    /// The first is for the record that the command was given to.
    pub updates: Vec<Update>,
    pub listing: Listing,
}

impl Plan {
    /// A step with no rolls, in which nobody dies.
    fn plain(label: String, updates: Vec<Update>) -> Self {
        Self {
            label,
            fatal: false,
            due: false,
            is_part_of_attack: false,
            updates,
            listing: Listing::default(),
        }
    }
}

pub(super) fn for_character(record: &Record, actions: &[Action], stamp: &Stamp) -> Result<Plan> {
    let character = record.content.character().ok_or(CommandRefusal::NotHere)?;
    let (next, events) = character.apply_with(actions, stamp.ids)?;
    require_dying_rules(character.profile().is_quick_foe, next.profile())?;
    let goes_on = actions.first().is_some_and(Action::concerns_the_roll);
    Ok(Plan {
        label: step_label(actions, character, &next, &events),
        fatal: next.is_dead() && !character.is_dead(),
        due: next.due_roll_title().is_some(),
        is_part_of_attack: next.is_using_power() && (goes_on || !character.is_using_power()),
        updates: vec![Update::of_sheet(0, character, next, &events, stamp)],
        listing: Listing {
            given: vec![(record.id.clone(), stamp.ids, Given::Played(actions.into()))],
            ..Listing::default()
        },
    })
}

/// Where the record with this id is, among those after the first that are not in the bin.
fn index_of_other(records: &[&Record], id: &DocumentId) -> Result<usize> {
    let index = records.iter().position(|record| record.id == *id && record.deleted.is_none());
    index.filter(|&index| index > 0).ok_or(CommandRefusal::Deleted)
}

pub(super) fn for_gift(
    records: &[&Record],
    gift: Gift,
    to: &DocumentId,
    stamp: &Stamp,
) -> Result<Plan> {
    let index = index_of_other(records, to)?;
    let sheet = |index: usize| records[index].content.character().ok_or(CommandRefusal::NotHere);
    let (giver, receiver) = (sheet(0)?, sheet(index)?);
    let [(gave, giving), (got, getting)] = giver.give(gift, receiver, stamp.ids)?;
    let updates = vec![
        Update::of_sheet(0, giver, gave, &giving, stamp),
        Update::of_sheet(index, receiver, got, &getting, stamp),
    ];
    Ok(Plan::plain(updates[0].lines.iter().map(|line| line.text.as_str()).collect(), updates))
}

pub(super) fn for_replacement(old: &Content, mut content: Content, label: &str) -> Plan {
    let lines = vec![Line::plain(content.round(), label.into())];
    if let (Content::Encounter(new), Some(old)) = (&mut content, old.encounter()) {
        new.remembered.clone_from(&old.remembered);
    }
    Plan::plain(label.into(), vec![Update::new(0, content, lines)])
}

/// It changes no content. Its line is all that there is of it.
pub(super) fn for_session(record: &Record, edit: &SessionEdit, stamp: &Stamp) -> Result<Plan> {
    let (label, fact) = match edit {
        SessionEdit::Name(at, name) => {
            let too_long = SheetRefusal::Form(FormError::TooLong { limit: MAX_LINE });
            require(
                name.trim().chars().nth(MAX_LINE).is_none(),
                CommandRefusal::Character(too_long.into()),
            )?;
            ("Named a session", Fact::Named(*at, name.trim().into()))
        }
        SessionEdit::JoinToEarlier(at) => ("Joined two sessions", Fact::Starts(*at, false)),
        SessionEdit::Split(at) => ("Split a session", Fact::Starts(*at, true)),
    };
    let lines = vec![Line::plain(record.content.round(), label.into())];
    let update = Update::new(0, record.content.clone(), lines).with_facts(vec![fact], stamp);
    Ok(Plan::plain(label.into(), vec![update]))
}

/// The encounter's own lines for what it reports.
fn lines_of(step: EncounterStep) -> Vec<Line> {
    let line = |entry: &ReportEntry| {
        let foe = entry.at_seat().map(|(seat, _)| seat).filter(|&seat| step.after.is_foe(seat));
        let line = Line::of(step.after.encounter.round, entry.name(), entry.sentences())?;
        Some(Line { foes: Vec::from_iter(foe), ..line })
    };
    step.report.entries.iter().filter_map(line).collect()
}

/// What the step makes of each saved character whom it touches.
fn updates_of_party(records: &[&Record], step: EncounterStep, stamp: &Stamp) -> Vec<Update> {
    let EncounterStep { before, after, report, .. } = step;
    let update = |(id, character): &(DocumentId, Character)| {
        let index = records.iter().position(|record| record.id == *id)?;
        let was = records[index].content.character()?;
        let seat = after.encounter.seat_of(id).or(before.encounter.seat_of(id));
        let own = || seat.into_iter().flat_map(|seat| report.events_of(seat));
        let round = character.turn().turns_started;
        let lines: Vec<_> =
            own().filter_map(|own| Line::of(round, None, own.sentences())).collect();
        if lines.is_empty() && was == character {
            return None;
        }
        let events = own().flat_map(|events| &events.list);
        let mut facts = fact_reading::of_sheet(was, character, events, step.fight().as_ref());
        if seat == step.doer {
            facts.extend(step.own_hits());
        }
        Some(
            Update::new(index, Content::Character(character.clone()), lines)
                .with_facts(facts, stamp),
        )
    };
    after.saved_characters.iter().filter_map(update).collect()
}

/// Whose deed it is. All that a player who keeps their own sheet does is entered by the GM.
fn doer(gist: &Gist, action: &encounter::Action, before: &EncounterState) -> Option<SeatId> {
    let Gist::Deed(deed) = gist else { return None };
    let is_entered =
        matches!(action, encounter::Action::ForSeats(_)) && !action.concerns_the_roll();
    let acting = before.encounter.acting.filter(|&seat| is_entered && before.is_name_only(seat));
    deed.doer().or(acting)
}

pub(super) fn for_encounter(
    records: &[&Record],
    action: &encounter::Action,
    stamp: &Stamp,
) -> Result<Plan> {
    let before = EncounterState::of(records).ok_or(CommandRefusal::NotHere)?;
    let (after, report) = before.apply_with(action, stamp.ids)?;
    let fatal = after.characters().any(|(seat, character)| {
        let lived = before.character(seat).is_some_and(|character| !character.is_dead());
        lived && character.is_dead() && !character.profile().is_quick_foe
    });
    let gist = Played { action, before: &before, after: &after, report: &report }.gist();
    let doer = doer(&gist, action, &before);
    let step = EncounterStep { before: &before, after: &after, report: &report, doer };
    let cause = if let Gist::Deed(deed) = &gist { deed.public_cause(&after) } else { None };
    let mut lines = lines_of(step);
    StepMark::put_on(&mut lines, stamp.id.as_str().into(), gist);
    let content = records[0].content.with_encounter(after.encounter.clone());
    let mut updates = vec![Update::new(0, content, lines).with_facts(step.facts(), stamp)];
    updates.extend(updates_of_party(records, step, stamp));
    let label = report.label(action, &before, &after);
    let is_part_of_attack = before.is_part_of_attack(action) && after.active_targeting().is_some();
    Ok(Plan {
        label,
        fatal,
        due: after.roller().is_some(),
        is_part_of_attack,
        updates,
        listing: Listing::of(step, cause),
    })
}

pub(super) fn for_campaign(
    records: &[&Record],
    action: &campaign::Action,
    stamp: &Stamp,
) -> Result<Plan> {
    let campaign = records[0].content.campaign().ok_or(CommandRefusal::NotHere)?;
    let before = EncounterState::of(records).ok_or(CommandRefusal::NotHere)?;
    let played = campaign.apply(&before, action, stamp.ids, stamp.at)?;
    let step =
        EncounterStep { before: &before, after: &played.state, report: &played.report, doer: None };
    let own_lines = played.events.iter().filter_map(|event| Line::of(0, None, event.sentence()));
    let mut lines: Vec<_> = own_lines.chain(lines_of(step)).collect();
    let main = played.main_event();
    let label = lines.get(main).map(|line| line.text.clone()).unwrap_or_default();
    let gist = if played.clears_encounter() { Gist::Scene(main) } else { Gist::Line(main) };
    StepMark::put_on(&mut lines, stamp.id.as_str().into(), gist);
    let mut facts = step.facts();
    facts.extend(played.events.iter().filter_map(fact_reading::of_campaign));
    if let campaign::Action::MoveIn { id, .. } = action {
        facts.push(Fact::MovedIn(id.clone()));
    }
    let content = Content::Campaign(played.campaign.clone().into());
    let mut updates = vec![Update::new(0, content, lines).with_facts(facts, stamp)];
    updates.extend(updates_of_party(records, step, stamp));
    if let campaign::Action::MoveIn { id, .. } = action {
        let index = index_of_other(records, id)?;
        let lines = vec![Line::plain(0, format!("Moved into {}", campaign.name))];
        updates.push(Update {
            deletes: true,
            ..Update::new(index, records[index].content.clone(), lines)
        });
    }
    Ok(Plan { listing: Listing::of(step, None), ..Plan::plain(label, updates) })
}
