//! Why a character of any game cannot do something.

use super::Title;
use crate::games::death_clock::DeathClockRefusal;
use crate::games::unbound_tales::UnboundTalesRefusal;
use crate::rules::{Fate, SheetRefusal};
use crate::text::Text;

/// Why an action is refused. Displayed, it is a sentence for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ActionRefusal {
    #[error(transparent)]
    Shared(#[from] SheetRefusal),
    #[error(transparent)]
    UnboundTales(UnboundTalesRefusal),
    #[error(transparent)]
    DeathClock(DeathClockRefusal),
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
    #[error("{0} uses a skill or a counter of this sheet, so it cannot go to another device.")]
    TiedToSheet(Text),
}

impl From<UnboundTalesRefusal> for ActionRefusal {
    fn from(refusal: UnboundTalesRefusal) -> Self {
        match refusal {
            UnboundTalesRefusal::Shared(shared) => Self::Shared(shared),
            own => Self::UnboundTales(own),
        }
    }
}

impl From<DeathClockRefusal> for ActionRefusal {
    fn from(refusal: DeathClockRefusal) -> Self {
        match refusal {
            DeathClockRefusal::Shared(shared) => Self::Shared(shared),
            own => Self::DeathClock(own),
        }
    }
}
