//! Taking a step back, or again, in every record that shares it.

use super::old_values::{changes, restore};
use super::{
    CommandRefusal, Content, Direction, Fact, History, Line, Record, Result, Step, StepFacts,
    StepMark,
};
use crate::encounter::Gist;
use crate::id::StepId;

impl Direction {
    /// The steps that it takes, with the next one last.
    pub(crate) fn steps(self, history: &History) -> &[Step] {
        match self {
            Self::Undo => &history.undo,
            Self::Redo => &history.redo,
        }
    }
}

/// Where a shared step is among a record's steps, if it can be taken from there.
///
/// It can be taken out of turn only where that cannot matter: where it changed nothing in this
/// record, or where the steps over it changed nothing, as a mere roll does not.
fn revertible_index(steps: &[Step], id: &StepId) -> Option<usize> {
    let index = steps.iter().rposition(|step| step.id == *id)?;
    let is_idle = |step: &Step| step.changes.is_empty();
    (is_idle(&steps[index]) || steps[index + 1..].iter().all(is_idle)).then_some(index)
}

/// Undo and redo both put old values back, and keep the ones that they replace.
pub(super) fn revert(records: &[&Record], direction: Direction) -> Result<Vec<Record>> {
    let first = records[0];
    let step =
        direction.steps(&first.history).last().ok_or(CommandRefusal::NothingTo(direction))?;
    if let Some(lock) = step.lock {
        return Err(lock.into());
    }
    let sharing =
        records.iter().filter(|old| old.id == first.id || step.shared_with.contains(&old.id));
    sharing.rev().map(|old| revert_one(old, step, direction)).collect()
}

/// Takes one record's share of a step.
pub(super) fn revert_one(old: &Record, shared: &Step, direction: Direction) -> Result<Record> {
    let Some(index) = revertible_index(direction.steps(&old.history), &shared.id) else {
        let (step, name) = (shared.label.clone(), old.content.name().into());
        return Err(CommandRefusal::ChangedSince { direction, step, name });
    };
    let mut history = old.history.clone();
    let (from, to, done, gist, fact) = match direction {
        Direction::Undo => {
            (&mut history.undo, &mut history.redo, "Undone", Gist::Undo, Fact::Undone)
        }
        Direction::Redo => {
            (&mut history.redo, &mut history.undo, "Redone", Gist::Redo, Fact::Redone)
        }
    };
    let step = from.remove(index);
    let content =
        restore(&old.content, &step.changes).ok_or(CommandRefusal::DamagedStep(direction))?;
    let mut lines = vec![Line::plain(content.round(), format!("{done}: {}", step.label))];
    StepFacts::put_on(&mut lines, step.id.clone(), vec![fact]);
    let deleted =
        if step.deletes { (direction == Direction::Redo).then_some(step.at) } else { old.deleted };
    if content.encounter().is_some() {
        StepMark::put_on(&mut lines, step.id.clone(), gist);
    }
    let changes = changes(&content, &old.content).into();
    to.push(Step { changes, redo: Vec::new(), ..step });
    history.write(lines);
    Ok(Record { id: old.id.clone(), content, history, deleted })
}

/// Undoes the newest step of `records[index]` in every record that shares it, with no line or redo.
fn unwind(records: &mut [Record], index: usize) -> Option<()> {
    let (owner, newest) = (records[index].id.clone(), records[index].history.undo.last()?.clone());
    let shares_it =
        |record: &&mut Record| record.id == owner || newest.shared_with.contains(&record.id);
    for record in records.iter_mut().filter(shares_it) {
        let step = record.history.undo.pop_if(|step| step.id == newest.id)?;
        record.content = restore(&record.content, &step.changes)?;
        record.history.redo = step.redo;
    }
    Some(())
}

/// The records without the steps of the attack that is under way at the first. They keep its lines.
///
/// `None` if there is no such attack, or a step that is no part of it has come between.
pub(super) fn before_the_attack(records: &[&Record]) -> Option<Vec<Record>> {
    records.first().filter(|first| first.content.has_attack_under_way())?;
    let mut unwound: Vec<Record> = records.iter().map(|&record| record.clone()).collect();
    while unwound[0].content.has_attack_under_way() {
        unwound[0].history.undo.last().filter(|step| step.is_part_of_attack)?;
        unwind(&mut unwound, 0)?;
    }
    Some(unwound)
}

/// Takes away the steps that opened and adjusted a roll, as though it had never been opened.
///
/// `wanted` is each record's content once the roll is cancelled. Returns the records that change,
/// or `None` if something else has happened since the roll was opened, which must stay.
pub(super) fn cancel(records: &[&Record], wanted: &[&Content]) -> Option<Vec<Record>> {
    let mut unwound: Vec<Record> = records.iter().map(|&record| record.clone()).collect();
    let differs = |(record, wanted): (&Record, &&Content)| record.content != **wanted;
    while let Some(index) = unwound.iter().zip(wanted).position(differs) {
        unwound[index].history.undo.last().filter(|step| step.only_opens_roll)?;
        unwind(&mut unwound, index)?;
    }
    let changed = unwound.into_iter().zip(records).filter(|(new, old)| new != **old);
    Some(changed.map(|(new, _)| new).rev().collect())
}
