//! What a game needs to know about the pad, on which amounts are entered.

use crate::id::PurposeId;
use crate::rules::combat::{Ignore, Part, Remarks};

/// What the amount on the pad is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Hit,
    Heal,
    /// A game's own kind of hit, which has parts and damage types.
    OwnHit(PurposeId),
    /// A game's own use for a plain amount.
    OwnAmount(PurposeId),
}

impl Purpose {
    /// The words on its button.
    pub fn label(self) -> &'static str {
        match self {
            Self::Hit => "Damage",
            Self::Heal => "Heal",
            Self::OwnHit(id) | Self::OwnAmount(id) => id.label(),
        }
    }

    /// Whether the amount has parts, each with a damage type.
    pub fn is_damage(self) -> bool {
        matches!(self, Self::Hit | Self::OwnHit(_))
    }
}

/// All that has been entered on the pad, other than a game's own choices.
#[derive(Debug, Clone, PartialEq)]
pub struct Entered {
    pub purpose: Purpose,
    /// They end with the one being entered.
    pub parts: Vec<Part>,
    /// The index of the part whose dice matter and have not been given, if there is one.
    pub needs_dice_count: Option<usize>,
    pub remarks: Remarks,
    pub ignore: Ignore,
}
