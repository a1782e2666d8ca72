//! Signals that are given through context. Each handle is `Copy`, and ends with whoever provides it.
//!
//! The root component provides all but the [`Session`], which belongs to an open sheet or encounter.

mod arrivals;
mod backups;
mod campaign;
mod database_sync;
mod dialogs;
mod dispatch;
mod folder_backups;
mod forecasts;
mod guest;
mod hosting;
mod invalid_fields;
mod invitation;
mod layout;
mod live;
mod messages;
mod session;
mod settings;
mod store;
mod today;
mod victories;

pub use backups::{Audience, Backups, ExportMethod, LINES_CLEARED};
pub use database_sync::{DatabaseStatus, DatabaseSync};
pub use dialogs::{Dialogs, OpenDialog, use_dialogs};
pub use dispatch::StepPreview;
pub use folder_backups::{FolderBackups, FolderStatus};
pub use forecasts::{Forecasts, Watched, use_forecast};
pub use invalid_fields::{InvalidField, InvalidFields};
pub use invitation::OpenInvitation;
pub use layout::{Layout, Viewport};
pub use live::{Live, Progress, use_live};
pub use messages::{Messages, use_messages};
pub use session::{Selected, Session, use_session};
pub use settings::{Settings, Theme};
pub use store::{Store, use_fully_loaded_store, use_store};
pub use today::Today;
pub use victories::Victories;

/// A number that no earlier call has returned.
pub fn unique_id() -> u32 {
    use std::sync::atomic::{AtomicU32, Ordering};
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
