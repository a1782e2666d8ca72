//! What a device stores of the others that it is linked with.

use serde::{Deserialize, Serialize};

use super::DeviceId;
use crate::nostr::{MAX_RELAYS, PublicKey, RelayUrl, SecretKey, SharedKey};
use crate::role::{DEVICE_SLOTS, Outdated};
use crate::text::{Text, join};
use crate::util::checksum;

/// The most devices that one person can link, this one included. Each has its own slots at a live table.
pub const MAX_DEVICES: usize = DEVICE_SLOTS;

/// Another of the person's devices.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Device {
    pub public: PublicKey,
    /// The key that only it and this device have.
    pub pair_key: SharedKey,
    pub name: Text,
    /// The secret of the code by which the two were linked, unless a third device told of it.
    pub code: Option<SharedKey>,
    /// The key under which it sends documents, once it has said.
    pub key: Option<SharedKey>,
    /// The count of the message in which it said so.
    pub heard: u64,
    /// When its last message was sent.
    pub heard_at: Option<i64>,
    pub version: Option<Outdated>,
}

impl Device {
    /// The secret of its code, while it could still say that it does not want the link after all.
    pub fn open_code(&self) -> Option<&SharedKey> {
        self.code.as_ref().filter(|_| self.key.is_none())
    }
}

/// The relays that all the devices use.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Relays {
    /// How often the list has been changed. Of two lists, the one with more changes stands.
    pub changes: u64,
    pub list: Vec<RelayUrl>,
}

impl Relays {
    /// A list that outranks both, and has the first few of each.
    pub fn joined(&self, other: &Self) -> Self {
        let mut list = Vec::new();
        let in_turn =
            (0..MAX_RELAYS).flat_map(|index| [self.list.get(index), other.list.get(index)]);
        for relay in in_turn.flatten() {
            if list.len() < MAX_RELAYS && !list.contains(relay) {
                list.push(relay.clone());
            }
        }
        Self { changes: self.changes.max(other.changes).saturating_add(1), list }
    }
}

/// The device that has answered this one's code.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Asker {
    pub device: Device,
    /// How many devices it brings, itself included.
    pub count: usize,
    pub relays: Relays,
}

/// The code that this device shows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Offer {
    pub secret: SharedKey,
    pub made_at: i64,
    pub asker: Option<Asker>,
}

/// The code that this device has answered, until the device that showed it confirms.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pending {
    pub device: Device,
    pub relays: Vec<RelayUrl>,
    pub asked_at: i64,
}

/// This device's keys, and all that it knows of the others.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub(crate) identity: SecretKey,
    /// The identity's, which is slow to work out.
    pub(crate) public: PublicKey,
    /// No other device has it.
    secret: SharedKey,
    pub(crate) relays: Relays,
    /// No message of this device's has had a count this high, save those since it last connected.
    pub(crate) first_count: u64,
    pub(crate) devices: Vec<Device>,
    /// Those that can never be linked again under these keys. It may be this device itself.
    pub(crate) unlinked: Vec<PublicKey>,
    /// The pair's keys of the latest of those. Each one's slot is emptied, by which it knows.
    pub(crate) turned_away: Vec<SharedKey>,
    /// The secret of the last code that this device has turned down or given up, and the pair's key, to say so.
    pub(crate) declined: Option<(SharedKey, SharedKey)>,
    pub(crate) offer: Option<Offer>,
    pub(crate) pending: Option<Pending>,
}

impl Link {
    pub(crate) fn new(relays: Vec<RelayUrl>, seed: &[u8; 32]) -> Self {
        let identity = SecretKey::from_seed(seed);
        Self {
            public: identity.public(),
            identity,
            secret: SharedKey::from_seed(seed).derive("documents"),
            relays: Relays { changes: 0, list: relays },
            first_count: 0,
            devices: Vec::new(),
            unlinked: Vec::new(),
            turned_away: Vec::new(),
            declined: None,
            offer: None,
            pending: None,
        }
    }

    pub fn relays(&self) -> &[RelayUrl] {
        &self.relays.list
    }

    /// Whether documents pass between this device and any other.
    pub fn is_linked(&self) -> bool {
        !self.devices.is_empty() && !self.is_leaving()
    }

    /// Whether this device has unlinked itself, and no relay has that yet.
    pub(crate) fn is_leaving(&self) -> bool {
        self.unlinked.contains(&self.public)
    }

    /// Whether it has nothing left to do but say goodbye.
    pub(crate) fn is_parting(&self) -> bool {
        !self.is_linked() && self.offer.is_none() && self.pending.is_none()
    }

    /// The key under which this device sends documents. It changes whenever another is unlinked.
    pub(crate) fn key(&self) -> SharedKey {
        self.secret.derive(&format!("without {}", join(&self.unlinked, " ")))
    }

    pub(crate) fn id(&self) -> DeviceId {
        DeviceId(checksum(&self.public.to_string()))
    }

    /// Which of the person's slots at a live table this device writes to.
    pub(crate) fn slot(&self) -> usize {
        self.devices.iter().filter(|other| other.public < self.public).count() % DEVICE_SLOTS
    }

    /// Every device that it is linked with, or is about to be.
    pub(crate) fn counterparts(&self) -> impl Iterator<Item = &Device> {
        let asker = self.offer.iter().flat_map(|offer| &offer.asker).map(|asker| &asker.device);
        self.devices.iter().chain(asker).chain(self.pending.iter().map(|pending| &pending.device))
    }

    /// Takes back the code that is shown or was answered, and says so to the other device.
    pub(crate) fn withdraw(&mut self) {
        let asker = self.offer.take().and_then(|offer| Some(offer.asker?.device));
        if let Some(Device { code: Some(code), pair_key, .. }) =
            asker.or(self.pending.take().map(|pending| pending.device))
        {
            self.declined = Some((code, pair_key));
        }
    }

    pub(crate) fn device(&self, public: PublicKey) -> Option<&Device> {
        self.devices.iter().find(|device| device.public == public)
    }

    /// One that has yet to be heard from. `None` if its key is no key.
    pub(crate) fn meet(
        &self,
        public: PublicKey,
        name: Text,
        code: Option<SharedKey>,
    ) -> Option<Device> {
        let pair_key = self.identity.agree(&public)?;
        Some(Device {
            public,
            pair_key,
            name,
            code,
            key: None,
            heard: 0,
            heard_at: None,
            version: None,
        })
    }
}

/// How linking last came to an end, until that has been seen.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, derive_more::Display)]
pub enum Ending {
    #[display("The code has run out. Show a new one.")]
    CodeExpired,
    #[display(
        "{_0} did not answer. A code works once, for a few minutes, so have it show a new one."
    )]
    NoAnswer(Text),
    #[display("{_0} did not confirm, so nothing was linked.")]
    Declined(Text),
    #[display(
        "This device was unlinked by {_0}. It keeps what it had, and must join any table again."
    )]
    Unlinked(Text),
    #[display(
        "{_0} was unlinked. It had the keys of your live tables, so join them or invite to them again."
    )]
    LeftTables(Text),
}

impl Ending {
    /// Whether it must be said on any screen, since nobody need be looking at the list of devices.
    pub fn is_unexpected(&self) -> bool {
        matches!(self, Self::Unlinked(_) | Self::LeftTables(_))
    }
}

/// All that is stored of this device beside its documents.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThisDevice {
    pub name: Text,
    /// How often it has been stored. Of the two stores' copies, the one with more writes stands.
    pub(crate) writes: u64,
    pub link: Option<Link>,
    pub ending: Option<Ending>,
}
