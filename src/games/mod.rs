//! The games, and the one way in: a character and an action make a new character and events.
//!
//! This is the only place in the core that lists the games, and it never does so with a wildcard.
//! So adding a variant to [`Game`] has the compiler point out all that a new game must provide.

mod action;
mod character;
mod combatant;
mod condition;
pub mod death_clock;
mod editing;
mod event;
mod game;
mod giving;
mod offer;
mod pad;
mod powers;
mod preview;
mod refusal;
pub mod unbound_tales;
mod upkeep;

pub use crate::rules::Initiative;
pub use action::{Action, free_roll};
pub use character::{Character, Title};
pub use combatant::Stock;
pub use condition::Condition;
pub use event::{Event, Events};
pub use game::Game;
pub use giving::Gift;
pub use offer::{Offer, PadRules};
pub use pad::PadChoices;
pub use powers::PowerTile;
pub use refusal::ActionRefusal;
pub use upkeep::Upkeep;
