//! The state machine that keeps the relays in step with one `Mail`.

use std::collections::BTreeSet;

use super::inbox::Inbox;
use super::outbox::Outbox;
use super::relay::Relay;
use super::socket::Io;
use super::{
    MAX_RELAYS, Mail, Output, Problem, RelayStatus, RelayUrl, SocketEvent, SocketId, Status,
};

/// The seconds for which relays are asked to keep a slot.
const LIFETIME: i64 = 30 * 24 * 60 * 60;

/// Tell it what happens, and then [`poll`](Self::poll) it. Times are milliseconds since 1970.
pub struct Mailbox {
    seed: [u8; 32],
    outbox: Outbox,
    inbox: Inbox,
    relays: Vec<Relay>,
    io: Io,
}

impl Mailbox {
    /// The `seed` is random, and makes the nonces.
    pub fn new(mail: Mail, seed: [u8; 32]) -> Self {
        Self::with_lifetime(mail, seed, LIFETIME)
    }

    pub(super) fn with_lifetime(mail: Mail, seed: [u8; 32], lifetime: i64) -> Self {
        let outbox = Outbox::new(&mail.identity, seed, lifetime);
        let inbox = Inbox::new(mail.identity.clone());
        let mut mailbox = Self { seed, outbox, inbox, relays: Vec::new(), io: Io::default() };
        mailbox.set_mail(mail);
        mailbox
    }

    /// Takes all that is wanted from now on. Relays beyond `MAX_RELAYS` are left out.
    pub fn set_mail(&mut self, mail: Mail) {
        if mail.identity != *self.inbox.identity() {
            self.set_relays(&[]);
            self.outbox = Outbox::new(&mail.identity, self.seed, self.outbox.lifetime);
            self.inbox = Inbox::new(mail.identity);
        }
        self.set_relays(&mail.relays);
        self.outbox.set_posts(mail.posts, mail.first_count);
        self.inbox.set_watches(mail.watches.into_iter().collect());
        for relay in &mut self.relays {
            relay.on_watches_changed(&self.inbox);
        }
    }

    fn set_relays(&mut self, urls: &[RelayUrl]) {
        let mut earlier = std::mem::take(&mut self.relays);
        let mut listed = BTreeSet::new();
        for url in urls.iter().filter(|&url| listed.insert(url)).take(MAX_RELAYS) {
            let kept = earlier.extract_if(.., |relay| relay.url == *url).next();
            self.relays.push(kept.unwrap_or_else(|| Relay::new(url.clone())));
        }
        for relay in &mut earlier {
            relay.disconnect(&mut self.io);
        }
    }

    /// Replaces every socket, since one that has slept can be dead and look open.
    pub fn wake(&mut self) {
        for relay in &mut self.relays {
            relay.disconnect(&mut self.io);
        }
    }

    /// What a socket does after it was given up is ignored.
    pub fn handle(&mut self, socket: SocketId, event: SocketEvent, now: i64) {
        self.io.set_clock(now);
        if let Some(relay) = self.relays.iter_mut().find(|relay| relay.has_socket(socket)) {
            relay.handle(event, &mut self.outbox, &mut self.inbox, &mut self.io);
        }
    }

    pub fn poll(&mut self, now: i64) -> Output {
        self.io.set_clock(now);
        for relay in &mut self.relays {
            relay.poll(&mut self.outbox, &self.inbox, &mut self.io);
        }
        self.io.take_output(self.inbox.take_letters())
    }

    pub fn status(&self) -> Status {
        let Self { outbox, inbox, relays, io, .. } = self;
        let posts = || outbox.addresses().iter();
        let is_stored =
            |post| relays.iter().any(|relay| relay.publisher.holds_latest(post, outbox, io));
        let status =
            |relay: &Relay| RelayStatus { url: relay.url.clone(), state: relay.state(outbox) };
        Status {
            relays: relays.iter().map(status).collect(),
            caught_up: relays.iter().any(|relay| relay.is_caught_up(inbox)),
            waiting: posts().filter(|post| !is_stored(post)).count(),
            too_long: posts().filter(|post| outbox.is_too_long(post)).count(),
            clock_is_wrong: relays.iter().any(|relay| relay.publisher.corrects_clock()),
        }
    }

    pub(super) fn problem(&self) -> Option<Problem> {
        self.relays.iter().find_map(|relay| relay.problem(&self.outbox))
    }
}
