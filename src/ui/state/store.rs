//! The library's signal, and what the player must be told about storage.

use std::time::Duration;

use leptos::prelude::*;
use mettle::play::Content;
use mettle::route::Screen;
use mettle::save::{self, Library, MemoryStore, Usage};

use crate::browser::{entropy, page, storage};
use crate::ui::components::SharedSignal;

const UNTIL_MEASURED: Duration = Duration::from_millis(250);
const UNTIL_THE_REST: Duration = Duration::from_secs(2);
const BETWEEN_READS: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub struct Store {
    library: SharedSignal<Library>,
    /// Storage is off limits, so the library is only in memory.
    pub blocked: bool,
    /// Measured a moment after each change, so as not to hold up a tap's result.
    pub usage: SharedSignal<Usage>,
    /// The name of a copy that was made because two tabs disagreed, until the player has seen it.
    pub kept: SharedSignal<Option<String>>,
    /// The names of those who lost old history to make room, until the player has seen them.
    pub shortened: SharedSignal<Vec<String>>,
}

/// The app's store.
pub fn use_store() -> Store {
    expect_context()
}

/// The app's store with every document read, for a view that lists them or looks for a name.
pub fn use_whole_store() -> Store {
    let store = use_store();
    store.library.write_untracked().read_rest();
    store
}

impl Store {
    /// Opens storage, and follows what other tabs do to it. What a screen needs is read first.
    pub fn open() -> Self {
        let local = storage::Local::open();
        let blocked = local.is_none();
        let backing: Box<dyn save::Store> = match local {
            Some(local) => Box::new(local),
            None => Box::new(MemoryStore::default()),
        };
        let store = Self {
            usage: SharedSignal::new(Usage::default()),
            library: SharedSignal::new(Library::unread(backing)),
            blocked,
            kept: SharedSignal::new(None),
            shortened: SharedSignal::new(Vec::new()),
        };
        storage::on_change(move |key| store.sync(key.as_deref()));
        page::on_visible(move || store.sync(None));
        page::ask_before_leaving(move || store.has_unsaved());
        page::after_paint(move || store.measure());
        set_timeout(move || store.read_on(), UNTIL_THE_REST);
        store
    }

    /// Reads from storage what a screen shows: one sheet or encounter, or else everything.
    pub fn prepare(self, screen: &Screen) {
        let mut library = self.library.write_untracked();
        match screen.id() {
            Some(id) => library.read(id),
            None => library.read_rest(),
        }
    }

    /// Reads the library, and follows its changes.
    pub fn read<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        self.library.with(read)
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        let result = change(&mut self.library.write_untracked());
        self.changed();
        result
    }

    /// Stores a new character or encounter, and returns where it can be opened.
    pub fn create(self, content: Content) -> Screen {
        let is_encounter = content.table().is_some();
        let id = self.change(|library| library.create(content, &entropy::stamp()));
        if is_encounter { Screen::Table(id) } else { Screen::character(&id) }
    }

    /// Brings into the bestiary any foes that older encounters still remember.
    pub fn gather_foes(self) {
        self.change(Library::gather_remembered_foes);
    }

    /// Rereads one key, or all of them, after another tab may have written.
    pub fn sync(self, key: Option<&str>) {
        let changed = match key {
            Some(key) => self.library.write_untracked().sync_key(key),
            None => self.library.write_untracked().sync_again(),
        };
        if changed {
            // Two versions that were both kept, or one whose key had gone, are not stored yet.
            self.change(Library::flush);
        } else {
            // Another site on this origin may have taken or freed room.
            self.measure();
        }
    }

    pub fn is_empty(self) -> bool {
        self.read(|library| library.documents().next().is_none())
    }

    /// Whether closing the page would lose anything.
    pub fn has_unsaved(self) -> bool {
        self.read(Library::fault).is_some() || (self.blocked && !self.is_empty())
    }

    /// Reads the rest, one at a time between taps. If storage is wiped, memory has the last copies.
    fn read_on(self) {
        let is_more = self.library.write_untracked().read_another();
        if is_more {
            set_timeout(move || self.read_on(), BETWEEN_READS);
        } else {
            self.library.notify();
        }
    }

    fn measure(self) {
        self.usage.set(self.library.read_untracked().usage());
    }

    fn changed(self) {
        self.library.notify();
        let kept = self.library.write_untracked().take_kept();
        if kept.is_some() {
            self.kept.set(kept);
        }
        let shortened = self.library.write_untracked().take_shortened();
        for name in shortened {
            if !self.shortened.read_untracked().contains(&name) {
                self.shortened.write().push(name);
            }
        }
        set_timeout(move || self.measure(), UNTIL_MEASURED);
    }
}
