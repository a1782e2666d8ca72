//! The file format, share links, and the library of all that is stored.

mod document;
mod file;
mod flush;
mod import;
mod library;
mod link;
mod room;
mod store;
mod sync;

pub use document::{Document, LoadError, VERSION};
pub use file::{Incoming, MAX_FILE_BYTES, backup_is_due, export, read_file};
pub use import::{Arrival, Resolution};
pub use library::{Broken, Library};
pub use link::{read_link, share_code};
pub use room::{Share, Usage};
pub use store::{MemoryStore, Store, StoreError};
