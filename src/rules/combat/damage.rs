//! The parts of a hit.

use serde::{Deserialize, Serialize};

use super::DamageType;
use crate::list::MAX_ENTRIES;
use crate::rules::{SheetRefusal, check_amount};
use crate::text::pluralize;
use crate::util::require;

/// So much damage of one type. Displayed, it is `17 Blunt`.
#[derive(Debug, Clone, Default, PartialEq, derive_more::Display, Serialize, Deserialize)]
#[display("{amount} {}", DamageType::noun(damage_type.as_ref()))]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub amount: i64,
    /// How many dice were rolled for it.
    pub dice: i64,
    pub damage_type: Option<DamageType>,
}

impl Part {
    /// Refuses a hit whose parts are too many, too few or too large.
    pub(crate) fn check_all(parts: &[Self]) -> Result<(), SheetRefusal> {
        require((1..=MAX_ENTRIES).contains(&parts.len()), SheetRefusal::PartCount)?;
        for part in parts {
            check_amount(part.amount)?;
            check_amount(part.dice)?;
        }
        Ok(())
    }

    /// The amounts of all the parts together.
    pub fn sum(parts: &[Self]) -> i64 {
        parts.iter().map(|part| part.amount).sum()
    }

    /// The part with its count of dice: `17 Blunt, 2 dice`.
    pub fn with_dice(&self) -> String {
        format!("{self}, {}", pluralize(self.dice, "die"))
    }
}

/// The defences that the GM rules a hit to pass by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ignore {
    pub armour: bool,
    pub resistance: bool,
}

impl Ignore {
    /// All that either ruling passes by.
    pub(crate) fn with(self, other: Self) -> Self {
        Self {
            armour: self.armour || other.armour,
            resistance: self.resistance || other.resistance,
        }
    }

    /// The ruling in words, if there is one.
    pub fn label(self) -> Option<&'static str> {
        match (self.armour, self.resistance) {
            (true, true) => Some("ignoring armour and resistance"),
            (true, false) => Some("ignoring armour"),
            (false, true) => Some("ignoring resistance"),
            (false, false) => None,
        }
    }
}

/// How an attack hit, in a game where armour can halve it (D6).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum HitKind {
    /// Also damage that is no attack.
    #[default]
    Full,
    Half,
    /// Half if this roll is within the target's Armor Rating.
    AttackRoll(i64),
}
