//! Spells, features and counters, and the formulas that they are written in.

mod ability;
mod counter;
mod effect;
mod formula;
mod formula_fields;
mod formula_reader;
mod glossary;
mod power_fields;
mod refill;

pub use ability::{Ability, Aim, CostSource, Effect, EffectKind, Payment, Power, Uses};
pub use counter::Counter;
pub use effect::{Attempt, ChangeAim, Delivery, Payload, Subject, Usable, UseStart};
pub use formula::{EvaluatedRoll, Formula, Lookup, Operand};
pub use glossary::{AbilityRules, Glossary};
pub use refill::Refill;
