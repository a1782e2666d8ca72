//! Which dialog is open. There is only ever one, which the screen's frame draws.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;

use super::{InvalidFields, Messages, unique_id};
use crate::ui::components::LeakFreeSignal;

type Draft = Box<dyn Any + Send + Sync>;
type OnDismiss = Arc<dyn Fn() + Send + Sync>;
type LossWarning = Arc<dyn Fn() -> Option<String> + Send + Sync>;

#[derive(Clone)]
pub struct OpenDialog {
    id: u32,
    pub title: String,
    pub body: ViewFn,
    pub fills_page: bool,
}

impl PartialEq for OpenDialog {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Clone, Copy)]
pub struct Dialogs {
    pub shown: LeakFreeSignal<Option<OpenDialog>>,
    pub invalid_fields: InvalidFields,
    loss_warning: StoredValue<Option<LossWarning>>,
    /// What was entered in dialogs that were dismissed, until they are opened again.
    drafts: StoredValue<BTreeMap<String, Draft>>,
    on_dismiss: StoredValue<Option<OnDismiss>>,
    messages: Messages,
}

/// The app's dialogs.
pub fn use_dialogs() -> Dialogs {
    expect_context()
}

impl Dialogs {
    pub fn new(messages: Messages) -> Self {
        Self {
            shown: LeakFreeSignal::new(None),
            invalid_fields: InvalidFields::for_dialog(),
            loss_warning: StoredValue::new(None),
            drafts: StoredValue::default(),
            on_dismiss: StoredValue::new(None),
            messages,
        }
    }

    pub fn is_open(self) -> bool {
        self.shown.read().is_some()
    }

    /// Takes the place of any that is open.
    ///
    /// The `body` can outlive the control that opens it, so it must hold plain values and handles
    /// from context, and none of that control's signals.
    pub fn open(self, title: impl Into<String>, body: impl Into<ViewFn>) {
        self.open_sized(title.into(), body.into(), false);
    }

    /// The same, for a dialog that takes the whole window.
    pub fn open_page(self, title: impl Into<String>, body: impl Into<ViewFn>) {
        self.open_sized(title.into(), body.into(), true);
    }

    fn open_sized(self, title: String, body: ViewFn, fills_page: bool) {
        if !self.report_invalid_field() {
            self.messages.clear();
            self.show(Some(OpenDialog { id: unique_id(), title, body, fills_page }));
        }
    }

    pub fn close(self) {
        if self.shown.read_untracked().is_some() {
            self.show(None);
        }
    }

    /// Closes, unless a field holds something that was refused.
    pub fn close_if_valid(self) {
        if !self.report_invalid_field() {
            self.close();
        }
    }

    /// Closes by the cross, Escape, the backdrop or Back. If typing would be lost, the first try says so.
    pub fn dismiss(self) {
        let loss_warning = || self.loss_warning.get_value().and_then(|loss_warning| loss_warning());
        let loss = self.invalid_fields.first_error().or_else(loss_warning);
        if loss.is_some_and(|loss| {
            !self.messages.confirm_by_repeating(&format!("{loss} To give it up, close again."))
        }) {
            return;
        }
        if let Some(on_dismiss) = self.on_dismiss.get_value() {
            on_dismiss();
        }
        self.close();
    }

    /// A value for the open dialog to edit. If the dialog is dismissed, it is kept under this `key`.
    pub fn draft<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        key: String,
        blank: T,
    ) -> LeakFreeSignal<T> {
        let kept = self.drafts.write_value().remove(&key).and_then(|kept| kept.downcast().ok());
        let draft = LeakFreeSignal::new(kept.map_or_else(|| blank.clone(), |kept| *kept));
        self.on_dismiss(move || {
            if let Some(entered) = draft.try_get_untracked().filter(|value| *value != blank) {
                self.drafts.write_value().insert(key.clone(), Box::new(entered));
                self.messages.say("What you entered is kept, for when you open that again.");
            }
        });
        draft
    }

    /// Sets the one callback that runs if the open dialog is dismissed, and not finished.
    pub fn on_dismiss(self, act: impl Fn() + Send + Sync + 'static) {
        self.on_dismiss.set_value(Some(Arc::new(act)));
    }

    /// Sets what says, as the open dialog is dismissed, whether anything typed would be lost.
    pub fn set_loss_warning(
        self,
        loss_warning: impl Fn() -> Option<String> + Send + Sync + 'static,
    ) {
        self.loss_warning.set_value(Some(Arc::new(loss_warning)));
    }

    /// Whether a field of the open dialog holds something that was refused. If so, it says why.
    pub fn report_invalid_field(self) -> bool {
        self.invalid_fields
            .first_error()
            .map(|first_error| self.messages.say(first_error))
            .is_some()
    }

    fn show(self, shown: Option<OpenDialog>) {
        self.invalid_fields.clear();
        self.loss_warning.set_value(None);
        self.on_dismiss.set_value(None);
        self.shown.set(shown);
        self.messages.restore_focus();
    }
}
