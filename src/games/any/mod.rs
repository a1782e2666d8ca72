//! A character, an action and an event of any game: an enum with a variant for each.

mod action;
mod character;
mod combatant;
mod condition;
mod creation;
mod due;
mod editing;
mod event;
mod expecting;
mod game;
mod giving;
mod goods;
mod label;
mod powers;
mod preview;
mod refusal;
mod resting;
mod short_json;
mod tiles;
mod upkeep;

pub use action::{Action, free_roll};
pub use character::{Character, Title};
pub use combatant::Stock;
pub use condition::Condition;
pub use event::{Event, Events};
pub use game::Game;
pub use giving::Gift;
pub use goods::Goods;
pub(crate) use label::step_label;
pub use refusal::ActionRefusal;
pub use resting::{RestKind, RestPlan};
pub use tiles::Tile;
pub use upkeep::Upkeep;

/// Unless it says otherwise, what fails in this module fails with its own refusal.
type Result<T, E = ActionRefusal> = std::result::Result<T, E>;
