//! A campaign whose players have their own phones, and one person's linked [`devices`].
//! `docs/live.md` and `docs/devices.md` have the protocols.
//!
//! It is a state machine over the library, with no sockets, clock or randomness. An [`Exchange`]
//! says what each slot on the relays should hold, and takes in what the others' slots hold.

mod admitting;
mod answering;
mod code;
mod copies;
pub mod devices;
mod exchange;
mod guest_mail;
mod host_mail;
pub mod hosting;
mod invitation;
pub mod joining;
mod message;
mod place;
mod refusal;
mod upkeep;

pub use admitting::JoinRequest;
pub use exchange::Exchange;
pub use invitation::Invitation;
pub use place::{Place, dismiss_notices, notices, places};
pub use refusal::LiveRefusal;

/// Unless it says otherwise, what fails in this module fails with its own refusal.
type Result<T = (), E = LiveRefusal> = std::result::Result<T, E>;
