//! The steps that only this game has.

use super::conditions::Condition;
use super::damage::Hit;
use super::due::{Call, Due};
use super::pools::{Pool, Rest};
use super::rolls::Outcome;
use super::sheet::Sheet;
use crate::rules::{Events, Refusal, amount, healed, require};

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Damage(Hit),
    Heal(i64),
    Act,
    Move(i64),
    Helmet {
        id: u32,
        wear: bool,
    },
    Spend(Pool, i64),
    UseAbility(u32),
    Gain(Condition),
    /// Ends the condition with this id, by an action.
    Remove(u32),
    Trade {
        condition: u32,
        pool: Pool,
        price: i64,
        turns: i64,
    },
    /// Rolls the noted ally's attempt to stabilize this character.
    Rescue,
    /// Takes the outcome of an attempt that the ally rolled.
    Aided(Outcome),
    Rest(Rest),
}

impl Action {
    pub(crate) fn is_healing(&self) -> bool {
        matches!(self, Self::Heal(_))
    }
}

impl Sheet {
    pub(crate) fn act(&mut self, action: &Action, events: &mut Events) -> Result<(), Refusal> {
        match *action {
            Action::Damage(ref hit) => self.take_hit(hit, events)?,
            Action::Heal(n) => {
                let missing = self.max(Pool::Hp) - self.hp();
                events.say(&healed("Healed", amount(n)?.min(missing), n));
                self.regain_hp(n, events);
            }
            Action::Act => {
                events.say("Took an action");
                self.take_action(events)?;
            }
            Action::Move(distance) => self.travel(distance, events)?,
            Action::Helmet { id, wear } => self.helmet(id, wear, events)?,
            Action::Spend(pool, price) => {
                events.say(&format!("Spent {price} {}", pool.name()));
                self.spend(pool, price, events)?;
            }
            Action::UseAbility(id) => self.begin_ability(id, events)?,
            Action::Gain(ref condition) => self.gain(condition.clone(), events)?,
            Action::Remove(id) => self.remove_by_action(id, events)?,
            Action::Trade { condition, pool, price, turns } => {
                self.trade(condition, pool, price, turns, events)?
            }
            Action::Rescue => {
                self.may_be_stabilized()?;
                require(self.ally.healing.is_some(), "Note the ally's Healing skill first.")?;
                self.due.push(Due::new(Call::Rescue));
            }
            Action::Aided(outcome) => self.take_aid(outcome, events)?,
            Action::Rest(ref rest) => self.rest(rest, events)?,
        }
        Ok(())
    }
}
