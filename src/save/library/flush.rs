//! Writing to the store. Documents that share a step are written whole or not at all.

use std::rc::Rc;

use super::{InStore, Library, Slot, StoreError, key};
use crate::id::DocumentId;

impl Slot {
    /// One that the store has refused is not offered again at every step once the database has it.
    fn waits_for_store(&self) -> bool {
        self.in_store == InStore::NotYet || self.save_error().is_some()
    }
}

impl Library {
    /// Writes what has changed, after a look at what other tabs have done to it.
    pub fn save(&mut self) {
        self.sync_pending();
        self.write_pending();
    }

    /// The same, and tries again all that the store has refused.
    pub fn flush(&mut self) {
        for slot in self.slots.iter_mut().filter(|slot| slot.in_store != InStore::Yes) {
            slot.in_store = InStore::NotYet;
        }
        self.save();
    }

    pub(super) fn sync_pending(&mut self) {
        let unsaved = self.slots.iter().filter(|slot| slot.waits_for_store());
        for id in unsaved.map(|slot| slot.id().clone()).collect::<Vec<_>>() {
            self.sync(&id);
        }
    }

    /// Tries each group on its own, so that one that cannot be saved holds up no other.
    pub(super) fn write_pending(&mut self) {
        if self.batch.is_some() {
            return;
        }
        for group in self.unsaved_groups() {
            let outcome =
                self.write_together(&group).map_or_else(InStore::Refused, |()| InStore::Yes);
            for index in group {
                self.slots[index].in_store = outcome;
            }
        }
    }

    /// The indices of the unsaved documents, with those that share a step together.
    fn unsaved_groups(&self) -> Vec<Vec<usize>> {
        let shares = |one: usize, other: usize| {
            self.slots[one].revision.shared_with.contains_key(self.slots[other].id())
        };
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for index in (0..self.slots.len()).filter(|&index| self.slots[index].waits_for_store()) {
            let linked = |group: &mut Vec<usize>| {
                group.iter().any(|&other| shares(index, other) || shares(other, index))
            };
            let joined = groups.extract_if(.., linked).flatten().chain([index]).collect();
            groups.push(joined);
        }
        groups
    }

    /// On a failure the store is put back as it was.
    fn write_together(&mut self, group: &[usize]) -> Result<(), StoreError> {
        let mut writes: Vec<(DocumentId, Rc<str>)> = Vec::new();
        for slot in group.iter().map(|&index| &self.slots[index]) {
            if self.is_broken(slot.id()) {
                return Err(StoreError::Unreadable);
            }
            let text = slot.document.stored_text(&slot.revision, &mut self.long_lists);
            writes.push((slot.id().clone(), text.into()));
        }
        // What shrinks goes first, to leave room.
        writes
            .sort_by_key(|(id, text)| self.texts.get(id).is_none_or(|old| text.len() > old.len()));
        for (done, (id, text)) in writes.iter().enumerate() {
            if let Err(cause) = self.store.write_shared(&key(id), text) {
                // Backwards, so that each state on the way is one that has fitted before.
                for (id, _) in writes[..done].iter().rev() {
                    self.put_back(id);
                }
                return Err(cause);
            }
        }
        self.texts.extend(writes);
        Ok(())
    }

    fn put_back(&self, id: &DocumentId) {
        match self.texts.get(id) {
            Some(text) => self.store.write(&key(id), text).unwrap_or(()),
            None => self.store.remove(&key(id)),
        }
    }
}
