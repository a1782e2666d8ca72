//! HP, WP and SP: spending, trading and resting (D18, D19).

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::event::EventSink;
use super::{Attribute, DeathClockRefusal, Event, Health, Result, Sheet};
use crate::dice::MAX_TYPED;
use crate::id::{ConditionId, FieldId, StatId, variants_are};
use crate::rules::abilities::Refill;
use crate::rules::check_amount;
use crate::rules::procedures::{find_condition, remove_condition};
use crate::text::same_name;
use crate::util::require;

/// One of the three amounts that go down in play and come back with rest.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub enum Pool {
    Hp,
    Wp,
    Sp,
}
variants_are!(Pool => FieldId);
variants_are!(Pool => StatId);

/// What the GM says a rest gives back (D19).
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rest {
    pub hp: i64,
    pub wp: i64,
    pub sp: i64,
    /// The conditions that end.
    pub ends: Vec<ConditionId>,
}

impl Sheet {
    /// What is left in the pool.
    pub fn current(&self, pool: Pool) -> i64 {
        match pool {
            Pool::Hp => self.hp(),
            Pool::Wp => self.wp,
            Pool::Sp => self.sp,
        }
    }

    /// The most that the pool holds (D0).
    pub fn max(&self, pool: Pool) -> i64 {
        match pool {
            Pool::Hp => self.max_hp.unwrap_or(self.score(Attribute::Con)),
            Pool::Wp => self.max_wp.unwrap_or(self.score(Attribute::Wil)),
            Pool::Sp => self.max_sp.unwrap_or(self.score(Attribute::Con)),
        }
    }

    /// Brings each pool down to its maximum, which an edit may have lowered (D19).
    pub(super) fn cap_pools(&mut self) {
        if let Health::Up { hp } = self.health {
            self.health = Health::Up { hp: hp.min(self.max(Pool::Hp)) };
        }
        self.wp = self.wp.min(self.max(Pool::Wp));
        self.sp = self.sp.min(self.max(Pool::Sp));
    }

    pub(super) fn fill_pools(&mut self) {
        self.health = Health::Up { hp: self.max(Pool::Hp) };
        self.wp = self.max(Pool::Wp);
        self.sp = self.max(Pool::Sp);
    }

    /// Adds to a pool or takes from it, and says whether that changed it.
    fn change_pool(&mut self, pool: Pool, by: i64, events: &mut EventSink) -> bool {
        let (old, new) = (self.current(pool), (self.current(pool) + by).min(self.max(pool)));
        match pool {
            _ if new == old => return false,
            Pool::Hp if by < 0 => self.lose_hp(-by, events),
            Pool::Hp => self.regain_hp(by, events),
            Pool::Wp => self.wp = new,
            Pool::Sp => self.sp = new,
        }
        if pool != Pool::Hp {
            events.own(Event::PoolChanged { pool, old, new });
        }
        true
    }

    /// Refuses a price that the pool does not hold, or that a condition keeps from being spent.
    pub(super) fn may_spend(&self, pool: Pool, price: i64) -> Result<()> {
        if let Some(lock) = self.in_force().find(|condition| condition.locks_pool == Some(pool)) {
            return Err(DeathClockRefusal::PoolLocked { pool, condition: lock.name.clone() });
        }
        let left = self.current(pool);
        require(check_amount(price)? <= left, DeathClockRefusal::TooLittle { pool, left })
    }

    /// Pays a cost from a pool. A cost is not damage, so it costs no ticks (D18).
    pub(super) fn spend(&mut self, pool: Pool, price: i64, events: &mut EventSink) -> Result<()> {
        self.may_spend(pool, price)?;
        self.change_pool(pool, -price, events);
        Ok(())
    }

    /// Pays to ignore a condition, and every other of its name, for some turns (D18).
    pub(super) fn trade(
        &mut self,
        id: ConditionId,
        pool: Pool,
        price: i64,
        turns: i64,
        events: &mut EventSink,
    ) -> Result<()> {
        let name = find_condition(self, id)?.name.clone();
        require(price >= 1, DeathClockRefusal::FreeTrade)?;
        require((1..=MAX_TYPED).contains(&turns), DeathClockRefusal::TradeTooShort)?;
        events.own(Event::Traded { condition: name.clone(), pool, price, turns });
        self.spend(pool, price, events)?;
        for condition in self.conditions.iter_mut().filter(|held| same_name(&held.name, &name)) {
            condition.traded = condition.traded.max(turns);
        }
        events.own(Event::Ignoring(name));
        Ok(())
    }

    /// Rests, which also ends any battle (D19).
    pub(super) fn rest(&mut self, rest: &Rest, events: &mut EventSink) -> Result<()> {
        events.own(Event::Rested);
        for &condition in &rest.ends {
            remove_condition(self, condition, events)?;
        }
        self.leave_battle(Refill::Rest, events);
        let mut regained = false;
        for (pool, n) in [(Pool::Hp, rest.hp), (Pool::Wp, rest.wp), (Pool::Sp, rest.sp)] {
            regained |= self.change_pool(pool, check_amount(n)?, events);
        }
        if !regained {
            events.own(Event::NothingRegained);
        }
        Ok(())
    }
}
