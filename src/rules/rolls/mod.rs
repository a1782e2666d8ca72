//! Rolls that are due, their answers, and their results.

mod due;
mod made;
mod prompt;
mod real_dice;
mod result;

pub use due::{Adjustment, Due, Queue};
pub use made::{MadeRoll, SentAnswer};
pub use prompt::{Answer, AnswerError, Bar, Choice, RollPrompt, RollRequest, Source, Throw};
pub use real_dice::RealDice;
pub use result::{Die, RollKind, RollResult};
