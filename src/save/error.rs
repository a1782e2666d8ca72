//! Why something cannot be loaded, or cannot be done to the library.

use super::Misread;
use crate::play;

/// Why a stored text, a file or a link cannot be opened. Displayed, it is for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum LoadError {
    #[error("It was saved by a newer Mettle (format {0}). Update Mettle to open it.")]
    TooNew(u64),
    #[error("The browser could not read it.")]
    Inaccessible,
    #[error("It is over 32 MB, which is more than Mettle reads.")]
    FileTooLarge,
    #[error("It is not UTF-8 text. Mettle reads its own JSON files.")]
    NotUtf8,
    #[error("It is empty.")]
    Empty,
    #[error("It is cut short.")]
    CutShort,
    /// It holds what the parser said.
    #[error("It is not JSON: {0}.")]
    NotJson(String),
    #[error("It is not from Mettle: it has no version.")]
    NoVersion,
    #[error("Its version must be a number such as 1, with no point or quotes.")]
    BadVersion,
    #[error(transparent)]
    Field(#[from] Misread),
    #[error("id: it must be from 1 to 64 letters and digits.")]
    BadId,
    #[error("saved, deleted or copied: that is not a time.")]
    BadTime,
    /// It has the right shape, but play could not have led to it.
    #[error(transparent)]
    Invalid(#[from] play::Refusal),
    #[error("Its id is not its key's.")]
    WrongKey,
    #[error("It holds no character.")]
    NoCharacter,
    #[error("an earlier one has the same id.")]
    SameId,
    /// One document of a file, counted from 1.
    #[error("Entry {place}: {cause}")]
    Entry { place: usize, cause: Box<LoadError> },
    #[error("This link is incomplete. Ask for it again, or for a file.")]
    LinkIncomplete,
    #[error("That is over 1 MB, too much for a link. Use a file.")]
    LinkTooLarge,
}

/// Why the library does not do as it is asked. Displayed, it is a sentence for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Play(#[from] play::Refusal),
    #[error("It has changed in another tab. Look again first.")]
    ChangedElsewhere,
    #[error("It does not fit in this browser's storage.")]
    NoRoom,
    #[error("That is over 32 MB, more than Mettle reads. Export characters one at a time.")]
    ExportTooLarge,
}
