//! What an encounter needs to know of a sheet, to aim an attack and to forecast a fight (T3, T4).

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{AttackId, AttributeId, Text, Tone};

/// How someone is doing, with no figures. Each game has its own word for each.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Serialize, Deserialize, VariantArray,
)]
pub enum Wellbeing {
    #[default]
    Unhurt,
    Hurt,
    /// The dying rules have a hold on them.
    AtRisk,
    Down,
    Dead,
}

impl Wellbeing {
    /// How worried a reader should be.
    pub fn tone(self) -> Tone {
        match self {
            Self::Unhurt => Tone::Fine,
            Self::Hurt => Tone::Hurt,
            Self::AtRisk | Self::Down => Tone::Danger,
            Self::Dead => Tone::Dead,
        }
    }
}

/// A sheet, as one of several in a fight.
pub trait Combatant {
    /// Whether the character is on their feet.
    fn is_standing(&self) -> bool;
    /// The stamina or HP that is left.
    fn health_left(&self) -> i64;
    /// How the character is doing.
    fn wellbeing(&self) -> Wellbeing;
    /// The time that is left to live, while it is running out.
    fn time_left(&self) -> Option<i64>;
    /// Each attack, with its name.
    fn attacks(&self) -> Vec<(AttackId, Text)>;
    /// The defence that the attack is made against, if it is not the usual one.
    fn defence_named_by(&self, attack: AttackId) -> Option<AttributeId>;
    /// The number that an attack on this character is up against.
    fn defence(&self, named: Option<AttributeId>) -> i64;
    /// The attack's chance against this defence, in words.
    fn chance_to_hit(&self, attack: AttackId, defence: Option<i64>) -> Option<String>;
    /// Sets stamina or HP to its maximum, and changes nothing else.
    fn fill_health(&mut self);
    /// Gives back all the health and the pools, even to the dead.
    fn restore_health(&mut self);
}
