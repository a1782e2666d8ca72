//! Noticing what other tabs have stored.

use std::rc::Rc;

use super::library::{Slot, id_of, key};
use super::{Broken, Document, Library, LoadError, StoreError};
use crate::play::DocumentId;

impl Library {
    /// Rereads every document, and says whether any had changed.
    pub fn sync_all(&mut self) -> bool {
        let mut keys = self.store.keys();
        let known = self
            .documents()
            .map(|d| &d.record.id)
            .chain(self.broken.iter().map(|broken| &broken.id));
        let gone: Vec<String> = known.map(key).filter(|key| !keys.contains(key)).collect();
        keys.extend(gone);
        keys.iter().fold(false, |changed, key| self.sync_key(key) | changed)
    }

    /// Rereads the document under one key, and says whether it had changed.
    pub fn sync_key(&mut self, key: &str) -> bool {
        id_of(key).is_some_and(|id| self.sync(&id))
    }

    pub(super) fn sync_involved(&mut self, id: &DocumentId) -> bool {
        let changed = self.sync(id);
        let related = self.get(id).into_iter().flat_map(|document| document.record.related());
        let related: Vec<DocumentId> = related.cloned().collect();
        related.iter().fold(changed, |changed, id| self.sync(id) | changed)
    }

    pub(super) fn sync(&mut self, id: &DocumentId) -> bool {
        let stored: Option<Rc<str>> = self.store.read(&key(id)).map(Rc::from);
        let place = self.slots.iter().position(|slot| slot.document.record.id == *id);
        let broken = self.broken.iter().find(|broken| broken.id == *id).map(|broken| &broken.text);
        if stored.as_ref() == place.map_or(broken, |place| self.slots[place].text.as_ref()) {
            return false;
        }
        self.broken.retain(|broken| broken.id != *id);
        let mine = place.map(|place| self.slots.remove(place));
        let Some(text) = stored else {
            // Only the deleted are ever erased on purpose, so memory has the last copy of any other.
            if let Some(mine) = mine.filter(|slot| slot.document.record.deleted.is_none()) {
                self.hold(mine.document);
                self.fault = Some(StoreError::Missing);
            }
            return true;
        };
        let theirs = Document::from_text(&text).and_then(|read| {
            if read.record.id == *id { Ok(read) } else { Err(LoadError::WrongKey) }
        });
        let at_risk = |mine: &Slot| match &theirs {
            Ok(theirs) => mine.unsaved && mine.document.record.content != theirs.record.content,
            Err(_) => true,
        };
        if let Some(mine) = mine.filter(at_risk) {
            self.keep_both(mine.document);
        }
        match theirs {
            Ok(document) => {
                let slot = Slot { document: document.into(), text: Some(text), unsaved: false };
                self.slots.insert(place.unwrap_or(self.slots.len()), slot);
            }
            Err(error) => self.broken.push(Broken { id: id.clone(), text, error }),
        }
        true
    }

    /// The name of the copy that was last set aside, once.
    pub fn take_kept(&mut self) -> Option<String> {
        self.kept.take()
    }

    /// Sets this tab's version aside as a document of its own.
    fn keep_both(&mut self, mut mine: Rc<Document>) {
        let record = &mut Rc::make_mut(&mut mine).record;
        record.id = self.free_id(record.id.as_str());
        record.content = record.content.renamed("(this tab)");
        self.kept = Some(record.content.name().into());
        record.history.forget_steps();
        self.hold(mine);
        self.fault = self.fault.or(Some(StoreError::Missing));
    }
}
