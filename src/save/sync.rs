//! Reading what is stored, and noticing what other tabs have done to it.

use std::rc::Rc;

use super::library::{Slot, id_of, key};
use super::{Broken, Document, Library, LoadError, StoreError};
use crate::games::Character;
use crate::play::DocumentId;

impl Library {
    /// Reads a document and those that are related to it, unless they have been read already.
    pub fn read(&mut self, id: &DocumentId) {
        if !self.is_whole {
            self.read_once(id);
            for related in self.related_to(id) {
                self.read_once(&related);
            }
        }
    }

    /// Reads every document that has not been read yet. A list of them is not complete before this.
    pub fn read_rest(&mut self) {
        if !std::mem::replace(&mut self.is_whole, true) {
            for id in self.store.keys().iter().filter_map(|key| id_of(key)) {
                self.read_once(&id);
            }
        }
    }

    /// Reads one more document, and says whether there may be others.
    pub fn read_another(&mut self) -> bool {
        let keys = self.store.keys();
        let is_unread = |id: &DocumentId| !self.known_ids().any(|known| known == id);
        match keys.iter().filter_map(|key| id_of(key)).find(is_unread) {
            Some(id) => _ = self.sync(&id),
            None => self.is_whole = true,
        }
        !self.is_whole
    }

    fn read_once(&mut self, id: &DocumentId) {
        if !self.known_ids().any(|known| known == id) {
            self.sync(id);
        }
    }

    fn known_ids(&self) -> impl Iterator<Item = &DocumentId> {
        let sound = self.documents().map(|document| &document.record.id);
        sound.chain(self.broken.iter().map(|broken| &broken.id))
    }

    fn related_to(&self, id: &DocumentId) -> Vec<DocumentId> {
        self.get(id).into_iter().flat_map(|document| document.record.related()).cloned().collect()
    }

    /// Rereads every document, and says whether any had changed.
    pub fn sync_all(&mut self) -> bool {
        self.is_whole = true;
        self.sync_again()
    }

    /// Rereads as much as has been read so far, and says whether any of it had changed.
    pub fn sync_again(&mut self) -> bool {
        let mut keys = if self.is_whole { self.store.keys() } else { Vec::new() };
        let rest: Vec<_> = self.known_ids().map(key).filter(|key| !keys.contains(key)).collect();
        keys.extend(rest);
        keys.iter().fold(false, |changed, key| self.sync_key(key) | changed)
    }

    /// Rereads the document under one key, and says whether it had changed.
    pub fn sync_key(&mut self, key: &str) -> bool {
        let Some(id) = id_of(key) else { return false };
        let changed = self.sync(&id);
        self.read(&id);
        changed
    }

    pub(super) fn sync_involved(&mut self, id: &DocumentId) -> bool {
        let changed = self.sync(id);
        self.related_to(id).iter().fold(changed, |changed, id| self.sync(id) | changed)
    }

    pub(super) fn sync(&mut self, id: &DocumentId) -> bool {
        let place = self.slots.iter().position(|slot| slot.document.record.id == *id);
        let broken = self.broken.iter().find(|broken| broken.id == *id).map(|broken| &broken.text);
        let known = place.map_or(broken, |place| self.slots[place].text.as_ref());
        if known.is_some_and(|text| self.store.holds(&key(id), text)) {
            return false;
        }
        let stored: Option<Rc<str>> = self.store.read(&key(id)).map(Rc::from);
        if stored.as_ref() == known {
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
                let is_rolling =
                    document.record.content.character().is_some_and(Character::has_roll_due);
                let slot = Slot { document: document.into(), text: Some(text), unsaved: false };
                self.slots.insert(place.unwrap_or(self.slots.len()), slot);
                // Any table may be the one that waits for this roll.
                if is_rolling {
                    self.read_rest();
                }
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
