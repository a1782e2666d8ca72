//! The actions that only this game has.

use serde::{Deserialize, Serialize};

use super::{Condition, Hit, Rest, Upgrade};
use crate::id::{AttackId, ConditionId};
use crate::rules::GameAction;
use crate::rules::abilities::{Payload, Payment};
use crate::rules::combat::GameCondition;

/// Something that only an Unbound Tales character can do or undergo.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Takes a hit (U1).
    Damage(Hit),
    /// Restores stamina, and then mends hit points with what is left (U17).
    Heal { amount: i64, payment: Payment },
    /// Mends hit points only (U18).
    RecoverHealth { amount: i64, payment: Payment },
    /// Grants temporary stamina. The higher amount is kept, unless the player says to `swap` (U5).
    TempStamina { amount: i64, swap: bool },
    /// Gains a condition (U14).
    Gain(Condition),
    /// Tries the save against a condition, and ends the turn (U15).
    ShakeOff(ConditionId),
    /// Rolls the damage of a hazard (U16).
    Suffer(ConditionId),
    /// Calls for the Survival save outside a battle (U12).
    Survival,
    /// Rests (U20).
    Rest(Rest),
    /// Earns the Victory for a battle that is over (U24).
    Victory,
    /// Buys an upgrade with Milestones (U24). That is the player's own choice, so no device sends it.
    #[serde(skip)]
    Upgrade(Box<Upgrade>),
    /// The GM says that this attack missed, after its damage was rolled.
    Missed(AttackId),
}

impl GameAction for Action {
    fn heals(&self) -> bool {
        matches!(self, Self::Heal { .. } | Self::RecoverHealth { .. } | Self::TempStamina { .. })
    }

    fn as_payload(&self) -> Option<Payload> {
        Some(match *self {
            Self::Damage(ref hit) => {
                let remarks = [hit.non_lethal.then_some("non-lethal"), hit.ignore.label()];
                Payload::Damage(hit.parts.clone()).with_remarks(remarks)
            }
            Self::Heal { amount, payment } => Payload::Healing(amount, payment),
            Self::RecoverHealth { amount, .. } => {
                Payload::Words(format!("Recover Health {amount}").into())
            }
            Self::TempStamina { amount, .. } => Payload::TempStamina(amount),
            Self::Gain(ref condition) => {
                Payload::Condition(condition.badge().to_string().into(), None)
            }
            _ => return None,
        })
    }
}
