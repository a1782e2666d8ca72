//! Taking a step, and taking it back, in every record that it touches.

use super::diff::{diff, patch};
use super::label::label;
use super::table::{self, Scene};
use super::{Content, History, Line, Record, Step};
use crate::games::{Action, Character};
use crate::rules::{Refusal, refuse};

/// What the app supplies, since the core has no randomness and no clock.
#[derive(Debug, Clone)]
pub struct Stamp {
    pub id: String,
    /// Milliseconds since 1970.
    pub at: i64,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    /// Actions of a character, as one step.
    Act(Vec<Action>),
    Table(table::Action),
    /// Puts an imported copy in its place.
    Replace(Content),
    Undo,
    Redo,
}

impl Command {
    fn continues(&self) -> bool {
        match self {
            Self::Act(actions) => actions.first().is_some_and(Action::continues),
            Self::Table(action) => action.continues(),
            _ => false,
        }
    }

    /// Whether it means a particular step: the newest one that the player saw.
    pub(crate) fn names_a_step(&self) -> bool {
        self.continues() || matches!(self, Self::Undo | Self::Redo)
    }
}

/// What a step does to one record.
struct Effect {
    place: usize,
    content: Content,
    lines: Vec<Line>,
}

struct Plan {
    label: String,
    open: bool,
    /// The first is for the record that the command was given to.
    effects: Vec<Effect>,
}

/// Gives a command to the first record. The rest are those [`Record::related`] to it.
///
/// Returns the records that changed, with the first one last.
pub fn perform(
    records: &[&Record],
    command: &Command,
    stamp: &Stamp,
) -> Result<Vec<Record>, Refusal> {
    let first =
        records.first().filter(|record| record.deleted.is_none()).ok_or("It has been deleted.")?;
    let plan = match (command, &first.content) {
        (Command::Undo | Command::Redo, _) => return revert(records, *command == Command::Undo),
        (Command::Act(actions), Content::Character(character)) => act(character, actions)?,
        (Command::Table(action), Content::Table(_)) => run_table(records, action)?,
        (Command::Replace(content), _) => {
            let label = String::from("Replaced by an imported copy");
            let lines = vec![Line::plain(content.round(), label.clone())];
            Plan {
                label,
                open: false,
                effects: vec![Effect { place: 0, content: content.clone(), lines }],
            }
        }
        _ => return refuse("That cannot be done here."),
    };
    let open = first.history.undo.last().filter(|step| step.open && command.continues());
    let joined = open.filter(|step| stale(records, step, true).is_none());
    Ok(record(records, plan, joined, stamp))
}

fn act(character: &Character, actions: &[Action]) -> Result<Plan, Refusal> {
    let (next, events) = character.apply(actions)?;
    let lines = Line::of(next.turn().round, "", &events).into_iter().collect();
    Ok(Plan {
        label: label(actions, character, &next, &events),
        // Healing while a roll is due is a step of its own, and so is the answer after it.
        open: next.ask().is_some()
            && (character.ask().is_none() || actions.iter().any(Action::continues)),
        effects: vec![Effect { place: 0, content: Content::Character(next), lines }],
    })
}

fn run_table(records: &[&Record], action: &table::Action) -> Result<Plan, Refusal> {
    let before = Scene::of(records).ok_or("That is not a table.")?;
    let (after, report) = before.apply(action)?;
    let open = after.due().is_some() && (before.due().is_none() || action.continues());
    let round = after.table.round;
    let mut effects = Vec::new();
    for (id, character) in &after.cast {
        let seat = after.table.seat_of(id);
        let own = report
            .parts
            .iter()
            .filter(|part| part.seat.is_some() && part.seat == seat.or(before.table.seat_of(id)));
        let lines: Vec<_> =
            own.filter_map(|part| Line::of(character.turn().round, "", &part.events)).collect();
        let place = records.iter().position(|record| record.id == *id).unwrap_or(0);
        if !lines.is_empty() || records[place].content.character() != Some(character) {
            effects.push(Effect { place, content: Content::Character(character.clone()), lines });
        }
    }
    let lines =
        report.parts.iter().filter_map(|part| Line::of(round, &part.name, &part.events)).collect();
    effects.insert(0, Effect { place: 0, content: Content::Table(after.table.into()), lines });
    Ok(Plan { label: report.label, open, effects })
}

/// Writes a plan into the histories, as a new step or as more of the `joined` one.
fn record(
    records: &[&Record],
    mut plan: Plan,
    joined: Option<&Step>,
    stamp: &Stamp,
) -> Vec<Record> {
    for (place, record) in records.iter().enumerate() {
        let touched = joined.is_some_and(|step| step.with.contains(&record.id));
        if touched && plan.effects.iter().all(|effect| effect.place != place) {
            plan.effects.push(Effect { place, content: record.content.clone(), lines: Vec::new() });
        }
    }
    let ids = plan.effects.iter().map(|effect| records[effect.place].id.clone());
    let step = Step {
        id: joined.map_or(&stamp.id, |step| &step.id).clone(),
        label: joined.map_or(&plan.label, |step| &step.label).chars().take(80).collect(),
        at: stamp.at,
        with: if plan.effects.len() > 1 { ids.collect() } else { Vec::new() },
        open: plan.open,
        changes: Vec::new(),
    };
    let mut changed = Vec::new();
    for Effect { place, content, lines } in plan.effects.into_iter().rev() {
        let old = records[place];
        let mut history = old.history.clone();
        let mut base = old.content.to_value();
        if let Some(first_half) =
            history.undo.pop_if(|newest| joined.is_some() && newest.id == step.id)
        {
            base = patch(base.clone(), &first_half.changes).unwrap_or(base);
        }
        // What could be redone was made for the old content, even if the step comes to nothing.
        if content != old.content {
            history.redo.clear();
        }
        let changes = diff(&content.to_value(), &base);
        changed.push((
            Record { id: old.id.clone(), content, history, deleted: old.deleted },
            changes,
            lines,
        ));
    }
    // A roll that changed nothing is logged, but leaves nothing to undo.
    let undoable = changed.iter().any(|(_, changes, _)| !changes.is_empty());
    let finish = |(mut record, changes, lines): (Record, _, _)| {
        if undoable {
            record.history.undo.push(Step { changes, ..step.clone() });
            record.history.redo.clear();
        }
        record.history.write(lines);
        record
    };
    changed.into_iter().map(finish).collect()
}

fn newest(history: &History, undo: bool) -> Option<&Step> {
    if undo { history.undo.last() } else { history.redo.last() }
}

/// A record that shares the step, but has moved on from it.
fn stale<'a>(records: &[&'a Record], step: &Step, undo: bool) -> Option<&'a Record> {
    let mut sharing = records.iter().copied().filter(|record| step.with.contains(&record.id));
    sharing.find(|record| newest(&record.history, undo).is_none_or(|newest| newest.id != step.id))
}

/// Undo and redo both put old values back, and keep the ones that they replace.
fn revert(records: &[&Record], undo: bool) -> Result<Vec<Record>, Refusal> {
    let (verb, done) = if undo { ("undo", "Undone") } else { ("redo", "Redone") };
    let step =
        newest(&records[0].history, undo).ok_or(Refusal(format!("There is nothing to {verb}.")))?;
    if let Some(record) = stale(records, step, undo) {
        return refuse(format!(
            "Cannot {verb} “{}”: {} has changed since.",
            step.label,
            record.content.name()
        ));
    }
    let mut changed = Vec::new();
    for &old in records.iter().rev().filter(|r| r.id == records[0].id || step.with.contains(&r.id))
    {
        let mut history = old.history.clone();
        let (from, to) = if undo {
            (&mut history.undo, &mut history.redo)
        } else {
            (&mut history.redo, &mut history.undo)
        };
        let Some(step) = from.pop() else { continue };
        let now = old.content.to_value();
        let restored = patch(now.clone(), &step.changes);
        let changes = restored.as_ref().map(|restored| diff(restored, &now)).unwrap_or_default();
        let content = restored.and_then(|value| Content::from_value(&value).ok());
        let content = content.ok_or(Refusal(format!("Cannot {verb}: that step is damaged.")))?;
        let line = Line::plain(content.round(), format!("{done}: {}", step.label));
        to.push(Step { changes, ..step });
        history.write(vec![line]);
        changed.push(Record { id: old.id.clone(), content, history, deleted: old.deleted });
    }
    Ok(changed)
}
