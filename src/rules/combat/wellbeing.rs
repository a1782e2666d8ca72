//! How a combatant is doing.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Tone;

/// How someone is doing, with no figures. Each game has its own word for each.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Serialize, Deserialize, VariantArray,
)]
pub enum Wellbeing {
    #[default]
    Unhurt,
    Hurt,
    /// The dying rules have a hold on them.
    AtRisk,
    Down,
    Dead,
}

impl Wellbeing {
    /// How worried a reader should be.
    pub fn tone(self) -> Tone {
        match self {
            Self::Unhurt => Tone::Fine,
            Self::Hurt => Tone::Hurt,
            Self::AtRisk | Self::Down => Tone::Danger,
            Self::Dead => Tone::Dead,
        }
    }
}
