//! Texts in encrypted slots on Nostr relays. It knows nothing of games or documents.

mod keys;
mod mail;
mod relay_url;
mod sealing;

pub use keys::{Address, PublicKey, SecretKey, SharedKey};
pub use mail::{Letter, MAX_RELAYS, Mail, Post, Sender, Watch};
pub use relay_url::{RelayUrl, RelayUrlError};
pub use sealing::{MAX_PART, MAX_TEXT, SealError, open, seal};
