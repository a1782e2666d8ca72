//! Our own slots: what each should hold, and the count that its text takes.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::event::Signer;
use super::sealing::{Fingerprint, Version, fingerprint};
use super::{Address, MAX_TEXT, Post, SecretKey, SharedKey, seal};

pub struct Outbox {
    pub signer: Signer,
    /// The seconds for which a relay is asked to keep an event.
    pub lifetime: i64,
    seed: [u8; 32],
    first_count: u64,
    /// The most urgent first.
    order: Vec<Address>,
    slots: BTreeMap<Address, Slot>,
    /// Kept for slots that are no longer listed too, since they may come back.
    counts: BTreeMap<Address, Counts>,
}

struct Slot {
    post: Post,
    fingerprint: Fingerprint,
    /// Made only when a relay is ready for it, so a text that is soon replaced costs nothing.
    sealed: Option<Rc<Sealed>>,
}

pub struct Sealed {
    pub version: Version,
    pub key: SharedKey,
    pub parts: Vec<Vec<u8>>,
}

/// What is known of the counts that a slot has had, in this run or an earlier one.
#[derive(Default)]
struct Counts {
    highest: Option<Version>,
    /// The highest that went with any other text than `highest` has.
    superseded: Option<u64>,
}

impl Counts {
    fn note(&mut self, version: Version) {
        let lower = self.highest.map(|highest| highest.min(version));
        let higher = self.highest.map_or(version, |highest| highest.max(version));
        let other = lower.filter(|lower| lower.fingerprint != higher.fingerprint);
        self.superseded = self.superseded.max(other.map(|other| other.count));
        self.highest = Some(higher);
    }

    /// Whether a reader who gets this version ends up with its text, whatever else they have had.
    fn prevails(&self, version: Version) -> bool {
        self.highest.is_some_and(|highest| highest.fingerprint == version.fingerprint)
            && Some(version.count) > self.superseded
    }

    fn next(&self, fingerprint: Fingerprint) -> u64 {
        match self.highest {
            Some(Version { count, .. }) if self.prevails(Version { count, fingerprint }) => count,
            Some(Version { count, .. }) => count.saturating_add(1),
            None => 0,
        }
    }
}

impl Outbox {
    pub fn new(identity: &SecretKey, seed: [u8; 32], lifetime: i64) -> Self {
        Self {
            signer: Signer::new(identity),
            lifetime,
            seed,
            first_count: 0,
            order: Vec::new(),
            slots: BTreeMap::new(),
            counts: BTreeMap::new(),
        }
    }

    /// Of two posts to one address, the first counts.
    pub fn set_posts(&mut self, mut posts: Vec<Post>, first_count: u64) {
        let mut listed = BTreeSet::new();
        posts.retain(|post| listed.insert(post.address.clone()));
        self.first_count = first_count;
        self.order = posts.iter().map(|post| post.address.clone()).collect();
        self.slots.retain(|address, _| listed.contains(address));
        for post in posts {
            if self.slots.get(&post.address).is_none_or(|slot| slot.post != post) {
                let address = post.address.clone();
                let slot = Slot { fingerprint: fingerprint(&post), post, sealed: None };
                self.slots.insert(address, slot);
            }
        }
    }

    pub fn addresses(&self) -> &[Address] {
        &self.order
    }

    pub fn key(&self, address: &Address) -> Option<&SharedKey> {
        self.slots.get(address).map(|slot| &slot.post.key)
    }

    pub fn is_too_long(&self, address: &Address) -> bool {
        self.slots.get(address).is_some_and(|slot| slot.post.text.len() > MAX_TEXT)
    }

    /// Takes account of a version that exists, so that a new text outranks it.
    pub fn note(&mut self, address: &Address, version: Version) {
        self.counts.entry(address.clone()).or_default().note(version);
    }

    /// Whether a relay that holds this version needs no other.
    pub fn is_latest(&self, address: &Address, version: Version) -> bool {
        self.slots.get(address).is_some_and(|slot| slot.fingerprint == version.fingerprint)
            && self.counts.get(address).is_some_and(|counts| counts.prevails(version))
    }

    /// The slot's latest text as ciphertext, the same for every relay.
    pub fn sealed(&mut self, address: &Address) -> Option<Rc<Sealed>> {
        let earlier = self.slots.get(address)?.sealed.clone();
        earlier.filter(|sealed| self.is_latest(address, sealed.version)).or_else(|| {
            let slot = self.slots.get_mut(address)?;
            let counts = self.counts.entry(address.clone()).or_default();
            let count = counts.next(slot.fingerprint).max(self.first_count);
            let parts = seal(&self.signer.author, &slot.post, count, &self.seed).ok()?;
            let version = Version { count, fingerprint: slot.fingerprint };
            counts.note(version);
            slot.sealed = Some(Rc::new(Sealed { version, key: slot.post.key.clone(), parts }));
            slot.sealed.clone()
        })
    }
}
