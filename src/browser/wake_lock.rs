//! Keeping the screen awake, which plain http does not offer.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsValue;

use super::js;

thread_local! {
    static LOCK: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
    static WANTED: Cell<bool> = const { Cell::new(false) };
}

pub fn available() -> bool {
    js::global("navigator.wakeLock").is_object()
}

pub fn is_held() -> bool {
    LOCK.with_borrow(|lock| lock.is_object() && js::get(lock, "released") != true)
}

fn replace(lock: Option<JsValue>) {
    js::call(&LOCK.replace(lock.unwrap_or_default()), "release", &[]);
}

/// The browser lets go whenever the page is hidden, so call this again when it is shown.
pub fn hold(awake: bool, refused: fn()) {
    WANTED.set(awake);
    let request = || js::call(&js::global("navigator.wakeLock"), "request", &["screen".into()]);
    js::settled(awake.then(request).flatten(), move |lock| {
        if awake && lock.is_none() {
            refused();
        }
        replace(lock);
        // The switch can go off while a request is on its way.
        if !WANTED.get() {
            replace(None);
        }
    });
}
