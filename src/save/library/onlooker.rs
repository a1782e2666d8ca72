//! This device as an onlooker at a live table. It takes no steps, so it needs no document.

use super::{Library, TextStore};
use crate::role::Guest;

pub(super) const KEY: &str = "mettle:onlooker";

pub(super) fn read(store: &dyn TextStore) -> Option<Guest> {
    serde_json::from_str(&store.read(KEY)?).ok()
}

impl Library {
    pub(crate) fn onlooker(&self) -> Option<&Guest> {
        self.onlooker.as_ref()
    }

    /// If the store refuses it, it lasts until the page closes, and then the onlooker asks again.
    pub(crate) fn set_onlooker(&mut self, onlooker: Option<Guest>) {
        match onlooker.as_ref().and_then(|guest| serde_json::to_string(guest).ok()) {
            Some(text) => self.store.write(KEY, &text).unwrap_or(()),
            None => self.store.remove(KEY),
        }
        self.onlooker = onlooker;
    }

    /// Rereads it after another tab has written, and says whether it had changed.
    pub(super) fn sync_onlooker(&mut self) -> bool {
        let stored = read(&*self.store);
        stored != std::mem::replace(&mut self.onlooker, stored.clone())
    }
}
