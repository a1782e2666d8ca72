//! Why something cannot be done.

use crate::form::FormError;
use crate::games::death_clock::Pool;
use crate::id::Labelled;
use crate::rules::SheetRefusal;
use crate::text::Text;

/// Why a Death Clock character cannot do something.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum DeathClockRefusal {
    #[error(transparent)]
    Shared(#[from] SheetRefusal),
    #[error(transparent)]
    Field(FieldError),
    #[error("Not while {0}.")]
    NoActions(Text),
    #[error("The movement rate is 0.")]
    CannotMove,
    #[error("There is no such helmet.")]
    NoSuchHelmet,
    #[error("{0} is already on.")]
    HelmetOn(Text),
    #[error("{0} is already off.")]
    HelmetOff(Text),
    #[error("Only time or magic ends {0}.")]
    Stubborn(Text),
    #[error("{} cannot be spent while {condition}.", pool.label())]
    PoolLocked { pool: Pool, condition: Text },
    #[error("{ability} cannot be used while {condition}.")]
    AbilityLocked { ability: Text, condition: Text },
    #[error("Only {left} {} left.", pool.label())]
    TooLittle { pool: Pool, left: i64 },
    #[error("A trade costs at least 1.")]
    FreeTrade,
    #[error("A trade lasts at least 1 turn.")]
    TradeTooShort,
    #[error("Only a Wounded character can be stabilized.")]
    NotWounded,
    #[error("Note the ally's Healing skill first.")]
    NoAlly,
    #[error("Attributes: STR, CON, AGL, INT, WIL and CHA are needed, in that order.")]
    AttributesOutOfOrder,
    #[error("The distance moved or the ticks spent are out of range.")]
    CountsOutOfRange,
}

/// Why a field cannot have a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FieldError {
    #[error("An attack roll is at least 1.")]
    AttackRollTooLow,
    #[error("An attack roll is 19 at most: a 20 is a Botch.")]
    AttackRollTooHigh,
    #[error("They are out of range.")]
    TurnsOutOfRange,
}

impl From<FieldError> for FormError {
    fn from(cause: FieldError) -> Self {
        Self::AgainstRule(cause.to_string())
    }
}
