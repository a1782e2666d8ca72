//! The keys that drive the pad and the history.

use leptos::prelude::*;
use mettle::play::Command;
use web_sys::KeyboardEvent;

use super::history::revert;
use super::pad_state;
use super::state::app;
use super::widgets::dialog;
use crate::browser::dom;

pub fn pressed(event: &KeyboardEvent) {
    let (key, control) = (event.key().to_ascii_lowercase(), event.ctrl_key() || event.meta_key());
    // A field keeps its own keys, its own undo included. The pad's is not such a field.
    let in_field =
        dom::focus_matches("input, textarea, select") && !dom::focus_matches(".keyed input");
    if in_field || event.alt_key() || dialog::is_open() || app().screen.get().id().is_none() {
        return;
    }
    match key.as_bytes() {
        [b'z' | b'y'] if control => {
            event.prevent_default();
            revert(if key == "y" || event.shift_key() { &Command::Redo } else { &Command::Undo });
        }
        // The digit then lands in the input that has just taken the focus.
        [b'0'..=b'9'] | b"backspace" if !control => dom::focus(&[".keyed input"]),
        b"escape" => {
            pad_state::clear();
            app().selection.set(Vec::new());
        }
        _ => {}
    }
}
