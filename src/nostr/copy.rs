//! One of our slots as one relay has it, and the event that would bring that up to date.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::outbox::{Outbox, Sealed};
use super::sealing::Version;
use super::socket::{Io, backoff};
use super::{Address, Event, Problem};

const WRITE_INTERVAL: i64 = 1000;
const FIRST_RETRY: i64 = 5000;
const LONGEST_RETRY: i64 = 300_000;

/// What the relay holds of a slot, by the index of the part.
pub type Holding = BTreeMap<u8, HeldPart>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct HeldPart {
    /// First, so that of two events the greater is the one that a relay keeps.
    pub created_at: i64,
    /// The version and its number of parts. `None` if it is under an earlier key.
    pub contents: Option<(Version, u8)>,
    pub expires_at: i64,
}

/// An event that the relay has not answered yet.
pub struct Sent {
    pub id: String,
    pub at: i64,
    /// What was added to the clock to date it.
    pub offset: i64,
    index: u8,
    part: HeldPart,
    sealed: Rc<Sealed>,
}

#[derive(Default)]
pub struct SlotCopy {
    /// Whether the relay has told us what it holds, on this socket.
    pub is_known: bool,
    holding: Holding,
    /// The latest date of each part that the relay may have. The next must be later.
    dates: BTreeMap<u8, i64>,
    /// A text of which only some parts have gone. It is finished before a newer one is begun, or
    /// a long text that keeps changing would never be whole.
    begun: Option<Rc<Sealed>>,
    pub sent: Option<Sent>,
    pub not_before: i64,
    pub waiting_since: Option<i64>,
    pub refusal: Option<Problem>,
    refusals: u32,
}

impl SlotCopy {
    pub fn note_date(&mut self, index: u8, created_at: i64) {
        let date = self.dates.entry(index).or_default();
        *date = created_at.max(*date);
    }

    pub fn learn(&mut self, holding: Holding) {
        self.holding = holding;
        self.is_known = true;
    }

    /// Whether the relay has every part of the latest text, to keep beyond the `date`.
    pub fn holds_latest(&self, address: &Address, outbox: &Outbox, date: i64) -> bool {
        self.holding.get(&0).and_then(|first| first.contents).is_some_and(|(version, total)| {
            outbox.is_latest(address, version) && self.first_lacking(version, total, date).is_none()
        })
    }

    fn first_lacking(&self, version: Version, total: u8, date: i64) -> Option<u8> {
        let is_good =
            |part: &HeldPart| part.contents == Some((version, total)) && part.expires_at > date;
        (0..total).find(|index| !self.holding.get(index).is_some_and(is_good))
    }

    /// Whether an event should go now. If one should go later, a timer is set.
    pub fn is_due(&mut self, address: &Address, outbox: &Outbox, offset: i64, io: &mut Io) -> bool {
        if !self.is_known || self.sent.is_some() {
            return false;
        }
        let date = renewal_date(outbox, io.date() + offset);
        let is_done = self.holds_latest(address, outbox, date);
        // Whoever holds an earlier key must get nothing more under it.
        self.begun = self.begun.take().filter(|begun| {
            let lacking = self.first_lacking(begun.version, begun.parts.len() as u8, date);
            !is_done && lacking.is_some() && outbox.key(address) == Some(&begun.key)
        });
        if is_done || outbox.is_too_long(address) {
            (self.waiting_since, self.refusal, self.refusals) = (None, None, 0);
            return false;
        }
        self.waiting_since.get_or_insert(io.now);
        self.begun.is_some() || io.is_due(self.not_before)
    }

    /// The next event for the relay, which is from now on taken as sent.
    pub fn send(
        &mut self,
        address: &Address,
        outbox: &mut Outbox,
        offset: i64,
        io: &Io,
    ) -> Option<Event> {
        self.not_before = io.now + WRITE_INTERVAL;
        let sealed = self.begun.clone().or_else(|| outbox.sealed(address))?;
        let (date, total) = (io.date() + offset, sealed.parts.len() as u8);
        let index = self.first_lacking(sealed.version, total, renewal_date(outbox, date))?;
        let created_at = date.max(self.dates.get(&index).map_or(1, |last| last + 1));
        let expires_at = created_at.max(io.date()) + outbox.lifetime;
        let ciphertext = sealed.parts.get(usize::from(index))?;
        let event =
            outbox.signer.sign_part((address, index), ciphertext, created_at, expires_at)?;

        self.note_date(index, created_at);
        let part = HeldPart { created_at, contents: Some((sealed.version, total)), expires_at };
        self.sent =
            Some(Sent { id: hex::encode(event.id), at: io.now, offset, index, part, sealed });
        Some(event)
    }

    pub fn on_accepted(&mut self, sent: Sent) {
        self.holding.insert(sent.index, sent.part);
        self.begun = Some(sent.sealed);
        (self.waiting_since, self.refusal, self.refusals) = (None, None, 0);
    }

    /// The relay may have refused because it holds something newer, so it is asked again first.
    pub fn on_refused(&mut self, problem: Problem, now: i64) {
        self.refusals = self.refusals.saturating_add(1);
        self.not_before = now + backoff(FIRST_RETRY, LONGEST_RETRY, self.refusals);
        self.refusal = Some(problem);
        self.is_known = false;
        self.begun = None;
    }

    /// Forgets the dates that were refused. If there is another to try, it is tried soon.
    pub fn on_date_refused(&mut self, problem: Problem, can_try_another: bool, now: i64) {
        self.dates.clear();
        self.on_refused(problem, now);
        self.not_before = now + if can_try_another { WRITE_INTERVAL } else { LONGEST_RETRY };
    }
}

/// What expires before this date is published again.
fn renewal_date(outbox: &Outbox, date: i64) -> i64 {
    date + outbox.lifetime / 2
}
