//! What a link or a QR code holds. It lets one ask to join, and no more.

use serde::{Deserialize, Serialize};

use super::message::{Unread, check_relays};
use super::{LiveRefusal, Result, code};
use crate::encounter::check_name;
use crate::games::Game;
use crate::nostr::{PublicKey, RelayUrl, SharedKey};
use crate::role::Outdated;
use crate::save::format::code_after;
use crate::text::Text;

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
    /// What follows `#/join/`.
    pub fn code(&self) -> String {
        code::write(self)
    }

    pub fn from_code(code: &str) -> Result<Self> {
        let is_valid =
            |one: &Self| check_name(&one.name).is_ok() && check_relays(&one.relays).is_ok();
        code::read(code, is_valid).map_err(|unread| match unread {
            Unread::Version(Outdated::Ours) => LiveRefusal::LinkTooNew,
            Unread::Version(Outdated::Theirs) => LiveRefusal::LinkTooOld,
            Unread::Invalid => LiveRefusal::LinkDamaged,
        })
    }

    /// What follows `#/join/`, if what was pasted has such a link.
    pub fn code_in(pasted: &str) -> Option<String> {
        code_after("#/join/", pasted)
    }
}
