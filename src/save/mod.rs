//! The file format, share links, and the library of all that is stored.

pub mod bestiary;
mod bin;
mod commit;
mod document;
mod erase;
mod error;
mod file;
mod flush;
pub mod import;
mod import_wording;
mod library;
mod link;
mod merge;
mod migrate;
mod pasted;
mod reader;
mod recover;
mod refusal;
mod replacement;
mod revision;
mod store;
mod sync;
mod usage;

pub use bestiary::{Foe, SaveFoe};
pub use bin::purge;
pub use commit::{Commit, Conflict, IndexEntry, Update, Write};
pub use document::{Broken, Document, VERSION, read_content, read_page};
pub use error::LoadError;
pub use file::{
    Incoming, MAX_FILE_BYTES, backup, backup_is_due, export, export_to_share, file_stem, read_file,
};
pub use import::{ImportMatch, Outcome, Resolution, Verdict};
pub use import_wording::{Imported, import_report};
pub use library::Library;
pub use link::{PrivateWriting, read_link, share_code};
pub use reader::{ReadError, read};
pub use recover::Index;
pub use refusal::SaveRefusal;
pub use replacement::replacement_changes;
use revision::Revision;
pub use store::{BlockedStore, MemoryStore, Store, StoreError};
pub use usage::{DocumentSize, Usage};
