//! The ids that must stay apart across devices, and so are made from the app's randomness.

use serde::{Deserialize, Serialize};

/// Defines ids that are text.
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[derive(derive_more::Display)]
        pub struct $name(String);

        impl $name {
            /// The id as it is stored.
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.into())
            }
        }
    )*};
}

ids! {
    /// Names a stored character or encounter.
    DocumentId,
    /// Names a step. It is the same in every document that the step touched.
    StepId,
}

impl DocumentId {
    /// The most letters and digits that one can have.
    pub const MAX_LENGTH: usize = 64;

    /// Whether it is one that Mettle could have made.
    pub(crate) fn is_plain(&self) -> bool {
        (1..=Self::MAX_LENGTH).contains(&self.0.len())
            && self.0.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }
}
