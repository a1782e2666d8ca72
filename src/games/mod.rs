//! The games, and the one way in: a character and an action make a new character and events.

mod action;
mod character;
mod condition;
pub mod death_clock;
mod drafts;
mod preview;
pub mod unbound_tales;

pub use action::{Action, free_roll};
pub use character::{Character, Game};
pub use condition::Condition;
