//! Writing all that is unsaved, whole or not at all.

use std::rc::Rc;

use super::library::key;
use super::{Library, StoreError};

/// The keys written so far, each with the text that it had.
type Journal = Vec<(String, Option<Rc<str>>)>;

impl Library {
    /// Writes all that is unsaved, after a look at what other tabs have done to it.
    pub fn flush(&mut self) {
        self.sync_unsaved();
        self.write_unsaved();
    }

    pub(super) fn sync_unsaved(&mut self) {
        let unsaved = self.slots.iter().filter(|slot| slot.unsaved);
        for id in unsaved.map(|slot| slot.document.id.clone()).collect::<Vec<_>>() {
            self.sync(&id);
        }
    }

    /// On a failure storage is put back as it was, and memory stays the truth.
    pub(super) fn write_unsaved(&mut self) {
        let (slots, mut journal) = (self.slots.clone(), Journal::new());
        self.fault = self.write_all(&mut journal).err();
        if self.fault.is_some() {
            self.slots = slots;
            // Backwards, so that each state on the way is one that has fitted before.
            for (key, text) in journal.into_iter().rev() {
                match text {
                    Some(text) => self.store.write(&key, &text).unwrap_or(()),
                    None => self.store.remove(&key),
                }
            }
        }
    }

    fn write_all(&mut self, journal: &mut Journal) -> Result<(), StoreError> {
        // Tables last: a crash between writes then leaves no table ahead of its characters.
        for tables in [false, true] {
            for place in 0..self.slots.len() {
                while self.slots[place].unsaved
                    && self.slots[place].document.content.table().is_some() == tables
                {
                    match self.write(place, journal) {
                        Err(StoreError::Full) => self.make_room(journal)?,
                        written => written?,
                    }
                }
            }
        }
        Ok(())
    }

    fn write(&mut self, place: usize, journal: &mut Journal) -> Result<(), StoreError> {
        let slot = &mut self.slots[place];
        let (key, text) = (key(&slot.document.id), slot.document.to_text());
        self.store.write(&key, &text)?;
        journal.push((key, slot.text.replace(text.into())));
        slot.unsaved = false;
        Ok(())
    }

    /// Halves the history of the document that was saved longest ago and still has any.
    fn make_room(&mut self, journal: &mut Journal) -> Result<(), StoreError> {
        let untouched = |id: &str, text: &Option<Rc<str>>| {
            self.store.read(&key(id)).as_deref() == text.as_deref()
        };
        let with_history = self.slots.iter().enumerate().filter(|(_, slot)| {
            let history = &slot.document.history;
            history.log.len() + history.undo.len() + history.redo.len() > 0
                && untouched(&slot.document.id, &slot.text)
        });
        let (place, _) =
            with_history.min_by_key(|(_, slot)| slot.document.saved).ok_or(StoreError::Full)?;
        let slot = &mut self.slots[place];
        Rc::make_mut(&mut slot.document).record.history.halve();
        if slot.unsaved { Ok(()) } else { self.write(place, journal) }
    }
}
