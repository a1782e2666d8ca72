//! What a link or a QR code carries: the protocol's version, and JSON that is deflated, with zlib's checksum.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::message::Unread;
use crate::role::{Outdated, PROTOCOL};
use crate::save::format::{from_letters, to_letters, unwrapped};

const MAX_BYTES: usize = 10_000;

pub(super) fn write(contents: &impl Serialize) -> String {
    // Cannot fail: every key is a field's name.
    let json = serde_json::to_vec(contents).unwrap_or_default();
    format!("{PROTOCOL}.{}", to_letters(&compress_to_vec_zlib(&json, 9)))
}

pub(super) fn read<T: DeserializeOwned>(
    code: &str,
    is_valid: impl Fn(&T) -> bool,
) -> Result<T, Unread> {
    let contents = |letters: &str| {
        let json = decompress_to_vec_zlib_with_limit(&from_letters(letters)?, MAX_BYTES).ok()?;
        serde_json::from_slice(&json).ok().filter(&is_valid)
    };
    let code = unwrapped(code);
    let (version, rest) = code.split_once('.').ok_or(Unread::Invalid)?;
    match version.parse() {
        Ok(PROTOCOL) => contents(rest).ok_or(Unread::Invalid),
        Ok(newer) if newer > PROTOCOL => Err(Unread::Version(Outdated::Ours)),
        Ok(_) => Err(Unread::Version(Outdated::Theirs)),
        Err(_) => Err(Unread::Invalid),
    }
}
