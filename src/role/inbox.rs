//! The GM's steps on a player's own phone, where each lands once.

use serde::{Deserialize, Serialize};

use super::landing::{check_battle, land, next_ready};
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
    pub fn receive(&mut self, steps: Vec<SentStep>) {
        if steps.iter().all(|step| self.listed.iter().any(|(id, _)| *id == step.id)) {
            return;
        }
        let mut listed: Vec<(StepId, Outcome)> = Vec::new();
        for step in steps {
            if listed.iter().all(|(id, _)| *id != step.id) {
                let outcome = self.outcome_of(&step.id).cloned();
                listed.push((step.id.clone(), outcome.clone().unwrap_or(Outcome::Held)));
                self.held.extend(outcome.is_none().then_some(step));
            }
        }
        let is_listed = |id: &StepId| listed.iter().any(|(other, _)| other == id);
        self.earlier.append(&mut self.listed);
        self.earlier.retain(|(id, outcome)| !is_listed(id) && *outcome != Outcome::Held);
        keep_latest(&mut self.earlier, REMEMBERED);
        self.held.retain(|step| is_listed(&step.id));
        self.listed = listed;
    }

    /// The rolls that the player has opened, of which the GM's device is not told.
    pub fn own_rolls(&self, sheet: &Character) -> Vec<RollId> {
        let mut rolls = sheet.voluntary_rolls();
        rolls.retain(|id| !self.called.contains(id));
        rolls
    }

    /// The index of the held step that has its turn, if any does.
    pub fn next_ready(&self, sheet: &Character) -> Option<usize> {
        next_ready(sheet, self.held.iter(), &self.own_rolls(sheet))
    }

    /// Lands or fails each held step that has its turn, and tells `landed` of each with its sheets.
    pub(super) fn settle(
        &mut self,
        record: &mut Record,
        stamp: &Stamp,
        mut landed: impl FnMut(&SentStep, [&Character; 2]),
    ) {
        while let Some(index) = record.content.character().and_then(|sheet| self.next_ready(sheet))
        {
            let step = self.held.remove(index);
            let stamp = Stamp { id: step.id.to_string(), ..stamp.clone() };
            let mut next = self.without_unpaid_roll(record, &stamp);
            let before = next.content.clone();
            let outcome = match self.take(&step, &mut next, &stamp) {
                Ok(()) => {
                    if let Some(sheets) = before.character().zip(next.content.character()) {
                        landed(&step, sheets.into());
                    }
                    *record = next;
                    Outcome::Landed
                }
                Err(failure) => Outcome::Failed(failure.to_string().into()),
            };
            if let Some((_, listed)) = self.listed.iter_mut().find(|(id, _)| *id == step.id) {
                *listed = outcome;
            }
        }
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

    fn take(&mut self, step: &SentStep, record: &mut Record, stamp: &Stamp) -> Result<(), Failure> {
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
                let (after, events) = land(sheet, &plays, &own)?;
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
