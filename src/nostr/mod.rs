//! Texts in encrypted slots on Nostr relays. It knows nothing of games or documents.
//!
//! A device says what it wants in a [`Mail`], and a [`Mailbox`] works towards that. It has no
//! sockets, clock or randomness of its own. `docs/live.md` has the format and the timings.

mod check;
mod copy;
mod event;
mod frames;
mod inbox;
mod keys;
mod mail;
mod mailbox;
mod outbox;
mod pace;
mod problem;
mod publisher;
mod relay;
mod relay_url;
mod sealing;
mod skew;
mod socket;
mod status;
mod subscriptions;

pub use check::Check;
pub use event::{Event, KIND};
pub use keys::{Address, PublicKey, SecretKey, SharedKey};
pub use mail::{Letter, MAX_RELAYS, Mail, Post, Sender, Watch};
pub use mailbox::Mailbox;
pub use problem::Problem;
pub use relay_url::{RelayUrl, RelayUrlError};
pub use sealing::{MAX_PART, MAX_TEXT, SealError, open, seal};
pub use socket::{Command, Output, SocketEvent, SocketId};
pub use status::{RelayState, RelayStatus, Status};
