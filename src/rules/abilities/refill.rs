//! When something that is spent comes back.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// When something that is spent comes back. Each of these brings back what the earlier ones do.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
pub enum Refill {
    #[default]
    #[strum(serialize = "After each battle")]
    Battle,
    #[strum(serialize = "At any rest")]
    Rest,
    #[strum(serialize = "At a Long Rest")]
    LongRest,
}

impl Refill {
    /// Its label, to follow a verb.
    pub(super) fn in_a_sentence(self) -> String {
        <&str>::from(self).replacen('A', "a", 1)
    }
}
