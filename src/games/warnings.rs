//! What a table should point out before a step, in the game that has it.

use super::{Character, death_clock};
use crate::rules::Events;

impl Character {
    /// What helping an ally would cost the healer, once the roll is made.
    pub fn aid_cost(&self) -> Events {
        match self {
            Self::UnboundTales(_) => Events::default(),
            Self::DeathClock(_) => self
                .apply(&[death_clock::Action::Act.into()])
                .map(|(_, cost)| cost)
                .unwrap_or_default(),
        }
    }

    /// The damage that ending the battle would leave unplayed.
    pub fn ongoing_held(&self) -> String {
        match self {
            Self::UnboundTales(sheet) => sheet.ongoing_held(),
            Self::DeathClock(_) => String::new(),
        }
    }
}
