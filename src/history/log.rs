//! The log of finished lines, and the steps that can be undone.

use std::sync::Arc;

use imara_diff::{Algorithm, Diff, InternedInput};
use serde::{Deserialize, Serialize};

use super::{Change, Line};
use crate::id::{DocumentId, StepId};
use crate::util::{is_default, keep_latest};

/// The most steps that can be undone, or redone.
pub const MAX_STEPS: usize = 30;

/// Why a step at a live table cannot be undone on this device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Lock {
    #[error("The GM took the last step, and only the GM can undo it.")]
    Gm,
    #[error("The player took the last step, and only they can undo it.")]
    Player,
    #[error("A gift that has been sent cannot be undone.")]
    Gift,
    #[error("That has gone to the GM, and can no longer be taken back.")]
    Sent,
    #[error("Letting a player in cannot be undone. Remove them instead.")]
    Joining,
}

/// What is kept of one step, to take it back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: StepId,
    /// What the undo button calls it.
    pub label: String,
    /// Milliseconds since 1970.
    pub at: i64,
    /// The documents that it touched, if there are several.
    #[serde(rename = "with")]
    pub shared_with: Vec<DocumentId>,
    /// It only opened or adjusted a roll, so cancelling that roll takes it away.
    #[serde(rename = "open")]
    pub only_opens_roll: bool,
    /// It began an attack or made one of its rolls, so the attack's last step takes it in.
    #[serde(rename = "attack", default, skip_serializing_if = "is_default")]
    pub is_part_of_attack: bool,
    /// It put this document in the bin.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deletes: bool,
    /// Why it cannot be undone here, if it cannot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lock: Option<Lock>,
    /// The old values.
    pub changes: Arc<Vec<Change>>,
    /// What could be redone before an open step, to come back if the roll is cancelled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub redo: Vec<Step>,
}

/// The past of one character or encounter. Each list is oldest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    /// The lines that follow the archived ones.
    pub log: Vec<Arc<Line>>,
    /// How many pages of older lines are in the database, and not here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub archived: usize,
    /// The checksums of those pages, combined, so that two logs can be compared without them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub archive_checksum: u64,
    /// How many of the lines the latest step wrote.
    pub recent: usize,
    pub undo: Vec<Step>,
    pub redo: Vec<Step>,
}

impl History {
    /// Adds the lines of one step, and drops the steps that are now too old to undo.
    pub fn write(&mut self, lines: Vec<Line>) {
        if !lines.is_empty() {
            self.recent = lines.len();
        }
        // A line that no step wrote stays under the same day as the one before it.
        let at = self.log.last().and_then(|line| line.at);
        self.log.extend(lines.into_iter().map(|line| Line { at: line.at.or(at), ..line }.into()));
        // Steps that a Cancel would take away push no others out.
        let max = MAX_STEPS + self.open_steps().min(MAX_STEPS);
        keep_latest(&mut self.undo, max);
        keep_latest(&mut self.redo, MAX_STEPS);
    }

    /// How many of the newest steps only opened or adjusted a roll.
    pub(super) fn open_steps(&self) -> usize {
        self.undo.iter().rev().take_while(|step| step.only_opens_roll).count()
    }

    /// Adds a step. It ends what could be redone, or if it is open, sets that aside.
    pub(super) fn push(&mut self, mut step: Step) {
        let redo = std::mem::take(&mut self.redo);
        if step.only_opens_roll {
            step.redo = redo;
        } else {
            for earlier in &mut self.undo {
                earlier.redo.clear();
            }
        }
        self.undo.push(step);
    }

    /// Puts the step that has this id beyond Undo.
    pub(crate) fn lock(&mut self, id: &StepId, lock: Lock) {
        for step in self.undo.iter_mut().filter(|step| step.id == *id) {
            step.lock = Some(lock);
        }
    }

    /// Every step that can be undone or redone.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.undo.iter().chain(&self.redo)
    }

    /// Ends undo and redo, for content that the steps were not made for, and says so in the log.
    pub(crate) fn forget_steps(&mut self) {
        if self.steps().next().is_some() {
            (self.undo, self.redo) = (Vec::new(), Vec::new());
            self.write(vec![Line::plain(0, "Steps from before this copy cannot be undone".into())]);
        }
    }

    /// Adds the lines of another copy's log that this one lacks. Of two runs, the earlier is first.
    pub(crate) fn merge_log(&mut self, mut theirs: &[Arc<Line>]) {
        let ours = std::mem::take(&mut self.log);
        if let Some(first) = ours.first().filter(|_| self.archived > 0) {
            // Their older lines cannot be compared with ours, and are most likely the same.
            let is_ours = |line: &Arc<Line>| line.identity() == first.identity();
            let start = theirs.iter().position(|line| is_ours(line) || line.at > first.at);
            theirs = &theirs[start.unwrap_or(theirs.len())..];
        }
        let mut input = InternedInput::default();
        input.update_before(ours.iter().map(|line| line.identity()));
        input.update_after(theirs.iter().map(|line| line.identity()));
        let mut copied = 0;
        for hunk in Diff::compute(Algorithm::Myers, &input).hunks() {
            let (start, end) = (hunk.before.start as usize, hunk.before.end as usize);
            let mut runs =
                [&ours[start..end], &theirs[hunk.after.start as usize..hunk.after.end as usize]];
            runs.sort_by_key(|run| run.first().map(|line| line.at));
            self.log.extend_from_slice(&ours[copied..start]);
            self.log.extend(runs.concat());
            copied = end;
        }
        self.log.extend_from_slice(&ours[copied..]);
        if self.log.last() != ours.last() {
            self.recent = 1;
        }
    }

    /// The lines that the latest step wrote.
    pub fn latest(&self) -> &[Arc<Line>] {
        &self.log[self.log.len().saturating_sub(self.recent)..]
    }
}
