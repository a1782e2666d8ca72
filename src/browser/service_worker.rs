//! Updates. The page's script runs the worker, since it must work when the wasm does not.

use super::js;

pub fn on_update_ready(ready: fn()) {
    js::listen(&js_sys::global(), "mettle-update-ready", Box::new(move |_| ready()));
}

pub fn accept_update() {
    js::emit("mettle-update-accepted");
}
