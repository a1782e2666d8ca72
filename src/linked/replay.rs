//! Taking the steps of one copy again on another, which has had steps of its own meanwhile.

use std::sync::Arc;

use super::deed::{Deed, Special, running_scene, sheet_in};
use super::delta::{Clash, Delta, Origin};
use super::mark::Mark;
use super::version::KeptStep;
use crate::encounter::Occupant;
use crate::games::Events;
use crate::history::{CommandRefusal, Content, Direction, Line, Record, Stamp};
use crate::id::{SeatId, StepId};
use crate::list::find;
use crate::role::{Failure, Notice, Role, land_again, step_after_reply};
use crate::text::join;
use crate::util::require;

/// Why a step does not land on the other copy. Displayed, it is a sentence for the player.
#[derive(Debug, thiserror::Error)]
enum Miss {
    #[error(transparent)]
    Clash(#[from] Clash),
    #[error("That roll had been made on another of your devices, or was no longer due.")]
    RollIsGone,
    #[error("After the steps on another of your devices, it no longer applied. {0}")]
    Refused(String),
    #[error("It was taken with another version of Mettle. Take it again.")]
    Unreadable,
    #[error("That scene had been ended on another of your devices.")]
    SceneIsOver,
    #[error("The step that it takes back had not landed, or is too far back.")]
    NothingToUndo,
}

impl From<Failure> for Miss {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::RollIsGone => Self::RollIsGone,
            Failure::Refused(refusal) => Self::Refused(refusal.to_string()),
            _ => Self::Refused(String::new()),
        }
    }
}

impl From<CommandRefusal> for Miss {
    fn from(refusal: CommandRefusal) -> Self {
        Self::Refused(refusal.to_string())
    }
}

/// A step that did not land.
pub(super) struct Missed {
    pub mark: Mark,
    pub id: Option<StepId>,
    /// It has none if the notice of an earlier step covers it.
    pub notice: Option<Notice>,
    /// The player's own lines that it wrote.
    notes: String,
}

/// A copy, as steps are replayed on it.
pub(super) struct Replay<'a> {
    record: &'a mut Record,
    role: Option<&'a mut Role>,
    /// The turns and the scenes that it has moved on to since the two parted.
    moved_on: Vec<Vec<String>>,
    missed: Vec<Missed>,
    /// Once a step has missed, the answers to its rolls miss too, and need no notice.
    last_has_missed: bool,
}

fn edited(content: &Content, delta: &Delta, origin: Origin) -> Result<Content, Miss> {
    let mut value = content.to_value();
    delta.apply("", &mut value, origin)?;
    let mut content: Content = serde_json::from_value(value).map_err(|_| Clash::Changed)?;
    if let Content::Character(sheet) = &mut content {
        sheet.normalize();
    }
    for seat in content.encounter_mut().into_iter().flat_map(|encounter| &mut encounter.seats) {
        if let Occupant::Foe(foe) = &mut seat.occupant {
            foe.normalize();
        }
    }
    content.validate()?;
    Ok(content)
}

/// Whether the step's own lines tell of these events, with the same figures.
fn is_told(events: &Events, lines: &[Arc<Line>]) -> bool {
    let has = |words: &str| {
        lines.iter().any(|line| {
            line.text.contains(words) || line.math.as_ref().is_some_and(|math| math.contains(words))
        })
    };
    events
        .sentences()
        .all(|sentence| has(&sentence.text) && sentence.math.as_deref().is_none_or(has))
}

impl<'a> Replay<'a> {
    /// The copy has taken its `own` steps since the two parted.
    pub fn on<'s>(
        record: &'a mut Record,
        role: Option<&'a mut Role>,
        own: impl Iterator<Item = &'s KeptStep>,
    ) -> Self {
        let moved_on = own.filter_map(|step| Deed::read(step)?.moving_on()).collect();
        Self { record, role, moved_on, missed: Vec::new(), last_has_missed: false }
    }

    pub fn take(&mut self, step: &KeptStep) {
        let deed = Deed::read(step);
        if self.is_needless(step, deed.as_ref()) {
            return;
        }
        let first_line = deed.as_ref().and_then(|deed| deed.lines.first());
        let stamp = Stamp::for_cause(
            step.id.as_ref().map_or_else(|| format!("m{}", step.mark.clock()), StepId::to_string),
            first_line.and_then(|line| line.at).unwrap_or((step.mark.clock() / 1_000) as i64),
        );
        let landed = deed.as_ref().ok_or(Miss::Unreadable).and_then(|deed| self.land(deed, &stamp));
        let follows_a_miss = std::mem::replace(&mut self.last_has_missed, landed.is_err());
        let Err(miss) = landed else { return };

        let label = deed.as_ref().and_then(|deed| deed.stacking.label());
        let words = first_line.map(|line| line.text.as_str()).or(label).unwrap_or("A step");
        let notes = deed.as_ref().map(Deed::notes).unwrap_or_default();
        let cause = join(
            [
                miss.to_string().trim(),
                if notes.is_empty() { "" } else { "Its text is in the log." },
            ],
            " ",
        );
        let notice = Notice { step: format!("Did not land: {words}").into(), cause: cause.into() };
        let notice = Some(notice).filter(|_| !(follows_a_miss && matches!(miss, Miss::RollIsGone)));
        self.missed.push(Missed { mark: step.mark, id: step.id.clone(), notice, notes });
    }

    /// Whether the copy has done the same itself, or the step gives back what a missed one never took.
    fn is_needless(&mut self, step: &KeptStep, deed: Option<&Deed>) -> bool {
        let words = deed.and_then(Deed::moving_on);
        let twin = self.moved_on.iter().position(|own| Some(own) == words.as_ref());
        let mut replies =
            self.missed.iter().filter_map(|missed| missed.id.as_ref().map(step_after_reply));
        twin.map(|index| self.moved_on.remove(index)).is_some()
            || replies.any(|id| Some(id) == step.id)
    }

    fn land(&mut self, deed: &Deed, stamp: &Stamp) -> Result<(), Miss> {
        match &deed.special {
            Some(Special::FromGm(step)) => {
                Ok(land_again(self.role.as_deref_mut(), step, self.record, stamp)?)
            }
            Some(Special::Reverted(direction, id)) => {
                let was_missed =
                    self.missed.extract_if(.., |one| one.id.as_ref() == Some(id)).count() > 0;
                if was_missed
                    || self.record.history.last_reverted(id) == Some(*direction)
                    || self.record.revert_alone(id, *direction, stamp.at).is_some()
                {
                    return Ok(());
                }
                let stands = self.record.history.undo.iter().any(|step| step.id == *id);
                require(stands || *direction == Direction::Redo, Miss::NothingToUndo)?;
                self.play(deed, stamp)
            }
            None => self.play(deed, stamp),
        }
    }

    /// All of it lands, or none.
    fn play(&mut self, deed: &Deed, stamp: &Stamp) -> Result<(), Miss> {
        require(
            deed.scene.is_none() || deed.scene == running_scene(&self.record.content),
            Miss::SceneIsOver,
        )?;
        let (before, mut content) = (self.record.content.clone(), self.record.content.clone());
        let mut played: Vec<(Option<SeatId>, Events)> = Vec::new();
        for (seat, by_rules) in &deed.by_rules {
            played.push((
                *seat,
                by_rules.play(sheet_in(&mut content, *seat).ok_or(Clash::Removed)?)?,
            ));
        }
        if let Some(rest) = &deed.rest {
            content = edited(&content, rest, deed.origin)?;
        }
        self.record.stack(content, &deed.stacking, stamp);

        played.retain(|(_, events)| !is_told(events, &deed.lines));
        if let (Some(sheet), [(None, events)]) = (before.character(), &played[..]) {
            self.record.log_replayed(sheet, events, stamp);
            return Ok(());
        }
        // An encounter's lines tell of the whole deed, so they stay, and a foe's new figures follow them.
        let correction = |(seat, events): &(Option<SeatId>, Events)| {
            let encounter = before.encounter()?;
            let who = format!(
                "Recounted with another device's steps · {}",
                find(&encounter.seats, (*seat)?)?.foe()?.name()
            );
            let line = Line::of(encounter.round, Some(&who), events.sentences())?;
            Some(Line {
                at: Some(stamp.at),
                foes: Vec::from_iter(*seat),
                rolls: Vec::new(),
                ..line
            })
        };
        let lines = deed.lines.iter().map(|line| (**line).clone());
        self.record.history.write(lines.chain(played.iter().filter_map(correction)).collect());
        Ok(())
    }

    /// Logs the steps that did not land, and returns them.
    pub fn finish(self) -> Vec<Missed> {
        for Missed { notice, notes, .. } in &self.missed {
            let line = |notice: &Notice| Line {
                math: Some(notes.clone()).filter(|notes| !notes.is_empty()),
                ..Line::plain(0, format!("{}. {}", notice.step, notice.cause))
            };
            self.record.history.write(notice.iter().map(line).collect());
        }
        self.missed
    }
}
