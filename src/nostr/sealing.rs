//! A text as ciphertext: zlib, cut into parts, and each part in XChaCha20-Poly1305.
//!
//! A part is a nonce, then the encryption of a header and a piece of the compressed text.

use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use thiserror::Error;

use super::keys::hash;
use super::{Address, Post, PublicKey, SharedKey};
use crate::util::require;

/// The longest text of a post, in bytes.
pub const MAX_TEXT: usize = 1024 * 1024;
/// The most ciphertext in one event. In base64 it stays well under the 64 KiB that relays take.
pub const MAX_PART: usize = 40 * 1024;

const NONCE: usize = 24;
const FINGERPRINT: usize = 16;
/// The count, the fingerprint, the part's index and the number of parts.
const HEADER: usize = 8 + FINGERPRINT + 2;
const TAG: usize = 16;
const MAX_PIECE: usize = MAX_PART - NONCE - HEADER - TAG;
/// zlib can make a text a little longer.
pub(super) const MAX_PARTS: usize = MAX_TEXT / MAX_PIECE + 2;
const ZLIB_LEVEL: u8 = 6;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum SealError {
    #[error("It is too long to send.")]
    TooLong,
    #[error("It is damaged, or was meant for someone else.")]
    Unreadable,
    #[error("A part of it is missing.")]
    Incomplete,
}

/// The same for two posts only if their keys and texts are.
pub(super) type Fingerprint = [u8; FINGERPRINT];

pub(super) fn fingerprint(post: &Post) -> Fingerprint {
    let hash = post.key.hash("fingerprint", &[post.text.as_bytes()]);
    std::array::from_fn(|index| hash[index])
}

/// One text of a slot, at one count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Version {
    pub count: u64,
    pub fingerprint: Fingerprint,
}

/// A decrypted part.
#[derive(Clone, Debug)]
pub(super) struct Part {
    pub version: Version,
    pub index: u8,
    pub total: u8,
    piece: Vec<u8>,
}

/// The ciphertext parts of a post. The nonces come from the random `seed` and all that is sealed,
/// so one seed serves for any number of posts.
pub fn seal(
    author: &PublicKey,
    post: &Post,
    count: u64,
    seed: &[u8; 32],
) -> Result<Vec<Vec<u8>>, SealError> {
    require(post.text.len() <= MAX_TEXT, SealError::TooLong)?;
    let version = Version { count, fingerprint: fingerprint(post) };
    let compressed = compress_to_vec_zlib(post.text.as_bytes(), ZLIB_LEVEL);
    let pieces = compressed.chunks(MAX_PIECE);
    let total = pieces.len() as u8;
    let parts =
        pieces.zip(0..).map(|(piece, index)| Part { version, index, total, piece: piece.into() });
    parts.map(|part| part.encrypt(author, post, seed)).collect()
}

/// The count and the text that these parts hold, in whatever order they come.
pub fn open(
    author: &PublicKey,
    address: &Address,
    key: &SharedKey,
    parts: &[Vec<u8>],
) -> Result<(u64, String), SealError> {
    let parts = parts.iter().map(|part| Part::decrypt(author, address, key, part));
    join(parts.collect::<Result<_, _>>()?)
}

pub(super) fn join(mut parts: Vec<Part>) -> Result<(u64, String), SealError> {
    parts.sort_by_key(|part| part.index);
    let version = parts.first().ok_or(SealError::Incomplete)?.version;
    let mut compressed = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let is_in_place = (index, parts.len()) == (part.index.into(), part.total.into());
        require(is_in_place && part.version == version, SealError::Incomplete)?;
        compressed.extend(&part.piece);
    }
    let bytes = decompress_to_vec_zlib_with_limit(&compressed, MAX_TEXT);
    let text = bytes.ok().and_then(|bytes| String::from_utf8(bytes).ok());
    Ok((version.count, text.ok_or(SealError::Unreadable)?))
}

impl Part {
    fn encrypt(
        &self,
        author: &PublicKey,
        post: &Post,
        seed: &[u8; 32],
    ) -> Result<Vec<u8>, SealError> {
        let Version { count, fingerprint } = self.version;
        let place = [self.index, self.total];
        let plain = [&count.to_be_bytes()[..], &fingerprint, &place, &self.piece].concat();
        let slot = slot_name(author, &post.address);
        let hash = post.key.hash("nonce", &[seed, &slot, &plain]);
        let nonce: [u8; NONCE] = std::array::from_fn(|index| hash[index]);
        let sealed = cipher(&post.key).encrypt(&nonce.into(), Payload { msg: &plain, aad: &slot });
        Ok([&nonce[..], &sealed.map_err(|_| SealError::TooLong)?].concat())
    }

    pub fn decrypt(
        author: &PublicKey,
        address: &Address,
        key: &SharedKey,
        bytes: &[u8],
    ) -> Result<Self, SealError> {
        require(bytes.len() <= MAX_PART, SealError::TooLong)?;
        let (&nonce, sealed) = bytes.split_first_chunk::<NONCE>().ok_or(SealError::Unreadable)?;
        let payload = Payload { msg: sealed, aad: &slot_name(author, address) };
        let plain = cipher(key).decrypt(&nonce.into(), payload).ok();
        plain.and_then(|plain| Self::parse(&plain)).ok_or(SealError::Unreadable)
    }

    fn parse(plain: &[u8]) -> Option<Self> {
        let (&count, rest) = plain.split_first_chunk()?;
        let (&fingerprint, rest) = rest.split_first_chunk()?;
        let (&[index, total], piece) = rest.split_first_chunk()?;
        let version = Version { count: u64::from_be_bytes(count), fingerprint };
        let is_possible = index < total && usize::from(total) <= MAX_PARTS;
        is_possible.then(|| Self { version, index, total, piece: piece.into() })
    }
}

/// Bound to each part, so that it cannot be passed off as another author's or another slot's.
fn slot_name(author: &PublicKey, address: &Address) -> [u8; 32] {
    hash("slot", &[author.as_bytes(), address.0.as_bytes()])
}

fn cipher(key: &SharedKey) -> XChaCha20Poly1305 {
    XChaCha20Poly1305::new(&key.hash("cipher key", &[]).into())
}
