//! A roll that was made on one device, as another is told of it.

use serde::{Deserialize, Serialize};

use super::{Adjustment, Answer, AnswerError, RollRequest, Source};

/// An [`Answer`] whose choice goes by its label, since a choice's id is the same only in one build.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum SentAnswer {
    Faces(Vec<i64>, Source),
    Sum(i64),
    Choice(String),
    Waive,
}

/// An answer, with what had been added to its roll.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MadeRoll {
    pub adjustment: Adjustment,
    pub answer: SentAnswer,
}

impl From<&Answer> for SentAnswer {
    fn from(answer: &Answer) -> Self {
        match answer {
            Answer::Faces(faces, source) => Self::Faces(faces.clone(), *source),
            Answer::Sum(sum) => Self::Sum(*sum),
            Answer::Choice(choice) => Self::Choice(choice.label().into()),
            Answer::Waive => Self::Waive,
        }
    }
}

impl SentAnswer {
    /// The answer that it stands for, among those that the `request` offers.
    pub(crate) fn to_answer(&self, request: &RollRequest) -> Result<Answer, AnswerError> {
        Ok(match self {
            Self::Faces(faces, source) => Answer::Faces(faces.clone(), *source),
            Self::Sum(sum) => Answer::Sum(*sum),
            Self::Choice(label) => {
                let choice = request.choices.iter().find(|choice| choice.label() == label);
                Answer::Choice(*choice.ok_or(AnswerError::NotOnOffer)?)
            }
            Self::Waive => Answer::Waive,
        })
    }
}
