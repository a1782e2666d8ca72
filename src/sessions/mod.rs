//! A log as sessions, each told in a few lines.
//!
//! Nothing here is stored. A session is read from the facts on the log's lines, and so are its
//! name and any join or split, which are later lines. So the newest need only the log's end.

mod splitting;
mod telling;

pub use splitting::{Part, Session, sessions};
pub use telling::{Reader, Told, recap};
