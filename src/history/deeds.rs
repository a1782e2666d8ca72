//! An encounter's log as one entry for each deed, which holds the full lines.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{History, Line};
use crate::encounter::{Deed, EncounterState, Gist, PublicView};
use crate::games::Game;
use crate::id::StepId;
use crate::search::Query;

/// What the first line of a step at an encounter says of the whole step.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepMark {
    /// The step's id. For an undo or a redo, it is that of the step that was taken back, or again.
    pub id: StepId,
    /// How many of the lines that follow are the step's too.
    #[serde(default, skip_serializing_if = "crate::util::is_default")]
    pub more: usize,
    pub gist: Gist,
}

impl StepMark {
    /// Marks the first of a step's lines, if it has any.
    pub(super) fn put_on(lines: &mut [Line], id: StepId, gist: Gist) {
        if let [first, rest @ ..] = lines {
            first.step = Some(Self { id, more: rest.len(), gist }.into());
        }
    }
}

/// One deed, or any other step, with its lines. A line from before format 3 is an entry by itself.
#[derive(Debug, Clone, PartialEq)]
pub struct LogEntry {
    /// Where its first line is in the log.
    pub index: usize,
    /// Oldest first. It has at least one.
    pub lines: Vec<Arc<Line>>,
    pub is_undone: bool,
    mark: Option<Arc<StepMark>>,
}

impl LogEntry {
    /// The entries that a log's lines make, oldest first.
    ///
    /// An undo or a redo marks the entry that it is about, and is one itself only if that is not here.
    pub fn all_of(log: &[Arc<Line>]) -> Vec<Self> {
        let mut entries: Vec<Self> = Vec::new();
        let mut index = 0;
        while let Some(first) = log.get(index) {
            let more = first.step.as_ref().map_or(0, |mark| mark.more);
            let rest = log[index + 1..].iter().take(more).take_while(|line| line.step.is_none());
            let lines: Vec<_> = [first].into_iter().chain(rest).cloned().collect();
            let mut entry = Self { index, lines, is_undone: false, mark: first.step.clone() };
            index += entry.lines.len();
            if let Some(reverted) = entry.reverted_among(&mut entries) {
                reverted.is_undone = entry.gist() == Some(&Gist::Undo);
                reverted.lines.append(&mut entry.lines);
                continue;
            }
            if let Some(start) = entry.start_among(&entries) {
                let start = entries.remove(start);
                (entry.index, entry.lines) = (start.index, [start.lines, entry.lines].concat());
            }
            entries.push(entry);
        }
        entries
    }

    /// The entry that this one undoes or redoes.
    fn reverted_among<'a>(&self, earlier: &'a mut [Self]) -> Option<&'a mut Self> {
        let mark =
            self.mark.as_ref().filter(|mark| matches!(mark.gist, Gist::Undo | Gist::Redo))?;
        earlier.iter_mut().rfind(|entry| {
            let is_step = !matches!(entry.gist(), Some(Gist::Undo | Gist::Redo));
            is_step && entry.mark.as_ref().is_some_and(|other| other.id == mark.id)
        })
    }

    /// Where the deed that this one goes on with began.
    fn start_among(&self, earlier: &[Self]) -> Option<usize> {
        let deed = self.deed().filter(|deed| deed.continues)?;
        let is_aimed =
            |entry: &Self| !entry.is_undone && entry.deed().is_some_and(|d| d.by.is_some());
        let index = earlier.iter().rposition(is_aimed)?;
        let start = earlier[index].deed()?;
        let targets = |deed: &Deed| deed.outcomes.iter().map(|one| one.who.0).collect::<Vec<_>>();
        (start.is_under_way && start.by == deed.by && targets(start) == targets(deed))
            .then_some(index)
    }

    fn gist(&self) -> Option<&Gist> {
        self.mark.as_ref().map(|mark| &mark.gist)
    }

    /// Its deed, if it is one.
    pub fn deed(&self) -> Option<&Deed> {
        if let Some(Gist::Deed(deed)) = self.gist() { Some(deed) } else { None }
    }

    /// Whether the turn passed, and nothing came of that.
    pub fn only_passes_turn(&self) -> bool {
        self.gist() == Some(&Gist::TurnPassed)
    }

    /// Whether it ends a battle.
    pub fn ends_battle(&self) -> bool {
        matches!(self.gist(), Some(Gist::BattleEnded | Gist::Scene(_)))
    }

    /// Its one line, for the GM.
    pub fn words(&self, game: Game) -> String {
        let index = match self.gist() {
            Some(Gist::Deed(deed)) => return deed.words(game),
            Some(Gist::Line(index) | Gist::Scene(index)) => *index,
            // The last of its own lines says whose turn it now is.
            Some(Gist::TurnPassed) => self.mark.as_ref().map_or(0, |mark| mark.more),
            _ => 0,
        };
        self.lines
            .get(index)
            .or(self.lines.first())
            .map(|line| line.text.clone())
            .unwrap_or_default()
    }

    /// Whether its one line, or any of its full lines, has every word of the query.
    pub fn matches(&self, query: &Query, game: Game) -> bool {
        self.lines.iter().any(|line| line.matches(query)) || query.matches([&self.words(game)])
    }
}

impl History {
    /// What the players may see of the encounter whose history this is.
    pub fn public_view(&self, state: &EncounterState) -> PublicView {
        let entries = LogEntry::all_of(&self.log);
        let standing = entries.iter().rev().filter(|entry| !entry.is_undone);
        state.public_view(standing.take_while(|one| !one.ends_battle()).filter_map(LogEntry::deed))
    }
}
