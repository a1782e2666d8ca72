//! Typed text that was not taken. It stays in its field until it is put right.

use leptos::prelude::*;

use crate::form::Key;
use crate::ui::components::LeakFreeSignal;

#[derive(Clone, PartialEq)]
pub struct InvalidField {
    pub key: Key,
    pub text: String,
    pub reason: String,
}

/// Each screen has one, and so has the open dialog.
#[derive(Clone, Copy)]
pub struct InvalidFields {
    invalid: LeakFreeSignal<Vec<InvalidField>>,
    /// The field that was edited last, which is the only one to say what else that changed.
    pub active_field: LeakFreeSignal<Option<Key>>,
    /// Whether a field takes its text with it when it goes. One on a tab that is left does not.
    pub forgets_removed_fields: bool,
}

impl InvalidFields {
    pub fn for_screen() -> Self {
        Self {
            invalid: LeakFreeSignal::new(Vec::new()),
            active_field: LeakFreeSignal::new(None),
            forgets_removed_fields: false,
        }
    }

    /// In a dialog, a field that has gone cannot be put right, so it must not hold the dialog open.
    pub fn for_dialog() -> Self {
        Self { forgets_removed_fields: true, ..Self::for_screen() }
    }

    pub fn of(self, key: Key) -> Option<InvalidField> {
        self.invalid.read().iter().find(|invalid| invalid.key == key).cloned()
    }

    /// Replaces whatever was refused in this field.
    pub fn set(self, key: Key, invalid: Option<InvalidField>) {
        self.invalid.update(|all| {
            all.retain(|other| other.key != key);
            all.extend(invalid);
        });
    }

    /// Gives up the text of the fields that are `unwanted`.
    pub fn forget(self, unwanted: impl Fn(Key) -> bool) {
        self.invalid.write().retain(|invalid| !unwanted(invalid.key));
    }

    pub fn clear(self) {
        self.invalid.set(Vec::new());
        self.active_field.set(None);
    }

    /// The first refusal, with the name of its field.
    pub fn first_error(self) -> Option<String> {
        self.first_error_in(|_| true)
    }

    /// The same, among the fields that are `wanted`.
    pub fn first_error_in(self, wanted: impl Fn(Key) -> bool) -> Option<String> {
        let first =
            self.invalid.read_untracked().iter().find(|invalid| wanted(invalid.key)).cloned()?;
        Some(format!("{}: {}", first.key.field.label(), first.reason))
    }
}
