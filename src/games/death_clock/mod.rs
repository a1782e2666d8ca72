//! Death Clock, our name for a roll-under game with armour Thresholds and a ticking clock.

mod abilities;
mod action;
mod armor;
mod clock;

mod companions;
mod conditions;
mod creation;
mod damage;
mod disfavor;
mod due;
mod event;
mod example_spells;
mod figures;
mod foes;
mod form;
mod game;
mod locks;

mod pools;
mod presets;
mod ready_made;
mod rolls;
mod rulebook;
mod sheet;
mod skills;
mod stabilize;
mod tick_cost;
mod turns;
mod wording;

pub use action::Action;
pub use armor::Armor;
pub use clock::Health;
pub use conditions::{Category, Condition, catalogue};
pub use damage::{BuiltInType, Hit};
pub use disfavor::Disfavored;
pub use due::{CountsAs, Intent, RollKey, Title};
pub use event::{Event, Term};

pub use pools::{Pool, Rest};

pub use rolls::Outcome;
pub use sheet::{Ally, Attack, Attribute, Defence, DefenceKind, Sheet};
pub use skills::{BuiltInSkill, Hindrance, Skill};
pub use wording::{DeathClockRefusal, Field, OwnSection, Stat};

pub(crate) use damage::{HIGHEST_ATTACK_ROLL, check_attack_roll};
pub(crate) use presets::PROVISIONAL_PRICES;

/// Unless it says otherwise, what fails in this module fails with its own refusal.
type Result<T, E = DeathClockRefusal> = std::result::Result<T, E>;
