//! Reading a log: its last result, its days and rounds, and health through the battle.

use std::sync::Arc;

use super::{History, Line};
use crate::rules::{AttackId, RollKind, RollResult, SeatId};
use crate::search::Query;

/// The lines of one log that are about one subject, oldest first.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Story {
    pub lines: Vec<Arc<Line>>,
    /// For each line, the time of its hour, if the log knows it.
    times: Vec<Option<i64>>,
    /// How many of the lines the latest step wrote.
    recent: usize,
}

impl Line {
    /// Whether it belongs to this foe's story. With no foe, the story is the whole log.
    pub(super) fn is_about(&self, foe: Option<SeatId>) -> bool {
        foe.is_none_or(|foe| self.foes.contains(&foe))
    }
}

impl History {
    /// The whole log, or in a table's log, the lines about one foe.
    pub fn story(&self, foe: Option<SeatId>) -> Story {
        let mut at = None;
        let (mut lines, mut times) = (Vec::new(), Vec::new());
        for line in &self.log {
            at = line.at.or(at);
            if line.is_about(foe) {
                lines.push(line.clone());
                times.push(at);
            }
        }
        let recent = self.latest().iter().filter(|line| line.is_about(foe)).count();
        Story { lines, times, recent }
    }
}

impl Story {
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
    pub fn has_news(&self) -> bool {
        self.last_result().iter().any(|line| !line.rolls.is_empty() || line.aloud.is_some())
    }

    /// The attack in the last result, if only the GM can say whether it hit.
    pub fn attack_in_doubt(&self) -> Option<AttackId> {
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

    /// Stamina or HP at the start of the latest battle that changed it, and after each change.
    pub fn health(&self) -> Vec<i64> {
        // The round goes back to 0 when a battle ends.
        let battles = self.lines.chunk_by(|line, next| line.round == 0 || next.round != 0);
        let changes = |lines: &[Arc<Line>]| -> Vec<_> {
            lines.iter().filter_map(|line| line.health).collect()
        };
        let latest =
            battles.rev().map(changes).find(|changes| !changes.is_empty()).unwrap_or_default();
        let start = latest.first().map(|&(before, _)| before);
        start.into_iter().chain(latest.iter().map(|&(_, after)| after)).collect()
    }

    /// The lines that have every word of the query, in their text or their arithmetic.
    ///
    /// Each comes with the time of its hour, if the log knows it.
    pub fn search(&self, query: &str) -> Vec<(&Arc<Line>, Option<i64>)> {
        let query = Query::new(query);
        let lines = self.lines.iter().zip(self.times.iter().copied());
        lines
            .filter(|(line, _)| query.matches([&line.text].into_iter().chain(&line.math)))
            .collect()
    }
}
