//! The steps that only this game has.

use super::conditions::Condition;
use super::damage::Hit;
use super::due::{Call, Due};
use super::healing::Rest;
use super::sheet::Sheet;
use crate::rules::{Events, Refusal, require};

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Damage(Hit),
    Heal {
        amount: i64,
        recovery: bool,
    },
    RecoverHealth {
        amount: i64,
        recovery: bool,
    },
    /// A grant. The higher of it and what is held is kept, unless the player says to `swap`.
    TempStamina {
        amount: i64,
        swap: bool,
    },
    Gain(Condition),
    /// Tries U15's save against the condition with this id, and ends the turn.
    ShakeOff(u32),
    /// Rolls the damage of the hazard with this id.
    Suffer(u32),
    /// Calls for the Survival save outside a battle.
    Survival,
    Rest(Rest),
}

impl Action {
    pub(crate) fn is_healing(&self) -> bool {
        matches!(self, Self::Heal { .. } | Self::RecoverHealth { .. } | Self::TempStamina { .. })
    }
}

impl Sheet {
    pub(crate) fn act(&mut self, action: &Action, events: &mut Events) -> Result<(), Refusal> {
        match *action {
            Action::Damage(ref hit) => self.take_hit(hit, events)?,
            Action::Heal { amount, recovery } => self.heal(amount, false, recovery, events)?,
            Action::RecoverHealth { amount, recovery } => {
                self.heal(amount, true, recovery, events)?
            }
            Action::TempStamina { amount, swap } => self.grant(amount, swap, events)?,
            Action::Gain(ref condition) => self.gain(condition.clone(), events)?,
            Action::ShakeOff(id) => {
                self.may_shake_off(id)?;
                self.due.push(Due::new(Call::ShakeOff(id)));
            }
            Action::Suffer(id) => {
                require(self.held(id)?.harm.is_some(), "That condition deals no damage.")?;
                self.due.push(Due::new(Call::Harm(id)));
            }
            Action::Survival => {
                require(self.hit_points > 0, "With no hit points there is nothing to survive.")?;
                self.call_survival(events);
            }
            Action::Rest(rest) => self.rest(rest, events)?,
        }
        Ok(())
    }
}
