//! Taking a step, and saving every document that it touches as one write.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use super::Library;
use crate::history::{self, Command, Listing, Lock, Stamp};
use crate::id::{DocumentId, StepId};
use crate::linked::Cause;
use crate::role::Taken;
use crate::save::SaveRefusal;
use crate::save::format::Document;
use crate::util::require;

impl Library {
    /// Makes several changes, whose documents are then written whole or not at all.
    pub(crate) fn as_one_write<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        if self.batch.is_some() {
            return change(self);
        }
        self.batch = Some(BTreeSet::new());
        let result = change(self);
        let touched = self.batch.take().unwrap_or_default();
        let slots = self.slots.iter().filter(|slot| touched.contains(slot.id()));
        let counts: Vec<_> = slots.map(|slot| (slot.id().clone(), slot.revision.count())).collect();
        for slot in self.slots.iter_mut().filter(|slot| touched.contains(slot.id())) {
            let others = counts.iter().filter(|(id, _)| *id != slot.document.record.id);
            slot.revision.shared_with.extend(others.cloned());
        }
        self.write_pending();
        result
    }

    /// Changes a document other than by a step, and saves it if it differs.
    pub(crate) fn amend<T>(
        &mut self,
        id: &DocumentId,
        change: impl FnOnce(&mut Document) -> Option<T>,
    ) -> Option<T> {
        self.amend_for(id, Cause::Other, change)
    }

    /// The same, for a change that another linked device may make for the same cause.
    pub(crate) fn amend_for<T>(
        &mut self,
        id: &DocumentId,
        cause: Cause,
        change: impl FnOnce(&mut Document) -> Option<T>,
    ) -> Option<T> {
        self.sync(id);
        let old = self.get(id)?;
        let mut document = (**old).clone();
        let result = change(&mut document)?;
        if document != **old {
            self.stage_for(document.into(), cause);
            self.write_pending();
        }
        Some(result)
    }

    /// Puts one of a document's steps beyond Undo.
    pub(crate) fn lock_step(&mut self, id: &DocumentId, step: &StepId, lock: Lock) {
        self.amend(id, |document| {
            document.record.history.lock(step, lock);
            Some(())
        });
    }

    /// The documents as a command leaves them, with what it has queued for other devices.
    fn after_step(
        &self,
        base: &[Rc<Document>],
        command: &Command,
        stamp: &Stamp,
    ) -> Result<(Vec<Document>, Listing), SaveRefusal> {
        let records: Vec<_> = base.iter().map(|document| &document.record).collect();
        let (changed, listing) = history::perform_and_list(&records, command, stamp)?;
        let mut documents = Vec::new();
        for record in changed {
            let Some(old) = self.get(&record.id) else { continue };
            let mut document = old.after_step(record, command, stamp.at);
            if let Some(role) = &mut document.role {
                let taken = Taken {
                    old: &old.record,
                    new: &document.record,
                    command,
                    listing: &listing,
                    stamp,
                };
                Arc::make_mut(role).follow(taken)?;
            }
            documents.push(document);
        }
        // Undoing a gift that the receiver has kept would double it.
        let step = stamp.id.as_str().into();
        if documents.iter().filter_map(Document::mirror).any(|mirror| mirror.is_gift(&step)) {
            for document in &mut documents {
                document.record.history.lock(&step, Lock::Gift);
            }
        }
        Ok((documents, listing))
    }

    /// Applies a command and saves it. A save that fails shows in [`Self::save_error`].
    ///
    /// Commands with the same `edit_group` are the keystrokes of one field: each replaces the last, and
    /// one that is refused puts back the state before the first.
    pub fn perform(
        &mut self,
        id: &DocumentId,
        command: &Command,
        edit_group: Option<u32>,
        stamp: &Stamp,
    ) -> Result<(), SaveRefusal> {
        self.perform_then(id, command, edit_group, stamp, &|_| ())
    }

    /// The same, and lets `finish` add to each document that the step has changed, as part of that step.
    pub(crate) fn perform_then(
        &mut self,
        id: &DocumentId,
        command: &Command,
        edit_group: Option<u32>,
        stamp: &Stamp,
        finish: &dyn Fn(&mut Document),
    ) -> Result<(), SaveRefusal> {
        let changed_elsewhere = self.sync_with_related(id);
        require(
            !(changed_elsewhere && command.refers_to_latest_step()),
            SaveRefusal::ChangedElsewhere,
        )?;
        let records = self.documents().map(|document| &document.record);
        if let Some((encounter, command)) = history::redirect(records, id, command) {
            return self.perform_then(&encounter, &command, edit_group, stamp, finish);
        }
        self.sync_pending();
        let start = self.start_of(id, command.added_document(), edit_group);
        let result = self.as_one_write(|library| {
            let stepped = library.after_step(&start.base, command, stamp);
            let result = stepped.as_ref().map(drop).map_err(Clone::clone);
            let (documents, listing) = stepped.unwrap_or_default();
            for mut document in documents {
                finish(&mut document);
                library.stage_as_is(document.into());
            }
            let cause = Cause::Command { stamp, command, listing: &listing };
            for old in &start.sent {
                if !library.is_current(old) {
                    library.record_since(old, cause, start.is_further_keystroke);
                }
            }
            result
        });
        self.remember_keystroke(edit_group, start);
        // An undo can bring back someone's seat.
        self.load(id);
        result
    }
}
