//! Why something cannot be done, in words for the player.

use crate::dice::{NotationError, NumberError};

use super::MAX_TOTAL;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl From<&str> for Refusal {
    fn from(reason: &str) -> Self {
        Self(reason.into())
    }
}

impl From<NumberError> for Refusal {
    fn from(error: NumberError) -> Self {
        Self(error.to_string())
    }
}

impl From<NotationError> for Refusal {
    fn from(error: NotationError) -> Self {
        Self(error.to_string())
    }
}

pub fn refuse<T>(reason: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal(reason.into()))
}

pub fn require(holds: bool, reason: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { refuse(reason) }
}

/// Guards an amount that an action carries.
pub fn amount(n: i64) -> Result<i64, Refusal> {
    require(n >= 0, "An amount cannot be under 0.")?;
    require(n <= MAX_TOTAL, "That amount is too large.")?;
    Ok(n)
}
