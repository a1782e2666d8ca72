//! Taking a step, in every record that it touches.

use super::diff::diff;
use super::label::label;
use super::table::{self, Scene, keeps_dying_rules};
use super::undo::{Direction, cancel, revert};
use super::{Content, Line, Record, Step};
use crate::games::{Action, Character};
use crate::rules::{Answer, Refusal, noted, refuse};

const MAX_LABEL: usize = 80;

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
    /// Whether it answers or adjusts the roll that is due.
    pub(crate) fn concerns_the_roll(&self) -> bool {
        match self {
            Self::Act(actions) => actions.first().is_some_and(Action::concerns_the_roll),
            Self::Table(action) => action.concerns_the_roll(),
            Self::Replace(_) | Self::Undo | Self::Redo => false,
        }
    }

    /// Whether it passes up the roll that is due.
    fn waives(&self) -> bool {
        match self {
            Self::Act(actions) => *actions == [Action::Answer(Answer::Waive)],
            Self::Table(action) => action.waives(),
            Self::Replace(_) | Self::Undo | Self::Redo => false,
        }
    }

    /// Whether it means a particular step: the newest one that the player saw.
    pub(crate) fn names_a_step(&self) -> bool {
        self.concerns_the_roll() || matches!(self, Self::Undo | Self::Redo)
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
    /// Someone dies of it, which the redo button should say.
    fatal: bool,
    /// A roll is due after it.
    due: bool,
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
        (Command::Undo, _) => return revert(records, Direction::Undo),
        (Command::Redo, _) => return revert(records, Direction::Redo),
        (Command::Act(actions), Content::Character(character)) => act(character, actions)?,
        (Command::Table(action), Content::Table(_)) => run_table(records, action)?,
        (Command::Replace(content), _) => replace(content),
        _ => return refuse("That cannot be done here."),
    };
    if command.waives() {
        let mut contents: Vec<&Content> = records.iter().map(|record| &record.content).collect();
        for effect in &plan.effects {
            contents[effect.place] = &effect.content;
        }
        if let Some(as_before) = cancel(records, &contents) {
            return Ok(as_before);
        }
    }
    Ok(record(records, plan, stamp))
}

fn act(character: &Character, actions: &[Action]) -> Result<Plan, Refusal> {
    let (next, events) = character.apply(actions)?;
    keeps_dying_rules(character, &next)?;
    let lines = Line::of(next.turn().round, "", &events).into_iter().collect();
    Ok(Plan {
        label: label(actions, character, &next, &events),
        fatal: next.is_dead() && !character.is_dead(),
        due: next.ask().is_some(),
        effects: vec![Effect { place: 0, content: Content::Character(next), lines }],
    })
}

fn replace(content: &Content) -> Plan {
    let label = String::from("Replaced by an imported copy");
    let lines = vec![Line::plain(content.round(), label.clone())];
    let effects = vec![Effect { place: 0, content: content.clone(), lines }];
    Plan { label, fatal: false, due: false, effects }
}

fn run_table(records: &[&Record], action: &table::Action) -> Result<Plan, Refusal> {
    let before = Scene::of(records).ok_or("That is not a table.")?;
    let (after, report) = before.apply(action)?;
    let due = after.due().is_some();
    let fatal = after.characters().any(|(seat, character)| {
        let lived = before.character(seat).is_some_and(|character| !character.is_dead());
        lived && character.is_dead() && !character.profile().drops
    });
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
    Ok(Plan { label: report.label, fatal, due, effects })
}

/// Writes a plan into the histories. Whatever is logged or changed can be undone, even a mere roll.
fn record(records: &[&Record], plan: Plan, stamp: &Stamp) -> Vec<Record> {
    let Plan { label, fatal, due, effects } = plan;
    let silent = effects.iter().all(|effect| effect.lines.is_empty());
    if silent && effects.iter().all(|effect| effect.content == records[effect.place].content) {
        return Vec::new();
    }
    let ids = effects.iter().map(|effect| records[effect.place].id.clone());
    let label: String = label.chars().take(MAX_LABEL).collect();
    let step = Step {
        id: stamp.id.clone(),
        label: noted(&label, if fatal { "fatal" } else { "" }),
        at: stamp.at,
        with: if effects.len() > 1 { ids.collect() } else { Vec::new() },
        open: silent && due,
        changes: Vec::new(),
        redo: Vec::new(),
    };
    let write = |Effect { place, content, lines }| {
        let old: &Record = records[place];
        let mut history = old.history.clone();
        let changes = diff(&content.to_value(), &old.content.to_value());
        history.push(Step { changes, ..step.clone() });
        history.write(lines);
        Record { id: old.id.clone(), content, history, deleted: old.deleted }
    };
    effects.into_iter().rev().map(write).collect()
}
