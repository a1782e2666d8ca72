//! Hit points and the Death Clock (D8 to D14).

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::event::EventSink;
use super::tick_cost::TickCost;
use super::{Attribute, Event, Pool, Sheet};
use crate::rules::{self, Fate};

/// Up with HP, or down with a clock. Ticks that are `spent` stay spent if its size changes (D19).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(deny_unknown_fields)]
pub enum Health {
    Up { hp: i64 },
    Wounded { spent: i64 },
    Stabilized { spent: i64 },
    Dead,
}

impl Health {
    /// The game's word for this state.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn spent(self) -> Option<i64> {
        match self {
            Self::Wounded { spent } | Self::Stabilized { spent } => Some(spent),
            Self::Up { .. } | Self::Dead => None,
        }
    }
}

impl Sheet {
    /// The HP that are left.
    pub fn hp(&self) -> i64 {
        if let Health::Up { hp } = self.health { hp } else { 0 }
    }

    /// Whether the clock is running.
    pub fn is_wounded(&self) -> bool {
        matches!(self.health, Health::Wounded { .. })
    }

    /// The ticks on a full clock, which is CON's Base Talent (D8).
    pub fn clock_size(&self) -> i64 {
        self.talent(Attribute::Con)
    }

    /// The ticks left, while there is a clock.
    pub fn ticks(&self) -> Option<i64> {
        Some(self.clock_size().saturating_sub(self.health.spent()?).max(1))
    }

    /// The ticks left, counting a clock that has not started as full, and the dead's as empty.
    pub fn ticks_remaining(&self) -> i64 {
        if self.health == Health::Dead { 0 } else { self.ticks().unwrap_or(self.clock_size()) }
    }

    /// Charges a Wounded character the cost. It costs anyone else nothing.
    pub(super) fn charge(&mut self, cost: TickCost, events: &mut EventSink) {
        let Some(old) = self.ticks().filter(|_| self.is_wounded()) else { return };
        let new = (old - cost.ticks()).max(0);
        events.own(Event::Ticked { cost, old, new });
        if new == 0 {
            self.health = Health::Dead;
            events.shared(rules::Event::Fell(Fate::Dead));
        } else {
            self.health = Health::Wounded { spent: self.clock_size() - new };
        }
    }

    /// Takes HP from a character who is up. At 0 the clock starts (D8).
    pub(super) fn lose_hp(&mut self, amount: i64, events: &mut EventSink) {
        let (old, new) = (self.hp(), (self.hp() - amount).max(0));
        events.own(Event::HpLost { old, new });
        if new > 0 {
            self.health = Health::Up { hp: new };
            return;
        }
        self.health = Health::Wounded { spent: 0 };
        if !self.profile.is_quick_foe {
            events.own(Event::Wounded { ticks: self.clock_size() });
        }
    }

    /// Gives HP back. Regaining any discards the clock (D13).
    pub(super) fn regain_hp(&mut self, amount: i64, events: &mut EventSink) {
        let (old, new) = (self.hp(), (self.hp() + amount).min(self.max(Pool::Hp)));
        if new > old {
            events.own(Event::PoolChanged { pool: Pool::Hp, old, new });
            if self.ticks().is_some() {
                events.own(Event::BackUp);
            }
            self.health = Health::Up { hp: new };
        }
    }
}
