//! What was sent for each step of the GM's copy, so that Undo and Redo can follow it to the phone.

use serde::{Deserialize, Serialize};

use super::sent_step::{Body, SentStep};
use crate::history::{History, Step};
use crate::id::StepId;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SentFor {
    step: StepId,
    /// An attack's rolls are sent one by one, and then become one step here.
    sent: Vec<SentStep>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undo: Option<StepId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Undoable(Vec<SentFor>);

/// Whether it is among these steps, or those that any has set aside while its roll is open.
fn is_among<'a>(id: &StepId, mut steps: impl Iterator<Item = &'a Step>) -> bool {
    steps.any(|step| step.id == *id || is_among(id, step.redo.iter()))
}

impl Undoable {
    /// Notes what was sent for the step that took a history from `old` to `new`.
    pub fn add(&mut self, sent: SentStep, old: &History, new: &History) {
        // The steps that this one has taken in are the newest of those that have left the history.
        let taken_in = old.undo.iter().rev().map(|step| &step.id);
        let taken_in: Vec<_> = taken_in.take_while(|id| !is_among(id, new.undo.iter())).collect();
        let earlier = self.0.iter().filter(|one| taken_in.contains(&&one.step));
        let step = sent.id.clone();
        let sent = earlier.flat_map(|one| one.sent.clone()).chain([sent]).collect();
        self.0.push(SentFor { step, sent, undo: None });
        self.0.retain(|one| is_among(&one.step, new.steps()));
    }

    /// Adds what another copy sent for those steps of this history that this one knows nothing of.
    pub fn absorb(&mut self, other: &Self, history: &History) {
        for theirs in other.0.iter().filter(|one| is_among(&one.step, history.steps())) {
            if self.0.iter().all(|own| own.step != theirs.step) {
                self.0.push(theirs.clone());
            }
        }
    }

    /// The step, with this `id`, that takes back all that was sent for the one that is `undone`.
    pub fn undo(&mut self, undone: &StepId, id: StepId) -> Option<SentStep> {
        let SentFor { sent, undo, .. } = self.0.iter_mut().find(|one| one.step == *undone)?;
        *undo = Some(id.clone());
        Some(SentStep::new(id, &Body::Undo(sent.iter().map(|step| step.id.clone()).collect())))
    }

    /// The same plays again, as a new step.
    pub fn redo(&mut self, redone: &StepId, id: StepId) -> Option<SentStep> {
        let SentFor { sent, undo, .. } = self.0.iter_mut().find(|one| one.step == *redone)?;
        let mut step =
            SentStep::new(id, &Body::Play(sent.iter().flat_map(SentStep::plays).collect()));
        (step.cause, step.after_undo) = (sent.last()?.cause.clone(), undo.take());
        *sent = vec![step.clone()];
        Some(step)
    }
}
