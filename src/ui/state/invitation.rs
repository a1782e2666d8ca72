//! The invitation that this tab has opened and has yet to answer.
//!
//! It is kept for the tab, and not in the address, so that it outlasts a reload and the making of a
//! character, and leaves no secret in the browser's history.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::browser::storage;
use crate::id::DocumentId;
use crate::live::Invitation;
use crate::ui::components::LeakFreeSignal;

const KEY: &str = "mettle:invitation";

#[derive(Serialize, Deserialize)]
struct Opened {
    code: String,
    /// The character that was made to answer it.
    made: Option<DocumentId>,
}

#[derive(Clone, Copy)]
pub struct OpenInvitation(LeakFreeSignal<Option<Opened>>);

impl OpenInvitation {
    pub fn load() -> Self {
        Self(LeakFreeSignal::new(storage::kept_for_tab(KEY)))
    }

    pub fn get(self) -> Option<Invitation> {
        Invitation::from_code(&self.0.read().as_ref()?.code).ok()
    }

    pub fn open(self, invitation: &Invitation) {
        self.keep(Some(Opened { code: invitation.code(), made: None }));
    }

    pub fn close(self) {
        self.keep(None);
    }

    /// The character that was made to answer it, who may be only half made.
    pub fn made(self) -> Option<DocumentId> {
        self.0.read_untracked().as_ref()?.made.clone()
    }

    pub fn set_made(self, id: DocumentId) {
        let code = self.0.read_untracked().as_ref().map(|opened| opened.code.clone());
        self.keep(code.map(|code| Opened { code, made: Some(id) }));
    }

    fn keep(self, opened: Option<Opened>) {
        storage::keep_for_tab(KEY, opened.as_ref());
        self.0.set(opened);
    }
}
