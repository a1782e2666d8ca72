//! Why something cannot be done, in any game.

use super::rolls::AnswerError;
use crate::dice::MAX_TOTAL;
use crate::form::FormError;
use crate::list::ListError;
use crate::text::Text;
use crate::util::require;

/// A reason that holds in every game. Displayed, it is a sentence for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum SheetRefusal {
    #[error(transparent)]
    Answer(#[from] AnswerError),
    #[error(transparent)]
    Form(#[from] FormError),
    #[error(transparent)]
    List(#[from] ListError),
    #[error("An amount cannot be under 0.")]
    NegativeAmount,
    #[error("That amount is too large.")]
    HugeAmount,
    #[error("Enter an amount.")]
    NoAmount,
    #[error("{}", if *left > 0 { format!("Only {left} {name} left.") } else { format!("No {name} left.") })]
    TooLittle { name: Text, left: i64 },
    #[error("{0} has no use left.")]
    NoUseLeft(Text),
    #[error("A purse holds 999,999,999 of a coin at most.")]
    PurseFull,
    #[error("The purse has no {} to pay with.", .0.unwrap_or("coin"))]
    NoCoin(Option<&'static str>),
    #[error("{receiver} has no {needed}, which it needs.")]
    ReceiverLacks { receiver: Text, needed: Text },
    #[error("It has no price.")]
    NoPrice,
    #[error("The character is made already.")]
    AlreadyMade,
    #[error("A hit has from 1 to 500 parts.")]
    PartCount,
    #[error("No turn is open.")]
    NoOpenTurn,
    #[error("No roll is due.")]
    NothingDue,
    #[error("That condition is not held.")]
    NotHeld,
    #[error("That is no longer on the sheet.")]
    NotOnSheet,
    #[error("The round is out of range.")]
    RoundOutOfRange,
    #[error("The rolls that are due are out of range.")]
    DueOutOfRange,
}

/// Passes on an amount that an action carries, if arithmetic on it is safe.
pub(crate) fn check_amount(n: i64) -> Result<i64, SheetRefusal> {
    require(n >= 0, SheetRefusal::NegativeAmount)?;
    require(n <= MAX_TOTAL, SheetRefusal::HugeAmount)?;
    Ok(n)
}
