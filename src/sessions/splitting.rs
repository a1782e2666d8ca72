//! Where sessions, and the scenes and fights in them, begin and end.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::history::{Fact, Line};
use crate::id::{DocumentId, StepId};
use crate::text::Text;

/// So long without play ends a session. An evening that passes midnight stays one.
const GAP: u64 = 6 * 60 * 60 * 1_000;

/// One sitting of play.
#[derive(Debug, Clone, PartialEq)]
pub struct Session {
    /// The time of its first line. Lines from format 1 have none.
    pub start: Option<i64>,
    /// Empty until it is given one.
    pub name: Text,
    /// There is at least one.
    pub parts: Vec<Part>,
}

/// A scene or a fight, with all that followed it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Part {
    /// Those that tell of play, oldest first, undone or not.
    pub lines: Vec<Arc<Line>>,
    /// Those of the steps that stand.
    pub(super) facts: Vec<Fact>,
}

impl Part {
    /// The time of its first line.
    pub fn start(&self) -> Option<i64> {
        self.lines.first()?.at
    }

    /// Whether these facts are the start of something else.
    fn is_ended_by(&self, facts: &[Fact]) -> bool {
        let has_fought = self.facts.iter().any(|fact| matches!(fact, Fact::Fight { .. }));
        facts.iter().any(|fact| match fact {
            Fact::Scene(..) => !self.facts.is_empty(),
            Fact::Fight { .. } | Fact::Dealt { .. } | Fact::Took(_) => has_fought,
            _ => false,
        })
    }
}

/// What later lines say of earlier ones.
#[derive(Default)]
struct Amendments<'a> {
    undone: BTreeSet<&'a StepId>,
    names: BTreeMap<i64, &'a Text>,
    starts: BTreeMap<i64, bool>,
    moved_in: BTreeSet<&'a DocumentId>,
}

impl<'a> Amendments<'a> {
    fn of(log: &'a [Arc<Line>]) -> Self {
        let mut all = Self::default();
        for facts in log.iter().filter_map(|line| line.facts.as_deref()) {
            match facts.list[..] {
                [Fact::Undone] => _ = all.undone.insert(&facts.step),
                [Fact::Redone] => _ = all.undone.remove(&facts.step),
                _ => {}
            }
        }
        for line in log {
            match all.standing(line) {
                [Fact::Named(at, name)] => _ = all.names.insert(*at, name),
                [Fact::Starts(at, starts)] => _ = all.starts.insert(*at, *starts),
                [.., Fact::MovedIn(id)] => _ = all.moved_in.insert(id),
                _ => {}
            }
        }
        all
    }

    /// The line's facts, unless its step was undone.
    fn standing(&self, line: &'a Line) -> &'a [Fact] {
        let facts = line.facts.as_deref().filter(|facts| !self.undone.contains(&facts.step));
        facts.map_or(&[], |facts| &facts.list)
    }

    fn starts_session(&self, last: Option<i64>, at: Option<i64>) -> bool {
        match (last, at) {
            _ if last == at => false,
            (_, Some(at)) if self.starts.contains_key(&at) => self.starts[&at],
            // The clock may have been put back.
            (Some(last), Some(at)) => last.abs_diff(at) > GAP,
            _ => true,
        }
    }
}

/// Editing makes no session, and nor does looking after the log.
fn is_play(line: &Line) -> bool {
    line.facts.as_ref().map_or(!line.edit, |facts| !facts.list.iter().all(Fact::is_bookkeeping))
}

/// The sessions in these lines, newest first. They may be only the end of a log.
pub fn sessions(log: &[Arc<Line>]) -> Vec<Session> {
    let amendments = Amendments::of(log);
    let mut sessions: Vec<Session> = Vec::new();
    let mut last = None;
    let belongs =
        |line: &Line| line.from.as_ref().is_none_or(|id| amendments.moved_in.contains(id));
    for line in log.iter().filter(|line| is_play(line) && belongs(line)) {
        if sessions.is_empty() || amendments.starts_session(last, line.at) {
            let parts = vec![Part::default()];
            sessions.push(Session { start: line.at, name: Text::default(), parts });
        }
        last = line.at;
        if let Some(session) = sessions.last_mut() {
            session.add(line, amendments.standing(line));
        }
    }
    for session in &mut sessions {
        let name = session.lines().find_map(|line| amendments.names.get(&line.at?));
        session.name = name.map(|&name| name.clone()).unwrap_or_default();
    }
    sessions.reverse();
    sessions
}

impl Session {
    fn add(&mut self, line: &Arc<Line>, facts: &[Fact]) {
        // One step can end a fight and begin the next scene.
        let scene = facts.iter().position(|fact| matches!(fact, Fact::Scene(..)));
        let (earlier, facts) = facts.split_at(scene.unwrap_or(0));
        if let Some(part) = self.parts.last_mut() {
            part.facts.extend_from_slice(earlier);
        }
        if self.parts.last().is_some_and(|part| !part.lines.is_empty() && part.is_ended_by(facts)) {
            self.parts.push(Part::default());
        }
        if let Some(part) = self.parts.last_mut() {
            part.lines.push(line.clone());
            part.facts.extend_from_slice(facts);
        }
    }

    /// All its lines, oldest first.
    pub fn lines(&self) -> impl Iterator<Item = &Arc<Line>> {
        self.parts.iter().flat_map(|part| &part.lines)
    }
}
