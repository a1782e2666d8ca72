//! A character, an encounter or a campaign in play: steps, the log, and undo.

mod annotate;
mod archive;
mod command;
mod deeds;
mod fact;
mod fact_reading;
mod json_patch;
mod line;
mod log;
mod log_view;
mod old_values;
mod other_devices;
mod perform;
mod plan;
mod record;
mod refusal;
mod replayed;
mod sheet_values;
mod undo;
mod waiting;

pub(crate) use archive::page_checksum;
pub use archive::{Archive, PAGE_LINES, RECENT_LINES};
pub use command::{Command, Stamp};
pub use deeds::{LogEntry, StepMark};
pub use fact::{Fact, Known, SessionEdit, StepFacts, Who};
pub use json_patch::{Change, diff, is_shallow, patch};
pub use line::Line;
pub use log::{History, Lock, MAX_STEPS, Step};
pub use log_view::LogView;
pub(crate) use old_values::without_same_parts;
pub(crate) use other_devices::FROM_A_PHONE;
pub use perform::perform;
pub(crate) use perform::perform_and_list;
pub(crate) use plan::Listing;
pub use record::{Content, Record};
pub use refusal::{CommandRefusal, Direction};
pub(crate) use replayed::Stacking;
pub use waiting::awaits_roll;
pub(crate) use waiting::redirect;

/// Unless it says otherwise, what fails in this module fails with its own refusal.
type Result<T, E = CommandRefusal> = std::result::Result<T, E>;
