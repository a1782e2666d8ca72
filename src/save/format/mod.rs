//! What is written: a document, a file and a link, and the migrations that read old ones.

mod document;
mod error;
mod file;
mod link;
mod long_lists;
mod migrate;
mod pasted;
mod reader;
mod revision;

pub use document::{Broken, Document, VERSION, read_content, read_page, without_role};
pub use error::LoadError;
pub use file::{
    Incoming, MAX_FILE_BYTES, backup, backup_is_due, export, export_to_share, file_stem, read_file,
};
pub use link::{PrivateWriting, read_link, share_code};
pub(crate) use link::{from_letters, to_letters};
pub(crate) use long_lists::LongLists;
pub(crate) use pasted::{code_after, unwrapped};
pub use reader::{ReadError, read};
pub use revision::Revision;
