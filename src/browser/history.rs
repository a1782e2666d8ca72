//! The address, and the browser's Back and Forward.

use leptos::prelude::{location, window};
use wasm_bindgen::JsValue;

/// The state of an entry that was added for a dialog.
const FOR_DIALOG: &str = "dialog";

/// What going to an address does to the browser's history.
#[derive(Clone, Copy)]
pub enum Navigation {
    Push,
    /// Back skips the page that is left.
    Replace,
}

pub fn hash() -> String {
    location().hash().unwrap_or_default()
}

/// The app's own address, with no fragment.
pub fn address() -> String {
    location().origin().unwrap_or_default() + &location().pathname().unwrap_or_default()
}

pub fn go(hash: &str, navigation: Navigation) {
    match navigation {
        Navigation::Push => location().assign(hash).ok(),
        Navigation::Replace => location().replace(hash).ok(),
    };
}

/// Whether the current entry is one that [`add_dialog_entry`] made.
pub fn is_dialog_entry() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == FOR_DIALOG)
}

/// Adds an entry with the same address, for Back to use up.
pub fn add_dialog_entry() {
    window().history().and_then(|history| history.push_state(&JsValue::from(FOR_DIALOG), "")).ok();
}

/// Goes this many entries forward, or under 0, back.
pub fn skip(entries: i32) {
    window().history().and_then(|history| history.go_with_delta(entries)).ok();
}
