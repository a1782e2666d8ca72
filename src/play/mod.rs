//! A character or a table in play: steps, the log, and undo.

mod diff;
mod differences;
mod history;
mod label;
pub mod pad;
mod reader;
mod record;
mod step;
pub mod table;
mod undo;

pub use differences::differences;
pub use history::{History, Line, MAX_LINES, MAX_STEPS, Step};
pub(crate) use reader::read;
pub use record::{Content, Record};
pub use step::{Command, Stamp, perform};
