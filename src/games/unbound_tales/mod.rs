//! Unbound Tales, by Tailkinker: stamina counts down, and hit points count up as injury.

mod action;
mod conditions;
mod damage;
mod due;
mod figures;
mod form;
mod gear;
mod healing;
mod playable;
mod ready_made;
mod rolls;
mod sheet;
mod turns;

pub use action::Action;
pub use conditions::{Condition, Harm, Save, Timing, catalogue};
pub use damage::Hit;
pub use gear::Armour;
pub use healing::Rest;
pub use ready_made::{quick_foe, ready_made};
pub use sheet::{Attribute, Defence, Sheet, Status};
