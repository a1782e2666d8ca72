//! A roll that is due, as the player is asked for it, and the answer.

use serde::{Deserialize, Serialize};

use super::{Ledger, Refusal, join, refuse, require};
use crate::dice::{Chance, MAX_EXTRA_DICE, MAX_TYPED};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Ask {
    pub title: String,
    pub why: String,
    pub rule: &'static str,
    /// The roll in dice notation.
    pub formula: String,
    /// The sides of each die. Empty for a question that only has choices.
    pub dice: Vec<i64>,
    /// The faces that are least likely to kill whoever rolls.
    pub kindest: Vec<i64>,
    /// The range of the dice's sum, where the sum is all that matters.
    pub sum: Option<(i64, i64)>,
    pub ledgers: Vec<Ledger>,
    /// The chance that it goes well.
    pub chance: Option<Chance>,
    /// Answers that need no die.
    pub choices: Vec<Choice>,
    /// The rules call for it, so only the GM can waive it.
    pub forced: bool,
    /// Healing before the roll would change it.
    pub heal_first: bool,
    /// The battle is over, so there is time to treat someone before the roll.
    pub aid_first: bool,
    /// Its result is for an ally.
    pub aid: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub label: &'static str,
    /// Its chance or its price.
    pub note: String,
    pub fatal: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    App,
    RealDice,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    Faces(Vec<i64>, Source),
    /// The sum of the real dice that count, without any bonus.
    Sum(i64),
    /// The label of one of the choices.
    Choice(&'static str),
    Waive,
}

impl Answer {
    /// The dice for the log: which faces, and whose.
    pub fn describe(&self) -> String {
        match self {
            Self::Faces(faces, _) if faces.is_empty() => "No dice".into(),
            Self::Faces(faces, Source::App) => format!("App's dice: {}", join(faces, ", ")),
            Self::Faces(faces, Source::RealDice) => format!("Real dice: {}", join(faces, ", ")),
            Self::Sum(sum) => format!("Real dice: total {sum}"),
            Self::Choice(_) | Self::Waive => "Entered with no die".into(),
        }
    }
}

impl Ask {
    /// The answer, if it fits, with each 0 on a d10 read as 10.
    pub fn accept(&self, answer: &Answer) -> Result<Answer, Refusal> {
        match answer {
            Answer::Faces(faces, source) => {
                require(!self.formula.is_empty(), "Choose an answer first.")?;
                if faces.len() != self.dice.len() {
                    return refuse(format!("{} needs a face for each die.", self.formula));
                }
                let read = |(&face, &sides): (&i64, &i64)| match face {
                    0 if sides == 10 => Ok(10),
                    _ if (1..=sides).contains(&face) => Ok(face),
                    _ => refuse(format!("A d{sides} has no {face}.")),
                };
                let faces: Result<_, _> = faces.iter().zip(&self.dice).map(read).collect();
                return Ok(Answer::Faces(faces?, *source));
            }
            Answer::Sum(sum) => {
                let (min, max) = self.sum.ok_or("Each face matters here, so enter them all.")?;
                if !(min..=max).contains(sum) {
                    return refuse(format!("These dice come to between {min} and {max}."));
                }
            }
            Answer::Choice(label) => {
                require(self.choices.iter().any(|c| c.label == *label), "That is not on offer.")?;
            }
            Answer::Waive => {}
        }
        Ok(answer.clone())
    }
}

/// What the GM adds to one roll.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tweak {
    pub favour: i64,
    pub modifier: i64,
    /// The TN, or the addition to the Threshold.
    pub target: Option<i64>,
}

impl Tweak {
    /// Whether the roll's form would accept it, in a game whose targets start at `least_target`.
    pub(crate) fn is_sound(&self, least_target: i64) -> bool {
        (-MAX_EXTRA_DICE..=MAX_EXTRA_DICE).contains(&self.favour)
            && (-MAX_TYPED..=MAX_TYPED).contains(&self.modifier)
            && (least_target..=MAX_TYPED).contains(&self.target.unwrap_or(0))
    }
}
