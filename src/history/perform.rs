//! Taking a step, in every record that it touches.

use std::sync::Arc;

use super::annotate::annotate;
use super::old_values::changes;
use super::undo::{before_the_attack, cancel, revert};
use super::{
    Command, CommandRefusal, Content, Direction, Line, Record, Result, Stamp, Step, StepMark,
};
use crate::encounter::{self, EncounterState, Played, ReportEntry, require_dying_rules};
use crate::games::{Action, Character, Events, Gift, step_label};
use crate::id::{DocumentId, IdSource};
use crate::text::with_note;

const MAX_LABEL: usize = 80;

/// What a step makes of one record.
struct Update {
    /// The record's index among those that the command was given with.
    index: usize,
    content: Content,
    lines: Vec<Line>,
}

/// A step that has been worked out, and is not yet in any history.
struct Plan {
    label: String,
    /// Someone dies of it, which the redo button should say.
    fatal: bool,
    /// A roll is due after it.
    due: bool,
    /// It belongs to an attack or an ability that has rolls still to come.
    is_part_of_attack: bool,
    /// The first is for the record that the command was given to.
    updates: Vec<Update>,
}

/// Gives a command to the first record. The rest are those that are related to it.
///
/// Returns the records that changed. The first comes last, so that it is saved after the others.
pub fn perform(records: &[&Record], command: &Command, stamp: &Stamp) -> Result<Vec<Record>> {
    let mut changed = carry_out(records, command, stamp)?;
    for new in &mut changed {
        if let Some(old) = records.iter().find(|old| old.id == new.id) {
            annotate(old, new, command, stamp.at);
        }
    }
    Ok(changed)
}

fn carry_out(records: &[&Record], command: &Command, stamp: &Stamp) -> Result<Vec<Record>> {
    let first =
        records.first().filter(|first| first.deleted.is_none()).ok_or(CommandRefusal::Deleted)?;
    let plan = match command {
        Command::Undo => return revert(records, Direction::Undo),
        Command::Redo => return revert(records, Direction::Redo),
        Command::OpenStage(stage) => {
            let moved = first.content.character().and_then(|character| character.at_stage(*stage));
            let record = |moved| Record { content: Content::Character(moved), ..(*first).clone() };
            return Ok(Vec::from_iter(moved.map(record)));
        }
        Command::Character(actions) => plan_for_character(
            first.content.character().ok_or(CommandRefusal::NotHere)?,
            actions,
            stamp.ids,
        )?,
        Command::Encounter(action) => plan_for_encounter(records, action, stamp)?,
        Command::Give(gift, receiver) => plan_gift(records, *gift, receiver, stamp.ids)?,
        Command::Replace(content) => {
            plan_replacement(&first.content, content.clone(), "Replaced by an imported copy")
        }
        Command::SaveToBestiary(foe) => plan_replacement(
            &first.content,
            Content::Character(foe.clone()),
            "Saved from an encounter",
        ),
    };
    if command.waives() {
        let mut contents: Vec<&Content> = records.iter().map(|record| &record.content).collect();
        for update in &plan.updates {
            contents[update.index] = &update.content;
        }
        if let Some(as_before) = cancel(records, &contents) {
            return Ok(as_before);
        }
    }
    let ends_attack = command.concerns_the_roll()
        && !command.waives()
        && !plan.updates[0].content.has_attack_under_way();
    match ends_attack.then(|| before_the_attack(records)).flatten() {
        Some(earlier) => Ok(write_as_one_step(records, &earlier, plan, stamp)),
        None => Ok(write_step(records, plan, stamp)),
    }
}

/// Writes a plan and the steps that led to it as one, in records as they were `earlier` (T3).
fn write_as_one_step(
    now: &[&Record],
    earlier: &[Record],
    mut plan: Plan,
    stamp: &Stamp,
) -> Vec<Record> {
    for (index, (now, earlier)) in now.iter().zip(earlier).enumerate() {
        if *now != earlier && plan.updates.iter().all(|update| update.index != index) {
            plan.updates.push(Update { index, content: now.content.clone(), lines: Vec::new() });
        }
    }
    write_step(&earlier.iter().collect::<Vec<_>>(), plan, stamp)
}

fn plan_for_character(character: &Character, actions: &[Action], ids: IdSource) -> Result<Plan> {
    let (next, events) = character.apply_with(actions, ids)?;
    require_dying_rules(character.profile().is_quick_foe, next.profile())?;
    let lines = Vec::from_iter(Line::of(next.turn().turns_started, None, events.sentences()));
    let goes_on = actions.first().is_some_and(Action::concerns_the_roll);
    Ok(Plan {
        label: step_label(actions, character, &next, &events),
        fatal: next.is_dead() && !character.is_dead(),
        due: next.due_roll_title().is_some(),
        is_part_of_attack: next.is_using_power() && (goes_on || !character.is_using_power()),
        updates: vec![Update { index: 0, content: Content::Character(next), lines }],
    })
}

fn plan_gift(records: &[&Record], gift: Gift, to: &DocumentId, ids: IdSource) -> Result<Plan> {
    let index = records.iter().position(|record| record.id == *to && record.deleted.is_none());
    let index = index.filter(|&index| index > 0).ok_or(CommandRefusal::Deleted)?;
    let sheet = |index: usize| records[index].content.character().ok_or(CommandRefusal::NotHere);
    let update = |(index, (character, events)): (usize, (Character, Events))| {
        let lines =
            Vec::from_iter(Line::of(character.turn().turns_started, None, events.sentences()));
        Update { index, content: Content::Character(character), lines }
    };
    let updates: Vec<_> =
        [0, index].into_iter().zip(sheet(0)?.give(gift, sheet(index)?, ids)?).map(update).collect();
    let label = updates[0].lines.iter().map(|line| line.text.as_str()).collect();
    Ok(Plan { label, fatal: false, due: false, is_part_of_attack: false, updates })
}

fn plan_replacement(old: &Content, mut content: Content, label: &str) -> Plan {
    let label = String::from(label);
    let lines = vec![Line::plain(content.round(), label.clone())];
    if let (Content::Encounter(new), Some(old)) = (&mut content, old.encounter()) {
        new.remembered.clone_from(&old.remembered);
    }
    let updates = vec![Update { index: 0, content, lines }];
    Plan { label, fatal: false, due: false, is_part_of_attack: false, updates }
}

fn plan_for_encounter(
    records: &[&Record],
    action: &encounter::Action,
    stamp: &Stamp,
) -> Result<Plan> {
    let before = EncounterState::of(records).ok_or(CommandRefusal::NotHere)?;
    let (after, report) = before.apply_with(action, stamp.ids)?;
    let fatal = after.characters().any(|(seat, character)| {
        let lived = before.character(seat).is_some_and(|character| !character.is_dead());
        lived && character.is_dead() && !character.profile().is_quick_foe
    });
    let line = |entry: &ReportEntry| {
        let foe = entry.at_seat().map(|(seat, _)| seat).filter(|&seat| after.is_foe(seat));
        let line = Line::of(after.encounter.round, entry.name(), entry.sentences())?;
        Some(Line { foes: Vec::from_iter(foe), ..line })
    };
    let mut lines: Vec<_> = report.entries.iter().filter_map(line).collect();
    let gist = Played { action, before: &before, after: &after, report: &report }.gist();
    StepMark::put_on(&mut lines, stamp.id.as_str().into(), gist);
    let content = Content::Encounter(after.encounter.clone().into());
    let mut updates = vec![Update { index: 0, content, lines }];

    for (id, character) in &after.saved_characters {
        let Some(index) = records.iter().position(|record| record.id == *id) else { continue };
        let seat = after.encounter.seat_of(id).or(before.encounter.seat_of(id));
        let own = seat.into_iter().flat_map(|seat| report.events_of(seat));
        let round = character.turn().turns_started;
        let lines: Vec<_> = own.filter_map(|own| Line::of(round, None, own.sentences())).collect();
        if !lines.is_empty() || records[index].content.character() != Some(character) {
            updates.push(Update { index, content: Content::Character(character.clone()), lines });
        }
    }
    let label = report.label(action, &before, &after);
    let is_part_of_attack = before.is_part_of_attack(action) && after.active_targeting().is_some();
    Ok(Plan { label, fatal, due: after.roller().is_some(), is_part_of_attack, updates })
}

/// Writes a plan into the histories. Whatever is logged or changed can be undone, even a mere roll.
fn write_step(records: &[&Record], plan: Plan, stamp: &Stamp) -> Vec<Record> {
    let Plan { label, fatal, due, is_part_of_attack, updates } = plan;
    let silent = updates.iter().all(|update| update.lines.is_empty());
    if silent && updates.iter().all(|update| update.content == records[update.index].content) {
        return Vec::new();
    }
    let ids = updates.iter().map(|update| records[update.index].id.clone());
    let label: String = label.chars().take(MAX_LABEL).collect();
    let step = Step {
        id: stamp.id.as_str().into(),
        label: with_note(&label, fatal.then(|| "fatal".into())),
        at: stamp.at,
        shared_with: if updates.len() > 1 { ids.collect() } else { Vec::new() },
        only_opens_roll: silent && due,
        is_part_of_attack,
        changes: Arc::default(),
        redo: Vec::new(),
    };
    let write = |Update { index, content, lines }| {
        let old: &Record = records[index];
        let mut history = old.history.clone();
        let changes = changes(&content, &old.content).into();
        history.push(Step { changes, ..step.clone() });
        history.write(lines);
        Record { id: old.id.clone(), content, history, deleted: old.deleted }
    };
    updates.into_iter().rev().map(write).collect()
}
