//! Every character and table, and the one way to change them.

use std::rc::Rc;

use super::{Document, LoadError, Store, StoreError};
use crate::play::table::{self, Scene};
use crate::play::{self, Command, Content, Record, Stamp};
use crate::rules::{Refusal, require};

const PREFIX: &str = "mettle:doc:";

pub(super) fn key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

pub(super) fn id_of(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)
}

#[derive(Clone)]
pub(super) struct Slot {
    pub document: Rc<Document>,
    /// The text last read or written.
    pub text: Option<Rc<str>>,
    /// Memory is ahead of storage.
    pub unsaved: bool,
}

/// A stored text that cannot be read. It is never written to.
#[derive(Debug, Clone, PartialEq)]
pub struct Broken {
    pub id: String,
    pub text: Rc<str>,
    pub error: LoadError,
}

/// The documents before the field that is being typed in was entered, and after its last key.
struct Visit {
    token: u32,
    before: Vec<Rc<Document>>,
    after: Vec<Rc<Document>>,
}

pub struct Library {
    pub(super) store: Box<dyn Store>,
    pub(super) slots: Vec<Slot>,
    pub(super) broken: Vec<Broken>,
    pub(super) fault: Option<StoreError>,
    pub(super) kept: Option<String>,
    /// The names of those who lost history to make room, until the player is told.
    pub(super) shortened: Vec<String>,
    visit: Option<Visit>,
}

impl Library {
    /// Reads everything, and writes nothing.
    pub fn open(store: Box<dyn Store>) -> Self {
        let mut library = Self {
            store,
            slots: Vec::new(),
            broken: Vec::new(),
            fault: None,
            kept: None,
            shortened: Vec::new(),
            visit: None,
        };
        library.sync_all();
        library
    }

    pub fn get(&self, id: &str) -> Option<&Rc<Document>> {
        self.documents().find(|document| document.id == id)
    }

    /// The deleted ones too.
    pub fn documents(&self) -> impl Iterator<Item = &Rc<Document>> {
        self.slots.iter().map(|slot| &slot.document)
    }

    pub fn broken(&self) -> &[Broken] {
        &self.broken
    }

    /// Why something is not saved, if anything is not.
    pub fn fault(&self) -> Option<StoreError> {
        self.fault.filter(|_| self.slots.iter().any(|slot| slot.unsaved))
    }

    /// The documents whose latest state is only in memory.
    pub fn unsaved(&self) -> impl Iterator<Item = &Rc<Document>> {
        self.slots.iter().filter(|slot| slot.unsaved).map(|slot| &slot.document)
    }

    /// A document, and then those related to it.
    pub fn involved(&self, id: &str) -> Vec<Rc<Document>> {
        let Some(first) = self.get(id) else { return Vec::new() };
        let related = first.related().into_iter().filter_map(|id| self.get(id));
        std::iter::once(first).chain(related).cloned().collect()
    }

    pub fn scene(&self, id: &str) -> Option<Scene> {
        Scene::of(&records(&self.involved(id)))
    }

    pub(super) fn is_taken(&self, id: &str) -> bool {
        self.get(id).is_some() || self.store.read(&key(id)).is_some()
    }

    /// An id that nothing has, made from `seed`.
    pub(super) fn free_id(&self, seed: &str) -> String {
        let seed: String = seed.chars().take(48).collect();
        let ids = std::iter::once(seed.clone()).chain((2_u32..).map(|n| format!("{seed}x{n}")));
        ids.into_iter().find(|id| !self.is_taken(id)).unwrap_or(seed)
    }

    /// Takes a document into memory, to be written by the next [`Self::flush`].
    pub(super) fn hold(&mut self, document: Rc<Document>) {
        match self.slots.iter_mut().find(|slot| slot.document.id == document.id) {
            Some(slot) => (slot.document, slot.unsaved) = (document, true),
            None => self.slots.push(Slot { document, text: None, unsaved: true }),
        }
    }

    /// Returns the new id.
    pub fn create(&mut self, content: Content, stamp: &Stamp) -> String {
        let id = self.free_id(&stamp.id);
        self.hold(Document::new(id.clone(), content, stamp.at).into());
        self.flush();
        id
    }

    /// Moves a document to the bin, or brings it back.
    pub fn set_deleted(&mut self, id: &str, deleted: Option<i64>) {
        self.sync(id);
        if let Some(mut document) = self.get(id).cloned() {
            Rc::make_mut(&mut document).record.deleted = deleted;
            self.hold(document);
            self.flush();
        }
    }

    /// Erases a deleted or broken document for good.
    pub fn purge(&mut self, id: &str) {
        self.sync(id);
        if self.get(id).is_none_or(|document| document.deleted.is_some()) {
            self.store.remove(&key(id));
            self.slots.retain(|slot| slot.document.id != id);
            self.broken.retain(|broken| broken.id != id);
            self.flush();
        }
    }

    fn hold_changes(
        &mut self,
        base: &[Rc<Document>],
        command: &Command,
        stamp: &Stamp,
    ) -> Result<(), Refusal> {
        for record in play::perform(&records(base), command, stamp)? {
            let Some(old) = self.get(&record.id) else { continue };
            // A roll that is only opened, or opened and cancelled, is not play.
            let played = record.history.log != old.history.log;
            let saved = if played { stamp.at } else { old.saved };
            self.hold(Document { record, saved, copied: old.copied }.into());
        }
        Ok(())
    }

    /// The table that waits for this character's roll, and their seat at it.
    fn table_waiting_for(&self, id: &str) -> Option<(String, u32)> {
        let character = self.get(id).filter(|character| character.deleted.is_none())?;
        let shared = character.history.undo.last().map_or(&[][..], |step| &step.with);
        self.documents().filter(|document| document.deleted.is_none()).find_map(|document| {
            let table = document.content.table()?;
            let seat = table.seat_of(id)?;
            let helping = table.aid.is_some_and(|aid| aid.healer == seat);
            (helping || shared.contains(&document.id)).then(|| (document.id.clone(), seat))
        })
    }

    /// Applies a command and saves it. A save that fails shows in [`Self::fault`].
    ///
    /// Commands with the same `visit` are the keystrokes of one field: each replaces the last, and
    /// one that is refused puts back the state before the first.
    pub fn perform(
        &mut self,
        id: &str,
        command: &Command,
        visit: Option<u32>,
        stamp: &Stamp,
    ) -> Result<(), Refusal> {
        let moved = self.sync_involved(id);
        require(
            !(moved && command.names_a_step()),
            "It has changed in another tab. Look again first.",
        )?;
        // A roll that a table called for is the table's step, wherever it is answered.
        if let Command::Act(actions) = command
            && command.concerns_the_roll()
            && let Some((table, seat)) = self.table_waiting_for(id)
        {
            let at_the_table = Command::Table(table::Action::Act(vec![(seat, actions.clone())]));
            return self.perform(&table, &at_the_table, visit, stamp);
        }
        self.sync_unsaved();
        let mut base = self.involved(id);
        let unchanged = |document: &Rc<Document>| {
            self.get(&document.id).is_some_and(|d| Rc::ptr_eq(d, document))
        };
        let going_on =
            |last: &&Visit| Some(last.token) == visit && last.after.iter().all(unchanged);
        if let Some(before) = self.visit.as_ref().filter(going_on).map(|last| last.before.clone()) {
            let typed_over: Vec<_> =
                before.iter().filter(|document| !unchanged(document)).cloned().collect();
            typed_over.into_iter().for_each(|document| self.hold(document));
            base = before;
        }
        let result = self.hold_changes(&base, command, stamp);
        self.write_unsaved(&|id| base.iter().any(|document| document.id == id));
        let after = base.iter().filter_map(|document| self.get(&document.id)).cloned().collect();
        self.visit = visit.map(|token| Visit { token, before: base, after });
        result
    }
}

fn records(documents: &[Rc<Document>]) -> Vec<&Record> {
    documents.iter().map(|document| &document.record).collect()
}
