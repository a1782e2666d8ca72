//! "Check the connection": writes a throwaway slot to one relay, and reads it back.

use super::keys::hash;
use super::{
    MAX_PART, Mail, Mailbox, Output, Post, Problem, RelayUrl, SecretKey, Sender, SharedKey,
    SocketEvent, SocketId, Watch,
};

/// The seconds for which the relay is asked to keep the slot.
const LIFETIME: i64 = 24 * 60 * 60;
/// Some relays accept first, and store a moment later.
const TIME_TO_STORE: i64 = 1000;
const TIME_ALLOWED: i64 = 20_000;

/// Driven as a [`Mailbox`] is, until it has a [`result`](Self::result).
pub struct Check {
    mail: Mail,
    mailbox: Mailbox,
    /// What the mail is given to watch, once the slot is written.
    watch: Watch,
    give_up_at: Option<i64>,
    read_at: Option<i64>,
    result: Option<Result<(), Problem>>,
}

impl Check {
    /// The `seed` is random, and makes the throwaway keys.
    pub fn new(relay: RelayUrl, seed: [u8; 32]) -> Self {
        let (identity, key) = (SecretKey::from_seed(&seed), SharedKey::from_seed(&seed));
        let address = key.address("check");
        let from = Sender::Known(identity.public(), key.clone());
        let watch = Watch { address: address.clone(), from };
        let posts = vec![Post { address, key, text: filler(&seed) }];
        let mail = Mail { identity, relays: vec![relay], first_count: 1, posts, watches: vec![] };
        let mailbox = Mailbox::with_lifetime(mail.clone(), seed, LIFETIME);
        Self { mail, mailbox, watch, give_up_at: None, read_at: None, result: None }
    }

    pub fn handle(&mut self, socket: SocketId, event: SocketEvent, now: i64) {
        self.mailbox.handle(socket, event, now);
    }

    pub fn poll(&mut self, now: i64) -> Output {
        let give_up_at = *self.give_up_at.get_or_insert(now.saturating_add(TIME_ALLOWED));
        if self.mailbox.status().waiting == 0 {
            self.read_at.get_or_insert(now.saturating_add(TIME_TO_STORE));
        }
        if self.mail.watches.is_empty() && self.read_at.is_some_and(|time| time <= now) {
            self.mail.watches.push(self.watch.clone());
            self.mailbox.set_mail(self.mail.clone());
        }

        let Output { mut commands, letters, poll_at } = self.mailbox.poll(now);
        self.result =
            self.result.take().or_else(|| self.judge(!letters.is_empty(), now >= give_up_at));
        if self.result.is_some() {
            self.mail.relays.clear();
            self.mailbox.set_mail(self.mail.clone());
            commands.extend(self.mailbox.poll(now).commands);
            return Output { commands, ..Output::default() };
        }
        let timers = [poll_at, self.read_at.filter(|&time| time > now), Some(give_up_at)];
        Output { commands, letters: Vec::new(), poll_at: timers.into_iter().flatten().min() }
    }

    fn judge(&self, is_read_back: bool, is_late: bool) -> Option<Result<(), Problem>> {
        if is_read_back {
            return Some(Ok(()));
        }
        let has_given_all = !self.mail.watches.is_empty() && self.mailbox.status().caught_up;
        let problem = self.mailbox.problem().or(has_given_all.then_some(Problem::NotKept));
        problem.or(is_late.then_some(Problem::NoAnswer)).map(Err)
    }

    pub fn result(&self) -> Option<&Result<(), Problem>> {
        self.result.as_ref()
    }
}

/// A text that nearly fills one event even when compressed, to find a relay that takes only less.
fn filler(seed: &[u8; 32]) -> String {
    let hashes = (MAX_PART * 5 / 6 / 32) as u32;
    (0..hashes).map(|index| hex::encode(hash("filler", &[seed, &index.to_be_bytes()]))).collect()
}
