//! The GM's steps on a player's own phone, where each lands once.

use serde::{Deserialize, Serialize};

use super::Role;
use super::landing::{check_battle, land, next_ready, rolls_in_the_way};
use super::memory::{Memory, TOO_OLD};
use super::play::Failure;
use super::sent_step::{Body, Outcome, SentStep};
use crate::games::{Action, Character};
use crate::history::{self, Command, History, Lock, Record, Stamp};
use crate::id::{RollId, StepId};
use crate::rules::rolls::Answer;
use crate::util::keep_latest;

/// How many steps are remembered once the GM no longer sends them, should the GM's store go back.
const REMEMBERED: usize = 100;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Inbox {
    /// The steps of the last message that brought a new one. The GM is told of these.
    listed: Vec<(StepId, Outcome)>,
    /// Those that were listed before, oldest first.
    earlier: Vec<(StepId, Outcome)>,
    memory: Memory,
    held: Vec<SentStep>,
    /// The rolls that the GM has asked for, though no rule forces them.
    called: Vec<RollId>,
    /// How many battles the player has ended on their own sheet. Its count of turns starts afresh at each.
    pub battles_ended: u64,
}

impl Inbox {
    fn outcome_of(&self, id: &StepId) -> Option<&Outcome> {
        self.listed
            .iter()
            .chain(&self.earlier)
            .find(|(seen, _)| seen == id)
            .map(|(_, outcome)| outcome)
    }

    pub(super) fn has_landed(&self, id: &StepId) -> bool {
        self.outcome_of(id) == Some(&Outcome::Landed)
    }

    /// Notes what became of a step, in place of anything that was known of it.
    fn note(&mut self, id: &StepId, outcome: Outcome) {
        self.held.retain(|step| step.id != *id);
        match self.listed.iter_mut().chain(&mut self.earlier).find(|(seen, _)| seen == id) {
            Some((_, known)) => *known = outcome,
            None => self.earlier.push((id.clone(), outcome)),
        }
    }

    /// Learns what became of the steps that only another of the player's devices has settled.
    pub(super) fn absorb(&mut self, other: &Self, is_new: impl Fn(&StepId) -> bool) {
        for (id, outcome) in other.earlier.iter().chain(&other.listed) {
            let is_open =
                self.outcome_of(id).map_or_else(|| is_new(id), |own| *own == Outcome::Held);
            if is_open && *outcome != Outcome::Held {
                self.note(id, outcome.clone());
            }
        }
        self.battles_ended = self.battles_ended.max(other.battles_ended);
    }

    pub fn outcomes(&self) -> &[(StepId, Outcome)] {
        &self.listed
    }

    pub fn held_steps(&self) -> usize {
        self.held.len()
    }

    /// Notes the GM's steps that a restored copy has had, which this device may since have lost.
    pub fn note_landed(&mut self, restored: &History) {
        let landed =
            restored.undo.iter().filter(|step| matches!(step.lock, Some(Lock::Gm | Lock::Gift)));
        for step in landed {
            if self.outcome_of(&step.id).is_none() {
                self.earlier.push((step.id.clone(), Outcome::Landed));
            }
        }
    }

    /// Forgets the steps that wait, and that they were ever seen.
    pub fn drop_held(&mut self) {
        self.held.clear();
        self.listed.retain(|(_, outcome)| *outcome != Outcome::Held);
    }

    /// Takes in the steps of a message. Those that are new are held, until [`Self::settle`].
    pub fn receive(&mut self, steps: Vec<SentStep>, count: u64) {
        if steps.iter().all(|step| self.listed.iter().any(|(id, _)| *id == step.id)) {
            return;
        }
        let mut listed: Vec<(StepId, Outcome)> = Vec::new();
        for step in steps {
            if listed.iter().all(|(id, _)| *id != step.id) {
                let too_old = self.memory.may_have_forgotten(step.clock);
                let outcome = self.outcome_of(&step.id).cloned();
                let outcome = outcome.or_else(|| too_old.then(|| Outcome::Failed(TOO_OLD.into())));
                listed.push((step.id.clone(), outcome.clone().unwrap_or(Outcome::Held)));
                self.held.extend(outcome.is_none().then_some(step));
            }
        }
        let is_listed = |id: &StepId| listed.iter().any(|(other, _)| other == id);
        self.earlier.append(&mut self.listed);
        self.earlier.retain(|(id, outcome)| !is_listed(id) && *outcome != Outcome::Held);
        self.memory.trim(&mut self.earlier, REMEMBERED, count);
        self.held.retain(|step| is_listed(&step.id));
        self.listed = listed;
    }

    /// The rolls that the player has opened, of which the GM's device is not told.
    pub fn own_rolls(&self, sheet: &Character) -> Vec<RollId> {
        let mut rolls = sheet.voluntary_rolls();
        rolls.retain(|id| !self.called.contains(id));
        rolls
    }

    /// The held step that has its turn, if any does.
    pub fn next_ready(&self, sheet: &Character) -> Option<&SentStep> {
        self.held.get(next_ready(sheet, self.held.iter(), &self.own_rolls(sheet))?)
    }

    /// Lands or fails a step that has its turn. If it lands, returns the sheet that it landed on.
    pub(super) fn settle(
        &mut self,
        step: &SentStep,
        record: &mut Record,
        stamp: &Stamp,
    ) -> Option<Character> {
        let stamp = Stamp { id: step.id.to_string(), ..stamp.clone() };
        let mut next = self.without_unpaid_roll(record, &stamp);
        let before = next.content.character().cloned();
        let aside = before.as_ref().map(|sheet| self.own_rolls(sheet)).unwrap_or_default();
        let landed = self.take(step, &aside, &mut next, &stamp);
        if let Err(failure) = landed {
            self.note(&step.id, Outcome::Failed(failure.to_string().into()));
            return None;
        }
        self.note(&step.id, Outcome::Landed);
        *record = next;
        before
    }

    /// The record with any roll cancelled that the player has opened, and has paid nothing for.
    fn without_unpaid_roll(&self, record: &Record, stamp: &Stamp) -> Record {
        let is_unpaid = |sheet: &Character| {
            sheet.due_roll().is_some_and(|(id, _)| self.own_rolls(sheet).contains(&id))
                && sheet.request().is_some_and(|request| !request.follows_attempt)
        };
        let cancel = Command::Character(vec![Action::Answer(Answer::Waive)]);
        let stamp = stamp.with_suffix("c");
        let cancelled = record.content.character().filter(|sheet| is_unpaid(sheet));
        let cancelled =
            cancelled.and_then(|_| history::perform(&[record], &cancel, &stamp).ok()?.pop());
        cancelled.unwrap_or_else(|| record.clone())
    }

    /// The rolls that are `aside` do not hold it up.
    fn take(
        &mut self,
        step: &SentStep,
        aside: &[RollId],
        record: &mut Record,
        stamp: &Stamp,
    ) -> Result<(), Failure> {
        let source = step
            .cause
            .as_ref()
            .map_or("From the GM".into(), |cause| format!("{cause} · via the GM").into());
        let has_failed = |id: &StepId| matches!(self.outcome_of(id), Some(Outcome::Failed(_)));
        match (step.body(), record.content.character()) {
            _ if step.after_undo.as_ref().is_some_and(has_failed) => Ok(()),
            (Some(Body::Play(plays)), Some(sheet)) => {
                check_battle(step, &plays, self.battles_ended)?;
                let own = self.own_rolls(sheet);
                let (after, events) = land(sheet, &plays, aside)?;
                self.called
                    .extend(after.voluntary_rolls().into_iter().filter(|id| !own.contains(id)));
                keep_latest(&mut self.called, history::MAX_STEPS);
                let lock = if step.goods().is_empty() { Lock::Gm } else { Lock::Gift };
                record.take_locked_step((after, &events), lock, Some(&source), stamp);
                Ok(())
            }
            (Some(Body::Undo(ids)), _) => {
                if ids.iter().all(has_failed) {
                    return Ok(());
                }
                record.undo_for_gm(&ids, &source, stamp.at).ok_or(Failure::ActedSince)
            }
            _ => Err(Failure::Unreadable),
        }
    }
}

/// Lands a step of the GM's that has landed on another of the player's devices.
pub(crate) fn land_again(
    role: Option<&mut Role>,
    step: &SentStep,
    record: &mut Record,
    stamp: &Stamp,
) -> Result<(), Failure> {
    let mut unjoined = Inbox::default();
    let inbox = role.and_then(Role::guest_mut).map_or(&mut unjoined, |guest| &mut guest.inbox);
    let sheet = record.content.character().ok_or(Failure::Unreadable)?;
    inbox.take(step, &rolls_in_the_way(sheet, &step.plays()), record, stamp)?;
    inbox.note(&step.id, Outcome::Landed);
    Ok(())
}
