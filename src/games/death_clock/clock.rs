//! Hit points and the Death Clock: D8 to D14.

use serde::{Deserialize, Serialize};

use super::pools::Pool;
use super::sheet::{Attribute, Sheet};
use crate::rules::{Events, count};

pub(super) const TURN_TICKS: i64 = 1;
pub(super) const ACTION_TICKS: i64 = 3;
pub(super) const MOVE_TICKS: i64 = 2;
pub(super) const DAMAGE_TICKS: i64 = 2;
pub(super) const BOTCH_TICKS: i64 = 2;

/// A clock keeps the ticks `spent`, which stay spent when its size changes (D19).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Health {
    Up { hp: i64 },
    Wounded { spent: i64 },
    Stabilized { spent: i64 },
    Dead,
}

impl Health {
    pub fn name(self) -> &'static str {
        match self {
            Self::Up { .. } => "Up",
            Self::Wounded { .. } => "Wounded",
            Self::Stabilized { .. } => "Stabilized",
            Self::Dead => "Dead",
        }
    }

    pub(super) fn spent(self) -> Option<i64> {
        match self {
            Self::Wounded { spent } | Self::Stabilized { spent } => Some(spent),
            Self::Up { .. } | Self::Dead => None,
        }
    }
}

impl Sheet {
    /// For someone who has only paper.
    pub fn costs_in_words() -> String {
        format!(
            "Ticks while Wounded: turn start {TURN_TICKS}, moving far {MOVE_TICKS}, damage {DAMAGE_TICKS}, an action {ACTION_TICKS}."
        )
    }

    pub fn hp(&self) -> i64 {
        if let Health::Up { hp } = self.health { hp } else { 0 }
    }

    pub fn is_wounded(&self) -> bool {
        matches!(self.health, Health::Wounded { .. })
    }

    pub fn clock_size(&self) -> i64 {
        self.talent(Attribute::Con)
    }

    /// The ticks left, while there is a clock.
    pub fn ticks(&self) -> Option<i64> {
        Some(self.clock_size().saturating_sub(self.health.spent()?).max(1))
    }

    /// The ticks left, counting a clock that has not started as full, and the dead's as empty.
    pub fn ticks_in_hand(&self) -> i64 {
        if self.health == Health::Dead { 0 } else { self.ticks().unwrap_or(self.clock_size()) }
    }

    /// Charges a Wounded character, and nobody else.
    pub(super) fn tick(&mut self, cost: i64, cause: &str, events: &mut Events) {
        let Some(old) = self.ticks().filter(|_| self.is_wounded()) else { return };
        let new = (old - cost).max(0);
        let line = format!("{cause} costs {}: {old} → {new}", count(cost, "tick"));
        events.say(&line).brief(count(cost, "tick"));
        if new == 0 {
            self.health = Health::Dead;
            events.death(false);
        } else {
            self.health = Health::Wounded { spent: self.clock_size() - new };
        }
    }

    /// D8, for a character who is up.
    pub(super) fn lose_hp(&mut self, amount: i64, events: &mut Events) {
        let (old, new) = (self.hp(), (self.hp() - amount).max(0));
        events.say(&format!("HP {old} → {new}")).brief(format!("{new} HP left"));
        if new > 0 {
            self.health = Health::Up { hp: new };
            return;
        }
        self.health = Health::Wounded { spent: 0 };
        if !self.profile.drops {
            let line = format!("Wounded: the clock starts at {}", count(self.clock_size(), "tick"));
            events.say(&line).brief("Wounded".into());
        }
    }

    /// Regaining any HP discards the clock (D13).
    pub(super) fn regain_hp(&mut self, amount: i64, events: &mut Events) {
        let (old, new) = (self.hp(), (self.hp() + amount).min(self.max(Pool::Hp)));
        if new > old {
            events.change(&format!("HP {old} → {new}"));
            if self.ticks().is_some() {
                events.say("Back up: the clock is discarded").brief("back up".into());
            }
            self.health = Health::Up { hp: new };
        }
    }
}
