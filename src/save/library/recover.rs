//! Bringing the two stores level, on opening and whenever the database turns out to be ahead.

use std::collections::{BTreeMap, BTreeSet};

use super::erase::erased_id;
use super::merge::{Source, read_slot};
use super::{IndexEntry, Library, Slot, key};
use crate::id::DocumentId;
use crate::save::format::Revision;

/// All that the database holds, in brief.
pub type Index = BTreeMap<DocumentId, IndexEntry>;

impl Library {
    /// Compares the store with the database, and returns the ids whose texts [`Self::recover`] needs.
    ///
    /// It erases what either has a tombstone for. What only the store has goes in the next commit.
    pub fn compare(&mut self, index: &Index) -> Vec<DocumentId> {
        let mut ids: BTreeSet<DocumentId> = index.keys().cloned().collect();
        ids.extend(self.stored_ids());
        ids.extend(self.store.keys().iter().filter_map(|key| erased_id(key)));
        ids.extend(self.slots.iter().map(Slot::id).chain(self.erased.keys()).cloned());
        let mut wanted = Vec::new();
        for id in ids {
            let IndexEntry { revision, erased } = index.get(&id).cloned().unwrap_or_default();
            self.apply_erasures(&id, erased.clone());
            if self.erased.get(&id).is_some_and(|all| *all != erased) {
                self.uncommitted_erasures.insert(id.clone());
            }
            let theirs = revision.filter(|revision| !self.is_erased(&id, revision));
            if theirs.as_ref().zip(self.revision_of(&id)).is_some_and(|(a, b)| a.is_same_as(&b)) {
                // Only their texts can tell two such copies apart.
                if theirs.is_some_and(|revision| revision.is_uncounted()) {
                    wanted.push(id);
                }
                continue;
            }
            self.sync(&id);
            if theirs.is_some() {
                wanted.push(id);
            } else if let Some(slot) = self.slot_mut(&id) {
                slot.uncommitted = true;
            }
        }
        wanted
    }

    /// The revision of a sound document, which need not have been read.
    fn revision_of(&self, id: &DocumentId) -> Option<Revision> {
        match self.slot(id) {
            Some(slot) => Some(slot.revision.clone()),
            None if self.is_broken(id) => None,
            None => self.store.read(&key(id)).map(|text| Revision::in_text(&text)),
        }
    }

    /// Takes in the database's texts of the documents that [`Self::compare`] asked for.
    pub fn recover(&mut self, texts: &[(DocumentId, String)]) {
        let differs = |(id, text): &&(_, String)| self.store.read(&key(id)).as_ref() != Some(text);
        let texts: Vec<_> = texts.iter().filter(differs).collect();
        for (id, text) in &texts {
            self.sync(id);
            self.merge_text(id, text.as_str().into(), Source::Database);
        }
        // Going back on one document can leave another with half a step.
        let mut rest = texts.clone();
        while let Some(index) = rest.iter().position(|(id, _)| self.has_half_a_step(id)) {
            let (id, text) = rest.swap_remove(index);
            self.go_back_to(id, text);
        }
        for (id, _) in texts {
            self.load(id);
        }
        self.save();
    }

    /// Whether it has a step that neither store has for another of that step's documents.
    ///
    /// The store has no transactions, so a browser that is killed between two writes leaves it so.
    fn has_half_a_step(&self, id: &DocumentId) -> bool {
        let Some(slot) = self.slot(id).filter(|slot| slot.uncommitted) else { return false };
        slot.revision.shared_with.iter().any(|(other, &count)| {
            !self.erased.contains_key(other)
                && self.revision_of(other).is_some_and(|theirs| theirs.count() < count)
        })
    }

    /// Takes the database's copy. One that has more than the half step is kept beside it.
    fn go_back_to(&mut self, id: &DocumentId, text: &str) {
        let (Ok(older), Some(torn)) = (read_slot(id, text, Source::Database), self.slot(id)) else {
            return;
        };
        if torn.revision.count() > older.revision.count().saturating_add(1) {
            self.keep_as_conflict_copy(torn.clone());
        }
        self.put(older);
    }
}
