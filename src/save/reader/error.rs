//! What is wrong with a JSON tree, and where.

use std::fmt::{self, Display};

use serde::de::{self, Expected, Unexpected};

/// A field that cannot be read. Displayed, it is the path to the field, and the cause.
///
/// It is boxed because every field's code passes one along.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub struct Misread(Box<Place>);

#[derive(Debug, Clone, PartialEq)]
struct Place {
    /// The innermost key first.
    path: Vec<String>,
    fault: Fault,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(super) enum Fault {
    #[error("it must be {0}")]
    WrongKind(String),
    #[error("it is out of range")]
    OutOfRange,
    #[error("something is missing")]
    TooShort,
    #[error("missing field `{0}`")]
    MissingField(&'static str),
    #[error("unknown field `{0}`")]
    UnknownField(String),
    /// A type's own objection, in its words.
    #[error("{0}")]
    Other(String),
}

impl From<Fault> for Misread {
    fn from(fault: Fault) -> Self {
        Self(Box::new(Place { path: Vec::new(), fault }))
    }
}

impl Misread {
    /// The same fault, as seen from the list or object that has it under this `key`.
    pub(super) fn inside(mut self, key: &dyn Display) -> Self {
        self.0.path.push(key.to_string());
        self
    }
}

impl Display for Misread {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (depth, key) in self.0.path.iter().enumerate().rev() {
            write!(f, "{key}{}", if depth == 0 { ": " } else { "." })?;
        }
        write!(f, "{}.", self.0.fault)
    }
}

impl de::Error for Misread {
    fn custom<T: Display>(cause: T) -> Self {
        Fault::Other(cause.to_string()).into()
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Fault::WrongKind(expected.to_string()).into()
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Fault::OutOfRange.into()
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Fault::TooShort.into()
    }
}

/// What was `found`, or else a fault that names the `kind` of value that was wanted.
pub(super) fn must_be<T>(found: Option<T>, kind: &str) -> Result<T, Misread> {
    found.ok_or_else(|| Fault::WrongKind(kind.into()).into())
}
