//! What linked devices put in their slots. Each message is all that its reader needs.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::pages::Page;
use crate::id::DocumentId;
use crate::linked::{Erasure, MAX_DEVICES, Mark, Relays};
use crate::live::message::{Message, check_relays};
use crate::nostr::{Address, PublicKey, SharedKey};
use crate::text::Text;
use crate::util::is_default;

/// The most characters in a device's name.
pub(super) const MAX_NAME: usize = 40;
/// More than these came from no person's devices.
const MAX_UNLINKED: usize = 1_000;
const MAX_BUNDLES: usize = 2_000;

pub(super) fn is_name(name: &str) -> bool {
    !name.trim().is_empty() && name.chars().nth(MAX_NAME).is_none()
}

#[derive(Clone, Copy)]
pub(super) enum Slot<'a> {
    /// These two are under a code's secret, and are encrypted with the pair's key.
    Asking,
    Declined,
    /// Under the pair's key. It is emptied when its reader is unlinked.
    Greeting,
    /// These two are under the key that their writer sends documents with.
    Index,
    Bundle(&'a DocumentId, usize),
}

impl Slot<'_> {
    pub fn address(self, key: &SharedKey) -> Address {
        match self {
            Self::Asking => key.address("asking to link"),
            Self::Declined => key.address("declined"),
            Self::Greeting => key.address("greeting"),
            Self::Index => key.address("index"),
            Self::Bundle(id, number) => key.address(&format!("bundle {id} {number}")),
        }
    }
}

/// The answer to a code.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Asking {
    pub name: Text,
    /// How many devices it brings, itself included.
    pub count: usize,
    pub relays: Relays,
}

/// From one device to one other.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Greeting {
    pub name: Text,
    /// The key under which it sends documents.
    pub key: SharedKey,
    pub devices: Vec<(PublicKey, Text)>,
    pub unlinked: Vec<PublicKey>,
    pub relays: Relays,
}

/// Where to find a document that some device lacks.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Offer {
    /// Its log is still being read.
    Soon,
    /// The checksums of its head, and of the text in each of its slots.
    Ready { head: u64, bundles: Vec<u64> },
}

/// All that a device has, in brief.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Index {
    pub tips: BTreeMap<DocumentId, Mark>,
    #[serde(skip_serializing_if = "is_default")]
    pub offers: BTreeMap<DocumentId, Offer>,
    /// The heads of those that changed last, so that a step costs one event.
    #[serde(skip_serializing_if = "is_default")]
    pub heads: Vec<Text>,
    /// Those of which it needs every part.
    #[serde(skip_serializing_if = "is_default")]
    pub wanted: BTreeSet<DocumentId>,
    /// What was erased, of all that another device may still have.
    #[serde(skip_serializing_if = "is_default")]
    pub erased: BTreeSet<(DocumentId, Erasure)>,
}

impl Index {
    /// Whether all that it says, an `earlier` one says too. Taking back an offer is not worth an event.
    pub fn adds_nothing_to(&self, earlier: &Self) -> bool {
        (&self.tips, &self.wanted) == (&earlier.tips, &earlier.wanted)
            && self.erased.is_subset(&earlier.erased)
            && self.offers.iter().all(|(id, offer)| earlier.offers.get(id) == Some(offer))
            && self.heads.iter().all(|head| earlier.heads.contains(head))
    }
}

/// Some parts of one document. The index has its checksum, and so vouches for its protocol.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bundle {
    pub parts: Vec<Text>,
    pub pages: Vec<Page>,
}

impl Message for Asking {
    fn is_valid(&self) -> bool {
        is_name(&self.name) && self.count > 0 && check_relays(&self.relays.list).is_ok()
    }
}

impl Message for Greeting {
    fn is_valid(&self) -> bool {
        // Two devices may each link one more before either hears of the other's.
        self.devices.len() <= 2 * MAX_DEVICES
            && self
                .devices
                .iter()
                .map(|(_, name)| name)
                .chain([&self.name])
                .all(|name| is_name(name))
            && self.unlinked.len() <= MAX_UNLINKED
            && check_relays(&self.relays.list).is_ok()
    }
}

impl Message for Index {
    fn is_valid(&self) -> bool {
        let fits = |offer: &Offer| !matches!(offer, Offer::Ready { bundles, .. } if bundles.len() > MAX_BUNDLES);
        self.tips.keys().chain(self.erased.iter().map(|(id, _)| id)).all(DocumentId::is_plain)
            && self.offers.values().all(fits)
    }
}
