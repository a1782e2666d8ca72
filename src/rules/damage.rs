//! The parts of a hit.

use std::fmt;

use super::{DamageType, MAX_ENTRIES, Refusal, amount, count, require};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Part {
    pub amount: i64,
    /// How many dice were rolled for it.
    pub dice: i64,
    pub damage_type: DamageType,
}

impl Part {
    pub(crate) fn check_all(parts: &[Self]) -> Result<(), Refusal> {
        require((1..=MAX_ENTRIES).contains(&parts.len()), "A hit has from 1 to 500 parts.")?;
        parts.iter().try_for_each(|part| amount(part.amount).and(amount(part.dice)).map(drop))
    }

    pub fn sum(parts: &[Self]) -> i64 {
        parts.iter().map(|part| part.amount).sum()
    }

    /// The word after the amount in a ledger.
    pub(crate) fn noun(&self) -> &str {
        if self.damage_type.is_empty() { "damage" } else { &self.damage_type }
    }

    /// `17 Blunt, 2 dice`
    pub fn with_dice(&self) -> String {
        format!("{self}, {}", count(self.dice, "die"))
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.amount, self.noun())
    }
}

/// The defences that the GM rules a hit to pass by.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Ignore {
    pub armour: bool,
    pub resistance: bool,
}

impl Ignore {
    pub fn label(self) -> &'static str {
        match (self.armour, self.resistance) {
            (true, true) => "ignoring armour and resistance",
            (true, false) => "ignoring armour",
            (false, true) => "ignoring resistance",
            (false, false) => "",
        }
    }
}
