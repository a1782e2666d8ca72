//! Reading the store, and noticing what other tabs have done to it.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::erase::erased_id;
use super::merge::Source;
use super::{InStore, Library, id_of, key, onlooker, this_device};
use crate::id::DocumentId;

impl Library {
    /// Reads a document and those that are related to it, unless they have been read already.
    pub fn load(&mut self, id: &DocumentId) {
        if !self.has_loaded_all {
            self.read_once(id);
            for related in self.related_to(id) {
                self.read_once(&related);
            }
        }
    }

    /// Reads every document that has not been read yet. A list of them is not complete before this.
    pub fn load_rest(&mut self) {
        if !std::mem::replace(&mut self.has_loaded_all, true) {
            for id in self.stored_ids() {
                self.read_once(&id);
            }
        }
    }

    /// Reads one more document, and says whether there may be others.
    pub fn load_next(&mut self) -> bool {
        match self.stored_ids().into_iter().find(|id| !self.texts.contains_key(id)) {
            Some(id) => _ = self.sync(&id),
            None => self.has_loaded_all = true,
        }
        !self.has_loaded_all
    }

    fn read_once(&mut self, id: &DocumentId) {
        if !self.texts.contains_key(id) {
            self.sync(id);
        }
    }

    pub(super) fn stored_ids(&self) -> Vec<DocumentId> {
        self.store.keys().iter().filter_map(|key| id_of(key)).collect()
    }

    fn related_to(&self, id: &DocumentId) -> Vec<DocumentId> {
        self.get(id).into_iter().flat_map(|document| document.record.related()).cloned().collect()
    }

    /// Rereads every document, and says whether any had changed.
    pub fn sync_all(&mut self) -> bool {
        self.has_loaded_all = true;
        self.sync_again()
    }

    /// Rereads as much as has been read so far, and says whether any of it had changed.
    pub fn sync_again(&mut self) -> bool {
        let mut ids = if self.has_loaded_all { self.stored_ids() } else { Vec::new() };
        let in_memory = self.documents().map(|document| &document.record.id);
        let known: BTreeSet<_> = in_memory.chain(self.texts.keys()).collect();
        let rest: Vec<_> = known.into_iter().filter(|id| !ids.contains(id)).cloned().collect();
        ids.extend(rest);
        ids.iter().fold(self.sync_this_device(), |changed, id| self.sync_and_read(id) | changed)
    }

    /// Rereads what is under one key, and says whether that changed anything.
    pub fn sync_key(&mut self, key: &str) -> bool {
        match erased_id(key) {
            None if key == onlooker::KEY => self.sync_onlooker(),
            None if key == this_device::KEY => self.sync_this_device(),
            Some(id) => self.apply_erasures(&id, BTreeSet::new()),
            None => id_of(key).is_some_and(|id| self.sync_and_read(&id)),
        }
    }

    fn sync_and_read(&mut self, id: &DocumentId) -> bool {
        let changed = self.sync(id);
        self.load(id);
        changed
    }

    pub(crate) fn sync_with_related(&mut self, id: &DocumentId) -> bool {
        let changed = self.sync(id);
        self.related_to(id).iter().fold(changed, |changed, id| self.sync(id) | changed)
    }

    pub(crate) fn sync(&mut self, id: &DocumentId) -> bool {
        if self.texts.get(id).is_some_and(|text| self.store.holds(&key(id), text)) {
            return false;
        }
        let was_erased = self.apply_erasures(id, BTreeSet::new());
        let stored: Option<Rc<str>> = self.store.read(&key(id)).map(Rc::from);
        if stored.as_ref() == self.texts.get(id) {
            return was_erased;
        }
        self.broken.retain(|broken| broken.id != *id);
        if let Some(text) = stored {
            self.texts.insert(id.clone(), text.clone());
            self.merge_text(id, text, Source::Store);
        } else {
            self.texts.remove(id);
            // It has no tombstone, so the store was wiped, and the database may have been too.
            if let Some(slot) = self.slot_mut(id) {
                (slot.in_store, slot.uncommitted) = (InStore::NotYet, true);
            }
        }
        true
    }
}
