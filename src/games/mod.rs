//! The games, and the one way in: a character and an action make a new character and events.
//!
//! This is the only place in the core that lists the games, and it never does so with a wildcard.
//! So adding a variant to [`Game`] has the compiler point out all that a new game must provide.

mod any;
pub mod death_clock;
pub mod unbound_tales;

pub(crate) use any::step_label;
pub use any::{
    Action, ActionRefusal, Character, Condition, Event, Events, Game, Gift, PowerTile, Stock,
    Title, Upkeep, free_roll,
};
