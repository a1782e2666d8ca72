//! The slots that we watch: checking events, putting parts together, and giving each letter once.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::event::EventId;
use super::sealing::{MAX_PARTS, Part, Version, join};
use super::{Address, Event, Letter, PublicKey, SecretKey, Sender, SharedKey, Watch};

/// How many authors a watch for anyone takes at once.
const MAX_STRANGERS: usize = 10;
/// How many incomplete versions of a slot are kept. Relays can be at different ones.
const MAX_UNFINISHED: usize = 3;
const REMEMBERED_IDS: usize = 2 * MAX_PARTS;

pub struct Inbox {
    identity: SecretKey,
    watches: BTreeSet<Watch>,
    /// For each address that anyone may write to, those who have, with the agreed key.
    strangers: BTreeMap<Address, BTreeMap<PublicKey, SharedKey>>,
    slots: BTreeMap<(Address, PublicKey), Slot>,
    letters: Vec<Letter>,
}

#[derive(Default)]
struct Slot {
    delivered: Option<u64>,
    /// Only verified ids, or a forgery could shut out the event whose id it bears.
    seen: VecDeque<EventId>,
    unfinished: BTreeMap<Version, BTreeMap<u8, Part>>,
}

impl Inbox {
    pub fn new(identity: SecretKey) -> Self {
        Self {
            identity,
            watches: BTreeSet::new(),
            strangers: BTreeMap::new(),
            slots: BTreeMap::new(),
            letters: Vec::new(),
        }
    }

    pub fn identity(&self) -> &SecretKey {
        &self.identity
    }

    pub fn watches(&self) -> &BTreeSet<Watch> {
        &self.watches
    }

    pub fn set_watches(&mut self, watches: BTreeSet<Watch>) {
        if watches == self.watches {
            return;
        }
        self.watches = watches;
        self.strangers.retain(|address, keys| {
            keys.retain(|author, _| is_open(&self.watches, address, author));
            !keys.is_empty()
        });
        self.slots.retain(|(address, author), slot| {
            // What could not be read before may be readable with a new key.
            slot.seen.clear();
            known_keys(&self.watches, address, *author).next().is_some()
                || self.strangers.get(address).is_some_and(|keys| keys.contains_key(author))
        });
        let slots = &self.slots;
        self.letters.retain(|letter| slots.contains_key(&(letter.address.clone(), letter.author)));
    }

    pub fn take_letters(&mut self) -> Vec<Letter> {
        std::mem::take(&mut self.letters)
    }

    /// The checks run from the cheapest to the dearest. What fails one is dropped.
    pub fn receive(&mut self, event: &Event, is_own: bool) -> Option<()> {
        let ((address, _), author) = (event.place()?, event.pubkey);
        let is_known = known_keys(&self.watches, &address, author).next().is_some();
        let is_welcome = !is_own && self.has_room(&address, &author);
        let name = (address.clone(), author);
        let is_repeat = self.slots.get(&name).is_some_and(|slot| slot.seen.contains(&event.id));
        if !(is_known || is_welcome) || is_repeat || !event.is_authentic() {
            return None;
        }

        let mut part =
            known_keys(&self.watches, &address, author).find_map(|key| event.decrypt(key));
        if part.is_none() && is_welcome {
            part = Some(self.admit(&address, event)?);
        }
        let slot = self.slots.entry(name).or_default();
        slot.seen.truncate(REMEMBERED_IDS);
        slot.seen.push_front(event.id);
        let (count, text) = slot.add(part?)?;
        self.letters.push(Letter {
            author,
            address,
            count,
            sent_at: event.created_at * 1000,
            text,
        });
        Some(())
    }

    fn has_room(&self, address: &Address, author: &PublicKey) -> bool {
        let has_room =
            |keys: &BTreeMap<_, _>| keys.len() < MAX_STRANGERS || keys.contains_key(author);
        is_open(&self.watches, address, author) && self.strangers.get(address).is_none_or(has_room)
    }

    /// Only an author whose event can be read takes any of the room.
    fn admit(&mut self, address: &Address, event: &Event) -> Option<Part> {
        let keys = self.strangers.entry(address.clone()).or_default();
        let key =
            keys.get(&event.pubkey).cloned().or_else(|| self.identity.agree(&event.pubkey))?;
        let part = event.decrypt(&key)?;
        keys.insert(event.pubkey, key);
        Some(part)
    }
}

impl Slot {
    /// The count and the text, if this part completes a newer one than the last delivered.
    fn add(&mut self, part: Part) -> Option<(u64, String)> {
        let (version, total) = (part.version, usize::from(part.total));
        if Some(version.count) <= self.delivered {
            return None;
        }
        let parts = self.unfinished.entry(version).or_default();
        parts.insert(part.index, part);
        if parts.len() < total {
            if self.unfinished.len() > MAX_UNFINISHED {
                self.unfinished.pop_first();
                self.seen.clear();
            }
            return None;
        }
        let whole = join(self.unfinished.remove(&version)?.into_values().collect()).ok()?;
        self.delivered = Some(version.count);
        self.unfinished.retain(|other, _| other.count > version.count);
        Some(whole)
    }
}

fn is_open(watches: &BTreeSet<Watch>, address: &Address, author: &PublicKey) -> bool {
    let lets_in =
        |from: &Sender| matches!(from, Sender::AnyoneBut(others) if !others.contains(author));
    watches.iter().any(|watch| watch.address == *address && lets_in(&watch.from))
}

fn known_keys<'a>(
    watches: &'a BTreeSet<Watch>,
    address: &'a Address,
    author: PublicKey,
) -> impl Iterator<Item = &'a SharedKey> {
    watches.iter().filter_map(move |watch| match &watch.from {
        Sender::Known(known, key) if *known == author && watch.address == *address => Some(key),
        _ => None,
    })
}
