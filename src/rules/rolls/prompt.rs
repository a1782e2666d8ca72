//! What a roll needs from the player, how it is put to them, and their answer.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::dice::Chance;
use crate::id::ChoiceId;
use crate::reference::Rule;
use crate::rules::Ledger;
use crate::text::join;
use crate::util::require;

/// The dice of one roll.
#[derive(Debug, Clone, PartialEq)]
pub struct Throw {
    /// The sides of each die. A flat amount has none.
    pub sides: Vec<i64>,
    /// The faces that are least likely to kill whoever rolls.
    pub best_faces: Vec<i64>,
    /// The range of the dice's sum, where the sum is all that matters.
    pub sum: Option<(i64, i64)>,
}

/// What a roll accepts as an answer. It has no words, so a program can answer it cheaply.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct RollRequest {
    /// `None` for a question that only has choices.
    pub throw: Option<Throw>,
    /// Answers that need no die.
    pub choices: Vec<ChoiceId>,
    /// The rules call for it, so only the GM can waive it.
    pub forced: bool,
    /// Healing before the roll would change it.
    pub heal_first: bool,
    /// The battle is over, so there is time to aid someone before the roll.
    pub aid_first: bool,
    /// It is the damage of an attack that was just rolled, so the app throws the two together.
    pub follows_attempt: bool,
}

/// A roll that is due, as the player reads it.
#[derive(Debug, Clone, PartialEq)]
pub struct RollPrompt {
    pub request: RollRequest,
    pub title: String,
    pub why: Option<String>,
    pub rule: Rule,
    /// The roll in dice notation, if it has dice.
    pub formula: Option<String>,
    pub ledgers: Vec<Ledger>,
    /// The chance that it goes well.
    pub chance: Option<Chance>,
    /// The chance of each result, lowest first. Empty for an amount.
    pub odds: Vec<Bar>,
    /// The request's choices, each with what to say about it.
    pub choices: Vec<Choice>,
}

/// One result that a roll can have.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bar {
    /// The total, or the face that counts.
    pub result: i64,
    pub chance: Chance,
    /// Whether it is a success, where that is known.
    pub succeeds: Option<bool>,
}

/// An answer that needs no die, as its button shows it.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub id: ChoiceId,
    /// Its chance or its cost.
    pub note: Option<String>,
    pub fatal: bool,
}

/// Who threw the dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    App,
    RealDice,
}

/// What the player says to a roll that is due.
#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    Faces(Vec<i64>, Source),
    /// The sum of the real dice that count, without any bonus.
    Sum(i64),
    Choice(ChoiceId),
    /// The roll is not made: the player cancels it, or the GM waives it.
    Waive,
}

/// Why an answer does not fit its roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    #[error("Choose an answer first.")]
    NeedsChoice,
    #[error("Enter the dice.")]
    NeedsDice,
    #[error("The roll needs a number for each die: {dice} in all.")]
    FaceCount { dice: usize },
    #[error("A d{sides} has no {face}.")]
    NoSuchFace { sides: i64, face: i64 },
    #[error("Each die matters here, so enter them all.")]
    NeedsFaces,
    #[error("These dice come to between {min} and {max}.")]
    SumOutOfRange { min: i64, max: i64 },
    #[error("That is not on offer.")]
    NotOnOffer,
}

impl Throw {
    /// Refuses faces that these dice cannot show. A 0 on a d10 is read as 10.
    fn read(&self, faces: &mut [i64]) -> Result<(), AnswerError> {
        let dice = self.sides.len();
        require(faces.len() == dice, AnswerError::FaceCount { dice })?;
        for (face, &sides) in faces.iter_mut().zip(&self.sides) {
            if (*face, sides) == (0, 10) {
                *face = 10;
            }
            require((1..=sides).contains(face), AnswerError::NoSuchFace { sides, face: *face })?;
        }
        Ok(())
    }
}

impl RollRequest {
    /// A request for these dice and nothing else.
    pub fn of(throw: Throw) -> Self {
        Self { throw: Some(throw), ..Self::default() }
    }

    /// The sides of each die to throw.
    pub fn dice(&self) -> &[i64] {
        self.throw.as_ref().map_or(&[], |throw| &throw.sides)
    }

    /// The range of the dice's sum, if a sum will do as an answer.
    pub fn sum(&self) -> Option<(i64, i64)> {
        self.throw.as_ref()?.sum
    }

    /// The answer as the rules will take it, if it fits.
    pub fn accept(&self, mut answer: Answer) -> Result<Answer, AnswerError> {
        match &mut answer {
            Answer::Faces(faces, _) => {
                self.throw.as_ref().ok_or(AnswerError::NeedsChoice)?.read(faces)?;
            }
            Answer::Sum(sum) => {
                let (min, max) = self.sum().ok_or(AnswerError::NeedsFaces)?;
                require((min..=max).contains(sum), AnswerError::SumOutOfRange { min, max })?;
            }
            Answer::Choice(id) => require(self.choices.contains(id), AnswerError::NotOnOffer)?,
            Answer::Waive => {}
        }
        Ok(answer)
    }
}

impl RollPrompt {
    /// Asks with only a title. The other words can be filled in over it.
    pub fn new(request: RollRequest, title: String, rule: Rule) -> Self {
        let plain = |&id| Choice { id, note: None, fatal: false };
        let choices = request.choices.iter().map(plain).collect();
        Self {
            request,
            title,
            why: None,
            rule,
            formula: None,
            ledgers: Vec::new(),
            chance: None,
            odds: Vec::new(),
            choices,
        }
    }
}

/// The dice for the log: which faces, and whose.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Faces(faces, _) if faces.is_empty() => f.write_str("No dice"),
            Self::Faces(faces, Source::App) => write!(f, "App's dice: {}", join(faces, ", ")),
            Self::Faces(faces, Source::RealDice) => write!(f, "Real dice: {}", join(faces, ", ")),
            Self::Sum(sum) => write!(f, "Real dice: total {sum}"),
            Self::Choice(_) | Self::Waive => f.write_str("Entered with no die"),
        }
    }
}
