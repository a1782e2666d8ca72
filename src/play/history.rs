//! The log of finished lines, and the steps that can be undone.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Change, DocumentId, Line, StepId};
use crate::rules::{LastId, LineId};

/// The most lines that a log keeps.
pub const MAX_LINES: usize = 200;
/// The most steps that can be undone, or redone.
pub const MAX_STEPS: usize = 30;
/// A count of lines above this came from no play, and would leave no room for more.
const MAX_LINE_ID: u32 = u32::MAX / 2;

/// What is kept of one step, to take it back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: StepId,
    /// What the undo button calls it.
    pub label: String,
    /// Milliseconds since 1970.
    pub at: i64,
    /// The documents that it touched, if there are several.
    pub with: Vec<DocumentId>,
    /// It only opened or adjusted a roll, so cancelling that roll takes it away.
    pub open: bool,
    /// The old values.
    pub changes: Arc<Vec<Change>>,
    /// What could be redone before an open step, to come back if the roll is cancelled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub redo: Vec<Step>,
}

/// The past of one character or table. Each list is oldest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    pub log: Vec<Arc<Line>>,
    /// The highest id that a line has had.
    pub last_line: LastId,
    /// The line that says that older history was dropped, if one does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<LineId>,
    /// How many of the lines the latest step wrote.
    pub recent: usize,
    pub undo: Vec<Step>,
    pub redo: Vec<Step>,
}

fn keep_latest<T>(list: &mut Vec<T>, most: usize) {
    list.drain(..list.len().saturating_sub(most));
}

/// How many lines two logs can have in common, from each pair of places to their ends.
fn common_lines(ours: &[Arc<Line>], theirs: &[Arc<Line>]) -> Vec<Vec<usize>> {
    let mut common = vec![vec![0; theirs.len() + 1]; ours.len() + 1];
    for (i, our) in ours.iter().enumerate().rev() {
        for (j, their) in theirs.iter().enumerate().rev() {
            common[i][j] = if our.reads_as(their) {
                common[i + 1][j + 1] + 1
            } else {
                common[i + 1][j].max(common[i][j + 1])
            };
        }
    }
    common
}

impl History {
    /// Adds the lines of one step, and drops whatever is now too old to keep.
    pub fn write(&mut self, lines: Vec<Line>) {
        if !lines.is_empty() {
            self.recent = lines.len();
        }
        for line in lines {
            let line = self.numbered(line);
            self.log.push(line);
        }
        keep_latest(&mut self.log, MAX_LINES);
        // Steps that a Cancel would take away push no others out.
        let most = MAX_STEPS + self.open_steps().min(MAX_STEPS);
        keep_latest(&mut self.undo, most);
        keep_latest(&mut self.redo, MAX_STEPS);
    }

    /// The line, under an id that no line of this log has had.
    pub(crate) fn numbered(&mut self, line: Line) -> Arc<Line> {
        self.last_line = LastId(self.last_line.0.saturating_add(1));
        Line { id: LineId(self.last_line.0), ..line }.into()
    }

    /// Numbers a log from outside afresh, unless each line has an id that its count has given out.
    pub(crate) fn mend_ids(&mut self) {
        let (mut seen, last) = (BTreeSet::new(), self.last_line.0);
        let is_sound = |line: &Arc<Line>| line.id.0 <= last && seen.insert(line.id.0);
        if last <= MAX_LINE_ID && self.log.iter().all(is_sound) {
            return;
        }
        (self.last_line, self.mark) = (LastId::default(), None);
        let log = std::mem::take(&mut self.log);
        self.log = log.iter().map(|line| self.numbered(Line::clone(line))).collect();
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
            for earlier in &mut self.undo {
                earlier.redo.clear();
            }
        }
        self.undo.push(step);
    }

    /// Every step that can be undone or redone.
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

    /// Makes the shortest log that holds this one and another copy's, each in its order.
    ///
    /// Where they part ways, ours comes first.
    pub(crate) fn merge_log(&mut self, theirs: &[Arc<Line>]) {
        let ours = std::mem::take(&mut self.log);
        let common = common_lines(&ours, theirs);
        let (mut i, mut j) = (0, 0);
        while i < ours.len() || j < theirs.len() {
            let both_left = i < ours.len() && j < theirs.len();
            if both_left && ours[i].reads_as(&theirs[j]) {
                self.log.push(ours[i].clone());
                (i, j) = (i + 1, j + 1);
            } else if j == theirs.len() || (both_left && common[i + 1][j] >= common[i][j + 1]) {
                self.log.push(ours[i].clone());
                i += 1;
            } else {
                let line = self.numbered(Line::clone(&theirs[j]));
                self.log.push(line);
                j += 1;
            }
        }
        if self.log.last() != ours.last() {
            self.recent = 1;
        }
        keep_latest(&mut self.log, MAX_LINES);
    }

    /// The lines that the latest step wrote.
    pub fn latest(&self) -> &[Arc<Line>] {
        &self.log[self.log.len().saturating_sub(self.recent)..]
    }
}
