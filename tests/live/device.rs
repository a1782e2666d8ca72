//! One device, with both its stores, and a relay that keeps the latest of each slot.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use mettle::history::{Command, Stamp};
use mettle::id::{DocumentId, IdSource};
use mettle::live::{self, Exchange, Place};
use mettle::nostr::{self, Address, Letter, Mail, Post, PublicKey, Sender, SharedKey};
use mettle::save::SaveRefusal;
use mettle::save::library::{Library, MemoryStore, TextStore};
use oorandom::Rand64;

use crate::database::Database;
use crate::support::{Tab, dump};

/// One version of a slot, as a relay holds it.
pub struct Sealed {
    pub author: PublicKey,
    pub address: Address,
    pub count: u64,
    parts: Vec<Vec<u8>>,
    /// Which key opens it, so that a test need not try every one.
    pub key: SharedKey,
    text: OnceCell<String>,
}

impl Sealed {
    pub fn new(author: PublicKey, post: &Post, count: u64) -> Rc<Self> {
        let parts = nostr::seal(&author, post, count, &[0; 32]).unwrap();
        Self {
            author,
            address: post.address.clone(),
            count,
            parts,
            key: post.key.clone(),
            text: OnceCell::new(),
        }
        .into()
    }

    pub fn open(&self, key: &SharedKey) -> Option<String> {
        if let Some(text) = self.text.get().filter(|_| *key == self.key) {
            return Some(text.clone());
        }
        let (_, text) = nostr::open(&self.author, &self.address, key, &self.parts).ok()?;
        Some(self.text.get_or_init(|| text).clone())
    }

    pub fn bytes(&self) -> usize {
        self.parts.iter().map(Vec::len).sum()
    }

    pub fn text(&self) -> String {
        self.open(&self.key).unwrap()
    }
}

#[derive(Default)]
pub struct Relay {
    pub slots: BTreeMap<(PublicKey, Address), Rc<Sealed>>,
    /// All that was ever published, oldest first.
    pub sent: Vec<Rc<Sealed>>,
}

pub struct Device {
    pub tab: Tab,
    pub database: Database,
    pub exchange: Exchange,
    pub random: Rand64,
    pub clock: i64,
    /// Every key that it has used.
    pub keys: BTreeSet<SharedKey>,
    mail: BTreeMap<Place, (PublicKey, Mail)>,
    /// What it has put in its slots, and taken from others', since it started.
    published: BTreeMap<Address, (String, Rc<Sealed>)>,
    delivered: BTreeMap<(PublicKey, Address), u64>,
    has_changed: bool,
}

impl Device {
    pub fn new(seed: u64) -> Self {
        let store = MemoryStore::default();
        Self {
            tab: Tab { library: Library::open(Box::new(store.clone()), "first".into()), store },
            database: Database::default(),
            exchange: Exchange::default(),
            random: Rand64::new(seed.into()),
            clock: 1_790_000_000_000,
            keys: BTreeSet::new(),
            mail: BTreeMap::new(),
            published: BTreeMap::new(),
            delivered: BTreeMap::new(),
            has_changed: true,
        }
    }

    pub fn stamp(&mut self) -> Stamp {
        let bits = self.random.rand_u64();
        self.clock += 1_000;
        Stamp { id: format!("{bits:016x}"), ids: IdSource::random(bits), at: self.clock }
    }

    pub fn seed(&mut self) -> [u8; 32] {
        std::array::from_fn(|_| self.random.rand_u64() as u8)
    }

    pub fn library(&mut self) -> &mut Library {
        self.has_changed = true;
        &mut self.tab.library
    }

    pub fn send(&mut self, id: &DocumentId, command: &Command) -> Result<(), SaveRefusal> {
        let stamp = self.stamp();
        self.library().perform(id, command, None, &stamp)
    }

    /// Runs something that needs the exchange too.
    pub fn with_exchange<T>(
        &mut self,
        run: impl FnOnce(&mut Exchange, &mut Library, &Stamp) -> T,
    ) -> T {
        // Only a tap takes a second.
        self.clock -= 990;
        let stamp = self.stamp();
        self.has_changed = true;
        run(&mut self.exchange, &mut self.tab.library, &stamp)
    }

    /// Another tab on the same stores.
    pub fn other_tab(&mut self) -> Tab {
        let (store, writer) = (self.tab.store.clone(), self.stamp().id);
        let mut tab = Tab { library: Library::open(Box::new(store.clone()), writer), store };
        self.database.connect(&mut tab);
        tab
    }

    /// A reload. Whatever was only in memory is gone.
    pub fn restart(&mut self) {
        self.tab = self.other_tab();
        self.exchange = Exchange::default();
        (self.mail, self.published, self.delivered) = Default::default();
        self.has_changed = true;
    }

    pub fn snapshot(&self) -> Vec<(String, Option<String>)> {
        dump(&self.tab.store)
    }

    /// Puts texts back in localStorage, as a kill does when they had not reached the disk.
    pub fn roll_back(&self, snapshot: &[(String, Option<String>)]) {
        for (key, text) in snapshot {
            self.tab.store.write(key, text.as_ref().unwrap()).unwrap();
        }
    }

    /// What the app does after each change, and again after each commit.
    pub fn update_mail(&mut self) {
        self.with_exchange(Exchange::tend);
        self.gather_mail();
        let requests = self.exchange.devices.take_archive_requests();
        for request in &requests {
            let Some(document) = self.tab.library.get(&request.id) else { continue };
            self.exchange.devices.give_archive(
                &self.tab.library,
                request,
                &self.database.archive(document),
            );
        }
        if !requests.is_empty() {
            self.with_exchange(Exchange::tend);
            self.gather_mail();
        }
    }

    fn gather_mail(&mut self) {
        let places = live::places(&self.tab.library);
        self.mail.retain(|place, _| places.contains(place));
        for place in places {
            let Some(mail) = self.exchange.mail(&self.tab.library, &place, true) else { continue };
            let known = self.mail.get(&place).filter(|(_, last)| last.identity == mail.identity);
            let author = known.map_or_else(|| mail.identity.public(), |(author, _)| *author);
            let read = mail.watches.iter().filter_map(|watch| match &watch.from {
                Sender::Known(_, key) => Some(key),
                Sender::AnyoneBut(_) => None,
            });
            self.keys.extend(read.chain(mail.posts.iter().map(|post| &post.key)).cloned());
            self.mail.insert(place, (author, mail));
        }
        // A relay gives a slot afresh to one who comes back to it.
        let all = self.mail.values().flat_map(|(_, mail)| &mail.watches);
        let watched: BTreeSet<_> = all.map(|watch| &watch.address).collect();
        self.delivered.retain(|(_, address), _| watched.contains(address));
    }

    pub fn commit(&mut self) {
        if self.has_changed {
            self.with_exchange(Exchange::tend);
            self.database.normalize(&mut self.tab);
            self.update_mail();
            self.has_changed = self.tab.library.next_commit().is_some();
        }
    }

    /// Its sockets are replaced, as they are when it is shown again.
    pub fn wake(&mut self) {
        self.exchange.devices.wake();
        self.has_changed = true;
    }

    pub fn posts(&self) -> impl Iterator<Item = (PublicKey, &Post)> {
        self.mail.values().flat_map(|(author, mail)| mail.posts.iter().map(|post| (*author, post)))
    }

    /// Publishes each post that the relay lacks, unless `is_lost` says so. Says whether there was any.
    pub fn publish(&mut self, relay: &mut Relay, mut is_lost: impl FnMut() -> bool) -> bool {
        let (mut was_behind, mut stored) = (false, Vec::new());
        for (place, (author, mail)) in &self.mail {
            let mut is_stored = true;
            for post in &mail.posts {
                // On connecting, a device asks what the relay has in its slots.
                if let Some(held) = relay.slots.get(&(*author, post.address.clone())) {
                    self.published
                        .entry(post.address.clone())
                        .or_insert_with(|| (held.text(), held.clone()));
                }
                let last = self.published.get(&post.address);
                if last.is_none_or(|(text, _)| *text != post.text) {
                    let count = last.map_or(0, |(_, last)| last.count + 1).max(mail.first_count);
                    let sealed = Sealed::new(*author, post, count);
                    relay.sent.push(sealed.clone());
                    self.published.insert(post.address.clone(), (post.text.clone(), sealed));
                }
                let (slot, sealed) =
                    ((*author, post.address.clone()), &self.published[&post.address].1);
                if relay
                    .slots
                    .get(&slot)
                    .is_none_or(|held| !Rc::ptr_eq(held, sealed) && held.text() != post.text)
                {
                    was_behind = true;
                    if is_lost() {
                        is_stored = false;
                    } else {
                        relay.slots.insert(slot, sealed.clone());
                    }
                }
            }
            stored.extend(is_stored.then(|| place.clone()));
        }
        for place in stored {
            self.has_changed |= self.exchange.all_stored(&mut self.tab.library, &place);
        }
        was_behind
    }

    /// The message as a letter, if it watches that slot.
    fn letter(&self, sealed: &Sealed) -> Option<(Place, Letter)> {
        let key_for = |(place, (_, mail)): (&Place, &(_, Mail))| {
            let mut watches = mail.watches.iter().filter(|watch| watch.address == sealed.address);
            let key = watches.find_map(|watch| match &watch.from {
                Sender::Known(author, key) => (*author == sealed.author).then(|| key.clone()),
                Sender::AnyoneBut(known) if known.contains(&sealed.author) => None,
                Sender::AnyoneBut(_) => mail.identity.agree(&sealed.author),
            })?;
            Some((place.clone(), sealed.open(&key)?))
        };
        let (place, text) = self.mail.iter().find_map(key_for)?;
        let (author, count, address) = (sealed.author, sealed.count, sealed.address.clone());
        Some((place, Letter { author, address, count, sent_at: self.clock, text }))
    }

    /// Says whether there were any.
    fn receive(&mut self, letters: &[(Place, Letter)]) -> bool {
        if letters.is_empty() {
            return false;
        }
        let mut stamps: Vec<_> = letters.iter().map(|_| self.stamp()).collect();
        self.exchange.receive(&mut self.tab.library, letters, || stamps.remove(0));
        self.has_changed = true;
        true
    }

    /// Takes in a message, however old, if it watches that slot. Says whether it did.
    pub fn deliver(&mut self, sealed: &Sealed) -> bool {
        self.receive(self.letter(sealed).as_slice())
    }

    /// Takes in whatever is new in the slots that it watches. Says whether there was anything.
    pub fn fetch(&mut self, relay: &Relay) -> bool {
        let mut letters = Vec::new();
        for (slot, sealed) in &relay.slots {
            if self.delivered.get(slot) != Some(&sealed.count)
                && let Some(letter) = self.letter(sealed)
            {
                self.delivered.insert(slot.clone(), sealed.count);
                letters.push(letter);
            }
        }
        let has_news = self.receive(&letters);
        let has_waited = self.mail.contains_key(&Place::Devices)
            && self.exchange.devices.caught_up(&mut self.tab.library, self.clock);
        self.has_changed |= has_waited;
        has_news || has_waited
    }

    /// One whole round with the relay. Says whether anything moved.
    pub fn sync(&mut self, relay: &mut Relay) -> bool {
        self.commit();
        let has_news = self.fetch(relay);
        self.commit();
        self.publish(relay, || false) || has_news
    }
}
