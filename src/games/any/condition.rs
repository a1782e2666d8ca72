//! A condition of any game, on its way from the catalogue to a character.

use super::{Action, Character};
use crate::form::Form;
use crate::games::{death_clock, unbound_tales};
use crate::id::{ConditionId, Labelled};
use crate::list::find;
use crate::rules::combat::{DamageType, GameCondition};

/// The heading over the conditions that a player has made.
const OWN: &str = "Your own";

/// A condition that is not held yet.
#[derive(Debug, Clone, PartialEq)]
pub enum Condition {
    UnboundTales(unbound_tales::Condition),
    DeathClock(death_clock::Condition),
}

impl Condition {
    /// What it is called.
    pub fn name(&self) -> &str {
        match self {
            Self::UnboundTales(condition) => &condition.name,
            Self::DeathClock(condition) => &condition.name,
        }
    }

    /// Whether the sheet would apply any effect of it.
    pub fn is_applied(&self) -> bool {
        match self {
            Self::UnboundTales(condition) => condition.is_applied(),
            Self::DeathClock(condition) => condition.is_applied(),
        }
    }

    /// All that it would do to this character, in sentences. `None` if it is of another game.
    pub fn effects_on(&self, character: &Character) -> Option<String> {
        Some(match self {
            Self::UnboundTales(condition) => condition.effects(),
            Self::DeathClock(condition) => {
                condition.effects(&character.death_clock()?.skill_names())
            }
        })
    }

    /// Describes what is chosen as it is gained, such as its dice and duration.
    pub fn form(&mut self, known_types: &[DamageType], form: &mut Form) {
        match self {
            Self::UnboundTales(condition) => condition.gain_form(known_types, form),
            Self::DeathClock(condition) => condition.gain_form(known_types, form),
        }
    }

    /// The action of gaining it.
    pub fn gain(self) -> Action {
        match self {
            Self::UnboundTales(condition) => unbound_tales::Action::Gain(condition).into(),
            Self::DeathClock(condition) => death_clock::Action::Gain(condition).into(),
        }
    }
}

impl Character {
    /// The condition with this id, among those that the player has made.
    pub fn own_condition(&self, id: ConditionId) -> Option<Condition> {
        match self {
            Self::UnboundTales(sheet) => {
                find(&sheet.own_conditions, id).cloned().map(Condition::UnboundTales)
            }
            Self::DeathClock(sheet) => {
                find(&sheet.own_conditions, id).cloned().map(Condition::DeathClock)
            }
        }
    }

    /// What this character can gain, each with its heading. Those under one heading are together.
    pub fn catalogue(&self) -> Vec<(&'static str, Condition)> {
        match self {
            Self::UnboundTales(sheet) => {
                let built_in = unbound_tales::catalogue().into_iter().map(|c| ("Conditions", c));
                let all = built_in.chain(sheet.own_conditions.iter().map(|c| (OWN, c.clone())));
                all.map(|(heading, c)| (heading, Condition::UnboundTales(c))).collect()
            }
            Self::DeathClock(sheet) => {
                let built_in =
                    death_clock::catalogue().into_iter().map(|c| (c.category.label(), c));
                let all = built_in.chain(sheet.own_conditions.iter().map(|c| (OWN, c.clone())));
                all.map(|(heading, c)| (heading, Condition::DeathClock(c))).collect()
            }
        }
    }
}
