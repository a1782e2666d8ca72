//! The keys that drive the pad and the history.

use leptos::html;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::browser::events::listen;
use crate::browser::page;
use crate::history::Command;
use crate::ui::state::Session;

/// Hears each key in lower case, unless it is a dialog's or a field's. A field has its own undo.
fn on_key(session: Session, pressed: impl Fn(&str, &KeyboardEvent) + 'static) {
    listen(&window(), "keydown", move |event: &KeyboardEvent| {
        if !page::is_typing() && !event.alt_key() && !session.dialogs().is_open() {
            pressed(&event.key().to_ascii_lowercase(), event);
        }
    });
}

fn has_control(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key()
}

/// Undo, redo, and Escape to clear the pad and the selection.
pub fn use_shortcuts(session: Session) {
    on_key(session, move |key, event| match key {
        "z" | "y" if has_control(event) => {
            event.prevent_default();
            session.dispatch(if key == "y" || event.shift_key() {
                &Command::Redo
            } else {
                &Command::Undo
            });
        }
        "escape" => {
            session.clear_pad();
            session.deselect();
        }
        _ => {}
    });
}

/// Hears Escape, unless it is a dialog's or a field's.
pub fn on_escape(session: Session, pressed: impl Fn() + 'static) {
    on_key(session, move |key, _| {
        if key == "escape" {
            pressed();
        }
    });
}

/// Gives this input the focus when a digit is typed anywhere, so that the digit lands in it.
pub fn focus_on_digit_key(session: Session, input: NodeRef<html::Input>) {
    on_key(session, move |key, event| {
        if matches!(key.as_bytes(), [b'0'..=b'9'] | b"backspace") && !has_control(event) {
            input.get_untracked().map(|input| input.focus());
        }
    });
}
