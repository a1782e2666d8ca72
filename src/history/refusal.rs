//! Why a command is not carried out.

use super::Direction;
use crate::encounter::EncounterRefusal;
use crate::games::ActionRefusal;

/// Why a command is refused. Displayed, it is a sentence for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum CommandRefusal {
    #[error(transparent)]
    Character(#[from] ActionRefusal),
    #[error(transparent)]
    Encounter(#[from] EncounterRefusal),
    #[error("It has been deleted.")]
    Deleted,
    #[error("That cannot be done here.")]
    NotHere,
    #[error("There is nothing to {}.", .0.verb())]
    NothingTo(Direction),
    #[error("Cannot {} “{step}”: {name} has changed since.", direction.verb())]
    ChangedSince { direction: Direction, step: String, name: String },
    #[error("Cannot {}: that step is damaged.", .0.verb())]
    DamagedStep(Direction),
}
