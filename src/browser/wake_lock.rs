//! Keeping the screen awake, which plain http does not offer.

use std::cell::RefCell;

use wasm_bindgen::JsValue;

use super::js;

thread_local! {
    static LOCK: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

pub fn available() -> bool {
    js::global("navigator.wakeLock").is_object()
}

fn replace(lock: Option<JsValue>) {
    js::call(&LOCK.replace(lock.unwrap_or_default()), "release", &[]);
}

/// The browser lets go whenever the page is hidden, so call this again when it is shown.
pub fn hold(awake: bool, refused: fn()) {
    let request = || js::call(&js::global("navigator.wakeLock"), "request", &["screen".into()]);
    js::settled(awake.then(request).flatten(), move |lock| {
        if awake && lock.is_none() {
            refused();
        }
        replace(lock);
    });
}
