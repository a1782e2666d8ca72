//! The count of a character's turns, and how long a condition lasts.

use serde::{Deserialize, Serialize};

use crate::dice::{MAX_TOTAL, saturate};
use crate::form::{CommonField, Form};
use crate::rules::SheetRefusal;
use crate::util::{is_default, require};

/// Where a character stands in a battle.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub in_battle: bool,
    /// How many turns the character has started in this battle.
    #[serde(rename = "round")]
    pub turns_started: i64,
    /// A turn has started, and has not ended yet.
    pub open: bool,
    /// An encounter has counted the latest turn, so that no later turn of any encounter is that one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub counted: bool,
}

impl Turn {
    pub(crate) fn start(&mut self) {
        *self = Self {
            in_battle: true,
            turns_started: saturate(self.turns_started + 1),
            open: true,
            counted: false,
        };
    }

    /// The round that is under way, or else the one that starting a turn would begin.
    pub fn round(self) -> i64 {
        self.turns_started + i64::from(!self.open)
    }

    pub(crate) fn check(&self) -> Result<(), SheetRefusal> {
        require((0..=MAX_TOTAL).contains(&self.turns_started), SheetRefusal::RoundOutOfRange)
    }
}

/// How long a condition has left, in its holder's whole turns (D17).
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

    pub(crate) fn end_turn(&mut self) {
        if self.running {
            self.turns = self.turns.map(|turns| turns - 1);
        }
    }

    pub(crate) fn is_over(self) -> bool {
        self.turns == Some(0)
    }

    /// Takes the `new` duration if it is at least as long as what is left.
    pub(crate) fn extend(&mut self, new: Self) {
        if new.turns.unwrap_or(i64::MAX) >= self.turns.unwrap_or(i64::MAX) {
            *self = Self { running: false, ..new };
        }
    }

    pub(crate) fn form(&mut self, form: &mut Form) {
        if form.optional(CommonField::Turns, &mut self.turns, 1) {
            self.running = false;
        }
        form.placeholder("No limit");
    }
}
