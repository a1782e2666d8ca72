//! One line of a log.

use serde::{Deserialize, Serialize};

use crate::rules::{LineId, RollResult, SeatId, Sentence, join, listed};

/// What one step did to one character or table, in finished words.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// Its log gives it this as it is written.
    pub id: LineId,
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
    /// Stamina or HP, before and after, if the step changed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub health: Option<(i64, i64)>,
    /// In a table's log, the foes that it is about.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub foes: Vec<SeatId>,
    /// Whether it tells of editing the sheet, and not of play.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub edit: bool,
    /// Milliseconds since 1970. To save room, only the first line of each hour has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<i64>,
}

impl Line {
    /// A line with no arithmetic.
    pub fn plain(round: i64, text: String) -> Self {
        Self { round, text, ..Self::default() }
    }

    /// The sentences as one line, if there are any. It names `who` they are about, in a table's log.
    pub fn of(
        round: i64,
        who: Option<&str>,
        sentences: impl IntoIterator<Item = Sentence>,
    ) -> Option<Self> {
        let sentences = Vec::from_iter(sentences);
        let text = listed(sentences.iter().map(|sentence| Some(&sentence.text)), ". ")?;
        let aloud = sentences.iter().rfind(|sentence| sentence.aloud);
        Some(Self {
            math: listed(sentences.iter().map(|sentence| sentence.math.as_ref()), ". "),
            aloud: aloud.map(|sentence| sentence.text.clone()),
            rolls: sentences.iter().filter_map(|sentence| sentence.roll.clone()).collect(),
            ..Self::plain(round, join(who.into_iter().chain([text.as_str()]), ": "))
        })
    }

    /// Whether the two read alike. Each copy of a log numbers its own lines.
    pub fn reads_as(&self, other: &Self) -> bool {
        let Self { round, text, math, aloud, .. } = self;
        (round, text, math, aloud) == (&other.round, &other.text, &other.math, &other.aloud)
    }
}
