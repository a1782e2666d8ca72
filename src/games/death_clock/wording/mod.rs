//! This game's words: for its events, refusals, rolls, fields and sheet.

mod events;
mod guide;
mod labels;
mod prompts;
mod refusals;
mod results;
mod sheet;

pub use labels::{Field, OwnSection, Stat};
pub use refusals::DeathClockRefusal;
pub(super) use refusals::FieldError;
