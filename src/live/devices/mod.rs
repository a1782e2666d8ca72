//! One person's devices, linked so that their documents follow. `docs/devices.md` has the protocol.

mod apart;
mod code;
pub mod linking;
mod members;
mod message;
mod pages;
mod parts;
mod receiving;
mod refusal;
mod sending;
mod snapshot;
mod state;
mod status;
mod syncing;
mod taking;

pub use code::LinkCode;
pub use members::is_at_a_table;
pub use pages::ArchiveRequest;
pub use refusal::LinkRefusal;
pub use state::Syncing;
pub use status::{DeviceStatus, Standing, dismiss_notices, notices};

/// Unless it says otherwise, what fails in this module fails with its own refusal.
type Result<T = (), E = LinkRefusal> = std::result::Result<T, E>;
