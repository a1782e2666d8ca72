//! This game's words: for its events, refusals, rolls, fields and sheet.

mod events;
mod growth;
mod guide;
mod labels;
mod prompts;
mod refusals;
mod results;
mod sheet;

pub use growth::{Checkbox, Toggle};
pub use labels::{Field, OwnSection, Stat};
pub(super) use refusals::FieldError;
pub use refusals::UnboundTalesRefusal;
