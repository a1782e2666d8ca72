//! Stores every character and encounter. What a step does to them is for `history` to say.
//!
//! Each document is kept twice. The [`TextStore`] is written at once, and is what the app starts from.
//! The database is slower to answer, and reaches the disk sooner. The app carries each
//! [`Commit`] to it, and brings back what it holds to be [recovered](Library::recover).

mod commit;
mod erase;
mod flush;
mod merge;
mod onlooker;
mod perform;
mod recover;
mod store;
mod sync;
mod this_device;
mod typing;
mod usage;
mod versions;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::format::{Broken, Document, LongLists, Revision};
use crate::encounter::EncounterState;
use crate::games::Character;
use crate::history::{Content, Record, Stamp};
use crate::id::DocumentId;
use crate::linked::{Cause, ThisDevice};
use crate::role::Guest;

use typing::EditGroup;

pub use commit::{Commit, Conflict, IndexEntry, Update, Write};
pub use recover::Index;
pub use store::{BlockedStore, MemoryStore, StoreError, TextStore};
pub use usage::{DocumentSize, Usage};

const PREFIX: &str = "mettle:doc:";

fn key(id: &DocumentId) -> String {
    format!("{PREFIX}{id}")
}

fn id_of(key: &str) -> Option<DocumentId> {
    key.strip_prefix(PREFIX).map(DocumentId::from)
}

/// Whether the store has a document as it is in memory.
#[derive(Clone, Copy, PartialEq)]
enum InStore {
    Yes,
    NotYet,
    Refused(StoreError),
}

/// A document in memory, and how far it has been saved.
#[derive(Clone)]
struct Slot {
    document: Rc<Document>,
    revision: Revision,
    in_store: InStore,
    /// This tab has yet to see it committed to the database.
    uncommitted: bool,
}

impl Slot {
    /// A document that neither store has yet.
    fn staged(document: Rc<Document>, revision: Revision) -> Self {
        Self { document, revision, in_store: InStore::NotYet, uncommitted: true }
    }

    fn id(&self) -> &DocumentId {
        &self.document.record.id
    }

    /// Why it is only in memory, if it is.
    fn save_error(&self) -> Option<StoreError> {
        match self.in_store {
            InStore::Refused(cause) if self.uncommitted => Some(cause),
            _ => None,
        }
    }
}

/// The stored characters and encounters that have been read, and the store that they are saved to.
pub struct Library {
    store: Box<dyn TextStore>,
    /// Names this tab in the revisions that it writes.
    writer: String,
    /// How many documents this tab has created. With `writer`, it makes each a unique origin.
    added: u64,
    /// Every stored document has been read, and not only those that were asked for.
    has_loaded_all: bool,
    slots: Vec<Slot>,
    /// The text that was last read from the store, or written to it, for each document.
    texts: BTreeMap<DocumentId, Rc<str>>,
    /// Of the character that was last written, who is likely to be written next.
    long_lists: LongLists,
    broken: Vec<Broken>,
    /// For each id, the origins of the documents that had it and were erased.
    erased: BTreeMap<DocumentId, BTreeSet<String>>,
    /// The ids whose erasure the database has yet to hear of.
    uncommitted_erasures: BTreeSet<DocumentId>,
    conflict_copy_name: Option<String>,
    edit_group: Option<EditGroup>,
    /// While several changes are being made into one write, the documents that they have touched.
    batch: Option<BTreeSet<DocumentId>>,
    onlooker: Option<Guest>,
    this_device: ThisDevice,
    /// The highest clock that this tab has given a step for linked devices.
    clock: u64,
}

impl Library {
    /// Reads everything, and writes nothing. The `writer` is random letters and digits.
    pub fn open(store: Box<dyn TextStore>, writer: String) -> Self {
        let mut library = Self::open_lazily(store, writer);
        library.load_rest();
        library
    }

    /// Reads no document until it is asked to, by [`Self::load`] or [`Self::load_rest`].
    pub fn open_lazily(store: Box<dyn TextStore>, writer: String) -> Self {
        Self {
            onlooker: onlooker::read(&*store),
            this_device: this_device::read(&*store),
            clock: 0,
            batch: None,
            store,
            writer,
            added: 0,
            has_loaded_all: false,
            slots: Vec::new(),
            texts: BTreeMap::new(),
            long_lists: LongLists::default(),
            broken: Vec::new(),
            erased: BTreeMap::new(),
            uncommitted_erasures: BTreeSet::new(),
            conflict_copy_name: None,
            edit_group: None,
        }
    }

    fn slot(&self, id: &DocumentId) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.id() == id)
    }

    fn slot_mut(&mut self, id: &DocumentId) -> Option<&mut Slot> {
        self.slots.iter_mut().find(|slot| slot.id() == id)
    }

    /// The document with this id, even if it is in the bin.
    pub fn get(&self, id: &DocumentId) -> Option<&Rc<Document>> {
        self.slot(id).map(|slot| &slot.document)
    }

    /// Every document that has been read, the deleted ones too.
    pub fn documents(&self) -> impl Iterator<Item = &Rc<Document>> {
        self.slots.iter().map(|slot| &slot.document)
    }

    /// Every stored document, loading any that has not been read yet. A backup starts from this.
    pub fn all_documents(&mut self) -> Vec<Rc<Document>> {
        self.load_rest();
        self.documents().cloned().collect()
    }

    /// The stored texts that cannot be read.
    pub fn broken(&self) -> &[Broken] {
        &self.broken
    }

    pub(crate) fn is_broken(&self, id: &DocumentId) -> bool {
        self.broken.iter().any(|broken| broken.id == *id)
    }

    /// Why the store has refused something that the database does not have yet, if it has.
    pub fn save_error(&self) -> Option<StoreError> {
        self.slots.iter().find_map(Slot::save_error)
    }

    /// The documents whose latest state is only in memory.
    pub fn failed_saves(&self) -> impl Iterator<Item = &Rc<Document>> {
        self.slots.iter().filter(|slot| slot.save_error().is_some()).map(|slot| &slot.document)
    }

    /// Its number among all that have its name, if it must be told from them.
    ///
    /// The deleted are counted too, so that a number stays the same in the bin.
    pub fn number_among_namesakes(&self, document: &Document) -> Option<usize> {
        let list_of = |Record { content, deleted, .. }: &Record| {
            (deleted.is_some(), std::mem::discriminant(content), content.foe().map(Character::game))
        };
        let own = &document.record;
        let is_namesake =
            |other: &&Record| other.id != own.id && other.content.name() == own.content.name();
        let others = || self.documents().map(|one| &one.record).filter(is_namesake);
        others()
            .any(|other| own.deleted.is_some() || list_of(other) == list_of(own))
            .then(|| 1 + others().filter(|other| other.id < own.id).count())
    }

    fn related(&self, id: &DocumentId) -> impl Iterator<Item = &Rc<Document>> {
        let first = self.get(id);
        let related = first.into_iter().flat_map(|first| first.record.related());
        first.into_iter().chain(related.filter_map(|id| self.get(id)))
    }

    /// A document, and then those that a step in it could touch.
    pub fn with_related(&self, id: &DocumentId) -> Vec<Rc<Document>> {
        self.related(id).cloned().collect()
    }

    /// A document, and then those that an export of it needs.
    pub fn with_needed(&mut self, id: &DocumentId) -> Vec<Rc<Document>> {
        self.load_rest();
        let first = self.get(id);
        let needed = first.into_iter().flat_map(|first| first.record.content.needed());
        first.into_iter().chain(needed.filter_map(|id| self.get(id))).cloned().collect()
    }

    /// The encounter with this id, with the characters who are in it.
    pub fn encounter_state(&self, id: &DocumentId) -> Option<EncounterState> {
        EncounterState::of(&self.records(id))
    }

    /// The records of [`Self::with_related`].
    pub fn records(&self, id: &DocumentId) -> Vec<&Record> {
        self.related(id).map(|document| &document.record).collect()
    }

    fn is_taken(&self, id: &DocumentId) -> bool {
        self.get(id).is_some() || self.is_broken(id) || self.store.read(&key(id)).is_some()
    }

    /// An id that nothing has, made from `seed`.
    pub(crate) fn free_id(&self, seed: &str) -> DocumentId {
        // Leaves room for a suffix.
        let seed: String = seed.chars().take(DocumentId::MAX_LENGTH - 16).collect();
        let mut id = DocumentId::from(seed.as_str());
        let mut tries = 1_u32;
        while self.is_taken(&id) {
            tries += 1;
            id = format!("{seed}x{tries}").as_str().into();
        }
        id
    }

    /// Takes a document into memory as its next revision, to be saved.
    pub(crate) fn stage(&mut self, document: Rc<Document>) {
        self.stage_for(document, Cause::Other);
    }

    /// The same, and tells linked devices what caused the change.
    fn stage_for(&mut self, document: Rc<Document>, cause: Cause) {
        let old = self.get(&document.record.id).cloned();
        self.stage_as_is(document);
        if let Some(old) = old {
            self.record_since(&old, cause, false);
        }
    }

    /// The same, and leaves its version among linked devices as it comes.
    pub(crate) fn stage_as_is(&mut self, document: Rc<Document>) {
        let mut revision = if let Some(slot) = self.slot(&document.record.id) {
            slot.revision.clone()
        } else {
            self.added += 1;
            Revision::new(format!("{}n{}", self.writer, self.added))
        };
        if self.batch.as_mut().is_none_or(|batch| batch.insert(document.record.id.clone())) {
            revision.advance(&self.writer);
        }
        self.put(Slot::staged(document, revision));
    }

    /// Puts a slot in the place of any that has its id.
    fn put(&mut self, slot: Slot) {
        match self.slot_mut(slot.id()) {
            Some(old) => *old = slot,
            None => self.slots.push(slot),
        }
    }

    /// Stores a new character or encounter, and returns its id.
    pub fn create(&mut self, content: Content, stamp: &Stamp) -> DocumentId {
        let id = self.free_id(&stamp.id);
        self.stage(Document::new(id.clone(), content, stamp.at).into());
        self.save();
        id
    }

    /// Moves a document to the bin, or brings it back.
    pub fn set_deleted(&mut self, id: &DocumentId, deleted: Option<i64>) {
        self.sync(id);
        if let Some(mut document) = self.get(id).cloned() {
            Rc::make_mut(&mut document).record.deleted = deleted;
            self.stage(document);
            self.save();
        }
    }
}
