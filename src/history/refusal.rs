//! Why a command is not carried out.

use serde::{Deserialize, Serialize};

use super::Lock;
use crate::campaign::CampaignRefusal;
use crate::encounter::EncounterRefusal;
use crate::games::ActionRefusal;

/// Why a command is refused. Displayed, it is a sentence for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum CommandRefusal {
    #[error(transparent)]
    Character(#[from] ActionRefusal),
    #[error(transparent)]
    Encounter(#[from] EncounterRefusal),
    #[error(transparent)]
    Campaign(#[from] CampaignRefusal),
    #[error(transparent)]
    Locked(#[from] Lock),
    #[error("It has been deleted.")]
    Deleted,
    #[error("That cannot be done here.")]
    NotHere,
    #[error("There is nothing to {0}.")]
    NothingTo(Direction),
    #[error("Cannot {direction} “{step}”: {name} has changed since.")]
    ChangedSince { direction: Direction, step: String, name: String },
    #[error("Cannot {0}: that step is damaged.")]
    DamagedStep(Direction),
}

/// Which way along a history.
#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::Display, Serialize, Deserialize)]
pub enum Direction {
    #[display("undo")]
    Undo,
    #[display("redo")]
    Redo,
}
