//! What is sent to the database: all that has changed, for one transaction.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{InStore, Library, Slot};
use crate::history::{Line, PAGE_LINES};
use crate::id::DocumentId;
use crate::save::format::{LongLists, Revision};

/// What the database knows of one id, beside its document. It is small, so all are read on opening.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct IndexEntry {
    /// `None` while no document has the id.
    pub(super) revision: Option<Revision>,
    /// The origins of the documents that had it and were erased.
    pub(super) erased: BTreeSet<String>,
}

impl IndexEntry {
    /// One that cannot be read says nothing, so that its document is written again.
    pub fn from_text(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or_default()
    }

    pub fn to_text(&self) -> String {
        // Cannot fail: every key is text.
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// The database holds something that this tab has not seen, so a commit must not go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Conflict;

/// A document to write.
#[derive(Debug, Clone)]
pub struct Write {
    pub text: Rc<str>,
    /// The pages that its log adds to the archive, each with its number.
    pub pages: Vec<(usize, String)>,
    /// How many pages its log had archived before those.
    archived: usize,
    revision: Revision,
    /// The lines of those pages.
    lines: Vec<Arc<Line>>,
}

/// What a commit does to one id.
#[derive(Debug, Clone)]
pub struct Update {
    pub id: DocumentId,
    pub write: Option<Write>,
    erased: BTreeSet<String>,
}

impl Update {
    /// Whose pages, and how many, a document that is new to the database starts with.
    ///
    /// They must be copied before the commit does anything else, which might overwrite them.
    pub fn pages_to_copy(&self, entry: &IndexEntry) -> Option<(&DocumentId, usize)> {
        let write = self.write.as_ref().filter(|write| write.archived > 0)?;
        let source = write.revision.split_from.as_ref().filter(|_| entry.revision.is_none())?;
        Some((source, write.archived))
    }

    /// Whether the document that the database has for this id was erased.
    pub fn erases(&self, entry: &IndexEntry) -> bool {
        entry.revision.as_ref().is_some_and(|stored| self.erased.contains(&stored.origin))
    }

    /// Brings the database's entry up to date, unless the write would undo what is there.
    ///
    /// Says whether the document and the pages that are there must first be deleted.
    pub fn apply_to(&self, entry: &mut IndexEntry) -> Result<bool, Conflict> {
        entry.erased.extend(self.erased.iter().cloned());
        let erased = entry.revision.take_if(|stored| entry.erased.contains(&stored.origin));
        if let Some(Write { revision, .. }) = &self.write {
            let is_newer = entry.revision.as_ref().is_none_or(|stored| revision.includes(stored));
            if !is_newer || entry.erased.contains(&revision.origin) {
                return Err(Conflict);
            }
            entry.revision = Some(revision.clone());
        }
        Ok(erased.is_some())
    }
}

/// The updates of one transaction. Every document of a step is in the same one.
#[derive(Debug, Clone)]
pub struct Commit {
    pub updates: Vec<Update>,
    /// The store lacks some of it, so other tabs can only learn of it from the database.
    pub is_only_in_database: bool,
}

impl Commit {
    /// Whether it carries any tombstone.
    pub fn has_erasures(&self) -> bool {
        self.updates.iter().any(|update| !update.erased.is_empty())
    }

    /// Whether any log will be the shorter for it.
    pub fn archives_lines(&self) -> bool {
        self.updates.iter().flat_map(|update| &update.write).any(|write| !write.pages.is_empty())
    }
}

impl Library {
    /// All that the database has yet to be given, if there is anything.
    pub fn next_commit(&self) -> Option<Commit> {
        let slots = || self.slots.iter().filter(|slot| slot.uncommitted);
        let ids: BTreeSet<_> = slots().map(Slot::id).chain(&self.uncommitted_erasures).collect();
        let update = |id: &DocumentId| Update {
            id: id.clone(),
            write: slots().find(|slot| slot.id() == id).map(|slot| self.write_for(slot)),
            erased: self.erased.get(id).cloned().unwrap_or_default(),
        };
        (!ids.is_empty()).then(|| Commit {
            updates: ids.into_iter().map(update).collect(),
            is_only_in_database: self.save_error().is_some()
                || !self.uncommitted_erasures.is_empty(),
        })
    }

    /// Whether this document is on disk as it stands. Without a database, the store has to do.
    pub(crate) fn is_durable(&self, id: &DocumentId, has_database: bool) -> bool {
        self.slot(id).is_none_or(|slot| {
            !slot.uncommitted || (!has_database && slot.in_store == InStore::Yes)
        })
    }

    fn write_for(&self, slot: &Slot) -> Write {
        let history = &slot.document.record.history;
        let lines = history.lines_to_archive().to_vec();
        let text = match self.texts.get(slot.id()) {
            Some(text) if slot.in_store == InStore::Yes && lines.is_empty() => text.clone(),
            _ => {
                let mut shorter = (*slot.document).clone();
                shorter.record.history.forget_archived(history.archived, &lines);
                shorter.stored_text(&slot.revision, &mut LongLists::default()).into()
            }
        };
        // Cannot fail: every key is a field's name.
        let page = |lines| serde_json::to_string(lines).unwrap_or_default();
        let pages = (history.archived..).zip(lines.chunks(PAGE_LINES).map(page)).collect();
        Write { text, pages, archived: history.archived, revision: slot.revision.clone(), lines }
    }

    /// Hears that a commit is on disk. Only now does a log let go of the lines that it archived.
    pub fn committed(&mut self, commit: &Commit) {
        for Update { id, write, erased } in &commit.updates {
            if self.erased.get(id) == Some(erased) {
                self.uncommitted_erasures.remove(id);
            }
            let is_typed_in = self.get(id).is_some_and(|document| self.is_being_typed_in(document));
            let (Some(write), Some(slot)) = (write, self.slot_mut(id)) else { continue };
            if write.revision.includes(&slot.revision) {
                slot.uncommitted = false;
                slot.revision.shared_with.clear();
            }
            if !write.pages.is_empty() && !is_typed_in {
                let history = &mut Rc::make_mut(&mut slot.document).record.history;
                history.forget_archived(write.archived, &write.lines);
                slot.in_store = InStore::NotYet;
            }
        }
        self.save();
    }
}
