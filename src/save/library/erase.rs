//! Erasing for good. A tombstone stays in both stores, so that no older copy can come back.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Library, Slot, key};
use crate::id::DocumentId;
use crate::linked::Erasure;
use crate::save::format::Revision;

const PREFIX: &str = "mettle:erased:";
/// Starts an entry of a tombstone that is for linked devices, and is no origin.
const LINKED: &str = "linked:";

fn tombstone_of(erasure: &Erasure) -> String {
    // Cannot fail: it is all numbers.
    format!("{LINKED}{}", serde_json::to_string(erasure).unwrap_or_default())
}

/// The id that a key of the store is the tombstone of, if it is one.
pub(super) fn erased_id(key: &str) -> Option<DocumentId> {
    key.strip_prefix(PREFIX).map(DocumentId::from)
}

impl Library {
    /// Erases a document that is in the bin, with its whole log.
    pub(crate) fn purge(&mut self, id: &DocumentId) {
        self.sync(id);

        if let Some(slot) = self.slot(id).filter(|slot| slot.document.record.deleted.is_some()) {
            let erasure =
                slot.document.version.as_ref().map(|version| tombstone_of(&version.erasure()));
            self.erase(id, [slot.revision.origin.clone()].into_iter().chain(erasure).collect());
        }
    }

    /// What has been erased under this id on any linked device, as far as this one knows.
    pub(crate) fn erasures_of(&self, id: &DocumentId) -> impl Iterator<Item = Erasure> {
        let texts = self.erased.get(id).into_iter().flatten();
        texts.filter_map(|text| serde_json::from_str(text.strip_prefix(LINKED)?).ok())
    }

    /// Every id that has a tombstone, once [`Self::load_tombstones`] has read them.
    pub(crate) fn erased_ids(&self) -> impl Iterator<Item = &DocumentId> {
        self.erased.keys()
    }

    pub(crate) fn load_tombstones(&mut self) {
        for id in self.store.keys().iter().filter_map(|key| erased_id(key)) {
            self.apply_erasures(&id, BTreeSet::new());
        }
    }

    /// Erases what a linked device has erased. Play that the other never had is set aside in the bin.
    pub(crate) fn follow_erasure(&mut self, id: &DocumentId, erasure: &Erasure, now: i64) {
        self.sync(id);
        let version =
            |slot: &Slot| slot.document.version.clone().filter(|one| one.is_erased_by(erasure));
        let erased = self.slot(id).and_then(|slot| Some((slot.clone(), version(slot)?)));
        let mut tombstones = BTreeSet::from([tombstone_of(erasure)]);
        if let Some((mut slot, version)) = erased {
            tombstones.insert(slot.revision.origin.clone());
            if version.has_more_than(erasure) {
                Rc::make_mut(&mut slot.document).record.deleted = Some(now);
                self.keep_as_conflict_copy(slot);
            }
        }
        if self.erased.get(id).is_none_or(|known| !known.is_superset(&tombstones)) {
            self.erase(id, tombstones);
        }
    }

    /// Erases a text that cannot be read. A sound copy of the same document stays.
    pub fn purge_unreadable(&mut self, id: &DocumentId) {
        self.sync(id);
        let Some(broken) = self.broken.extract_if(.., |broken| broken.id == *id).last() else {
            return;
        };
        self.remove_from_store(id);
        if self.get(id).is_none() {
            self.erase(id, [Revision::in_text(&broken.text).origin].into());
        }
        self.flush();
    }

    fn erase(&mut self, id: &DocumentId, origins: BTreeSet<String>) {
        self.uncommitted_erasures.insert(id.clone());
        self.apply_erasures(id, origins);
        // There may now be room for something that was refused.
        self.flush();
    }

    pub(super) fn remove_from_store(&mut self, id: &DocumentId) {
        self.store.remove(&key(id));
        self.texts.remove(id);
    }

    pub(super) fn is_erased(&self, id: &DocumentId, revision: &Revision) -> bool {
        self.erased.get(id).is_some_and(|origins| origins.contains(&revision.origin))
    }

    /// Takes every copy of an erased document out of memory and the store.
    ///
    /// `origins` adds to those that the store's tombstone lists. Says whether any copy went.
    pub(super) fn apply_erasures(&mut self, id: &DocumentId, origins: BTreeSet<String>) -> bool {
        let tombstone = format!("{PREFIX}{id}");
        let stored = self.store.read(&tombstone).and_then(|text| serde_json::from_str(&text).ok());
        let stored: BTreeSet<String> = stored.unwrap_or_default();
        if stored.is_empty() && origins.is_empty() && !self.erased.contains_key(id) {
            return false;
        }
        let all = self.erased.entry(id.clone()).or_default();
        all.extend(origins.into_iter().chain(stored.clone()));
        // Cannot fail: it is a list of texts.
        let text = (*all != stored).then(|| serde_json::to_string(all).unwrap_or_default());
        // The tombstone goes first, or another tab would take the removal for a wipe.
        let unwritten = text.filter(|text| self.store.write(&tombstone, text).is_err());

        let is_erased = |text: &str| self.is_erased(id, &Revision::in_text(text));
        let in_store = self.store.read(&key(id)).is_some_and(|text| is_erased(&text));
        let is_broken =
            self.broken.iter().any(|broken| broken.id == *id && is_erased(&broken.text));
        let in_memory = self.slot(id).is_some_and(|slot| self.is_erased(id, &slot.revision));
        if in_store {
            self.remove_from_store(id);
        }
        self.broken.retain(|broken| !(is_broken && broken.id == *id));
        self.slots.retain(|slot| !(in_memory && slot.id() == id));
        // A store that was full may have room by now. If not, the database has the tombstone.
        if let Some(text) = unwritten {
            self.store.write(&tombstone, &text).ok();
        }
        in_store || is_broken || in_memory
    }
}
