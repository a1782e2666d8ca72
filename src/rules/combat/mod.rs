//! Damage, conditions and turns, as every game has them.

mod blow;
mod condition;
mod damage;
mod damage_fields;
mod damage_roll;
mod damage_type;
mod duration;
mod glance;
mod remarks;
mod wellbeing;

pub use blow::{Blow, PerBlow};
pub(crate) use condition::NOT_APPLIED;
pub use condition::{Badge, GameCondition};
pub use damage::{HitKind, Ignore, Part};
pub use damage_roll::DamageRoll;
pub use damage_type::{DamageError, DamageType};
pub use duration::{Duration, Turn};
pub use glance::{Chip, Gauge, Glance, Tone};
pub use remarks::Remarks;
pub use wellbeing::Wellbeing;
