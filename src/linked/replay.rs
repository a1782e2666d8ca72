//! Taking the steps of one copy again on another, which has had steps of its own meanwhile.

use std::sync::Arc;

use super::deed::{Deed, Special, sheet_in};
use super::delta::{Clash, Delta, Pools};
use super::version::KeptStep;
use crate::encounter::Occupant;
use crate::games::Events;
use crate::history::{CommandRefusal, Content, Direction, Line, Record, Stamp};
use crate::id::{IdSource, SeatId, StepId};
use crate::list::find;
use crate::role::{Failure, Notice, Role, land_again};
use crate::text::join;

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

/// A copy, as steps are replayed on it.
pub(super) struct Replay<'a> {
    record: &'a mut Record,
    role: Option<&'a mut Role>,
    /// The steps that did not land, each with its id, its notice and any notes that it wrote.
    missed: Vec<(Option<StepId>, Notice, String)>,
    /// Once a step has missed, the answers to its rolls miss too, and need no notice.
    last_has_missed: bool,
}

fn edited(content: &Content, delta: &Delta, pools: Pools) -> Result<Content, Miss> {
    let mut value = content.to_value();
    delta.apply("", &mut value, pools)?;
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
    pub fn on(record: &'a mut Record, role: Option<&'a mut Role>) -> Self {
        Self { record, role, missed: Vec::new(), last_has_missed: false }
    }

    pub fn take(&mut self, step: &KeptStep) {
        let Some(text) = &step.deed else { return };
        let deed: Option<Deed> = serde_json::from_str(text).ok();
        let lines = deed.iter().flat_map(|deed| &deed.lines);
        let stamp = Stamp {
            id: step
                .id
                .as_ref()
                .map_or_else(|| format!("m{}", step.mark.clock()), StepId::to_string),
            ids: IdSource::default(),
            at: lines
                .clone()
                .find_map(|line| line.at)
                .unwrap_or((step.mark.clock() / 1_000) as i64),
        };
        let landed = deed.as_ref().ok_or(Miss::Unreadable).and_then(|deed| self.land(deed, &stamp));
        let follows_a_miss = std::mem::replace(&mut self.last_has_missed, landed.is_err());
        let Err(miss) = landed else { return };
        let label = deed.as_ref().and_then(|deed| deed.stacking.label());
        let words = lines.map(|line| line.text.as_str()).next().or(label);
        if let Some(words) = words.filter(|_| !(follows_a_miss && matches!(miss, Miss::RollIsGone)))
        {
            let notes = join(
                deed.iter().flat_map(|deed| &deed.rest).flat_map(|rest| rest.notes("")),
                "\n\n",
            );
            let cause = join(
                [
                    miss.to_string().trim(),
                    if notes.is_empty() { "" } else { "Its text is in the log." },
                ],
                " ",
            );
            self.missed.push((
                step.id.clone(),
                Notice { step: format!("Did not land: {words}").into(), cause: cause.into() },
                notes,
            ));
        }
    }

    fn land(&mut self, deed: &Deed, stamp: &Stamp) -> Result<(), Miss> {
        match &deed.special {
            Some(Special::FromGm(step)) => {
                Ok(land_again(self.role.as_deref_mut(), step, self.record, stamp)?)
            }
            Some(Special::Reverted(direction, id)) => {
                let was_missed =
                    self.missed.extract_if(.., |(other, ..)| other.as_ref() == Some(id)).count()
                        > 0;
                let back =
                    if *direction == Direction::Undo { Direction::Redo } else { Direction::Undo };
                let is_done = back.steps(&self.record.history).iter().any(|step| step.id == *id);
                if was_missed
                    || is_done
                    || self.record.revert_alone(id, *direction, stamp.at).is_some()
                {
                    return Ok(());
                }
                self.play(deed, Pools::Clash, stamp)
            }
            None => self.play(deed, Pools::Add, stamp),
        }
    }

    /// All of it lands, or none.
    fn play(&mut self, deed: &Deed, pools: Pools, stamp: &Stamp) -> Result<(), Miss> {
        let (before, mut content) = (self.record.content.clone(), self.record.content.clone());
        let mut played: Vec<(Option<SeatId>, Events)> = Vec::new();
        for (seat, by_rules) in &deed.by_rules {
            played.push((
                *seat,
                by_rules.play(sheet_in(&mut content, *seat).ok_or(Clash::Removed)?)?,
            ));
        }
        if let Some(rest) = &deed.rest {
            content = edited(&content, rest, pools)?;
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
                "With both devices' steps, {}",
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

    /// Logs each step that did not land, and returns a notice of each.
    pub fn finish(self) -> Vec<Notice> {
        let mut notices = Vec::new();
        for (_, notice, notes) in self.missed {
            let line = Line::plain(0, format!("{}. {}", notice.step, notice.cause));
            self.record
                .history
                .write(vec![Line { math: Some(notes).filter(|notes| !notes.is_empty()), ..line }]);
            notices.push(notice);
        }
        notices
    }
}
