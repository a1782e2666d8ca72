//! The Nostr transport, against relays that live in memory.

mod check;
mod delivery;
mod failures;
mod keys;
mod limits;
mod mock_relay;
mod network;
mod sealing;
mod shuffled;
mod untrusted;

use mettle::nostr::{Address, Mail, Post, RelayUrl, SecretKey, Sender, SharedKey, Watch};
use oorandom::Rand32;

const SECOND: i64 = 1000;
const MINUTE: i64 = 60 * SECOND;
const DAY: i64 = 24 * 60 * MINUTE;

/// Devices are numbered as they join a network, and the first two are usually these.
const WRITER: usize = 0;
const READER: usize = 1;

fn identity(device: usize) -> SecretKey {
    SecretKey::from_seed(&[device as u8; 32])
}

fn key() -> SharedKey {
    SharedKey::from_seed(&[7; 32])
}

fn address(slot: &str) -> Address {
    key().address(slot)
}

fn post(slot: &str, text: &str) -> Post {
    Post { address: address(slot), key: key(), text: text.into() }
}

fn watch(slot: &str) -> Watch {
    Watch { address: address(slot), from: Sender::Known(identity(WRITER).public(), key()) }
}

fn url(relay: usize) -> RelayUrl {
    format!("ws://localhost:{}", 7000 + relay).parse().unwrap()
}

fn mail(device: usize, relays: usize) -> Mail {
    let relays = (0..relays).map(url).collect();
    Mail { identity: identity(device), relays, first_count: 1, posts: vec![], watches: vec![] }
}

/// Printable text that compresses to about five sixths of its length.
fn noise(length: usize, seed: u64) -> String {
    let mut random = Rand32::new(seed);
    (0..length).map(|_| char::from(random.rand_range(32..127) as u8)).collect()
}
