//! Turns, and how long a condition lasts (D17, in both games).

use serde::{Deserialize, Serialize};

use super::{Form, MAX_TOTAL, Refusal, count, require, saturate};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub in_battle: bool,
    /// How many turns the character has started in this battle.
    pub round: i64,
    pub open: bool,
}

impl Turn {
    pub(crate) fn start(&mut self) {
        *self = Self { in_battle: true, round: saturate(self.round + 1), open: true };
    }

    pub(crate) fn end(&mut self) -> Result<(), Refusal> {
        require(std::mem::take(&mut self.open), "No turn is open.")
    }

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        require((0..=MAX_TOTAL).contains(&self.round), "The round is out of range.")
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duration {
    /// `None` lasts until removed.
    pub turns: Option<i64>,
    /// Whether a turn has begun since it was set. Only such turns count.
    pub running: bool,
}

impl Duration {
    pub(crate) fn start_turn(&mut self) {
        self.running = self.turns.is_some();
    }

    /// Counts the turn that ends, and says whether any time is left.
    pub(crate) fn outlasts_turn(&mut self) -> bool {
        if self.running {
            self.turns = self.turns.map(|turns| turns - 1);
        }
        self.turns != Some(0)
    }

    /// Takes the `new` duration if it is at least as long as what is left.
    pub(crate) fn extend(&mut self, new: Self) {
        if new.turns.unwrap_or(i64::MAX) >= self.turns.unwrap_or(i64::MAX) {
            *self = Self { running: false, ..new };
        }
    }

    pub(crate) fn form(&mut self, form: &mut Form) {
        if form.optional("Lasts for turns", &mut self.turns, 1, "No limit") {
            self.running = false;
        }
    }

    pub fn label(self) -> String {
        self.turns.map(|turns| count(turns, "turn")).unwrap_or_default()
    }
}
