//! One line of a log.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{StepFacts, StepMark};
use crate::id::{DocumentId, SeatId};
use crate::rules::Sentence;
use crate::rules::rolls::RollResult;
use crate::search::Query;
use crate::text::{Text, join, join_some};

/// What one step did to one character or encounter, in finished words.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// 0 outside a battle.
    pub round: i64,
    pub text: String,
    /// The dice and arithmetic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub math: Option<String>,
    /// What another player needs to hear.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aloud: Option<String>,
    /// The rolls to draw. Only the newest lines keep theirs, as `math` has the faces too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<RollResult>,
    /// Stamina or HP, before and after, if the step changed it in a battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub health: Option<(i64, i64)>,
    /// In an encounter's log, the foes that it is about.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub foes: Vec<SeatId>,
    /// Whether it tells of editing the sheet, and not of play.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub edit: bool,
    /// Whether it ends a battle, so that the chart of health starts afresh after it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ends_battle: bool,
    /// In an encounter's log, what the step came to, if this is its first line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Arc<StepMark>>,
    /// What a session's summary may tell of the step, if this is its first line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facts: Option<Arc<StepFacts>>,
    /// The encounter that it came with, as that was moved into a campaign.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<DocumentId>,
    /// Which other device it came from, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<Text>,
    /// Milliseconds since 1970. Lines from format 1 have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<i64>,
}

impl Line {
    /// A line with no arithmetic.
    pub fn plain(round: i64, text: String) -> Self {
        Self { round, text, ..Self::default() }
    }

    /// The sentences as one line, if there are any. It names `who` they are about, in an encounter's log.
    pub fn of(
        round: i64,
        who: Option<&str>,
        sentences: impl IntoIterator<Item = Sentence>,
    ) -> Option<Self> {
        let sentences = Vec::from_iter(sentences);
        let text = join_some(sentences.iter().map(|sentence| Some(&sentence.text)), ". ")?;
        let aloud = sentences.iter().rfind(|sentence| sentence.aloud);
        Some(Self {
            math: join_some(sentences.iter().map(|sentence| sentence.math.as_ref()), ". "),
            aloud: aloud.map(|sentence| sentence.text.clone()),
            rolls: sentences.iter().filter_map(|sentence| sentence.roll.clone()).collect(),
            ..Self::plain(round, join(who.into_iter().chain([text.as_str()]), ": "))
        })
    }

    /// Whether it says nothing more than its line to read aloud.
    pub fn is_only_to_read_aloud(&self) -> bool {
        self.aloud.as_ref() == Some(&self.text) && self.math.is_none() && self.rolls.is_empty()
    }

    /// What is the same in every copy of this line, whatever has been done to its log since.
    pub(super) fn identity(&self) -> (Option<i64>, i64, &str, Option<&str>) {
        (self.at, self.round, &self.text, self.math.as_deref())
    }

    /// Whether it has every word of the query, in its text or its arithmetic.
    pub fn matches(&self, query: &Query) -> bool {
        query.matches([&self.text].into_iter().chain(&self.math))
    }
}
