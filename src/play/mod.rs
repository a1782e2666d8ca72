//! A character or an encounter in play: steps, the log, and undo.

mod annotate;
mod archive;
mod changes;
mod diff;
mod differences;
pub mod encounter;
mod history;
mod id;
mod label;
mod line;
mod log_view;
pub mod pad;
mod record;
mod refusal;
mod step;
mod undo;
mod waiting;

pub use archive::{Archive, PAGE_LINES, RECENT_LINES};
pub(crate) use diff::{Change, diff, is_shallow, patch};
pub use differences::differences;
pub use history::{History, MAX_STEPS, Step};
pub use id::{DocumentId, StepId};
pub use line::Line;
pub use log_view::LogView;
pub use record::{Content, Record};
pub use refusal::CommandRefusal;
pub use step::{Command, Stamp, perform};
pub use undo::Direction;

pub use waiting::awaits_roll;
pub(crate) use waiting::redirect;
