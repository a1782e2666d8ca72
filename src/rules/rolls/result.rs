//! A roll that has been made, as it is drawn: its faces, and what came of them.

use serde::{Deserialize, Serialize};

use super::{Answer, Source};
use crate::id::AttackId;

/// One die, as it fell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Die {
    pub sides: i64,
    pub face: i64,
    /// False for one that favour, or its opposite, left out.
    pub counts: bool,
}

/// What a roll was for, as far as drawing it goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum RollKind {
    Plain,
    /// It decided whether the character stays up, or lives.
    LifeOrDeath,
    /// The roll to hit with this attack, where only the GM knows whether it did.
    MayHaveMissed(AttackId),
    /// The damage of the attack that was rolled just before.
    Damage,
}

/// A roll that has been made.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RollResult {
    pub title: String,
    pub kind: RollKind,
    /// Empty if the player gave only a total, or only how it went.
    pub dice: Vec<Die>,
    /// Whether the app threw the dice.
    pub by_app: bool,
    /// What was added to the dice, such as `+3`.
    pub bonus: Option<String>,
    /// The total or the outcome, for large type.
    pub result: String,
    /// What the result means, or what else a listener needs.
    pub note: Option<String>,
}

impl RollResult {
    /// A plain roll of dice with these `sides`, in which every die counts.
    pub fn new(
        title: String,
        sides: impl IntoIterator<Item = i64>,
        answer: &Answer,
        result: String,
    ) -> Self {
        let faces = if let Answer::Faces(faces, _) = answer { &faces[..] } else { &[] };
        let dice =
            sides.into_iter().zip(faces).map(|(sides, &face)| Die { sides, face, counts: true });
        Self {
            title,
            kind: RollKind::Plain,
            dice: dice.collect(),
            by_app: matches!(answer, Answer::Faces(_, Source::App)),
            bonus: None,
            result,
            note: None,
        }
    }

    /// Leaves out every die but those that show the `kept` faces.
    pub fn keeping(mut self, kept: &[i64]) -> Self {
        let faces: Vec<i64> = self.dice.iter().map(|die| die.face).collect();
        self.mark(crate::dice::which_are_kept(&faces, kept));
        self
    }

    pub(crate) fn mark(&mut self, counts: Vec<bool>) {
        for (die, counts) in self.dice.iter_mut().zip(counts) {
            die.counts = counts;
        }
    }
}
