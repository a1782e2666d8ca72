//! The games, and the one way in: a character and an action make a new character and events.
//!
//! Neither game imports the other. `any` has the enums that hold a value of either.

mod any;
pub mod death_clock;
pub mod unbound_tales;

pub(crate) use any::step_label;
pub use any::{
    Action, ActionRefusal, Character, Condition, Event, Events, Game, Gift, Goods, RestKind,
    RestPlan, Stock, Tile, Title, Upkeep, free_roll,
};
