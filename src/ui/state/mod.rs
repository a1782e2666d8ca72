//! Signals that are given through context. Each handle is `Copy`, and ends with whoever provides it.
//!
//! The root component provides all but the [`Session`], which belongs to an open sheet or encounter.

mod backups;
mod dialogs;
mod dispatch;
mod durable;
mod folder_backups;
mod layout;
mod messages;
mod refusals;
mod session;
mod settings;
mod store;
mod today;
mod victories;

pub use backups::{Audience, Backups, LINES_CLEARED, Way};
pub use dialogs::{Dialogs, Shown, use_dialogs};
pub use dispatch::Price;
pub use durable::{DatabaseStatus, Durable};
pub use folder_backups::{FolderBackups, FolderStatus};
pub use layout::{Layout, Viewport};
pub use messages::{Messages, use_messages};
pub use refusals::{Refusals, Refused};
pub use session::{Session, use_session};
pub use settings::{Settings, Theme};
pub use store::{Store, use_store, use_whole_store};
pub use today::Today;
pub use victories::Victories;

/// A number that no earlier call has returned.
pub fn token() -> u32 {
    use std::sync::atomic::{AtomicU32, Ordering};
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
