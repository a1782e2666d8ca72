//! The lines of a player's latest steps of play, as the GM's device is told them.

use serde::{Deserialize, Serialize};

use crate::history::{FROM_A_PHONE, Line};
use crate::id::StepId;
use crate::rules::rolls::RollResult;

/// How many steps a message tells of.
pub(super) const TOLD_STEPS: usize = 6;
/// Of a step that takes more bytes than this, the GM's logs keep only the start of its first line.
const MAX_BYTES: usize = 4_000;
const SHORTENED_TO: usize = 300;

/// All that is allowed of a line.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ToldLine {
    text: String,
    math: Option<String>,
    rolls: Vec<RollResult>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Told {
    pub step: StepId,
    lines: Vec<ToldLine>,
}

impl Told {
    /// `None` for a step that has no lines.
    pub(super) fn of<'a>(step: StepId, lines: impl Iterator<Item = &'a Line>) -> Option<Self> {
        let told = |line: &Line| ToldLine {
            text: line.text.clone(),
            math: line.math.clone(),
            rolls: line.rolls.clone(),
        };
        Some(Self { step, lines: lines.map(told).collect() }).filter(|told| !told.lines.is_empty())
    }

    /// Its lines, for the GM's logs.
    pub(super) fn lines(&self) -> Vec<Line> {
        let line = |text| Line { source: Some(FROM_A_PHONE.into()), ..Line::plain(0, text) };
        if serde_json::to_vec(&self.lines).is_ok_and(|bytes| bytes.len() <= MAX_BYTES) {
            let whole = |ToldLine { text, math, rolls }| Line { math, rolls, ..line(text) };
            return self.lines.iter().cloned().map(whole).collect();
        }
        self.lines
            .iter()
            .take(1)
            .map(|first| line(first.text.chars().take(SHORTENED_TO).collect()))
            .collect()
    }
}
