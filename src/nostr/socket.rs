//! What passes between a state machine here and the caller that holds its sockets.

use super::{Letter, RelayUrl};

/// A state machine never gives out the same one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SocketId(u64);

#[derive(Clone, Debug, PartialEq)]
pub enum SocketEvent {
    Opened,
    Frame(String),
    /// Also for a socket that could not be opened.
    Closed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Open(SocketId, RelayUrl),
    Send(SocketId, String),
    /// Comes for every socket that is given up, even one that closed itself.
    Close(SocketId),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Output {
    /// To be carried out in order.
    pub commands: Vec<Command>,
    pub letters: Vec<Letter>,
    /// When to poll again if nothing happens before, by the caller's clock.
    pub poll_at: Option<i64>,
}

/// The time, and all that is asked of the caller until the next poll.
#[derive(Default)]
pub(super) struct Io {
    /// Milliseconds for timers. They do not go back when the device's clock is put back.
    pub now: i64,
    /// The device's clock, in milliseconds since 1970.
    clock: Option<i64>,
    commands: Vec<Command>,
    next_timer: Option<i64>,
    last_id: u64,
}

impl Io {
    pub fn set_clock(&mut self, clock: i64) {
        let clock = clock.clamp(0, 1 << 48);
        self.now += self.clock.replace(clock).map_or(0, |before| (clock - before).max(0));
    }

    /// The device's clock, in the seconds that events are dated in.
    pub fn date(&self) -> i64 {
        self.clock.unwrap_or_default() / 1000
    }

    /// Whether `time` has come. If not, the caller is asked to poll when it does.
    pub fn is_due(&mut self, time: i64) -> bool {
        if time > self.now {
            self.set_timer(time);
        }
        time <= self.now
    }

    pub fn set_timer(&mut self, time: i64) {
        self.next_timer = Some(self.next_timer.map_or(time, |next| next.min(time)));
    }

    pub fn subscription_id(&mut self) -> String {
        self.last_id += 1;
        self.last_id.to_string()
    }

    pub fn open(&mut self, url: &RelayUrl) -> SocketId {
        self.last_id += 1;
        self.commands.push(Command::Open(SocketId(self.last_id), url.clone()));
        SocketId(self.last_id)
    }

    pub fn send(&mut self, socket: SocketId, frame: String) {
        self.commands.push(Command::Send(socket, frame));
    }

    pub fn close(&mut self, socket: SocketId) {
        self.commands.push(Command::Close(socket));
    }

    pub fn take_output(&mut self, letters: Vec<Letter>) -> Output {
        let clock = self.clock.unwrap_or_default();
        let poll_at = self.next_timer.take().map(|time| clock + time - self.now);
        Output { commands: std::mem::take(&mut self.commands), letters, poll_at }
    }
}

/// A wait that doubles with each failure after the first.
pub(super) fn backoff(first: i64, longest: i64, failures: u32) -> i64 {
    (first << failures.saturating_sub(1).min(16)).min(longest)
}
