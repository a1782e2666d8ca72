//! Typed text that was not taken. It stays in its field until it is put right.

use leptos::prelude::*;
use mettle::rules::Key;

use crate::ui::components::SharedSignal;

#[derive(Clone, PartialEq)]
pub struct Refused {
    pub key: Key,
    pub text: String,
    pub reason: String,
}

/// Each screen has one, and so has the open dialog.
#[derive(Clone, Copy)]
pub struct Refusals {
    refused: SharedSignal<Vec<Refused>>,
    /// The field that was edited last, which is the only one to say what else that changed.
    pub latest: SharedSignal<Option<Key>>,
    /// Whether a field takes its text with it when it goes. One on a tab that is left does not.
    pub ends_with_field: bool,
}

impl Refusals {
    pub fn for_screen() -> Self {
        Self {
            refused: SharedSignal::new(Vec::new()),
            latest: SharedSignal::new(None),
            ends_with_field: false,
        }
    }

    /// In a dialog, a field that has gone cannot be put right, so it must not hold the dialog open.
    pub fn for_dialog() -> Self {
        Self { ends_with_field: true, ..Self::for_screen() }
    }

    pub fn of(self, key: Key) -> Option<Refused> {
        self.refused.read().iter().find(|refused| refused.key == key).cloned()
    }

    /// Replaces whatever was refused in this field.
    pub fn set(self, key: Key, refused: Option<Refused>) {
        self.refused.update(|all| {
            all.retain(|other| other.key != key);
            all.extend(refused);
        });
    }

    /// Gives up the text of the fields that are `unwanted`.
    pub fn forget(self, unwanted: impl Fn(Key) -> bool) {
        self.refused.write().retain(|refused| !unwanted(refused.key));
    }

    pub fn clear(self) {
        self.refused.set(Vec::new());
        self.latest.set(None);
    }

    /// The first refusal, with the name of its field.
    pub fn complaint(self) -> Option<String> {
        self.complaint_about(|_| true)
    }

    /// The same, among the fields that are `wanted`.
    pub fn complaint_about(self, wanted: impl Fn(Key) -> bool) -> Option<String> {
        let first =
            self.refused.read_untracked().iter().find(|refused| wanted(refused.key)).cloned()?;
        Some(format!("{}: {}", first.key.field.label(), first.reason))
    }
}
