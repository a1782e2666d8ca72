//! What becomes of a copy that is read from either store, beside the one that is in memory.

use std::rc::Rc;
use std::sync::Arc;

use super::{InStore, Library, Slot};
use crate::games::Character;
use crate::id::DocumentId;
use crate::save::format::{Broken, Document, LoadError, Revision};
use crate::util::require;

/// Where a copy was read from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Store,
    Database,
}

/// Reads the text that is stored for this id.
pub(super) fn read_slot(id: &DocumentId, text: &str, source: Source) -> Result<Slot, LoadError> {
    let document = Document::from_text(text)?;
    require(document.record.id == *id, LoadError::WrongKey)?;
    let in_store = if source == Source::Store { InStore::Yes } else { InStore::NotYet };
    let revision = Revision::in_text(text);
    Ok(Slot { document: document.into(), revision, in_store, uncommitted: false })
}

impl Library {
    /// Takes in a stored text. The newer copy wins, and two that were played apart are both kept.
    pub(super) fn merge_text(&mut self, id: &DocumentId, text: Rc<str>, source: Source) {
        let theirs = match read_slot(id, &text, source) {
            Ok(theirs) => theirs,
            Err(error) => return self.list_broken(Broken { id: id.clone(), text, error }, source),
        };
        let is_too_new = |one: &Broken| one.id == *id && matches!(one.error, LoadError::TooNew(_));
        if self.is_erased(id, &theirs.revision) || self.broken.iter().any(is_too_new) {
            return;
        }
        let is_rolling =
            theirs.document.record.content.character().is_some_and(Character::has_roll_due);
        self.merge_slot(theirs, source);
        // Any encounter may be the one that waits for this roll.
        if is_rolling {
            self.load_rest();
        }
    }

    fn merge_slot(&mut self, theirs: Slot, source: Source) {
        let Some(mine) = self.slot_mut(theirs.id()) else { return self.put(theirs) };
        let has_mine = theirs.revision.includes(&mine.revision);
        match (has_mine, mine.revision.includes(&theirs.revision), source) {
            // The same revision.
            (true, true, Source::Database) => {
                mine.uncommitted |= mine.revision.is_uncounted() && mine.in_store == InStore::Yes;
            }
            // Theirs is at least as new.
            (true, ..) => {
                let uncommitted = mine.uncommitted && source == Source::Store;
                *mine = Slot { uncommitted, ..theirs };
            }
            // Mine is newer, so that store must be written again.
            (false, true, Source::Store) => mine.in_store = InStore::NotYet,
            (false, true, Source::Database) => mine.uncommitted = true,
            (false, false, _) => {
                let mine = mine.clone();
                self.resolve_conflict(mine, theirs);
            }
        }
    }

    /// Joins the logs of two copies with the same sheet, or else keeps both. The one that was played
    /// last keeps the id, and any tab that sees the two makes the same choice.
    fn resolve_conflict(&mut self, mine: Slot, theirs: Slot) {
        let mut revision = theirs.revision.clone();
        revision.absorb(&mine.revision);
        let is_same_sheet = mine.document.record.content == theirs.document.record.content;
        let rank = |Slot { document, revision, .. }: &Slot| {
            // Two logs can only be joined in the copy that has all the archived pages.
            let pages = if is_same_sheet { document.record.history.archived } else { 0 };
            let progress = document.role.as_ref().map(|role| role.progress());
            (progress, pages, document.played_at, revision.name())
        };
        let (winner, loser) =
            if rank(&mine) > rank(&theirs) { (mine, theirs) } else { (theirs, mine) };
        let mut document = winner.document;
        if is_same_sheet {
            let Document { record, version, played_at, .. } = Rc::make_mut(&mut document);
            record.history.merge_log(&loser.document.record.history.log);
            if let Some(version) = version {
                Arc::make_mut(version).advance(self.next_clock(*played_at));
            }
        } else {
            self.keep_as_conflict_copy(loser);
        }
        self.put(Slot::staged(document, revision));
    }

    /// Keeps a version as a document of its own, unless another tab has done so.
    pub(super) fn keep_as_conflict_copy(&mut self, Slot { mut document, mut revision, .. }: Slot) {
        let Document { record, role, version, .. } = Rc::make_mut(&mut document);
        (*role, *version) = (None, None);
        let letters = revision.name() + record.id.as_str();
        let letters = letters.chars().filter(char::is_ascii_alphanumeric);
        let id: String = letters.take(DocumentId::MAX_LENGTH).collect();
        revision.split_from = Some(std::mem::replace(&mut record.id, id.as_str().into()));
        if self.is_taken(&record.id) || self.is_erased(&record.id, &revision) {
            return;
        }
        record.content = record.content.renamed("(other version)");
        record.history.forget_steps();
        revision.shared_with.clear();
        let place = if record.deleted.is_some() { ", under Deleted" } else { "" };
        self.conflict_copy_name = Some(format!("{}{place}", record.content.name()));
        self.put(Slot::staged(document, revision));
    }

    /// Lists a text that cannot be read, and keeps any sound copy out of its way.
    fn list_broken(&mut self, broken: Broken, source: Source) {
        let id = broken.id.clone();
        let is_damaged = !matches!(broken.error, LoadError::TooNew(_));
        let theirs = Revision::in_text(&broken.text);
        if let Some(mine) = self.slot_mut(&id) {
            if is_damaged && source == Source::Store {
                // Play goes on from the database, under the same id and with the whole log.
                (mine.in_store, mine.uncommitted) = (InStore::NotYet, true);
            } else {
                let mine = mine.clone();
                self.slots.retain(|slot| *slot.id() != id);
                if is_damaged || !theirs.includes(&mine.revision) {
                    self.keep_as_conflict_copy(mine);
                }
            }
        }
        if !self.is_broken(&id) {
            self.broken.push(broken);
        }
    }

    /// The name of the copy that was last set aside, once.
    pub fn take_conflict_copy_name(&mut self) -> Option<String> {
        self.conflict_copy_name.take()
    }
}
