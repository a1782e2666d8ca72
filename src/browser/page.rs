//! The window: its address, size, visibility and keys.

use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::js;

/// The page's script answers with the crash page, which needs no wasm.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        js::call(&js::global("console"), "error", &[panic.to_string().into()]);
        js::emit("mettle-panic");
    }));
}

fn text(path: &str) -> String {
    js::global(path).as_string().unwrap_or_default()
}

pub fn hash() -> String {
    text("location.hash")
}

/// The app's own address, with no fragment.
pub fn address() -> String {
    text("location.origin") + &text("location.pathname")
}

/// What going to an address does to the browser's history.
#[derive(Clone, Copy)]
pub enum Navigation {
    Push,
    /// Back skips the page that is left.
    Replace,
}

pub fn go(hash: &str, navigation: Navigation) {
    let method = match navigation {
        Navigation::Push => "assign",
        Navigation::Replace => "replace",
    };
    js::call(&js::global("location"), method, &[hash.into()]);
}

pub fn on_hash_change(changed: fn()) {
    js::listen(&js_sys::global(), "hashchange", Box::new(move |_| changed()));
}

pub fn on_visible(shown: fn()) {
    let changed = move |_| {
        if text("document.visibilityState") == "visible" {
            shown();
        }
    };
    js::listen(&js::global("document"), "visibilitychange", Box::new(changed));
}

pub fn on_key(pressed: fn(&web_sys::KeyboardEvent)) {
    js::listen(&js_sys::global(), "keydown", Box::new(move |event| pressed(event.unchecked_ref())));
}

fn media(query: &str) -> JsValue {
    js::call(&js_sys::global(), "matchMedia", &[query.into()]).unwrap_or_default()
}

pub fn matches(query: &str) -> bool {
    js::get(&media(query), "matches").is_truthy()
}

/// Calls `changed` now, and whenever the answer changes.
pub fn watch_media(query: &str, changed: fn(bool)) {
    let list = media(query);
    let report = move |source: JsValue| changed(js::get(&source, "matches").is_truthy());
    report(list.clone());
    js::listen(&list, "change", Box::new(report));
}

pub fn set_title(title: &str) {
    js::set(&js::global("document"), "title", &title.into());
}

pub fn print() {
    js::call(&js_sys::global(), "print", &[]);
}

/// Says when printing starts and ends, from our button or from the browser's own menu.
pub fn on_printing(printing: fn(bool)) {
    js::listen(&js_sys::global(), "beforeprint", Box::new(move |_| printing(true)));
    js::listen(&js_sys::global(), "afterprint", Box::new(move |_| printing(false)));
    // Some previews only switch the page to print styles.
    watch_media("print", printing);
}

/// Has the browser ask before the page closes or reloads, whenever `at_risk` says so.
pub fn ask_before_leaving(at_risk: fn() -> bool) {
    let leaving = move |event: JsValue| {
        if at_risk() {
            event.unchecked_ref::<Event>().prevent_default();
            // Browsers from before 2023 look at this instead.
            js::set(&event, "returnValue", &true.into());
        }
    };
    js::listen(&js_sys::global(), "beforeunload", Box::new(leaving));
}

/// Hears each event of this kind before the element that it is for does.
pub fn intercept<E: JsCast + 'static>(kind: &str, heard: fn(&E)) {
    let listener = js::callback(Box::new(move |event| heard(event.unchecked_ref())));
    if let Some(window) = web_sys::window() {
        window.add_event_listener_with_callback_and_bool(kind, listener.unchecked_ref(), true).ok();
    }
}
