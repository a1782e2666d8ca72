//! Spells, features and counters, and the formulas that they are written in.

mod ability;
mod counter;
mod delivery;
mod formula;
mod formula_fields;
mod formula_reader;
mod glossary;
mod power;
mod power_fields;
mod power_wording;
mod refill;
mod usable;

pub use ability::{Ability, CostSource, Effect, EffectKind, Payment, Uses};
pub use counter::Counter;
pub use delivery::{Delivery, Landing, Payload};
pub use formula::{EvaluatedRoll, Formula, Lookup, Operand};
pub use glossary::{AbilityRules, Glossary};
pub use power::{Against, Power, Recipient};
pub use refill::Refill;
pub use usable::{Aim, Attempt, ChangeAim, Subject, Usable, UseStart};
