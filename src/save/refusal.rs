//! Why something cannot be done to what is stored.

use crate::history::CommandRefusal;
use crate::role::RoleRefusal;

/// Why the library does not do as it is asked. Displayed, it is a sentence for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum SaveRefusal {
    #[error(transparent)]
    Play(#[from] CommandRefusal),
    #[error(transparent)]
    Role(#[from] RoleRefusal),
    #[error("It has changed in another tab. Look again first.")]
    ChangedElsewhere,
    #[error("The journal of {0} has no room for the entries of both copies. Choose Keep both.")]
    JournalFull(String),
    #[error("That is over 200 MB, more than Mettle reads. Export characters one at a time.")]
    ExportTooLarge,
}
