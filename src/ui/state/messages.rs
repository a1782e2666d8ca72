//! What the app has to say in passing.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::clipboard;
use crate::ui::components::LeakFreeSignal;

#[derive(Clone, Copy)]
pub struct Messages {
    /// A refusal or a confirmation, until the next step.
    pub notice: LeakFreeSignal<String>,
    /// What to say on the screen that the app is about to go to.
    on_arrival: StoredValue<String>,
    /// For screen readers only.
    pub announcement: LeakFreeSignal<String>,
    /// Notified by [`Self::restore_focus`].
    pub focus_requests: LeakFreeSignal<()>,
}

/// The app's messages.
pub fn use_messages() -> Messages {
    expect_context()
}

impl Messages {
    pub fn new() -> Self {
        Self {
            notice: LeakFreeSignal::new(String::new()),
            on_arrival: StoredValue::new(String::new()),
            announcement: LeakFreeSignal::new(String::new()),
            focus_requests: LeakFreeSignal::new(()),
        }
    }

    pub fn say(self, message: impl ToString) {
        self.notice.set(message.to_string());
    }

    pub fn say_on_arrival(self, message: String) {
        self.on_arrival.set_value(message);
    }

    /// The address has changed, which ends whatever was said at the last one.
    pub fn arrive(self) {
        self.say(std::mem::take(&mut *self.on_arrival.write_value()));
    }

    pub fn clear(self) {
        if !self.notice.read_untracked().is_empty() {
            self.say("");
        }
    }

    /// Gives a warning. Returns true if it was already showing, so that a second try confirms.
    pub fn confirm_by_repeating(self, warning: &str) -> bool {
        let was_warned = *self.notice.read_untracked() == warning;
        self.say(if was_warned { "" } else { warning });
        was_warned
    }

    /// Asks the frame to place the focus again, if a redraw takes away the control that has it.
    pub fn restore_focus(self) {
        self.focus_requests.notify();
    }

    pub fn announce(self, words: String) {
        // A screen reader passes over a text that has not changed.
        self.announcement.update(|old| *old = if *old == words { words + "." } else { words });
    }

    /// Copies a text, and says how that went.
    pub fn copy(self, noun: &'static str, text: String) {
        spawn_local(async move {
            if clipboard::copy(&text).await {
                self.say(format!("The {noun} is copied."));
            } else {
                self.say(format!("This page may not copy. Select the {noun} and copy it."));
            }
        });
    }
}
