//! What the link or the QR code for linking holds. It lets one device ask, and no more.

use serde::{Deserialize, Serialize};

use super::message::is_name;
use super::{LinkRefusal, Result};
use crate::live::code;
use crate::live::message::{Unread, check_relays};
use crate::nostr::{PublicKey, RelayUrl, SharedKey};
use crate::role::Outdated;
use crate::save::format::code_after;
use crate::text::Text;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LinkCode {
    /// That of the device which shows it.
    pub name: Text,
    pub relays: Vec<RelayUrl>,
    pub(super) device: PublicKey,
    /// It gives the address at which the answer is left.
    pub(super) secret: SharedKey,
}

impl LinkCode {
    /// What follows `#/link/`.
    pub fn code(&self) -> String {
        code::write(self)
    }

    pub fn from_code(code: &str) -> Result<Self> {
        let is_valid = |one: &Self| is_name(&one.name) && check_relays(&one.relays).is_ok();
        code::read(code, is_valid).map_err(|unread| match unread {
            Unread::Version(Outdated::Ours) => LinkRefusal::TooNew,
            Unread::Version(Outdated::Theirs) => LinkRefusal::TooOld,
            Unread::Invalid => LinkRefusal::Damaged,
        })
    }

    /// What follows `#/link/`, if what was pasted has such a link.
    pub fn code_in(pasted: &str) -> Option<String> {
        code_after("#/link/", pasted)
    }
}
