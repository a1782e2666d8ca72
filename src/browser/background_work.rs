//! Long work, cut into tasks of its own so that a tap can come between any two.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{MessageChannel, MessagePort};

/// It stops when it is dropped. A timer would wait 4 ms between slices, and a message does not.
pub struct BackgroundWork {
    port: MessagePort,
    is_running: Rc<Cell<bool>>,
    _listener: EventListener,
}

impl BackgroundWork {
    /// Each call of `slice` does a little of the work, and says whether to go on.
    pub fn new(mut slice: impl FnMut() -> bool + 'static) -> Option<Self> {
        let channel = MessageChannel::new().ok()?;
        let (port, is_running) = (channel.port2(), Rc::new(Cell::new(false)));
        let listener = EventListener::new(&channel.port1(), "message", {
            let (port, is_running) = (port.clone(), is_running.clone());
            move |_| is_running.set(slice() && port.post_message(&JsValue::NULL).is_ok())
        });
        channel.port1().start();
        Some(Self { port, is_running, _listener: listener })
    }

    /// Goes on with the work, if it has stopped.
    pub fn resume(&self) {
        if !self.is_running.replace(true) {
            self.port.post_message(&JsValue::NULL).ok();
        }
    }
}

impl Drop for BackgroundWork {
    fn drop(&mut self) {
        self.port.close();
    }
}
