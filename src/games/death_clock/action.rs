//! The actions that only this game has.

use serde::{Deserialize, Serialize};

use super::{Condition, Hit, Outcome, Pool, Rest};
use crate::id::{ArmourId, ConditionId};
use crate::rules::GameAction;
use crate::rules::abilities::{Payload, Payment};
use crate::rules::combat::{GameCondition, HitKind, Part};

/// Something that only a Death Clock character can do or undergo.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Takes a hit (D6).
    Damage(Hit),
    /// Regains this many HP.
    Heal(i64),
    /// Takes an action that needs no roll (D10).
    Act,
    /// Moves this far (D11).
    Move(i64),
    /// Puts a helmet on, by an action (D5).
    PutOnHelmet(ArmourId),
    /// Drops the helmet that is worn, by an action (D5).
    DropHelmet(ArmourId),
    /// Pays so much from a pool (D18).
    Spend(Pool, i64),
    /// Gains a condition (D15).
    Gain(Condition),
    /// Ends a condition, by an action (D16).
    Remove(ConditionId),
    /// Pays to ignore a condition for some turns (D18).
    Trade { condition: ConditionId, pool: Pool, price: i64, turns: i64 },
    /// Rolls the noted ally's attempt to stabilize this character (D13).
    Rescue,
    /// Takes the outcome of an attempt that the ally rolled (D13).
    Aided(Outcome),
    /// Rests (D19).
    Rest(Rest),
}

impl GameAction for Action {
    fn heals(&self) -> bool {
        matches!(self, Self::Heal(_))
    }

    /// It leaves out whether armour halved a hit, since theirs is not the armour that was asked about.
    fn as_payload(&self) -> Option<Payload> {
        Some(match *self {
            Self::Damage(ref hit) => {
                let parts = hit.parts.iter().map(|part| Part { dice: 0, ..part.clone() });
                let roll = match hit.hit_kind {
                    HitKind::AttackRoll(roll) => Some(format!("attack roll {roll}")),
                    HitKind::Full | HitKind::Half => None,
                };
                Payload::Damage(parts.collect()).with_remarks([roll.as_deref(), hit.ignore.label()])
            }
            Self::Heal(amount) => Payload::Healing(amount, Payment::Free),
            Self::Gain(ref condition) => {
                Payload::Condition(condition.badge().to_string().into(), None)
            }
            _ => return None,
        })
    }
}
