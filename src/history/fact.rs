//! What is worth remembering of a step, as figures. Sessions are told from these.

use serde::{Deserialize, Serialize};

use super::Line;
use crate::encounter::{Fought, Verdict};
use crate::games::{Goods, RestKind};
use crate::id::{DocumentId, SceneId, SeatId, StepId};
use crate::text::Text;
use crate::util::is_default;

/// The facts of one step, on its first line.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepFacts {
    /// For an undo or a redo, it is the step that was taken back, or again.
    pub step: StepId,
    pub list: Vec<Fact>,
}

/// Someone in an encounter, as they were known at the time.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Who {
    pub seat: SeatId,
    pub name: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    pub known: Known,
}

impl Who {
    /// Someone whom the players call by a `public` name, unless they are hidden.
    pub(super) fn new(seat: SeatId, name: Text, public: Option<&Text>) -> Self {
        let known = match public {
            None => Known::Hidden,
            Some(public) if *public == name => Known::Openly,
            Some(public) => Known::As(public.clone()),
        };
        Self { seat, name, known }
    }
}

/// What the players knew of someone.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Known {
    #[default]
    Openly,
    /// By another name.
    As(Text),
    Hidden,
}

/// One thing that happened. Where nobody is named, it is about the character whose log it is in.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Fact {
    /// The scene of this name began.
    Scene(SceneId, Text),
    /// A fight ended. A character who plays alone knows only its rounds.
    Fight {
        name: Text,
        verdict: Option<Verdict>,
        rounds: i64,
        foes: Vec<Who>,
    },
    /// The GM said how the last fight went.
    Verdict(Verdict),
    /// One of the party hit a foe.
    Dealt {
        by: Option<Who>,
        to: Who,
        damage: i64,
        felled: bool,
    },
    /// The character took this much damage.
    Took(i64),
    /// One of the party could no longer stand, in this round. Outside a battle it is 0.
    Fell(Option<Who>, i64),
    Died(Option<Who>, i64),
    Revived(Option<Who>),
    /// More or less is now hidden of someone.
    Known(Who),
    Found(Vec<Goods>),
    /// The party gave something to the member of this name.
    Gave(Goods, Text),
    /// The reason may be empty.
    Paid(Goods, Text),
    /// The character was given something, in words.
    Got(Text),
    Rested(RestKind),
    Victory,
    Upgraded(Text),
    Level(Option<Who>, i64),
    /// The encounter that has this id was moved in, with its lines.
    MovedIn(DocumentId),
    Undone,
    Redone,
    /// The session that has this time was given a name.
    Named(i64, Text),
    /// A session starts at this time, or does not, whatever the gap before it.
    Starts(i64, bool),
}

impl Fact {
    pub(super) fn of_fight(name: &Text, fought: Fought, foes: Vec<Who>) -> Self {
        Self::Fight {
            name: name.clone(),
            verdict: Some(fought.verdict),
            rounds: fought.rounds,
            foes,
        }
    }

    /// Whether it is about the log, and not about the game.
    pub fn is_bookkeeping(&self) -> bool {
        matches!(
            self,
            Self::MovedIn(_) | Self::Undone | Self::Redone | Self::Named(..) | Self::Starts(..)
        )
    }
}

/// A change to how a log falls into sessions. Each has the time of a session's first line.
#[derive(Debug, Clone, PartialEq)]
pub enum SessionEdit {
    Name(i64, Text),
    JoinToEarlier(i64),
    /// Here the time is that of the line that is to be first.
    Split(i64),
}

impl StepFacts {
    /// Keeps the facts on the first of a step's lines, if there are any of both.
    pub(super) fn put_on(lines: &mut [Line], step: StepId, list: Vec<Fact>) {
        if let Some(first) = lines.first_mut().filter(|_| !list.is_empty()) {
            first.facts = Some(Self { step, list }.into());
        }
    }
}
