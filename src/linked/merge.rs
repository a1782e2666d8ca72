//! Making one copy of two that each have steps which the other lacks.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::replay::{Missed, Replay};
use super::version::KeptStep;
use super::{Outline, Replica};
use crate::history::Record;
use crate::id::StepId;
use crate::role::{Notice, Role, Side};

/// A run of more steps than this stays as it was played, and a shorter one is replayed on it.
const LONG_RUN: usize = 50;

pub(crate) enum Merged {
    One(Box<Replica>),
    /// Only this copy's steps can be replayed, and that takes all of the other.
    NeedsTheirRecord,
    /// Neither copy keeps all the steps that the other lacks.
    Apart,
}

impl Outline {
    /// Whether it has had the step of this id, as it may have by another way than the other copy did.
    fn has_taken(&self, id: &StepId, record: Option<&Record>) -> bool {
        self.version.keeps_step(id)
            || self.role.as_ref().is_some_and(|role| role.has_taken(id))
            || record.is_some_and(|record| record.history.knows_step(id))
    }

    /// The steps that would be replayed on the other.
    fn steps_for<'a>(&'a self, other: &'a Self, record: Option<&Record>) -> Vec<&'a KeptStep> {
        let mut ids = BTreeSet::new();
        let is_new = |step: &&'a KeptStep| {
            step.deed.is_some()
                && step.id.as_ref().is_none_or(|id| ids.insert(id) && !other.has_taken(id, record))
        };
        self.version.steps_beyond(&other.version).filter(is_new).collect()
    }

    fn side<'a>(&'a self, other: &'a Self) -> Side<'a> {
        let steps = || self.version.steps_beyond(&other.version);
        let is_known = self.version.can_be_replayed_on(&other.version);
        Side {
            role: self.role.as_deref(),
            new_steps: is_known.then(|| steps().filter_map(|step| step.id.as_ref()).collect()),
            has_changed_table: !is_known || steps().any(|step| step.changes_table),
            clock: self.version.tip.clock(),
        }
    }

    /// Of two copies, the steps of the lower are replayed on the higher. So the earlier steps stay first.
    fn rank(&self, steps: &[&KeptStep]) -> impl Ord + use<> {
        let long_run = Some(steps.len()).filter(|&count| count > LONG_RUN);
        (long_run, steps.first().map(|step| Reverse(step.mark)), self.version.tip)
    }
}

/// Merges this device's copy with another's. The result still has the tip of one of them.
pub(crate) fn merge(mine: &Replica, theirs: &Outline, their_record: Option<&Record>) -> Merged {
    let my_steps = mine.outline.steps_for(theirs, their_record);
    let their_steps = theirs.steps_for(&mine.outline, Some(&mine.record));
    let can_replay_mine = mine.outline.version.can_be_replayed_on(&theirs.version);
    let can_replay_theirs = theirs.version.can_be_replayed_on(&mine.outline.version);
    let should_replay_mine = can_replay_mine
        && (!can_replay_theirs || mine.outline.rank(&my_steps) < theirs.rank(&their_steps));
    let merged = match their_record.filter(|_| should_replay_mine) {
        Some(record) => replay(theirs, record, &mine.outline, &my_steps),
        None if can_replay_theirs => replay(&mine.outline, &mine.record, theirs, &their_steps),
        None if can_replay_mine => return Merged::NeedsTheirRecord,
        None => return Merged::Apart,
    };
    Merged::One(merged.into())
}

fn replay(base: &Outline, record: &Record, other: &Outline, steps: &[&KeptStep]) -> Replica {
    let (mut record, mut role) = (record.clone(), base.role.as_deref().cloned());
    let mut replay =
        Replay::on(&mut record, role.as_mut(), base.version.steps_beyond(&other.version));
    for step in steps {
        replay.take(step);
    }
    let missed = replay.finish();
    let mut merged =
        Replica { outline: Outline { role: role.map(Arc::new), ..base.clone() }, record };
    merged.absorb(other, !steps.is_empty());
    for Missed { mark, id, notice, .. } in missed {
        if let Some((role, id)) = merged.outline.role.as_mut().zip(id) {
            Arc::make_mut(role).give_up_requests_of(&id);
        }
        if let Some(notice) = notice {
            merged.outline.version.notices.add(mark, notice);
        }
    }
    merged
}

impl Replica {
    /// Takes in all of another copy but its sheet and its log.
    pub fn absorb(&mut self, other: &Outline, was_other_played: bool) {
        let base = self.outline.clone();
        let role = Role::merged(&base.side(other), &other.side(&base), &mut self.record);
        self.outline.role = role.map(Arc::new);
        self.outline.played_at = base.played_at.max(other.played_at);
        self.outline.version.absorb(&other.version);

        let (kept, binned, was_played) = match (base.deleted, other.deleted) {
            (None, Some(_)) => {
                let is_known = base.version.can_be_replayed_on(&other.version);
                (&base, other, !is_known || !base.steps_for(other, None).is_empty())
            }
            (Some(_), None) => (other, &base, was_other_played),
            _ => return self.set_deleted(base.deleted),
        };
        let moves_bin = |one: &Outline, other: &Outline| {
            one.version.steps_beyond(&other.version).any(|step| step.moves_bin)
        };
        let was_deleted_meanwhile =
            moves_bin(binned, kept) || !binned.version.can_be_replayed_on(&kept.version);
        self.set_deleted(
            binned
                .deleted
                .filter(|_| was_deleted_meanwhile && !was_played && !moves_bin(kept, binned)),
        );
        if was_played && was_deleted_meanwhile {
            let cause = "It was deleted on one of your devices, and played on another meanwhile.";
            let notice = Notice { step: "Not deleted".into(), cause: cause.into() };
            self.outline.version.notices.add(binned.version.tip, notice);
        }
    }

    pub fn set_deleted(&mut self, deleted: Option<i64>) {
        (self.outline.deleted, self.record.deleted) = (deleted, deleted);
    }
}
