//! Taking a step, in every record that it touches.

use std::sync::Arc;

use super::annotate::annotate;
use super::old_values::changes;
use super::plan::{self, Listing, Plan, Update};
use super::undo::{before_the_attack, cancel, revert};
use super::{Command, CommandRefusal, Content, Direction, Record, Result, Stamp, Step};
use crate::text::with_note;

pub(super) const MAX_LABEL: usize = 80;

/// Gives a command to the first record. The rest are those that are related to it.
///
/// Returns the records that changed. The first comes last, so that it is saved after the others.
pub fn perform(records: &[&Record], command: &Command, stamp: &Stamp) -> Result<Vec<Record>> {
    Ok(perform_and_list(records, command, stamp)?.0)
}

/// The same, and lists what was done to each saved character.
pub(crate) fn perform_and_list(
    records: &[&Record],
    command: &Command,
    stamp: &Stamp,
) -> Result<(Vec<Record>, Listing)> {
    let (mut changed, listing) = carry_out(records, command, stamp)?;
    for new in &mut changed {
        if let Some(old) = records.iter().find(|old| old.id == new.id) {
            annotate(old, new, Some(command), stamp.at);
        }
    }
    Ok((changed, listing))
}

fn carry_out(
    records: &[&Record],
    command: &Command,
    stamp: &Stamp,
) -> Result<(Vec<Record>, Listing)> {
    let unlisted = |changed| (changed, Listing::default());
    let first =
        records.first().filter(|first| first.deleted.is_none()).ok_or(CommandRefusal::Deleted)?;
    let mut plan = match command {
        Command::Undo => return revert(records, Direction::Undo).map(unlisted),
        Command::Redo => return revert(records, Direction::Redo).map(unlisted),
        Command::OpenStage(stage) => {
            let moved = first.content.character().and_then(|character| character.at_stage(*stage));
            let record = |moved| Record { content: Content::Character(moved), ..(*first).clone() };
            return Ok(unlisted(Vec::from_iter(moved.map(record))));
        }
        Command::Character(actions) => plan::for_character(first, actions, stamp)?,
        Command::Campaign(action) => plan::for_campaign(records, action, stamp)?,
        Command::Session(edit) => plan::for_session(first, edit, stamp)?,
        Command::Encounter(action) => plan::for_encounter(records, action, stamp)?,
        Command::Give(gift, receiver) => plan::for_gift(records, *gift, receiver, stamp)?,
        Command::Replace(content) => {
            plan::for_replacement(&first.content, content.clone(), "Replaced by an imported copy")
        }
        Command::SaveToBestiary(foe) => plan::for_replacement(
            &first.content,
            Content::Character(foe.clone()),
            "Saved from an encounter",
        ),
    };
    let listing = std::mem::take(&mut plan.listing);
    Ok((write(records, plan, command, stamp), listing))
}

fn write(records: &[&Record], plan: Plan, command: &Command, stamp: &Stamp) -> Vec<Record> {
    if command.waives() {
        let mut contents: Vec<&Content> = records.iter().map(|record| &record.content).collect();
        for update in &plan.updates {
            contents[update.index] = &update.content;
        }
        if let Some(as_before) = cancel(records, &contents) {
            return as_before;
        }
    }
    let ends_attack = command.concerns_the_roll()
        && !command.waives()
        && !plan.updates[0].content.has_attack_under_way();
    match ends_attack.then(|| before_the_attack(records)).flatten() {
        Some(earlier) => write_as_one_step(records, &earlier, plan, stamp),
        None => write_step(records, plan, stamp),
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
            plan.updates.push(Update::new(index, now.content.clone(), Vec::new()));
        }
    }
    write_step(&earlier.iter().collect::<Vec<_>>(), plan, stamp)
}

/// Writes a plan into the histories. Whatever is logged or changed can be undone, even a mere roll.
fn write_step(records: &[&Record], plan: Plan, stamp: &Stamp) -> Vec<Record> {
    let Plan { label, fatal, due, is_part_of_attack, updates, .. } = plan;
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
        deletes: false,
        lock: None,
        changes: Arc::default(),
        redo: Vec::new(),
    };
    let write = |Update { index, content, lines, deletes }| {
        let old: &Record = records[index];
        let mut history = old.history.clone();
        let changes = changes(&content, &old.content).into();
        history.push(Step { deletes, changes, ..step.clone() });
        history.write(lines);
        Record {
            id: old.id.clone(),
            content,
            history,
            deleted: old.deleted.or(deletes.then_some(stamp.at)),
        }
    };
    updates.into_iter().rev().map(write).collect()
}
