//! The log of finished lines, and the steps that can be undone.

use serde::{Deserialize, Serialize};

use super::diff::Change;
use crate::rules::{Events, join};

pub const MAX_LINES: usize = 200;
pub const MAX_STEPS: usize = 30;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// 0 outside a battle.
    pub round: i64,
    pub text: String,
    /// The dice and arithmetic.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub math: String,
    /// What another player needs to hear.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub aloud: String,
}

impl Line {
    pub fn plain(round: i64, text: String) -> Self {
        Self { round, text, ..Self::default() }
    }

    /// All that happened to one character in one step. `who` is empty in their own log.
    pub fn of(round: i64, who: &str, events: &Events) -> Option<Self> {
        let text = join(events.0.iter().map(|event| &event.text), ". ");
        (!text.is_empty()).then(|| Self {
            round,
            text: join([who, &text], ": "),
            math: join(events.0.iter().map(|event| &event.math), ". "),
            aloud: events.0.iter().rfind(|e| e.aloud).map(|e| e.text.clone()).unwrap_or_default(),
        })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// The same in every document that the step touched.
    pub id: String,
    pub label: String,
    /// Milliseconds since 1970.
    pub at: i64,
    /// The ids of those documents, if there are several.
    pub with: Vec<String>,
    /// It made a roll due, whose answer will join it.
    pub open: bool,
    /// The old values.
    pub changes: Vec<Change>,
}

/// Each list is oldest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    pub log: Vec<Line>,
    /// How many of the lines the latest step wrote.
    pub recent: usize,
    pub undo: Vec<Step>,
    pub redo: Vec<Step>,
}

fn keep_latest<T>(list: &mut Vec<T>, most: usize) {
    list.drain(..list.len().saturating_sub(most));
}

impl History {
    pub fn write(&mut self, lines: Vec<Line>) {
        if !lines.is_empty() {
            self.recent = lines.len();
            self.log.extend(lines);
        }
        self.trim(MAX_LINES, MAX_STEPS);
    }

    /// Drops the older half.
    pub(crate) fn halve(&mut self) {
        self.trim(self.log.len() / 2, self.undo.len().max(self.redo.len()) / 2);
    }

    fn trim(&mut self, lines: usize, steps: usize) {
        keep_latest(&mut self.log, lines);
        keep_latest(&mut self.undo, steps);
        keep_latest(&mut self.redo, steps);
    }

    pub fn latest(&self) -> &[Line] {
        &self.log[self.log.len().saturating_sub(self.recent)..]
    }
}
