//! What the app has to say in passing.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::clipboard;
use crate::ui::components::SharedSignal;

#[derive(Clone, Copy)]
pub struct Messages {
    /// A refusal or a confirmation, until the next step.
    pub notice: SharedSignal<String>,
    /// What to say on the screen that the app is about to go to.
    on_arrival: StoredValue<String>,
    /// For screen readers only.
    pub announcement: SharedSignal<String>,
    /// Notified when a redraw may have taken away the control that had the focus.
    pub redrawn: SharedSignal<()>,
}

/// The app's messages.
pub fn use_messages() -> Messages {
    expect_context()
}

impl Messages {
    pub fn new() -> Self {
        Self {
            notice: SharedSignal::new(String::new()),
            on_arrival: StoredValue::new(String::new()),
            announcement: SharedSignal::new(String::new()),
            redrawn: SharedSignal::new(()),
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

    /// Gives a warning, and says whether the player has seen it already and so is insisting.
    pub fn confirm_by_repeating(self, warning: &str) -> bool {
        let was_warned = *self.notice.read_untracked() == warning;
        self.say(if was_warned { "" } else { warning });
        was_warned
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
