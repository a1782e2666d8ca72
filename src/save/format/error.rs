//! Why something cannot be loaded.

use super::ReadError;
use crate::history::CommandRefusal;

/// Why a stored text, a file or a link cannot be opened. Displayed, it is for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum LoadError {
    #[error("It was saved by a newer Mettle (format {0}). Update Mettle to open it.")]
    TooNew(u64),
    #[error("The browser could not read it.")]
    Inaccessible,
    #[error("It is over 200 MB, which is more than Mettle reads.")]
    FileTooLarge,
    #[error("It is not UTF-8 text. Use the file as Mettle saved it.")]
    NotUtf8,
    #[error("It is empty.")]
    Empty,
    #[error("It is cut short.")]
    CutShort,
    #[error("It is cut short. Copy all of it, or use the file as it was saved.")]
    FileCutShort,
    #[error("It is neither a Mettle file nor a link to a character. Paste all of one of those.")]
    NotFromMettle,
    #[error("Its text has been changed or damaged, at line {line}. Use the file as it was saved.")]
    Damaged { line: usize },
    #[error("It is not from Mettle: it has no version.")]
    NoVersion,
    #[error("Its version must be a number such as 1, with no point or quotes.")]
    BadVersion,
    #[error(transparent)]
    Field(#[from] ReadError),
    #[error("id: it must be from 1 to 64 letters and digits.")]
    BadId,
    #[error("saved, deleted or copied: that is not a time.")]
    BadTime,
    /// It has the right shape, but play could not have led to it.
    #[error(transparent)]
    Invalid(#[from] CommandRefusal),
    #[error("Its id is not its key's.")]
    WrongKey,
    #[error("It holds no character.")]
    NoCharacter,
    #[error("an earlier one has the same id.")]
    SameId,
    /// One document of a file, counted from 1.
    #[error("Entry {number}: {cause}")]
    Entry { number: usize, cause: Box<LoadError> },
    #[error("This link is incomplete. Ask for it again, or for a file.")]
    LinkIncomplete,
    #[error("That is over 1 MB, too much for a link. Use a file.")]
    LinkTooLarge,
}

impl From<serde_json::Error> for LoadError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::CutShort } else { Self::Damaged { line: error.line() } }
    }
}
