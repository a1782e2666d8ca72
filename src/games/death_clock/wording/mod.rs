//! This game's words: for its events, refusals, rolls, fields and sheet.

mod asks;
mod events;
mod guide;
mod labels;
mod refusals;
mod results;
mod sheet;

pub use labels::{Field, OwnSection, Stat};
pub(super) use refusals::Objection;
pub use refusals::Refusal;
