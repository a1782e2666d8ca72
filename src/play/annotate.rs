//! What a step's lines record beside their words: when it was, whose it was, and their health.

use std::sync::Arc;

use super::table::Occupant;
use super::{Command, Content, Line, Record};
use crate::games::Character;
use crate::rules::{SeatId, find};

const HOUR: i64 = 3_600_000;
/// How many lines keep their rolls to be drawn: enough for an attack, its damage and a miss.
const LINES_WITH_ROLLS: usize = 4;

/// Completes the lines that `command` has added to a record, at the time `at`.
pub(super) fn annotate(old: &Record, new: &mut Record, command: &Command, at: i64) {
    let log = &mut new.history.log;
    let added = log.iter().rev().take_while(|line| line.id.0 > old.history.last_line.0).count();
    let start = log.len() - added;
    if added == 0 {
        return;
    }
    keep_time(&old.history.log, log, start, at);
    for line in log.iter_mut().rev().filter(|line| !line.rolls.is_empty()).skip(LINES_WITH_ROLLS) {
        Arc::make_mut(line).rolls.clear();
    }
    let is_editing = command.is_editing();
    for line in &mut log[start..] {
        Arc::make_mut(line).edit = is_editing;
    }
    for (foe, before, after) in changed(&old.content, &new.content) {
        if matches!(command, Command::Undo | Command::Redo) {
            Arc::make_mut(&mut log[start]).foes.extend(foe);
        }
        let health = (before.health_left(), after.health_left());
        if health.0 != health.1 {
            keep_health(log, start, foe, health, *command == Command::Undo);
        }
    }
}

/// Dates the first new line, unless an earlier one has the same hour.
fn keep_time(old_log: &[Arc<Line>], log: &mut [Arc<Line>], start: usize, at: i64) {
    // Lines that were dropped for room pass their time on.
    let dropped = old_log.iter().take_while(|line| line.id != log[0].id);
    let inherited = dropped.filter_map(|line| line.at).last().filter(|_| start > 0);
    Arc::make_mut(&mut log[0]).at = log[0].at.or(inherited);

    let last = log[..start].iter().rev().find_map(|line| line.at);
    if last.is_none_or(|last| last / HOUR != at / HOUR) {
        Arc::make_mut(&mut log[start]).at = Some(at);
    }
}

/// Notes a change of health on the step's last line about that foe, or about the log's character.
fn keep_health(
    log: &mut [Arc<Line>],
    start: usize,
    foe: Option<SeatId>,
    health: (i64, i64),
    undone: bool,
) {
    let (earlier, added) = log.split_at_mut(start);
    if undone {
        // A hit that is taken back never happened, so it leaves no dent in the chart.
        let last = earlier.iter_mut().rfind(|line| line.is_about(foe) && line.health.is_some());
        if let Some(line) = last.filter(|line| line.health == Some((health.1, health.0))) {
            Arc::make_mut(line).health = None;
            return;
        }
    }
    // A line about several foes has room for none of their numbers.
    if let Some(line) = added.iter_mut().rfind(|line| line.is_about(foe) && line.foes.len() < 2) {
        Arc::make_mut(line).health = Some(health);
    }
}

/// Each sheet in the content that differs, before and after, with its seat if it is a foe's.
fn changed<'a>(
    old: &'a Content,
    new: &'a Content,
) -> Vec<(Option<SeatId>, &'a Character, &'a Character)> {
    let mut sheets = Vec::new();
    if let (Some(before), Some(after)) = (old.character(), new.character()) {
        sheets.push((None, before, after));
    }
    if let (Some(old), Some(new)) = (old.table(), new.table()) {
        for seat in &new.seats {
            if let Occupant::Foe(after) = &seat.occupant
                && let Some(Occupant::Foe(before)) =
                    find(&old.seats, seat.id).map(|seat| &seat.occupant)
            {
                sheets.push((Some(seat.id), before, after));
            }
        }
    }
    sheets.retain(|(_, before, after)| before != after);
    sheets
}
