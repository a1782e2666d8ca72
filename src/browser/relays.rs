//! The connection to the relays: a `nostr::Mailbox` with real sockets, time and randomness.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::{FutureExt, StreamExt};
use leptos::prelude::{set_timeout, window};
use thiserror::Error;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;

use super::sockets::Sockets;
use super::timer::with_timeout;
use super::{clock, entropy};
use crate::nostr::{
    Check, Letter, MAX_RELAYS, Mail, Mailbox, Output, Problem, RelayState, RelayStatus, RelayUrl,
    SocketEvent, SocketId, Status,
};

const FETCH_TIMEOUT: Duration = Duration::from_secs(10);

/// Closes its sockets when it is dropped.
///
/// The callbacks run in a task of their own, never inside a call made here, and not after the drop.
pub struct Connection {
    inputs: UnboundedSender<Input>,
    is_dropped: Rc<Cell<bool>>,
}

enum Input {
    Socket(SocketId, SocketEvent),
    Mail(Box<Mail>),
    Wake,
    Poll,
}

impl Connection {
    /// `on_status` is told the first status, and each change.
    pub fn open(
        mail: Mail,
        on_letters: impl Fn(Vec<Letter>) + 'static,
        on_status: impl Fn(Status) + 'static,
    ) -> Self {
        let mut driver = Driver::new();
        let connection = Self { inputs: driver.sender.clone(), is_dropped: Rc::default() };
        let is_dropped = Rc::clone(&connection.is_dropped);
        spawn_local(async move {
            let Some(seed) = entropy::seed() else {
                if !is_dropped.get() {
                    on_status(without_randomness(mail));
                }
                return;
            };
            let mut mailbox = Mailbox::new(mail, seed);
            let mut shown = None;
            while !is_dropped.get() {
                for input in driver.next_inputs().await {
                    match input {
                        Input::Socket(id, event) => mailbox.handle(id, event, clock::now()),
                        Input::Mail(mail) => mailbox.set_mail(*mail),
                        Input::Wake => mailbox.wake(),
                        Input::Poll => {}
                    }
                }
                let letters = driver.carry_out(mailbox.poll(clock::now()));
                if !letters.is_empty() && !is_dropped.get() {
                    on_letters(letters);
                }
                let status = mailbox.status();
                if shown.as_ref() != Some(&status) && !is_dropped.get() {
                    shown = Some(status.clone());
                    on_status(status);
                }
            }
        });
        connection
    }

    pub fn set_mail(&self, mail: Mail) {
        self.tell(Input::Mail(Box::new(mail)));
    }

    /// Replaces every socket. Call it when the page is shown again, or comes back online.
    pub fn wake(&self) {
        self.tell(Input::Wake);
    }

    fn tell(&self, input: Input) {
        self.inputs.unbounded_send(input).ok();
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.is_dropped.set(true);
        self.tell(Input::Poll);
    }
}

fn without_randomness(mail: Mail) -> Status {
    let refusing = |url| RelayStatus { url, state: RelayState::Refusing(Problem::NoRandomness) };
    let relays = mail.relays.into_iter().map(refusing).collect();
    Status { relays, waiting: mail.posts.len(), ..Status::default() }
}

/// The sockets and the timer of one state machine, with all that happens to them in one queue.
struct Driver {
    sockets: Sockets,
    sender: UnboundedSender<Input>,
    inputs: UnboundedReceiver<Input>,
    /// When the earliest timer that is running goes off.
    timer_at: Rc<Cell<Option<i64>>>,
}

impl Driver {
    fn new() -> Self {
        let (sender, inputs) = unbounded();
        sender.unbounded_send(Input::Poll).ok();
        let heard = sender.clone();
        let sockets =
            Sockets::new(move |id, event| _ = heard.unbounded_send(Input::Socket(id, event)));
        Self { sockets, sender, inputs, timer_at: Rc::default() }
    }

    fn carry_out(&mut self, output: Output) -> Vec<Letter> {
        self.sockets.carry_out(output.commands);
        if let Some(time) = output.poll_at {
            self.poll_by(time);
        }
        output.letters
    }

    /// A poll too many does no harm, so no timer is ever cancelled.
    fn poll_by(&self, time: i64) {
        // One that is overdue has slept with the device, and may go off much later.
        let now = clock::now();
        if self.timer_at.get().is_some_and(|running| (now..=time).contains(&running)) {
            return;
        }
        self.timer_at.set(Some(time));
        let (sender, timer_at) = (self.sender.clone(), Rc::clone(&self.timer_at));
        let go_off = move || {
            timer_at.set(timer_at.get().filter(|&running| running != time));
            sender.unbounded_send(Input::Poll).ok();
        };
        set_timeout(go_off, Duration::from_millis((time - now).max(0) as u64));
    }

    /// Waits for something to happen, and gives all that has.
    async fn next_inputs(&mut self) -> Vec<Input> {
        let first = self.inputs.next().await;
        let rest = std::iter::from_fn(|| self.inputs.next().now_or_never().flatten());
        first.into_iter().chain(rest).collect()
    }
}

/// Writes a throwaway slot to the relay and reads it back, within 20 seconds.
pub async fn check(relay: RelayUrl) -> Result<(), Problem> {
    let mut check = Check::new(relay, entropy::seed().ok_or(Problem::NoRandomness)?);
    let mut driver = Driver::new();
    loop {
        for input in driver.next_inputs().await {
            if let Input::Socket(id, event) = input {
                check.handle(id, event, clock::now());
            }
        }
        driver.carry_out(check.poll(clock::now()));
        if let Some(result) = check.result() {
            return result.clone();
        }
    }
}

#[derive(Clone, Debug, Error, PartialEq)]
pub enum DefaultRelaysError {
    #[error("This site's list of relays could not be fetched.")]
    Unavailable,
    #[error("This site's relays.json is not a list of relays' addresses.")]
    Malformed,
}

/// The relays that the site's host suggests, at most `MAX_RELAYS` of them.
pub async fn default_relays() -> Result<Vec<RelayUrl>, DefaultRelaysError> {
    let text = with_timeout(FETCH_TIMEOUT, fetch_text("relays.json")).await.flatten();
    let text = text.ok_or(DefaultRelaysError::Unavailable)?;
    let mut relays: Vec<RelayUrl> =
        serde_json::from_str(&text).map_err(|_| DefaultRelaysError::Malformed)?;
    relays.truncate(MAX_RELAYS);
    Ok(relays)
}

async fn fetch_text(path: &str) -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str(path)).await.ok()?;
    let response = response.dyn_into::<Response>().ok().filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
