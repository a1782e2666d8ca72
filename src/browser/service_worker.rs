//! Updates. The page's script runs the worker, since it must work when the wasm does not.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::events::{emit, listen};

pub fn on_update_ready(ready: impl Fn() + 'static) {
    listen(&window(), "mettle-update-ready", move |_: &Event| ready());
}

pub fn accept_update() {
    emit("mettle-update-accepted", &JsValue::NULL);
}
