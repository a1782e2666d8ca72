//! The actions that only this game has.

use super::{Condition, Hit, Rest, Upgrade};
use crate::rules::{AttackId, ConditionId, Payment};

/// Something that only an Unbound Tales character can do or undergo.
#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Damage(Hit),
    /// Restores stamina, and then mends hit points with what is left (U17).
    Heal {
        amount: i64,
        payment: Payment,
    },
    /// Mends hit points only (U18).
    RecoverHealth {
        amount: i64,
        payment: Payment,
    },
    /// Grants temporary stamina. The higher amount is kept, unless the player says to `swap` (U5).
    TempStamina {
        amount: i64,
        swap: bool,
    },
    Gain(Condition),
    /// Tries the save against a condition, and ends the turn (U15).
    ShakeOff(ConditionId),
    /// Rolls the damage of a hazard (U16).
    Suffer(ConditionId),
    /// Calls for the Survival save outside a battle (U12).
    Survival,
    Rest(Rest),
    /// Buys an upgrade with Milestones (U24).
    Upgrade(Box<Upgrade>),
    /// The GM says that this attack missed, after its damage was rolled.
    Missed(AttackId),
}
