//! A character or a table in play: steps, the log, and undo.

mod diff;
mod history;
mod label;
mod reader;
mod record;
mod step;
pub mod table;

pub use history::{History, Line, MAX_LINES, MAX_STEPS, Step};
pub(crate) use reader::read;
pub use record::{Content, Record};
pub use step::{Command, Stamp, perform};
