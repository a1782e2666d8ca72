//! Bringing one relay up to date with our slots: asking what it holds, and sending what it lacks.

use std::collections::BTreeMap;

use super::copy::{HeldPart, Holding, SlotCopy};
use super::outbox::Outbox;
use super::pace::Pace;
use super::skew::Skew;
use super::socket::{Io, SocketId};
use super::{Address, Event, Problem, frames};

#[derive(Default)]
pub struct Publisher {
    copies: BTreeMap<Address, SlotCopy>,
    query: Option<Query>,
    /// The slots whose event awaits an answer, the oldest first.
    unanswered: Vec<Address>,
    pace: Pace,
    skew: Skew,
    /// Turns alternate between the most urgent slot and the one that has waited longest.
    is_turn_of_longest_wait: bool,
}

/// A subscription to some of our own slots, which lasts until the relay has given what it holds.
struct Query {
    id: String,
    asked_at: i64,
    found: BTreeMap<Address, Holding>,
}

impl Publisher {
    pub fn on_disconnected(&mut self) {
        self.query = None;
        self.unanswered.clear();
        for copy in self.copies.values_mut() {
            (copy.is_known, copy.sent) = (false, None);
        }
    }

    pub fn poll(&mut self, outbox: &mut Outbox, socket: SocketId, io: &mut Io) {
        self.ask(outbox, socket, io);
        let offset = self.skew.offset;
        let mut due = outbox.addresses().to_vec();
        due.retain(|address| self.copy(address).is_due(address, outbox, offset, io));

        while !due.is_empty() && self.pace.allows(self.unanswered.len(), io) {
            let waits = due.iter().map(|address| self.copy(address).waiting_since);
            let longest = waits.zip(0..).min().map_or(0, |(_, index)| index);
            let address = due.remove(if self.is_turn_of_longest_wait { longest } else { 0 });
            if let Some(event) = self.copy(&address).send(&address, outbox, offset, io) {
                io.send(socket, frames::publish(&event));
                self.pace.on_sent(io.now);
                self.unanswered.push(address);
            }
        }
    }

    fn copy(&mut self, address: &Address) -> &mut SlotCopy {
        self.copies.entry(address.clone()).or_default()
    }

    fn ask(&mut self, outbox: &Outbox, socket: SocketId, io: &mut Io) {
        if self.query.is_some() {
            return;
        }
        let mut unknown = Vec::new();
        for address in outbox.addresses() {
            let copy = self.copy(address);
            if !copy.is_known && (copy.refusal.is_none() || io.is_due(copy.not_before)) {
                unknown.push((outbox.signer.author, address));
            }
        }
        if !unknown.is_empty() {
            let id = io.subscription_id();
            io.send(socket, frames::subscribe(&id, &unknown, &[]));
            let found = unknown.iter().map(|&(_, address)| (address.clone(), Holding::new()));
            self.query = Some(Query { id, asked_at: io.now, found: found.collect() });
        }
    }

    /// Takes note of an event that claims to be ours.
    pub fn on_event(
        &mut self,
        subscription: &str,
        event: &Event,
        outbox: &mut Outbox,
    ) -> Option<()> {
        let (address, index) = event.place()?;
        let query = self.query.as_mut().filter(|query| query.id == subscription)?;
        let holding = query.found.get_mut(&address).filter(|_| event.is_authentic())?;

        let part = outbox.key(&address).and_then(|key| event.decrypt(key));
        let contents = part.map(|part| (part.version, part.total));
        let held =
            HeldPart { created_at: event.created_at, contents, expires_at: event.expires_at() };
        holding.entry(index).and_modify(|other| *other = held.max(*other)).or_insert(held);
        self.copy(&address).note_date(index, event.created_at);
        outbox.note(&address, contents?.0);
        Some(())
    }

    pub fn on_end_of_stored(&mut self, subscription: &str, socket: SocketId, io: &mut Io) {
        if let Some(query) = self.query.take_if(|query| query.id == subscription) {
            io.send(socket, frames::unsubscribe(subscription));
            for (address, holding) in query.found {
                self.copy(&address).learn(holding);
            }
        }
    }

    pub fn on_closed(&mut self, subscription: &str, problem: &Problem, now: i64) {
        if let Some(query) = self.query.take_if(|query| query.id == subscription) {
            for address in query.found.keys() {
                self.copy(address).on_refused(problem.clone(), now);
            }
        }
    }

    /// An answer with no `id` is for the oldest event, since a relay answers in order. But to
    /// believe wrongly that an event is stored would lose it, so that is never guessed.
    pub fn on_answer(&mut self, id: &str, answer: Result<(), Problem>, now: i64) -> Option<()> {
        let is_for_oldest = id.is_empty() && (answer.is_err() || self.unanswered.len() == 1);
        let position = self.unanswered.iter().position(|address| {
            let sent = self.copies.get(address).and_then(|copy| copy.sent.as_ref());
            is_for_oldest || sent.is_some_and(|sent| sent.id == id)
        })?;
        let copy = self.copies.get_mut(&self.unanswered.remove(position))?;
        let sent = copy.sent.take()?;
        match answer {
            Ok(()) => {
                self.pace.on_accepted(sent.at);
                self.skew.on_accepted(sent.offset);
                self.is_turn_of_longest_wait = !self.is_turn_of_longest_wait;
                copy.on_accepted(sent);
            }
            Err(Problem::Rate) => self.pace.on_limited(sent.at, now),
            Err(problem @ (Problem::ClockAhead | Problem::ClockBehind)) => {
                let has_another = self.skew.on_refused(sent.offset, problem == Problem::ClockAhead);
                copy.on_date_refused(problem, has_another, now);
            }
            Err(problem) => copy.on_refused(problem, now),
        }
        Some(())
    }

    pub fn awaited_since(&self) -> Option<i64> {
        let sent =
            self.unanswered.first().and_then(|oldest| self.copies.get(oldest)?.sent.as_ref());
        let asked_at = self.query.as_ref().map(|query| query.asked_at);
        sent.map(|sent| sent.at).into_iter().chain(asked_at).min()
    }

    pub fn holds_latest(&self, address: &Address, outbox: &Outbox, io: &Io) -> bool {
        let date = io.date() + self.skew.offset;
        self.copies.get(address).is_some_and(|copy| copy.holds_latest(address, outbox, date))
    }

    /// What holds up the most urgent of the posts that are held up.
    pub fn problem(&self, outbox: &Outbox) -> Option<Problem> {
        let copies = || outbox.addresses().iter().filter_map(|address| self.copies.get(address));
        let is_slowed = self.pace.is_slowed() && copies().any(|copy| copy.waiting_since.is_some());
        copies().find_map(|copy| copy.refusal.clone()).or(is_slowed.then_some(Problem::Rate))
    }

    pub fn corrects_clock(&self) -> bool {
        self.skew.offset != 0
    }
}
