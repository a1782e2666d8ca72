//! HP, WP and SP: spending, trading and resting (D18, D19).

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::clock::Health;
use super::due::{Call, Due};
use super::sheet::{Attribute, Sheet};
use crate::dice::MAX_TYPED;
use crate::rules::{Events, Refusal, amount, count, find, join, refuse, require, same_name};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub enum Pool {
    Hp,
    Wp,
    Sp,
}

impl Pool {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What the GM says a rest gives back.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Rest {
    pub hp: i64,
    pub wp: i64,
    pub sp: i64,
    /// The ids of the conditions that end.
    pub ends: Vec<u32>,
}

impl Sheet {
    pub fn current(&self, pool: Pool) -> i64 {
        match pool {
            Pool::Hp => self.hp(),
            Pool::Wp => self.wp,
            Pool::Sp => self.sp,
        }
    }

    pub fn max(&self, pool: Pool) -> i64 {
        match pool {
            Pool::Hp => self.max_hp.unwrap_or(self.score(Attribute::Con)),
            Pool::Wp => self.max_wp.unwrap_or(self.score(Attribute::Wil)),
            Pool::Sp => self.max_sp.unwrap_or(self.score(Attribute::Con)),
        }
    }

    /// D19: lowering a maximum caps the current value.
    pub(super) fn cap_pools(&mut self) {
        if let Health::Up { hp } = self.health {
            self.health = Health::Up { hp: hp.min(self.max(Pool::Hp)) };
        }
        (self.wp, self.sp) = (self.wp.min(self.max(Pool::Wp)), self.sp.min(self.max(Pool::Sp)));
    }

    pub(super) fn fill_pools(&mut self) {
        self.health = Health::Up { hp: self.max(Pool::Hp) };
        (self.wp, self.sp) = (self.max(Pool::Wp), self.max(Pool::Sp));
    }

    fn change(&mut self, pool: Pool, by: i64, events: &mut Events) {
        let (old, new) = (self.current(pool), (self.current(pool) + by).min(self.max(pool)));
        match pool {
            _ if new == old => return,
            Pool::Hp if by < 0 => return self.lose_hp(-by, events),
            Pool::Hp => return self.regain_hp(by, events),
            Pool::Wp => self.wp = new,
            Pool::Sp => self.sp = new,
        }
        events.change(&format!("{} {old} → {new}", pool.name()));
    }

    /// A price is not damage, so it costs no ticks.
    pub(super) fn spend(
        &mut self,
        pool: Pool,
        price: i64,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        if let Some(lock) = self.in_force().find(|condition| condition.locks_pool == Some(pool)) {
            return refuse(format!("{} cannot be spent while {}.", pool.name(), lock.name));
        }
        if amount(price)? > self.current(pool) {
            return refuse(format!("Only {} {} left.", self.current(pool), pool.name()));
        }
        self.change(pool, -price, events);
        Ok(())
    }

    /// Uses an ability, or first asks a Wounded character whether it is their action (D10).
    pub(super) fn begin_ability(&mut self, id: u32, events: &mut Events) -> Result<(), Refusal> {
        if !self.is_wounded() || self.may_act().is_err() {
            return self.use_ability(id, events);
        }
        let mut cost = Events::default();
        self.clone().use_ability(id, &mut cost)?;
        events.foretell(join([&cost.price(), "asks if it is your action"], ", "));
        self.due.push(Due::new(Call::Ability(id)));
        Ok(())
    }

    pub(super) fn use_ability(&mut self, id: u32, events: &mut Events) -> Result<(), Refusal> {
        let ability = find(&self.abilities, id).ok_or("That is no longer on the sheet.")?;
        if let Some(lock) = self.in_force().find(|c| same_name(&c.locks_ability, &ability.name)) {
            return refuse(format!("{} cannot be used while {}.", ability.name, lock.name));
        }
        events.say(&format!("Used {}", ability.name));
        if ability.wp > 0 { self.spend(Pool::Wp, ability.wp, events) } else { Ok(()) }
    }

    /// D18.
    pub(super) fn trade(
        &mut self,
        id: u32,
        pool: Pool,
        price: i64,
        turns: i64,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let name = self.held(id)?.name.clone();
        require(price >= 1, "A trade costs at least 1.")?;
        require((1..=MAX_TYPED).contains(&turns), "A trade lasts at least 1 turn.")?;
        events.say(&format!(
            "Paid {price} {} to ignore {name} for {}",
            pool.name(),
            count(turns, "turn")
        ));
        self.spend(pool, price, events)?;
        for condition in self.conditions.iter_mut().filter(|held| same_name(&held.name, &name)) {
            condition.traded = condition.traded.max(turns);
        }
        events.foretell(format!("ignores {name}"));
        Ok(())
    }

    pub(super) fn rest(&mut self, rest: &Rest, events: &mut Events) -> Result<(), Refusal> {
        events.say("Rest");
        rest.ends.iter().try_for_each(|&id| self.lose(id, events))?;
        self.close_battle(events);
        let start = events.0.len();
        for (pool, n) in [(Pool::Hp, rest.hp), (Pool::Wp, rest.wp), (Pool::Sp, rest.sp)] {
            self.change(pool, amount(n)?, events);
        }
        if events.0.len() == start {
            events.say("Nothing regained").brief("nothing regained".into());
        }
        Ok(())
    }
}
