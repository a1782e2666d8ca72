//! The address, and the browser's Back and Forward.

use std::cell::RefCell;

use leptos::prelude::{location, queue_microtask, window};

/// Browsers keep 50 entries, and cannot go back past the oldest.
const MAX_DEPTH: i32 = 30;

thread_local! {
    /// The address to put in place of an entry that the browser is on its way back to.
    static REPLACEMENT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// What going to an address does to the browser's history.
#[derive(Clone, Copy)]
pub enum Navigation {
    Push,
    /// Goes on to another stage of the same task, such as making a character.
    NextStage,
    /// Back skips the page that is left, with all its stages and dialogs.
    Replace,
}

/// What the app notes in an entry of the history.
#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Entry {
    is_dialog: bool,
    /// How many entries under this one belong to the same task.
    depth: i32,
}

impl Entry {
    fn current() -> Self {
        let state = window().history().and_then(|history| history.state()).ok();
        let text = state.and_then(|state| state.as_string());
        text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    fn to_state(&self) -> wasm_bindgen::JsValue {
        serde_json::to_string(self).unwrap_or_default().into()
    }
}

pub fn hash() -> String {
    location().hash().unwrap_or_default()
}

/// The app's own address, with no fragment.
pub fn address() -> String {
    location().origin().unwrap_or_default() + &location().pathname().unwrap_or_default()
}

pub fn go(to: &str, navigation: Navigation) {
    let depth = Entry::current().depth;
    match navigation {
        Navigation::Push => _ = location().assign(to),
        Navigation::NextStage if to == hash() => {}
        Navigation::NextStage => {
            let adds_entry = depth < MAX_DEPTH;
            if adds_entry { location().assign(to) } else { location().replace(to) }.ok();
            let entry = Entry { is_dialog: false, depth: depth + i32::from(adds_entry) };
            window()
                .history()
                .and_then(|history| history.replace_state(&entry.to_state(), ""))
                .ok();
        }
        Navigation::Replace if depth == 0 => _ = location().replace(to),
        Navigation::Replace => {
            if REPLACEMENT.replace(Some(to.into())).is_none() {
                skip(-depth);
            }
        }
    }
}

/// Finishes a [`Navigation::Replace`] that had to go back first, and says whether there was one.
pub fn finish_replacing() -> bool {
    // Not at once: the browser would announce it to a listener that is still running.
    let replace = |to: String| queue_microtask(move || _ = location().replace(&to));
    REPLACEMENT.take().map(replace).is_some()
}

/// Whether the current entry is one that [`add_dialog_entry`] made.
pub fn is_dialog_entry() -> bool {
    Entry::current().is_dialog
}

/// Adds an entry with the same address, for Back to use up.
pub fn add_dialog_entry() {
    let entry = Entry { is_dialog: true, depth: Entry::current().depth + 1 };
    window().history().and_then(|history| history.push_state(&entry.to_state(), "")).ok();
}

/// Goes this many entries forward, or under 0, back.
pub fn skip(entries: i32) {
    window().history().and_then(|history| history.go_with_delta(entries)).ok();
}
