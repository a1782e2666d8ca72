//! Telling other tabs that the database has changed. Unlike localStorage, it has no event for that.

use wasm_bindgen::JsValue;
use web_sys::{BroadcastChannel, Event};

use super::events::listen;

pub struct OtherTabs(BroadcastChannel);

impl OtherTabs {
    /// `told` runs whenever another tab tells.
    pub fn listen(told: impl Fn() + 'static) -> Option<Self> {
        let channel = BroadcastChannel::new("mettle").ok()?;
        listen(&channel, "message", move |_: &Event| told());
        Some(Self(channel))
    }

    pub fn tell(&self) {
        self.0.post_message(&JsValue::NULL).ok();
    }
}
