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

    /// The step that it would take.
    fn next(self, history: &History) -> Option<&Step> {
        match self {
            Self::Undo => history.undo.last(),
            Self::Redo => history.redo.last(),
        }
    }
}

/// A record that shares the step, but has moved on from it.
fn stale<'a>(records: &[&'a Record], step: &Step, direction: Direction) -> Option<&'a Record> {
    let mut sharing = records.iter().copied().filter(|record| step.with.contains(&record.id));
    sharing.find(|record| direction.next(&record.history).is_none_or(|next| next.id != step.id))
}

/// The content with a step's old values put back. `None` if the step is damaged.
fn restore(content: &Content, step: &Step) -> Option<Content> {
    Content::from_value(&patch(content.to_value(), &step.changes)?).ok()
}

/// Undo and redo both put old values back, and keep the ones that they replace.
pub(super) fn revert(records: &[&Record], direction: Direction) -> Result<Vec<Record>, Refusal> {
    let verb = direction.verb();
    let Some(step) = direction.next(&records[0].history) else {
        return refuse(format!("There is nothing to {verb}."));
    };
    if let Some(record) = stale(records, step, direction) {
        let name = record.content.name();
        return refuse(format!("Cannot {verb} “{}”: {name} has changed since.", step.label));
    }
    let mut changed = Vec::new();
    for &old in records.iter().rev().filter(|r| r.id == records[0].id || step.with.contains(&r.id))
    {
        let mut history = old.history.clone();
        let (from, to, done) = match direction {
            Direction::Undo => (&mut history.undo, &mut history.redo, "Undone"),
            Direction::Redo => (&mut history.redo, &mut history.undo, "Redone"),
        };
        let Some(step) = from.pop() else { continue };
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
        if stale(&unwound.iter().collect::<Vec<_>>(), &newest, Direction::Undo).is_some() {
            return None;
        }
        for record in unwound.iter_mut().filter(|r| r.id == owner || newest.with.contains(&r.id)) {
            let step = record.history.undo.pop()?;
            record.content = restore(&record.content, &step)?;
            record.history.redo = step.redo;
        }
    }
    let changed = unwound.into_iter().zip(records).filter(|(new, old)| new != **old);
    Some(changed.map(|(new, _)| new).rev().collect())
}
