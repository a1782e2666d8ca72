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
    /// It only opened or adjusted a roll, so cancelling that roll takes it away.
    pub open: bool,
    /// The old values.
    pub changes: Vec<Change>,
    /// What could be redone before an open step, to come back if the roll is cancelled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub redo: Vec<Step>,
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

/// The shortest log that holds both in order. Where they part ways, ours comes first.
fn interleave(ours: &[Line], theirs: &[Line]) -> Vec<Line> {
    // How many lines the two can have in common, from each pair of places to the end.
    let mut common = vec![vec![0; theirs.len() + 1]; ours.len() + 1];
    for (i, our) in ours.iter().enumerate().rev() {
        for (j, their) in theirs.iter().enumerate().rev() {
            common[i][j] = if our == their {
                common[i + 1][j + 1] + 1
            } else {
                common[i + 1][j].max(common[i][j + 1])
            };
        }
    }
    let (mut merged, mut i, mut j) = (Vec::new(), 0, 0);
    while i < ours.len() && j < theirs.len() {
        let shared = ours[i] == theirs[j];
        if shared || common[i + 1][j] >= common[i][j + 1] {
            merged.push(ours[i].clone());
            (i, j) = (i + 1, j + usize::from(shared));
        } else {
            merged.push(theirs[j].clone());
            j += 1;
        }
    }
    [&merged, &ours[i..], &theirs[j..]].concat()
}

impl History {
    pub fn write(&mut self, lines: Vec<Line>) {
        if !lines.is_empty() {
            self.recent = lines.len();
            self.log.extend(lines);
        }
        keep_latest(&mut self.log, MAX_LINES);
        // Steps that a Cancel would take away push no others out.
        let most = MAX_STEPS + self.open_steps().min(MAX_STEPS);
        keep_latest(&mut self.undo, most);
        keep_latest(&mut self.redo, MAX_STEPS);
    }

    /// How many of the newest steps only opened or adjusted a roll.
    pub(super) fn open_steps(&self) -> usize {
        self.undo.iter().rev().take_while(|step| step.open).count()
    }

    /// Adds a step. It ends what could be redone, or if it is open, sets that aside.
    pub(super) fn push(&mut self, mut step: Step) {
        let redo = std::mem::take(&mut self.redo);
        if step.open {
            step.redo = redo;
        } else {
            self.undo.iter_mut().for_each(|earlier| earlier.redo.clear());
        }
        self.undo.push(step);
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.undo.iter().chain(&self.redo)
    }

    /// Ends undo and redo, for content that the steps were not made for, and says so in the log.
    pub(crate) fn forget_steps(&mut self) {
        if self.steps().next().is_some() {
            (self.undo, self.redo) = (Vec::new(), Vec::new());
            self.write(vec![Line::plain(0, "Steps from before this copy cannot be undone".into())]);
        }
    }

    /// Adds the lines of another copy's log that this one does not have, each in its place.
    pub(crate) fn merge_log(&mut self, theirs: &[Line]) {
        let merged = interleave(&self.log, theirs);
        if merged.last() != self.log.last() {
            self.recent = 1;
        }
        self.log = merged;
        keep_latest(&mut self.log, MAX_LINES);
    }

    pub fn latest(&self) -> &[Line] {
        &self.log[self.log.len().saturating_sub(self.recent)..]
    }
}
