//! Why a campaign cannot do something.

use crate::encounter::EncounterRefusal;
use crate::form::FormError;
use crate::list::ListError;
use crate::rules::SheetRefusal;
use crate::text::Text;

/// Why a campaign's action is refused. Displayed, it is a sentence for the GM.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum CampaignRefusal {
    #[error(transparent)]
    Encounter(#[from] EncounterRefusal),
    #[error(transparent)]
    Shared(#[from] SheetRefusal),
    #[error(transparent)]
    Form(#[from] FormError),
    #[error(transparent)]
    List(#[from] ListError),
    #[error("That is no longer in the campaign.")]
    Gone,
    #[error("{0} is no longer in the bestiary. Take it out of the scene, or add it again.")]
    NoSuchFoe(Text),
    #[error("A scene has from 1 to 500 of a foe.")]
    FoeCount,
    #[error("{0} is being played. End it first.")]
    BeingPlayed(Text),
    #[error("No scene is being played.")]
    NothingRunning,
    #[error("There is no loot left to hand out.")]
    NoLoot,
    #[error("The party has only {0}.")]
    TooLittle(String),
    #[error("That is too much {0}: the most is {1}.")]
    TooMuch(Text, i64),
    #[error("Type what it is, such as 42 sp or 2 healing salves.")]
    NothingTyped,
    #[error("“{0}” needs a name after its number, such as sp.")]
    NumberAlone(String),
    #[error("“{0}” needs a whole number from 1 up.")]
    NotACount(String),
    #[error("That encounter belongs to another game.")]
    OtherGame,
}
