//! Every character and table, and the one way to change them.

use std::rc::Rc;

use super::{Document, LoadError, Refusal, Store, StoreError, decode};
use crate::play::table::{self, Scene};
use crate::play::{self, Command, Content, DocumentId, Record, Stamp};
use crate::rules::{SeatId, require};

const PREFIX: &str = "mettle:doc:";

pub(super) fn key(id: &DocumentId) -> String {
    format!("{PREFIX}{id}")
}

pub(super) fn id_of(key: &str) -> Option<DocumentId> {
    key.strip_prefix(PREFIX).map(DocumentId::from)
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
    pub id: DocumentId,
    pub text: Rc<str>,
    pub error: LoadError,
}

/// The documents before the field that is being typed in was entered, and after its last key.
struct Visit {
    token: u32,
    before: Vec<Rc<Document>>,
    after: Vec<Rc<Document>>,
}

/// The stored characters and tables that have been read, and the store that they are saved to.
pub struct Library {
    pub(super) store: Box<dyn Store>,
    /// Every stored document has been read, and not only those that were asked for.
    pub(super) is_whole: bool,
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
        let mut library = Self::unread(store);
        library.read_rest();
        library
    }

    /// Reads nothing until it is asked to, by [`Self::read`] or [`Self::read_rest`].
    pub fn unread(store: Box<dyn Store>) -> Self {
        Self {
            store,
            is_whole: false,
            slots: Vec::new(),
            broken: Vec::new(),
            fault: None,
            kept: None,
            shortened: Vec::new(),
            visit: None,
        }
    }

    /// The document with this id, even if it is in the bin.
    pub fn get(&self, id: &DocumentId) -> Option<&Rc<Document>> {
        self.documents().find(|document| document.record.id == *id)
    }

    /// Every document that has been read, the deleted ones too.
    pub fn documents(&self) -> impl Iterator<Item = &Rc<Document>> {
        self.slots.iter().map(|slot| &slot.document)
    }

    /// The stored texts that cannot be read.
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
    pub fn involved(&self, id: &DocumentId) -> Vec<Rc<Document>> {
        let Some(first) = self.get(id) else { return Vec::new() };
        let related = first.record.related().into_iter().filter_map(|id| self.get(id));
        std::iter::once(first).chain(related).cloned().collect()
    }

    /// The table with this id, with the characters who sit at it.
    pub fn scene(&self, id: &DocumentId) -> Option<Scene> {
        Scene::of(&records(&self.involved(id)))
    }

    /// Whether a roll is due for the character, or at the table, with this id.
    pub fn awaits_roll(&self, id: &DocumentId) -> bool {
        let character = self.get(id).and_then(|document| document.record.content.character());
        character.is_some_and(|character| character.roll_due().is_some())
            || self.scene(id).is_some_and(|scene| scene.roller().is_some())
    }

    pub(super) fn is_taken(&self, id: &DocumentId) -> bool {
        self.get(id).is_some() || self.store.read(&key(id)).is_some()
    }

    /// An id that nothing has, made from `seed`.
    pub(super) fn free_id(&self, seed: &str) -> DocumentId {
        let seed: String = seed.chars().take(48).collect();
        let mut id = DocumentId::from(seed.as_str());
        let mut tries = 1_u32;
        while self.is_taken(&id) {
            tries += 1;
            id = format!("{seed}x{tries}").as_str().into();
        }
        id
    }

    /// Takes a document into memory, to be written by the next [`Self::flush`].
    pub(super) fn hold(&mut self, document: Rc<Document>) {
        match self.slots.iter_mut().find(|slot| slot.document.record.id == document.record.id) {
            Some(slot) => (slot.document, slot.unsaved) = (document, true),
            None => self.slots.push(Slot { document, text: None, unsaved: true }),
        }
    }

    /// Stores a new character or table, and returns its id.
    pub fn create(&mut self, content: Content, stamp: &Stamp) -> DocumentId {
        let id = self.free_id(&stamp.id);
        self.hold(Document::new(id.clone(), content, stamp.at).into());
        self.flush();
        id
    }

    /// Moves a document to the bin, or brings it back.
    pub fn set_deleted(&mut self, id: &DocumentId, deleted: Option<i64>) {
        self.sync(id);
        if let Some(mut document) = self.get(id).cloned() {
            Rc::make_mut(&mut document).record.deleted = deleted;
            self.hold(document);
            self.flush();
        }
    }

    /// Erases a deleted or broken document for good.
    pub fn purge(&mut self, id: &DocumentId) {
        self.sync(id);
        if self.get(id).is_some_and(|document| document.record.content.table().is_some()) {
            self.gather_remembered_foes();
        }
        if self.get(id).is_none_or(|document| document.record.deleted.is_some()) {
            self.store.remove(&key(id));
            self.slots.retain(|slot| slot.document.record.id != *id);
            self.broken.retain(|broken| broken.id != *id);
            self.flush();
        }
    }

    fn hold_changes(
        &mut self,
        base: &[Rc<Document>],
        command: &Command,
        stamp: &Stamp,
    ) -> Result<(), Refusal> {
        for record in play::perform(&records(base), command, stamp, decode)? {
            let Some(old) = self.get(&record.id) else { continue };
            // A roll that is only opened, or opened and cancelled, is not play.
            let played = record.history.log != old.record.history.log;
            let saved = if played { stamp.at } else { old.saved };
            self.hold(Document { record, saved, copied: old.copied }.into());
        }
        Ok(())
    }

    /// The table that waits for this character's roll, and their seat at it.
    fn table_waiting_for(&self, id: &DocumentId) -> Option<(DocumentId, SeatId)> {
        let character = self.get(id).filter(|character| character.record.deleted.is_none())?;
        let shared = character.record.history.undo.last().map_or(&[][..], |step| &step.with);
        self.documents().filter(|document| document.record.deleted.is_none()).find_map(|document| {
            let table = document.record.content.table()?;
            let seat = table.seat_of(id)?;
            let is_user = table.targeting.as_ref().is_some_and(|targeting| targeting.user == seat);
            (is_user || shared.contains(&document.record.id))
                .then(|| (document.record.id.clone(), seat))
        })
    }

    /// Takes back the last keystroke, if this `visit` goes on from it and nothing has come between.
    ///
    /// Returns the documents as they were before the visit.
    fn rewind_visit(&mut self, visit: Option<u32>) -> Option<Vec<Rc<Document>>> {
        let Visit { token, mut before, after } = self.visit.take()?;
        let is_current = |document: &Rc<Document>| {
            self.get(&document.record.id).is_some_and(|current| Rc::ptr_eq(current, document))
        };
        if Some(token) != visit || !after.iter().all(is_current) {
            return None;
        }
        for document in &mut before {
            let typed_in = after.iter().find(|newer| newer.record.id == document.record.id);
            if let Some(newer) = typed_in.filter(|newer| !Rc::ptr_eq(newer, document)) {
                Rc::make_mut(document).record.keep_spent_ids(&newer.record);
                self.hold(document.clone());
            }
        }
        Some(before)
    }

    /// Applies a command and saves it. A save that fails shows in [`Self::fault`].
    ///
    /// Commands with the same `visit` are the keystrokes of one field: each replaces the last, and
    /// one that is refused puts back the state before the first.
    pub fn perform(
        &mut self,
        id: &DocumentId,
        command: &Command,
        visit: Option<u32>,
        stamp: &Stamp,
    ) -> Result<(), Refusal> {
        let moved = self.sync_involved(id);
        require(!(moved && command.names_a_step()), Refusal::ChangedElsewhere)?;
        // A roll that a table called for is the table's step, wherever it is answered.
        if let Command::Character(actions) = command
            && command.concerns_the_roll()
            && let Some((table, seat)) = self.table_waiting_for(id)
        {
            let at_the_table =
                Command::Table(table::Action::ForSeats(vec![(seat, actions.clone())]));
            return self.perform(&table, &at_the_table, visit, stamp);
        }
        self.sync_unsaved();
        let base = self.rewind_visit(visit).unwrap_or_else(|| self.involved(id));
        let result = self.hold_changes(&base, command, stamp);
        self.write_unsaved(&|id| base.iter().any(|document| document.record.id == *id));
        let after =
            base.iter().filter_map(|document| self.get(&document.record.id)).cloned().collect();
        self.visit = visit.map(|token| Visit { token, before: base, after });
        // An undo can bring back someone's seat.
        self.read(id);
        result
    }
}

fn records(documents: &[Rc<Document>]) -> Vec<&Record> {
    documents.iter().map(|document| &document.record).collect()
}
