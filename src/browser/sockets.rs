//! Web sockets, opened, written to and closed as a state machine of `nostr` commands.

use std::collections::BTreeMap;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

use crate::nostr::{Command, RelayUrl, SocketEvent, SocketId};

/// Closes them all when it is dropped.
pub struct Sockets {
    open: BTreeMap<SocketId, Socket>,
    heard: Rc<dyn Fn(SocketId, SocketEvent)>,
}

struct Socket {
    inner: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.inner.close().ok();
    }
}

impl Sockets {
    pub fn new(heard: impl Fn(SocketId, SocketEvent) + 'static) -> Self {
        Self { open: BTreeMap::new(), heard: Rc::new(heard) }
    }

    pub fn carry_out(&mut self, commands: Vec<Command>) {
        for command in commands {
            match command {
                Command::Open(id, url) => match self.connect(id, &url) {
                    Some(socket) => _ = self.open.insert(id, socket),
                    None => (self.heard)(id, SocketEvent::Closed),
                },
                Command::Send(id, frame) => {
                    // A socket that cannot send says so by closing.
                    self.open.get(&id).map(|socket| socket.inner.send_with_str(&frame));
                }
                Command::Close(id) => _ = self.open.remove(&id),
            }
        }
    }

    fn connect(&self, id: SocketId, url: &RelayUrl) -> Option<Socket> {
        let inner = WebSocket::new(url.as_str()).ok()?;
        let listen = |kind, read: fn(&web_sys::Event) -> Option<SocketEvent>| {
            let heard = Rc::clone(&self.heard);
            EventListener::new(&inner, kind, move |event| {
                if let Some(event) = read(event) {
                    heard(id, event);
                }
            })
        };
        let listeners = [
            listen("open", |_| Some(SocketEvent::Opened)),
            listen("close", |_| Some(SocketEvent::Closed)),
            listen("message", |event| {
                event.unchecked_ref::<MessageEvent>().data().as_string().map(SocketEvent::Frame)
            }),
        ];
        Some(Socket { inner, _listeners: listeners })
    }
}
