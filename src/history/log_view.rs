//! Reading a log: its last result, its days and rounds, and health through the battle.

use std::sync::Arc;

use super::{History, Line};
use crate::id::{AttackId, SeatId};
use crate::rules::rolls::{RollKind, RollResult};

/// The lines of one log that are about one subject, oldest first, less those that are archived.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct LogView {
    pub lines: Vec<Arc<Line>>,
    /// How many pages of older lines the log has archived.
    pub archived: usize,
    /// How many of the lines the latest step wrote.
    recent: usize,
}

impl Line {
    /// Whether it belongs to this foe's part of the log. With no foe, the view is the whole log.
    pub fn is_about(&self, foe: Option<SeatId>) -> bool {
        foe.is_none_or(|foe| self.foes.contains(&foe))
    }
}

impl History {
    /// The whole log, or in an encounter's log, the lines about one foe.
    pub fn log_view(&self, foe: Option<SeatId>) -> LogView {
        let lines = self.log.iter().filter(|line| line.is_about(foe)).cloned().collect();
        let recent = self.latest().iter().filter(|line| line.is_about(foe)).count();
        LogView { lines, archived: self.archived, recent }
    }
}

impl LogView {
    /// The last result of play. An attack's damage comes with its roll to hit.
    pub fn last_result(&self) -> &[Arc<Line>] {
        let Some(last) = self.lines.iter().rposition(|line| !line.edit) else { return &[] };
        let count = if last + 1 == self.lines.len() { self.recent.max(1) } else { 1 };
        let start = last + 1 - count;
        let is_damage =
            |line: &Line| line.rolls.first().is_some_and(|roll| roll.kind == RollKind::Damage);
        let is_attack =
            |line: &Line| line.rolls.last().is_some_and(|roll| roll.kind != RollKind::Damage);
        let follows =
            start > 0 && is_damage(&self.lines[start]) && is_attack(&self.lines[start - 1]);
        &self.lines[start - usize::from(follows)..=last]
    }

    /// Whether the last result has dice to show, or a line to read aloud.
    pub fn has_result_to_show(&self) -> bool {
        self.last_result().iter().any(|line| !line.rolls.is_empty() || line.aloud.is_some())
    }

    /// The attack in the last result, if only the GM can say whether it hit.
    pub fn attack_awaiting_verdict(&self) -> Option<AttackId> {
        let rolls: Vec<&RollResult> =
            self.last_result().iter().flat_map(|line| &line.rolls).collect();
        match rolls[..] {
            [
                ..,
                RollResult { kind: RollKind::MayHaveMissed(attack), .. },
                RollResult { kind: RollKind::Damage, .. },
            ] => Some(*attack),
            _ => None,
        }
    }

    /// Stamina or HP at the start of this battle, and after each change. Outside one, it is the last.
    pub fn health(&self, in_battle: bool) -> Vec<i64> {
        // In the lines of format 2, the end of a battle shows only as the round goes back to 0.
        let goes_on = |line: &Arc<Line>, next: &Arc<Line>| {
            !line.ends_battle && (line.round == 0 || next.round != 0)
        };
        let changes = |lines: &[Arc<Line>]| -> Vec<_> {
            lines.iter().filter(|line| !line.edit).filter_map(|line| line.health).collect()
        };
        let mut battles = self.lines.chunk_by(goes_on).rev().map(changes);
        let latest = battles.find(|changes| in_battle || !changes.is_empty()).unwrap_or_default();
        let start = latest.first().map(|&(before, _)| before);
        start.into_iter().chain(latest.iter().map(|&(_, after)| after)).collect()
    }
}
