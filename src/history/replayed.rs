//! Writing into a history a step that one of the player's other devices took on another copy.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::annotate::annotate;
use super::old_values::{changes, restore};
use super::plan::Update;
use super::undo::revert_one;
use super::{Command, Content, Direction, Fact, History, Line, Lock, Record, Stamp, Step};
use crate::games::{Character, Events};
use crate::id::StepId;
use crate::util::is_default;

/// What a step did to the list of those that can be undone.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Stacking {
    /// The one that it added, without its old values.
    #[serde(skip_serializing_if = "Option::is_none")]
    added: Option<Step>,
    /// Those that it took off: the earlier rolls of an attack, or a roll that it cancelled.
    #[serde(skip_serializing_if = "is_default")]
    removed: Vec<StepId>,
    #[serde(skip_serializing_if = "is_default")]
    locked: Vec<(StepId, Lock)>,
}

impl Stacking {
    pub fn between(old: &History, new: &History) -> Self {
        let in_list = |list: &'_ [Step], id: &StepId| list.iter().position(|step| step.id == *id);
        let added = new.undo.last().filter(|step| in_list(&old.undo, &step.id).is_none());
        let removed = old.undo.iter().rev().map(|step| step.id.clone());
        let newly_locked = |step: &Step| {
            let lock = step.lock.filter(|_| {
                in_list(&old.undo, &step.id).is_some_and(|index| old.undo[index].lock.is_none())
            });
            Some((step.id.clone(), lock?))
        };
        Self {
            added: added.map(|step| Step {
                changes: Arc::default(),
                redo: Vec::new(),
                ..step.clone()
            }),
            removed: removed.take_while(|id| in_list(&new.undo, id).is_none()).collect(),
            locked: new.undo.iter().filter_map(newly_locked).collect(),
        }
    }

    /// What the undo button called it.
    pub fn label(&self) -> Option<&str> {
        self.added.as_ref().map(|step| step.label.as_str())
    }
}

impl History {
    /// The lines that it has beyond an `old` self. `None` if more than the last step's were changed.
    pub(crate) fn lines_since(&self, old: &Self) -> Option<&[Arc<Line>]> {
        let shift = self.archived.checked_sub(old.archived)? * super::PAGE_LINES;
        let old_log = old.log.get(shift..)?;
        let is_shared = |&count: &usize| {
            count.checked_sub(1).is_none_or(|last| {
                self.log.get(last).is_some_and(|line| line.identity() == old_log[last].identity())
            })
        };
        let shared = (old_log.len().saturating_sub(old.recent)..=old_log.len()).rfind(is_shared)?;
        self.log.get(shared..)
    }

    /// Whether it has the last line of the `other`, and so goes on from that one.
    pub(crate) fn continues(&self, other: &Self) -> bool {
        let has = |last: &Arc<Line>| self.log.iter().any(|line| line.identity() == last.identity());
        other.log.last().is_some_and(has)
    }

    /// Whether the step of this id was last undone or redone, if the lines that are here tell of either.
    pub(crate) fn last_reverted(&self, id: &StepId) -> Option<Direction> {
        let about_it = self
            .log
            .iter()
            .rev()
            .filter_map(|line| line.facts.as_ref())
            .filter(|facts| facts.step == *id);
        about_it.flat_map(|facts| &facts.list).find_map(|fact| match fact {
            Fact::Undone => Some(Direction::Undo),
            Fact::Redone => Some(Direction::Redo),
            _ => None,
        })
    }

    /// Whether a step of this id can be undone or redone, or has its mark on a line that is here.
    pub(crate) fn knows_step(&self, id: &StepId) -> bool {
        self.steps().any(|step| step.id == *id)
            || self.log.iter().any(|line| line.step.as_ref().is_some_and(|mark| mark.id == *id))
    }
}

impl Record {
    /// Its content, and then each that Undo would go back to.
    pub(crate) fn past_contents(&self) -> impl Iterator<Item = Content> {
        let mut steps = self.history.undo.iter().rev();
        std::iter::successors(Some(self.content.clone()), move |now| {
            restore(now, &steps.next()?.changes)
        })
    }

    /// Takes on the content that a replayed step has led to, as a step that can be undone if it is one.
    pub(crate) fn stack(&mut self, content: Content, stacking: &Stacking, stamp: &Stamp) {
        let mut before = std::mem::replace(&mut self.content, content);
        while let Some(step) = self.history.undo.pop_if(|step| stacking.removed.contains(&step.id))
        {
            before = restore(&before, &step.changes).unwrap_or(before);
        }
        // Earlier steps can be undone only if every change since is a step too.
        let step = stacking.added.clone().or_else(|| {
            (before != self.content).then(|| Step::plain("A step on another device", stamp))
        });
        if let Some(step) = step {
            self.history.push(Step { changes: changes(&self.content, &before).into(), ..step });
        }
        for (id, lock) in &stacking.locked {
            self.history.lock(id, *lock);
        }
    }

    /// Logs a step on a sheet that was as `before`, with the figures that it has come to here.
    pub(crate) fn log_replayed(&mut self, before: &Character, events: &Events, stamp: &Stamp) {
        let Some(after) = self.content.character() else { return };
        let Update { content, lines, .. } =
            Update::of_sheet(0, before, after.clone(), events, stamp);
        self.content = Content::Character(before.clone());
        self.go_on_to(content, lines, None, stamp.at);
    }

    /// Undoes or redoes the step of this id, in this record alone, if no other has come since.
    pub(crate) fn revert_alone(
        &mut self,
        id: &StepId,
        direction: Direction,
        at: i64,
    ) -> Option<()> {
        let step = direction.steps(&self.history).iter().find(|step| step.id == *id)?;
        let mut reverted = revert_one(self, step, direction).ok()?;
        let command = if direction == Direction::Undo { Command::Undo } else { Command::Redo };
        annotate(self, &mut reverted, Some(&command), at);
        *self = reverted;
        Some(())
    }
}
