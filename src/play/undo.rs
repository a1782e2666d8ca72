//! Taking a step back, or again, in every record that shares it.

use super::diff::{diff, patch};
use super::{Content, History, Line, Record, Step};
use crate::rules::{Refusal, refuse};

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Undo,
    Redo,
}

impl Direction {
    fn verb(self) -> &'static str {
        match self {
            Self::Undo => "undo",
            Self::Redo => "redo",
        }
    }

    /// The steps that it takes, with the next one last.
    fn steps(self, history: &History) -> &[Step] {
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
fn within_reach(steps: &[Step], id: &str) -> Option<usize> {
    let place = steps.iter().rposition(|step| step.id == id)?;
    let is_idle = |step: &Step| step.changes.is_empty();
    (is_idle(&steps[place]) || steps[place + 1..].iter().all(is_idle)).then_some(place)
}

/// The content with a step's old values put back. `None` if the step is damaged.
fn restore(content: &Content, step: &Step) -> Option<Content> {
    Content::from_value(&patch(content.to_value(), &step.changes)?).ok()
}

/// Undo and redo both put old values back, and keep the ones that they replace.
pub(super) fn revert(records: &[&Record], direction: Direction) -> Result<Vec<Record>, Refusal> {
    let verb = direction.verb();
    let Some(step) = direction.steps(&records[0].history).last() else {
        return refuse(format!("There is nothing to {verb}."));
    };
    let mut changed = Vec::new();
    for &old in records.iter().rev().filter(|r| r.id == records[0].id || step.with.contains(&r.id))
    {
        let Some(place) = within_reach(direction.steps(&old.history), &step.id) else {
            let name = old.content.name();
            return refuse(format!("Cannot {verb} “{}”: {name} has changed since.", step.label));
        };
        let mut history = old.history.clone();
        let (from, to, done) = match direction {
            Direction::Undo => (&mut history.undo, &mut history.redo, "Undone"),
            Direction::Redo => (&mut history.redo, &mut history.undo, "Redone"),
        };
        let step = from.remove(place);
        let Some(content) = restore(&old.content, &step) else {
            return refuse(format!("Cannot {verb}: that step is damaged."));
        };
        let line = Line::plain(content.round(), format!("{done}: {}", step.label));
        let changes = diff(&content.to_value(), &old.content.to_value());
        to.push(Step { changes, redo: Vec::new(), ..step });
        history.write(vec![line]);
        changed.push(Record { id: old.id.clone(), content, history, deleted: old.deleted });
    }
    Ok(changed)
}

/// Takes away the steps that opened and adjusted a roll, as though it had never been opened.
///
/// `wanted` is each record's content once the roll is cancelled. Returns the records that change,
/// or `None` if something else has happened since the roll was opened, which must stay.
pub(super) fn cancel(records: &[&Record], wanted: &[&Content]) -> Option<Vec<Record>> {
    let mut unwound: Vec<Record> = records.iter().map(|&record| record.clone()).collect();
    while let Some(place) = unwound.iter().zip(wanted).position(|(r, w)| r.content != **w) {
        let owner = unwound[place].id.clone();
        let newest = unwound[place].history.undo.last().filter(|step| step.open)?.clone();
        for record in unwound.iter_mut().filter(|r| r.id == owner || newest.with.contains(&r.id)) {
            let step = record.history.undo.pop_if(|step| step.id == newest.id)?;
            record.content = restore(&record.content, &step)?;
            record.history.redo = step.redo;
        }
    }
    let changed = unwound.into_iter().zip(records).filter(|(new, old)| new != **old);
    Some(changed.map(|(new, _)| new).rev().collect())
}
