//! What the slots hold. Each message is all that its reader needs, so only the latest matters.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{LiveRefusal, Result};
use crate::encounter::check_name;
use crate::games::Character;
use crate::id::{DocumentId, StepId};
use crate::nostr::{Address, MAX_RELAYS, Post, PublicKey, RelayUrl, Sender, SharedKey, Watch};
use crate::role::{
    DEVICE_SLOTS, Handle, Outcome, Outdated, PROTOCOL, Reply, SentStep, SharedView, Told,
};
use crate::save::format;
use crate::text::Text;
use crate::util::require;

/// More steps or requests than this came from no table.
const MAX_STEPS: usize = 2_000;
/// The most that a message may bring of what is stored as it comes: lines, replies, or a view.
const MAX_STORED_BYTES: usize = 300_000;

/// One of a key's slots. Those with an index have one for each of a person's linked devices.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    /// Under the invitation's secret. It is encrypted for the GM alone.
    Asking,
    ToHost(usize),
    /// It is emptied when its reader is turned away.
    ToGuest(usize),
    View(usize),
    Portrait(u64),
}

impl Slot {
    /// The slots of this kind that any of a person's devices may write to.
    pub fn each(kind: fn(usize) -> Self) -> impl Iterator<Item = Self> {
        (0..DEVICE_SLOTS).map(kind)
    }

    pub fn is_any(kind: fn(usize) -> Self, key: &SharedKey, address: &Address) -> bool {
        Self::each(kind).any(|slot| slot.address(key) == *address)
    }

    pub fn address(self, key: &SharedKey) -> Address {
        match self {
            Self::Asking => key.address("asking"),
            Self::ToHost(device) => key.address(&format!("to host {device}")),
            Self::ToGuest(device) => key.address(&format!("to guest {device}")),
            Self::View(device) => key.address(&format!("view {device}")),
            Self::Portrait(number) => key.address(&format!("portrait {number}")),
        }
    }

    pub fn post(self, key: &SharedKey, text: String) -> Post {
        Post { address: self.address(key), key: key.clone(), text }
    }

    pub fn watch(self, author: PublicKey, key: &SharedKey) -> Watch {
        Watch { address: self.address(key), from: Sender::Known(author, key.clone()) }
    }
}

/// A request to join.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Asking {
    pub name: Text,
    /// An onlooker has none.
    pub character: Option<(DocumentId, Character)>,
}

/// A request as it travels.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Asked {
    pub id: StepId,
    pub is_given_up: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<u64>,
    pub body: Value,
}

/// From a player or an onlooker.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ToHost {
    pub sheet: Option<Character>,
    pub portrait: Option<u64>,
    /// How many battles the player has ended on their own sheet.
    pub battles_ended: u64,
    /// What has become of the GM's steps, as of that sheet.
    pub outcomes: Vec<(StepId, Outcome)>,
    pub told: Vec<Told>,
    pub requests: Vec<Asked>,
    pub is_leaving: bool,
}

/// From the GM, to one who has been let in.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ToGuest {
    pub campaign: Text,
    pub relays: Vec<RelayUrl>,
    pub view_key: SharedKey,
    pub seat: Option<Handle>,
    pub steps: Vec<SentStep>,
    pub replies: Vec<(StepId, Reply)>,
}

pub(super) trait Message: Serialize + DeserializeOwned {
    /// Checks one that came from outside.
    fn is_valid(&self) -> bool;
}

fn fits(part: &impl Serialize) -> bool {
    serde_json::to_vec(part).is_ok_and(|bytes| bytes.len() <= MAX_STORED_BYTES)
}

fn are_plain<'a>(mut ids: impl ExactSizeIterator<Item = &'a StepId>) -> bool {
    ids.len() <= MAX_STEPS && ids.all(|id| id.as_str().len() <= DocumentId::MAX_LENGTH)
}

pub(super) fn check_relays(relays: &[RelayUrl]) -> Result {
    require((1..=MAX_RELAYS).contains(&relays.len()), LiveRefusal::RelayCount)
}

impl Message for Asking {
    fn is_valid(&self) -> bool {
        let is_sound = |(id, sheet): &(DocumentId, Character)| {
            id.as_str().len() <= DocumentId::MAX_LENGTH && sheet.for_the_gm().validate().is_ok()
        };
        check_name(&self.name).is_ok() && self.character.as_ref().is_none_or(is_sound)
    }
}

impl Message for ToHost {
    fn is_valid(&self) -> bool {
        self.sheet.as_ref().is_none_or(|sheet| sheet.for_the_gm().validate().is_ok())
            && are_plain(self.requests.iter().map(|request| &request.id))
            && fits(&(&self.told, &self.outcomes))
    }
}

impl Message for ToGuest {
    fn is_valid(&self) -> bool {
        check_name(&self.campaign).is_ok()
            && check_relays(&self.relays).is_ok()
            && are_plain(self.steps.iter().map(|step| &step.id))
            && self.steps.iter().all(SentStep::is_sound)
            && fits(&(&self.replies, &self.steps))
    }
}

impl Message for SharedView {
    fn is_valid(&self) -> bool {
        self.is_sound() && fits(self)
    }
}

/// The version comes first, since another version's message may have any shape.
#[derive(Serialize, Deserialize)]
struct Versioned<M> {
    protocol: u64,
    message: M,
}

/// Why a text is not taken in.
pub(super) enum Unread {
    Version(Outdated),
    Invalid,
}

pub(super) fn write(message: &impl Message) -> String {
    // Cannot fail: every key is a field's name.
    serde_json::to_string(&Versioned { protocol: PROTOCOL, message }).unwrap_or_default()
}

pub(super) fn read<M: Message>(text: &str) -> Result<M, Unread> {
    let Versioned::<Option<Value>> { protocol, message } =
        serde_json::from_str(text).map_err(|_| Unread::Invalid)?;
    require(protocol <= PROTOCOL, Unread::Version(Outdated::Ours))?;
    require(protocol == PROTOCOL, Unread::Version(Outdated::Theirs))?;
    let message = message.and_then(|value| format::read::<M>(&value).ok());
    message.filter(M::is_valid).ok_or(Unread::Invalid)
}
