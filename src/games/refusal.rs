//! Why a character of any game cannot do something.

use super::{Title, death_clock, unbound_tales};
use crate::rules::{self, Fate, Text};

/// Why an action is refused. Displayed, it is a sentence for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ActionRefusal {
    #[error(transparent)]
    Shared(#[from] rules::SheetRefusal),
    #[error(transparent)]
    UnboundTales(unbound_tales::UnboundTalesRefusal),
    #[error(transparent)]
    DeathClock(death_clock::DeathClockRefusal),
    #[error("That belongs to another game.")]
    OtherGame,
    #[error("Only the dead can be revived.")]
    NotDead,
    #[error("{name} is {}.", fate.adjective())]
    Fallen { name: Text, fate: Fate },
    #[error("First settle the roll that is due: {0}.")]
    RollIsDue(Title),
    #[error("The status, what is worn or the rolls due do not fit the rest of the sheet.")]
    Inconsistent,
}

impl From<unbound_tales::UnboundTalesRefusal> for ActionRefusal {
    fn from(refusal: unbound_tales::UnboundTalesRefusal) -> Self {
        match refusal {
            unbound_tales::UnboundTalesRefusal::Shared(shared) => Self::Shared(shared),
            own => Self::UnboundTales(own),
        }
    }
}

impl From<death_clock::DeathClockRefusal> for ActionRefusal {
    fn from(refusal: death_clock::DeathClockRefusal) -> Self {
        match refusal {
            death_clock::DeathClockRefusal::Shared(shared) => Self::Shared(shared),
            own => Self::DeathClock(own),
        }
    }
}
