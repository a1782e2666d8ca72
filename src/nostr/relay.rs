//! The socket to one relay: opening it, passing on its frames, and giving it up when it is dead.

use super::frames::Frame;
use super::inbox::Inbox;
use super::outbox::Outbox;
use super::publisher::Publisher;
use super::socket::{Io, SocketId, backoff};
use super::subscriptions::Subscriptions;
use super::{Problem, RelayState, RelayUrl, SocketEvent};

/// A socket that is silent for this long, when it owes an answer, is dead.
const SILENCE: i64 = 10_000;
/// An answer can be stuck behind other frames on a slow line, but not for longer than this.
const LONGEST_WAIT: i64 = 60_000;
const FIRST_RETRY: i64 = 1000;
const LONGEST_RETRY: i64 = 30_000;
/// A socket that answered and lasted this long was no failure.
const SOUND_AGE: i64 = 30_000;

pub struct Relay {
    pub url: RelayUrl,
    pub publisher: Publisher,
    socket: Option<Socket>,
    /// Why the last socket was of no use, until another is.
    failure: Option<Problem>,
    failures: u32,
    retry_at: i64,
}

struct Socket {
    id: SocketId,
    is_open: bool,
    started_at: i64,
    heard_at: i64,
    has_answered: bool,
    /// Some relays refuse in a notice, and never answer otherwise.
    notice: Option<Problem>,
    subscriptions: Subscriptions,
}

impl Relay {
    pub fn new(url: RelayUrl) -> Self {
        let publisher = Publisher::default();
        Self { url, publisher, socket: None, failure: None, failures: 0, retry_at: 0 }
    }

    pub fn has_socket(&self, id: SocketId) -> bool {
        self.socket.as_ref().is_some_and(|socket| socket.id == id)
    }

    /// Drops the socket. The next poll opens another.
    pub fn disconnect(&mut self, io: &mut Io) {
        if let Some(socket) = self.socket.take() {
            io.close(socket.id);
        }
        self.publisher.on_disconnected();
        (self.failure, self.failures, self.retry_at) = (None, 0, 0);
    }

    fn fail(&mut self, problem: Problem, io: &mut Io) {
        let Some(socket) = self.socket.take() else { return };
        io.close(socket.id);
        let notice = socket.notice.filter(|_| problem == Problem::NoAnswer || !socket.has_answered);
        if notice == Some(Problem::Rate) {
            self.publisher.on_answer("", Err(Problem::Rate), io.now);
        }
        self.publisher.on_disconnected();

        let was_sound = socket.has_answered && io.now - socket.started_at >= SOUND_AGE;
        self.failures = if was_sound { 1 } else { self.failures.saturating_add(1) };
        self.failure = (!was_sound).then(|| notice.unwrap_or(problem));
        self.retry_at = io.now + backoff(FIRST_RETRY, LONGEST_RETRY, self.failures);
    }

    pub fn on_watches_changed(&mut self, inbox: &Inbox) {
        if let Some(socket) = &mut self.socket {
            socket.subscriptions.retain(inbox.watches());
        }
    }

    pub fn poll(&mut self, outbox: &mut Outbox, inbox: &Inbox, io: &mut Io) {
        if self.deadline().is_some_and(|deadline| deadline <= io.now) {
            let is_open = self.socket.as_ref().is_some_and(|socket| socket.is_open);
            self.fail(if is_open { Problem::NoAnswer } else { Problem::Unreachable }, io);
        }
        match &mut self.socket {
            Some(socket) if socket.is_open => {
                socket.subscriptions.poll(inbox.watches(), socket.id, io);
                self.publisher.poll(outbox, socket.id, io);
            }
            None if io.is_due(self.retry_at) => {
                self.socket = Some(Socket {
                    id: io.open(&self.url),
                    is_open: false,
                    started_at: io.now,
                    heard_at: io.now,
                    has_answered: false,
                    notice: None,
                    subscriptions: Subscriptions::default(),
                });
            }
            _ => {}
        }
        match (self.deadline(), &mut self.socket) {
            (Some(deadline), _) => io.set_timer(deadline),
            // It is open and owes nothing, so all is well.
            (None, Some(socket)) => {
                (socket.has_answered, socket.notice, self.failure) = (true, None, None);
            }
            (None, None) => {}
        }
    }

    /// When the socket is given up, if it owes an answer.
    fn deadline(&self) -> Option<i64> {
        let socket = self.socket.as_ref()?;
        let opening = (!socket.is_open).then_some(socket.started_at);
        let waits = [opening, socket.subscriptions.awaited_since(), self.publisher.awaited_since()];
        let since = waits.into_iter().flatten().min()?;
        Some((since.max(socket.heard_at) + SILENCE).min(since + LONGEST_WAIT))
    }

    pub fn handle(
        &mut self,
        event: SocketEvent,
        outbox: &mut Outbox,
        inbox: &mut Inbox,
        io: &mut Io,
    ) {
        let Some(socket) = &mut self.socket else { return };
        let frame = match event {
            SocketEvent::Opened => return socket.is_open = true,
            SocketEvent::Closed => return self.fail(Problem::Unreachable, io),
            SocketEvent::Frame(text) => Frame::parse(&text),
        };
        let Some(frame) = frame else { return };
        if !matches!(frame, Frame::Notice { .. }) {
            (socket.heard_at, socket.has_answered) = (io.now, true);
        }
        match frame {
            Frame::Event { subscription, event } => {
                let is_own = event.pubkey == outbox.signer.author;
                if is_own {
                    self.publisher.on_event(&subscription, &event, outbox);
                }
                inbox.receive(&event, is_own);
            }
            Frame::Ok { id, accepted, message } => {
                let answer = if accepted { Ok(()) } else { Err(Problem::from_refusal(&message)) };
                self.publisher.on_answer(&id, answer, io.now);
                self.failure = None;
            }
            Frame::EndOfStored { subscription } => {
                socket.subscriptions.on_end_of_stored(&subscription);
                self.publisher.on_end_of_stored(&subscription, socket.id, io);
            }
            Frame::Closed { subscription, message } => {
                let problem = Problem::from_refusal(&message);
                self.publisher.on_closed(&subscription, &problem, io.now);
                socket.subscriptions.on_closed(&subscription, problem, io.now);
            }
            Frame::Notice { message } => socket.notice = Some(Problem::from_refusal(&message)),
        }
    }

    pub fn is_caught_up(&self, inbox: &Inbox) -> bool {
        self.socket.as_ref().is_some_and(|socket| {
            socket.has_answered && socket.subscriptions.is_caught_up(inbox.watches())
        })
    }

    /// What keeps this relay from carrying our messages at full speed.
    pub fn problem(&self, outbox: &Outbox) -> Option<Problem> {
        let refusals =
            self.socket.as_ref().filter(|socket| socket.has_answered).and_then(|socket| {
                socket.subscriptions.refusal.clone().or_else(|| self.publisher.problem(outbox))
            });
        self.failure.clone().or(refusals)
    }

    pub fn state(&self, outbox: &Outbox) -> RelayState {
        let has_answered = self.socket.as_ref().is_some_and(|socket| socket.has_answered);
        match self.problem(outbox) {
            Some(Problem::Unreachable | Problem::NoAnswer) => RelayState::Unreachable,
            Some(Problem::Rate) => RelayState::Slowed,
            Some(problem) => RelayState::Refusing(problem),
            None if has_answered => RelayState::Answering,
            None => RelayState::Connecting,
        }
    }
}
