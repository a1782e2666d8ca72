//! Death Clock, our name for a roll-under game with armour Thresholds and a ticking clock.

mod action;
mod armor;
mod clock;
mod conditions;
mod damage;
mod due;
mod figures;
mod form;
mod playable;
mod pools;
mod ready_made;
mod rolls;
mod sheet;
mod stabilize;
mod turns;

pub use action::Action;
pub use armor::Armor;
pub use clock::Health;
pub use conditions::{Category, Condition, catalogue};
pub use damage::{Blow, Hit, attack_bands, blows_for_roll};
pub use pools::{Pool, Rest};
pub use ready_made::{quick_foe, ready_made};
pub use rolls::Outcome;
pub use sheet::{Ally, Attribute, Defence, DefenceKind, Sheet, Skill};
