//! What a step's lines record beside their words: when it was, whose it was, and their health.

use std::sync::Arc;

use super::{Command, Content, History, Line, Record};
use crate::encounter::Occupant;
use crate::games::Character;
use crate::id::SeatId;
use crate::list::find;

/// How many lines keep their rolls to be drawn: enough for an attack, its damage and a miss.
const LINES_WITH_ROLLS: usize = 4;

/// Completes the lines that `command` has added to a record, at the time `at`.
///
/// Play that came from another device has no command.
pub(super) fn annotate(old: &Record, new: &mut Record, command: Option<&Command>, at: i64) {
    let log = &mut new.history.log;
    let start = old.history.log.len();
    if log.len() <= start {
        return;
    }
    for line in log.iter_mut().rev().filter(|line| !line.rolls.is_empty()).skip(LINES_WITH_ROLLS) {
        Arc::make_mut(line).rolls.clear();
    }
    // Between scenes, whoever joins or leaves a campaign's party does so outside any session.
    let is_between_scenes =
        new.content.campaign().is_some_and(|campaign| campaign.running.is_none());
    let is_logged_as_edit = command.is_some_and(|command| {
        command.is_logged_as_edit() || (is_between_scenes && command.is_seating())
    });
    for line in &mut log[start..] {
        let line = Arc::make_mut(line);
        (line.edit, line.at) = (is_logged_as_edit, Some(at));
    }
    let is_undo = command == Some(&Command::Undo);
    for (foe, before, after) in changed(&old.content, &new.content) {
        let (was_fighting, is_fighting) = (before.turn().in_battle, after.turn().in_battle);
        let has_left = was_fighting && !is_fighting;
        let is_told = log[start..].iter().any(|line| line.is_about(foe));
        if matches!(command, Some(Command::Undo | Command::Redo)) || (has_left && !is_told) {
            Arc::make_mut(&mut log[start]).foes.extend(foe);
        }
        let health = (before.health_left(), after.health_left());
        if health.0 != health.1 && (is_fighting || (is_undo && was_fighting)) {
            keep_health(log, start, foe, health, is_undo);
        }
        if has_left && !is_undo {
            set_battle_end(log, |line| line.is_about(foe), true);
        } else if is_undo && is_fighting && !was_fighting {
            set_battle_end(log, |line| line.is_about(foe) && line.ends_battle, false);
        }
    }
    if is_undo {
        show_attack_again(&mut new.history);
    }
}

/// Marks or unmarks the newest line that is `wanted`.
fn set_battle_end(log: &mut [Arc<Line>], wanted: impl Fn(&Line) -> bool, ends_battle: bool) {
    if let Some(line) = log.iter_mut().rfind(|line| wanted(line)) {
        Arc::make_mut(line).ends_battle = ends_battle;
    }
}

/// Where an undo goes back to an attack that may yet be called a miss, its line shows that attack.
fn show_attack_again(history: &mut History) {
    // The GM's device has judged a locked attack, and its own undo is not about the player's dice.
    let is_own_undo = history.log.last().is_some_and(|line| line.source.is_none());
    let step = history.undo.last().filter(|step| is_own_undo && step.lock.is_none());
    let Some(step) = step else { return };
    let Some(end) = history.log.iter().rposition(|line| line.at == Some(step.at)) else { return };
    let then =
        History { log: history.log[..=end].into(), recent: 1, ..History::default() }.log_view(None);
    if let Some(undone) =
        history.log.last_mut().filter(|_| then.attack_awaiting_verdict().is_some())
    {
        Arc::make_mut(undone).rolls =
            then.last_result().iter().flat_map(|line| line.rolls.clone()).collect();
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
    if let (Some(old), Some(new)) = (old.encounter(), new.encounter()) {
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
