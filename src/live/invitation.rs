//! What a link or a QR code holds. It lets one ask to join, and no more.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};

use super::message::check_relays;
use super::{LiveRefusal, Result};
use crate::encounter::check_name;
use crate::games::Game;
use crate::nostr::{PublicKey, RelayUrl, SharedKey};
use crate::role::PROTOCOL;
use crate::save::format::{code_after, from_letters, to_letters, unwrapped};
use crate::text::Text;

const MAX_BYTES: usize = 10_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Invitation {
    /// The campaign's.
    pub name: Text,
    pub game: Game,
    pub relays: Vec<RelayUrl>,
    pub(super) host: PublicKey,
    /// It gives the address at which requests are left.
    pub(super) secret: SharedKey,
}

impl Invitation {
    /// What follows `#/join/`: the protocol's version, and the rest deflated, with zlib's checksum.
    pub fn code(&self) -> String {
        // Cannot fail: every key is a field's name.
        let json = serde_json::to_vec(self).unwrap_or_default();
        format!("{PROTOCOL}.{}", to_letters(&compress_to_vec_zlib(&json, 9)))
    }

    pub fn from_code(code: &str) -> Result<Self> {
        let code = unwrapped(code);
        let (version, rest) = code.split_once('.').ok_or(LiveRefusal::LinkDamaged)?;
        match version.parse() {
            Ok(PROTOCOL) => Self::read(rest).ok_or(LiveRefusal::LinkDamaged),
            Ok(newer) if newer > PROTOCOL => Err(LiveRefusal::LinkTooNew),
            Ok(_) => Err(LiveRefusal::LinkTooOld),
            Err(_) => Err(LiveRefusal::LinkDamaged),
        }
    }

    fn read(letters: &str) -> Option<Self> {
        let json = decompress_to_vec_zlib_with_limit(&from_letters(letters)?, MAX_BYTES).ok()?;
        let invitation: Self = serde_json::from_slice(&json).ok()?;
        (check_name(&invitation.name).is_ok() && check_relays(&invitation.relays).is_ok())
            .then_some(invitation)
    }

    /// What follows `#/join/`, if what was pasted has such a link.
    pub fn code_in(pasted: &str) -> Option<String> {
        code_after("#/join/", pasted)
    }
}
