//! Small helpers that many modules use.

use sha2::{Digest, Sha256};

/// Gives the `refusal` unless the condition `holds`.
pub(crate) fn require<E>(holds: bool, refusal: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(refusal) }
}

/// Whether a field can be left out of what is stored.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Drops the start of a list, to leave at most `max`.
pub(crate) fn keep_latest<T>(list: &mut Vec<T>, max: usize) {
    list.drain(..list.len().saturating_sub(max));
}

/// A number under 2^53, which JavaScript reads exactly, that stands for this text.
pub(crate) fn checksum(text: &str) -> u64 {
    let hash = Sha256::digest(text);
    u64::from_be_bytes(std::array::from_fn(|index| hash[index])) >> 11
}
