//! Writing into a history what has happened on another device.

use std::sync::Arc;

use super::annotate::annotate;
use super::fact_reading::EncounterStep;
use super::old_values::{changes, restore};
use super::perform::MAX_LABEL;
use super::plan::Update;
use super::{
    Command, Content, Fact, History, Line, Lock, Record, Stamp, Step, StepFacts, StepMark,
};
use crate::encounter::{EncounterState, Gist, Played, Report};
use crate::games::{Character, Events};
use crate::id::{SeatId, StepId};
use crate::text::Text;

impl Step {
    /// One of a single record's, with no old values yet.
    pub(super) fn plain(label: &str, stamp: &Stamp) -> Self {
        Self {
            id: stamp.id.as_str().into(),
            label: label.chars().take(MAX_LABEL).collect(),
            at: stamp.at,
            shared_with: Vec::new(),
            only_opens_roll: false,
            is_part_of_attack: false,
            deletes: false,
            lock: None,
            changes: Arc::default(),
            redo: Vec::new(),
        }
    }

    /// One that takes a record from `old` to `new`, and that Undo does not offer.
    fn locked(lock: Lock, label: &str, [old, new]: [&Content; 2], stamp: &Stamp) -> Self {
        Self { lock: Some(lock), changes: changes(new, old).into(), ..Self::plain(label, stamp) }
    }
}

/// What the GM's logs say of where a player's line came from.
pub(crate) const FROM_A_PHONE: &str = "From their phone";

impl History {
    /// Its log, less the GM's steps that the `other` copy has too. A phone that lost such a step
    /// was sent it again, and logged it at another time.
    pub(crate) fn log_without_steps_in(&self, other: &Self) -> Vec<Arc<Line>> {
        let is_in_other =
            |step: &Step| other.undo.iter().any(|again| again.id == step.id && again.at != step.at);
        let is_repeat = |line: &Line| {
            // Steps that arrived together share a time.
            let steps = || {
                let is_its = |step: &&Step| step.lock.is_some() && Some(step.at) == line.at;
                self.undo.iter().filter(is_its)
            };
            line.source.is_some() && steps().next().is_some() && steps().all(is_in_other)
        };
        self.log.iter().filter(|line| !is_repeat(line)).cloned().collect()
    }

    /// Notes that the latest step came from a player's phone.
    pub(crate) fn name_source_of_latest(&mut self) {
        let first = self.log.len().saturating_sub(self.recent);
        if let Some(line) = self.log.get_mut(first) {
            Arc::make_mut(line).source = Some(FROM_A_PHONE.into());
        }
    }
}

impl Record {
    /// Takes on this content and these lines, which the `command` brought about if there was one.
    pub(super) fn go_on_to(
        &mut self,
        content: Content,
        lines: Vec<Line>,
        command: Option<&Command>,
        at: i64,
    ) {
        let old = self.clone();
        self.content = content;
        self.history.write(lines);
        annotate(&old, self, command, at);
    }

    /// Writes a step that left the character as `after`. Its lines name their `source`, if it has one.
    pub(crate) fn take_locked_step(
        &mut self,
        (after, events): (Character, &Events),
        lock: Lock,
        source: Option<&Text>,
        stamp: &Stamp,
    ) {
        let Some(before) = self.content.character() else { return };
        let due = after.due_roll_title().map(|title| title.to_string());
        let Update { content, mut lines, .. } = Update::of_sheet(0, before, after, events, stamp);
        for line in &mut lines {
            line.source = source.cloned();
        }
        let label = events.sentences().next().map(|sentence| sentence.text).or(due);
        let label = label.unwrap_or_else(|| "Battle".into());
        self.history.push(Step::locked(lock, &label, [&self.content, &content], stamp));
        self.go_on_to(content, lines, None, stamp.at);
    }

    /// Takes back these steps of the GM's. `None`, and no change, if anything has come of a later one.
    pub(crate) fn undo_for_gm(&mut self, ids: &[StepId], source: &Text, at: i64) -> Option<()> {
        let is_named = |step: &Step| step.lock == Some(Lock::Gm) && ids.contains(&step.id);
        let steps = &self.history.undo;
        let (first, last) = (steps.iter().position(is_named)?, steps.iter().rposition(is_named)?);
        let before = |steps: &[Step]| {
            let mut newest_first = steps.iter().rev();
            newest_first.try_fold(self.content.clone(), |now, step| restore(&now, &step.changes))
        };
        let (undone, later) = (&steps[first..=last], &steps[last + 1..]);
        let is_all_the_gms = undone.iter().all(|step| is_named(step) || step.changes.is_empty());
        if !is_all_the_gms || before(later)? != self.content {
            return None;
        }
        let content = before(undone)?;
        let line = |step: &Step| {
            let line = Line::plain(content.round(), format!("Undone: {}", step.label));
            let mut lines = [Line { source: Some(source.clone()), ..line }];
            StepFacts::put_on(&mut lines, step.id.clone(), vec![Fact::Undone]);
            lines
        };
        let lines = undone.iter().filter(|step| is_named(step)).flat_map(line).collect();
        let rest = self.history.undo.split_off(first).into_iter();
        self.history.undo.extend(rest.filter(|step| step.changes.is_empty() && !is_named(step)));
        self.history.redo.clear();
        self.go_on_to(content, lines, Some(&Command::Undo), at);
        Some(())
    }

    /// Brings the GM's copy of a player's sheet up to date.
    ///
    /// All that the player has done since the GM's last step is one step, which bars Undo. It goes
    /// again if they put the sheet back as it was.
    pub(crate) fn follow_player(&mut self, sheet: Character, lines: Vec<Line>, stamp: &Stamp) {
        let content = Content::Character(sheet);
        if content != self.content {
            let theirs = self.history.undo.pop_if(|step| step.lock == Some(Lock::Player));
            let earlier = theirs.and_then(|step| restore(&self.content, &step.changes));
            let earlier = earlier.as_ref().unwrap_or(&self.content);
            if *earlier != content {
                self.history.push(Step::locked(
                    Lock::Player,
                    "Their step",
                    [earlier, &content],
                    stamp,
                ));
            }
            self.history.redo.clear();
        }
        self.go_on_to(content, lines, None, stamp.at);
    }

    /// Says in an encounter's log that a step did not land on a phone. If it did nothing but that, it
    /// counts as undone, so that no recap tells of it.
    pub(crate) fn log_failure(&mut self, id: &StepId, words: String, at: i64) {
        let mut lines = vec![Line::plain(self.content.round(), words)];
        let is_for_one = |step: &Step| step.shared_with.len() == 2 && step.changes.is_empty();
        if self.history.undo.iter().any(|step| step.id == *id && is_for_one(step)) {
            StepFacts::put_on(&mut lines, id.clone(), vec![Fact::Undone]);
            StepMark::put_on(&mut lines, id.clone(), Gist::Undo);
        }
        self.go_on_to(self.content.clone(), lines, None, at);
    }

    /// Puts in an encounter's log the lines of the player in this seat, who has taken it from the
    /// first state to the second. That is no step of the encounter's, so Undo passes over it.
    pub(crate) fn log_for_player(
        &mut self,
        seat: SeatId,
        [before, after]: [&EncounterState; 2],
        lines: &[Line],
        stamp: &Stamp,
    ) {
        let named = |line: &Line| Line {
            round: after.encounter.round,
            text: format!("{}: {}", after.name(seat), line.text),
            ..line.clone()
        };
        let mut lines: Vec<Line> = lines.iter().map(named).collect();
        let gist = Played::change_of_fortune(before, after, seat).map_or(Gist::Line(0), Gist::Deed);
        let step = EncounterStep { before, after, report: &Report::default(), doer: None };
        StepMark::put_on(&mut lines, stamp.id.as_str().into(), gist);
        StepFacts::put_on(&mut lines, stamp.id.as_str().into(), step.facts());
        self.go_on_to(self.content.clone(), lines, None, stamp.at);
    }
}
