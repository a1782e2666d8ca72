//! Why something cannot be done at a live table.

use crate::games::ActionRefusal;
use crate::nostr::MAX_RELAYS;
use crate::save::SaveRefusal;
use crate::text::Text;

/// Displayed, it is a sentence for the user.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum LiveRefusal {
    #[error(transparent)]
    Save(#[from] SaveRefusal),
    #[error(transparent)]
    Character(#[from] ActionRefusal),
    #[error("The link is damaged or cut short. Ask the GM to send it again.")]
    LinkDamaged,
    #[error("The GM has a newer Mettle. Update this one, and open the link again.")]
    LinkTooNew,
    #[error("The link is from an older Mettle. Ask the GM to update, and for a new link.")]
    LinkTooOld,
    #[error("Name from 1 to {MAX_RELAYS} relays.")]
    RelayCount,
    #[error("That campaign is run on this device.")]
    OwnCampaign,
    #[error("It is no longer here.")]
    Gone,
    #[error("That character belongs to another game.")]
    OtherGame,
    #[error("Only a finished character of your own can join.")]
    CannotJoin,
    #[error("They are already at {0}. Leave that table first.")]
    AtAnotherTable(Text),
    #[error("{0} has already joined from another device. Remove them first.")]
    AlreadyJoined(Text),
    #[error("They have another version of Mettle. Both of you should update.")]
    OtherVersion,
    #[error("A table holds {0} devices at most.")]
    TableFull(usize),
    #[error("They are not at a table.")]
    NotJoined,
    #[error("Pick someone who is still there.")]
    NoTarget,
}
