//! Unbound Tales, by Tailkinker: stamina counts down, and hit points count up as injury.

mod abilities;
mod action;
mod casting;
mod companions;
mod conditions;
mod creation;
mod damage;
mod due;
mod event;
mod example_spells;
mod figures;
mod foes;
mod form;
mod game;
mod gear;
mod growth;
mod healing;
mod origins;

mod presets;
mod ready_made;
mod rolls;
mod rulebook;
mod sheet;
mod skills;
mod staying_up;
mod turns;
mod wording;

pub use action::Action;
pub use conditions::{Condition, Harm, Save, Timing, catalogue};
pub use damage::{BuiltInType, Hit};
pub use due::{RollKey, Title, Verdict};
pub use event::{Check, Event, Term};

pub use gear::{Armour, Attack, Shield};
pub use growth::{Growth, Upgrade, UpgradeKind};
pub use healing::Rest;
pub use origins::{Ancestry, Class};

pub use sheet::{Attribute, Defence, Sheet, Status};
pub use skills::{BuiltInSkill, Skill};
pub use wording::{Checkbox, Field, OwnSection, Stat, Toggle, UnboundTalesRefusal};

pub(crate) use presets::provisional_prices;

/// Unless it says otherwise, what fails in this module fails with its own refusal.
type Result<T, E = UnboundTalesRefusal> = std::result::Result<T, E>;
