//! What comes of an edit: a change to log, or a reason for refusing it.

use std::fmt;

use super::Control;
use crate::dice::{NumberError, Sum};
use crate::id::FieldId;
use crate::list::ListError;
use crate::text::{Text, join};

/// What an edit did. Displayed, it is the line for the log.
#[derive(Debug, Clone, PartialEq)]
pub struct Edited {
    /// The title of the entry whose field was set, as it was before.
    pub entry: Option<String>,
    pub kind: EditKind,
    /// The arithmetic that was typed in place of a plain number.
    pub sum: Option<Sum>,
    /// What else followed from it, in the game's words.
    pub consequences: Vec<String>,
    /// The fields that it took away, each with what it held.
    pub cleared: Vec<String>,
}

/// The change that an edit asked for.
#[derive(Debug, Clone, PartialEq)]
pub enum EditKind {
    /// A field got a new value.
    Set { field: FieldId, old: Control, new: Control },
    /// An entry with this title joined its list.
    Added(String),
    /// An entry with this title left its list.
    Removed(String),
    /// An entry with this title went up or down its list, just `past` another.
    Moved { title: String, past: String, is_up: bool },
}

impl fmt::Display for Edited {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(entry) = &self.entry {
            write!(f, "{entry}, ")?;
        }
        match &self.kind {
            EditKind::Set { field, new: Control::Notes(_), .. } => {
                write!(f, "{}: edited", field.label())?;
            }
            EditKind::Set { field, new: Control::Picture(new), .. } => {
                write!(
                    f,
                    "{}: {}",
                    field.label(),
                    if new.is_some() { "changed" } else { "removed" }
                )?;
            }
            EditKind::Set { field, old, new } => {
                let reading = |control: &Control| control.reading().unwrap_or("unset".into());
                write!(f, "{}: {} → {}", field.label(), reading(old), reading(new))?;
            }
            EditKind::Added(title) => write!(f, "Added {title}")?,
            EditKind::Removed(title) => write!(f, "Removed {title}")?,
            EditKind::Moved { title, past, is_up } => {
                write!(f, "Moved {title} {} {past}", if *is_up { "above" } else { "below" })?;
            }
        }
        self.consequences.iter().try_for_each(|consequence| write!(f, ". {consequence}"))
    }
}

/// Why a field cannot have a value.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum FormError {
    #[error("That is no longer on the sheet.")]
    Gone,
    #[error("That field takes another kind of value.")]
    WrongKind,
    #[error(transparent)]
    Number(#[from] NumberError),
    #[error("{sum}. {cause}")]
    Sum { sum: Sum, cause: NumberError },
    #[error("{stored}. {cause}")]
    StoredNumber { stored: i64, cause: NumberError },
    #[error("It holds {limit} characters at most.")]
    TooLong { limit: usize },
    #[error("It needs a name.")]
    NeedsName,
    #[error("That is not a picture that Mettle made.")]
    NotAPicture,
    #[error("It is not one of the options.")]
    NotAnOption,

    #[error(transparent)]
    List(#[from] ListError),

    #[error("This is a number or a sum, with no dice.")]
    NoDice,
    /// The entry with this title refers to what would be removed.
    #[error("{0} needs it. Change or remove that first.")]
    Needed(String),
    #[error("The attack {attack} needs its skill.")]
    SkillInUse { attack: Text },
    /// A rule forbids it, for this reason.
    #[error("{0}")]
    AgainstRule(String),
    /// The error in a file, and where it is.
    #[error("{}: {cause}", join(entry.as_deref().into_iter().chain([*label]), ": "))]
    At { entry: Option<String>, label: &'static str, cause: Box<FormError> },
}
