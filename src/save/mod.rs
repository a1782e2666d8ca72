//! The file format, share links, and the library of all that is stored.

pub mod bestiary;
mod bin;
pub mod campaigns;
pub mod format;
pub mod import;
pub mod library;
mod moving_in;
pub mod new_foes;
mod refusal;

pub use bin::purge;
pub use moving_in::move_in;
pub use refusal::SaveRefusal;
