//! Our watches, as subscriptions on one socket.
//!
//! New watches get a subscription of their own, so that the relay does not send the rest again.

use std::collections::BTreeSet;

use super::socket::{Io, SocketId, backoff};
use super::{Problem, Sender, Watch, frames};

/// Relays allow a socket only so many. At this number they are made into one.
const MAX_SUBSCRIPTIONS: usize = 6;
const FIRST_RETRY: i64 = 5000;
const LONGEST_RETRY: i64 = 120_000;

#[derive(Default)]
pub struct Subscriptions {
    open: Vec<Subscription>,
    pub refusal: Option<Problem>,
    refusals: u32,
    retry_at: i64,
}

struct Subscription {
    id: String,
    watches: BTreeSet<Watch>,
    /// Until the relay has given all that it holds.
    asked_at: Option<i64>,
}

impl Subscriptions {
    /// A watch that is dropped is forgotten at once, to be asked for afresh if it comes back.
    pub fn retain(&mut self, watches: &BTreeSet<Watch>) {
        for subscription in &mut self.open {
            subscription.watches.retain(|watch| watches.contains(watch));
        }
    }

    pub fn poll(&mut self, watches: &BTreeSet<Watch>, socket: SocketId, io: &mut Io) {
        self.close(|subscription| subscription.watches.is_empty(), socket, io);
        if self.missing(watches).next().is_none() {
            if self.awaited_since().is_none() {
                self.refusal = None;
            }
            return;
        }
        if !io.is_due(self.retry_at) {
            return;
        }
        if self.open.len() >= MAX_SUBSCRIPTIONS || self.refusal.is_some() {
            self.close(|_| true, socket, io);
        }

        let watches: BTreeSet<Watch> = self.missing(watches).cloned().collect();
        let (mut known, mut open) = (Vec::new(), Vec::new());
        for watch in &watches {
            match watch.from {
                Sender::Known(author, _) => known.push((author, &watch.address)),
                Sender::AnyoneBut(_) => open.push(&watch.address),
            }
        }
        let id = io.subscription_id();
        io.send(socket, frames::subscribe(&id, &known, &open));
        self.open.push(Subscription { id, watches, asked_at: Some(io.now) });
    }

    pub fn on_end_of_stored(&mut self, id: &str) {
        if let Some(subscription) = self.open.iter_mut().find(|open| open.id == id) {
            subscription.asked_at = None;
        }
    }

    pub fn on_closed(&mut self, id: &str, problem: Problem, now: i64) {
        if let Some(index) = self.open.iter().position(|open| open.id == id) {
            self.open.remove(index);
            self.refusals =
                if self.refusal.is_some() { self.refusals.saturating_add(1) } else { 1 };
            self.refusal = Some(problem);
            self.retry_at = now + backoff(FIRST_RETRY, LONGEST_RETRY, self.refusals);
        }
    }

    pub fn awaited_since(&self) -> Option<i64> {
        self.open.iter().filter_map(|subscription| subscription.asked_at).min()
    }

    pub fn is_caught_up(&self, watches: &BTreeSet<Watch>) -> bool {
        self.awaited_since().is_none() && self.missing(watches).next().is_none()
    }

    fn missing<'a>(&'a self, watches: &'a BTreeSet<Watch>) -> impl Iterator<Item = &'a Watch> {
        watches.iter().filter(|watch| !self.open.iter().any(|open| open.watches.contains(watch)))
    }

    fn close(&mut self, which: impl Fn(&Subscription) -> bool, socket: SocketId, io: &mut Io) {
        for subscription in self.open.extract_if(.., |subscription| which(subscription)) {
            io.send(socket, frames::unsubscribe(&subscription.id));
        }
    }
}
