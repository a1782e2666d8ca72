//! Writing what is unsaved. Documents that share a step are written whole or not at all.

use crate::rules::sorted_by;
use std::rc::Rc;

use super::library::key;
use super::store::units;
use super::{Library, StoreError};
use crate::play::DocumentId;

impl Library {
    /// Writes all that is unsaved, after a look at what other tabs have done to it.
    pub fn flush(&mut self) {
        self.sync_unsaved();
        self.write_unsaved(&|_| true);
    }

    pub(super) fn sync_unsaved(&mut self) {
        let unsaved = self.slots.iter().filter(|slot| slot.unsaved);
        for id in unsaved.map(|slot| slot.document.record.id.clone()).collect::<Vec<_>>() {
            self.sync(&id);
        }
    }

    /// Tries each group on its own, so that one that cannot be saved holds up no other.
    ///
    /// Old history makes room for the documents that are `in_hand`. The rest have failed before,
    /// and get only the plain write, which is quick.
    pub(super) fn write_unsaved(&mut self, in_hand: &dyn Fn(&DocumentId) -> bool) {
        self.fault = None;
        for group in self.unsaved_groups() {
            let mut written = self.write_together(&group);
            if written == Err(StoreError::Full)
                && group.iter().any(|&place| in_hand(&self.slots[place].document.record.id))
            {
                written = self.write_in_less_room(&group);
            }
            self.fault = self.fault.or(written.err());
        }
    }

    /// The places of the unsaved documents, with those that share any step together.
    fn unsaved_groups(&self) -> Vec<Vec<usize>> {
        let shares = |one: usize, other: usize| {
            let id = &self.slots[other].document.record.id;
            self.slots[one].document.record.history.steps().any(|step| step.with.contains(id))
        };
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for place in (0..self.slots.len()).filter(|&place| self.slots[place].unsaved) {
            let linked = |group: &mut Vec<usize>| {
                group.iter().any(|&other| shares(place, other) || shares(other, place))
            };
            let joined = groups.extract_if(.., linked).flatten().chain([place]).collect();
            groups.push(joined);
        }
        groups
    }

    /// On a failure storage is put back as it was, and memory stays the truth.
    pub(super) fn write_together(&mut self, places: &[usize]) -> Result<(), StoreError> {
        let writes: Vec<(usize, Rc<str>)> = places
            .iter()
            .map(|&place| (place, self.slots[place].document.to_text().into()))
            .collect();
        // What shrinks goes first, to leave room. After that, tables go last: a crash between
        // writes then leaves no table ahead of its characters.
        let writes = sorted_by(writes, &|(place, text)| {
            let slot = &self.slots[*place];
            let grows = text.len() > slot.text.as_deref().map_or(0, str::len);
            2 * i64::from(grows) + i64::from(slot.document.record.content.table().is_some())
        });
        for (done, (place, text)) in writes.iter().enumerate() {
            if let Err(fault) = self.store.write(&key(&self.slots[*place].document.record.id), text)
            {
                // Backwards, so that each state on the way is one that has fitted before.
                for (place, _) in writes[..done].iter().rev() {
                    self.put_back(*place);
                }
                return Err(fault);
            }
        }
        for (place, text) in writes {
            (self.slots[place].text, self.slots[place].unsaved) = (Some(text), false);
        }
        Ok(())
    }

    fn put_back(&self, place: usize) {
        let slot = &self.slots[place];
        let key = key(&slot.document.record.id);
        match &slot.text {
            Some(text) => self.store.write(&key, text).unwrap_or(()),
            None => self.store.remove(&key),
        }
    }

    /// Drops old history until the group fits. If it never does, no history is lost.
    fn write_in_less_room(&mut self, group: &[usize]) -> Result<(), StoreError> {
        self.read_rest();
        let (before, mut shortened) = (self.slots.clone(), Vec::new());
        let growth = |place: &usize| {
            let slot = &self.slots[*place];
            let stored = slot.text.as_deref().map_or(0, units);
            units(&slot.document.to_text()).saturating_sub(stored)
        };
        let mut wanted = group.iter().map(growth).sum::<usize>().max(1);
        while self.drop_oldest_history(wanted, &mut shortened) {
            // One that was unsaved already waits for its own group.
            let saved = shortened.iter().filter(|&&place| !before[place].unsaved);
            let places: Vec<usize> = saved.chain(group).copied().collect();
            if self.write_together(&places).is_ok() {
                self.report_shortened(&shortened);
                return Ok(());
            }
            // Some browsers count bytes, so that the estimate can fall short.
            wanted = wanted.saturating_mul(2);
        }
        self.slots = before;
        Err(StoreError::Full)
    }
}
