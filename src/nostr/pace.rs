//! How fast one relay may be written to. Relays do not tell their limits, so this feels for them.

use super::socket::Io;

/// How many events may await an answer from a relay that has not complained.
const WINDOW: usize = 8;
const FIRST_GAP: i64 = 2000;
const LONGEST_GAP: i64 = 60_000;
/// A shorter gap than this is dropped.
const SHORTEST_GAP: i64 = 500;
/// A limit is forgotten when it has not been met for this long.
const MEMORY: i64 = 180_000;

#[derive(Default)]
pub struct Pace {
    /// Milliseconds between two events, or 0 at full speed.
    gap: i64,
    next_at: i64,
    limited_at: i64,
}

impl Pace {
    pub fn is_slowed(&self) -> bool {
        self.gap > 0
    }

    pub fn allows(&mut self, unanswered: usize, io: &mut Io) -> bool {
        if io.now - self.limited_at > MEMORY {
            self.gap = 0;
        }
        let window = if self.is_slowed() { 1 } else { WINDOW };
        unanswered < window && io.is_due(self.next_at)
    }

    pub fn on_sent(&mut self, now: i64) {
        self.next_at = now + self.gap;
    }

    pub fn on_accepted(&mut self, sent_at: i64) {
        if self.was_paced(sent_at) {
            self.gap = Some(self.gap * 2 / 3).filter(|&gap| gap >= SHORTEST_GAP).unwrap_or(0);
        }
    }

    pub fn on_limited(&mut self, sent_at: i64, now: i64) {
        if self.was_paced(sent_at) || !self.is_slowed() {
            self.gap = (self.gap * 2).clamp(FIRST_GAP, LONGEST_GAP);
            self.limited_at = now;
            self.next_at = now + self.gap;
        }
    }

    /// The answer to an event that left before the last slowing says nothing of the present pace.
    fn was_paced(&self, sent_at: i64) -> bool {
        sent_at > self.limited_at
    }
}
