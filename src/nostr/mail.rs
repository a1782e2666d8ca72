//! What a device wants of the relays, and what it gets from them.

use super::{Address, PublicKey, RelayUrl, SecretKey, SharedKey};

pub const MAX_RELAYS: usize = 6;

/// All that one device wants of the relays for one campaign.
#[derive(Clone, Debug, PartialEq)]
pub struct Mail {
    pub identity: SecretKey,
    pub relays: Vec<RelayUrl>,
    /// The lowest count that a text may take. It should be above every count of an earlier run,
    /// since the relays may have forgotten those while a reader has not.
    pub first_count: u64,
    /// The most urgent first.
    pub posts: Vec<Post>,
    pub watches: Vec<Watch>,
}

/// What one of our slots should hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub address: Address,
    pub key: SharedKey,
    pub text: String,
}

/// A slot that we read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Watch {
    pub address: Address,
    pub from: Sender,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sender {
    Known(PublicKey, SharedKey),
    /// The key is our identity's agreement with whoever wrote. These authors take none of the room.
    AnyoneBut(Vec<PublicKey>),
}

/// What a watched slot holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub author: PublicKey,
    pub address: Address,
    /// Rises with each new text in the slot.
    pub count: u64,
    /// Milliseconds since 1970, by the author's clock.
    pub sent_at: i64,
    pub text: String,
}
