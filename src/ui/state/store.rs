//! The library's signal, and what the player must be told about storage.

use std::time::Duration;

use leptos::prelude::*;

use super::DatabaseSync;
use crate::browser::{entropy, page, storage};
use crate::history::Content;
use crate::route::Screen;
use crate::save::bestiary;
use crate::save::library::{BlockedStore, Commit, Library, TextStore, Usage};
use crate::ui::components::LeakFreeSignal;

const USAGE_DELAY: Duration = Duration::from_millis(250);
const BACKGROUND_LOAD_DELAY: Duration = Duration::from_secs(2);
const BACKGROUND_LOAD_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub struct Store {
    pub(super) library: LeakFreeSignal<Library>,
    pub database_sync: DatabaseSync,
    /// localStorage is off limits, so only the database keeps anything.
    pub blocked: bool,
    /// Measured a moment after each change, so as not to hold up a tap's result.
    pub usage: LeakFreeSignal<Usage>,
    /// The name of a copy that was made because two versions differed, until the player has seen it.
    pub conflict_copy_name: LeakFreeSignal<Option<String>>,
}

/// The app's store.
pub fn use_store() -> Store {
    expect_context()
}

/// The app's store with every document read, for a view that lists them or looks for a name.
pub fn use_fully_loaded_store() -> Store {
    let store = use_store();
    store.library.write_untracked().load_rest();
    store
}

impl Store {
    /// Opens storage, and follows what other tabs do to it. What a screen needs is read first.
    pub fn open() -> Self {
        let local = storage::Local::open();
        let blocked = local.is_none();
        let backing: Box<dyn TextStore> = match local {
            Some(local) => Box::new(local),
            None => Box::new(BlockedStore),
        };
        let (database_sync, start) = DatabaseSync::new();
        let store = Self {
            usage: LeakFreeSignal::new(Usage::default()),
            library: LeakFreeSignal::new(Library::open_lazily(backing, entropy::id())),
            database_sync,
            blocked,
            conflict_copy_name: LeakFreeSignal::new(None),
        };
        storage::on_change(move |key| store.reload(key.as_deref()));
        page::on_visible(move || {
            store.reload(None);
            database_sync.reload();
        });
        start(store);
        page::ask_before_leaving(move || store.has_unsaved());
        page::after_paint(move || store.measure());
        set_timeout(move || store.load_rest_in_background(), BACKGROUND_LOAD_DELAY);
        store
    }

    /// Reads from storage what a screen shows: one sheet or encounter, or else everything.
    pub fn load_for(self, screen: &Screen) {
        let mut library = self.library.write_untracked();
        match screen.id() {
            Some(id) => library.load(id),
            None => library.load_rest(),
        }
    }

    /// Reads the library, and follows its changes.
    pub fn read<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        self.library.with(read)
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        let result = change(&mut self.library.write_untracked());
        self.database_sync.wake();
        self.notify();
        result
    }

    /// The same, for something that says whether it changed anything, and seldom does.
    pub fn change_if(self, change: impl FnOnce(&mut Library) -> bool) -> bool {
        let has_changed = self.load_with(change);
        if has_changed {
            self.change(|_| ());
        }
        has_changed
    }

    /// Lets the library read documents that a view is about to need. Nothing else has changed.
    pub fn load_with<T>(self, load: impl FnOnce(&mut Library) -> T) -> T {
        load(&mut self.library.write_untracked())
    }

    /// Stores something new, and returns where it can be opened.
    pub fn create(self, content: Content) -> Screen {
        self.change(|library| {
            let id = library.create(content, &entropy::stamp());
            library.get(&id).map_or(Screen::Characters, |document| Screen::of(&document.record))
        })
    }

    /// Brings into the bestiary any foes that older encounters still remember.
    pub fn gather_foes(self) {
        self.change(bestiary::gather_remembered_foes);
    }

    /// Rereads one key, or all of them, after another tab may have written.
    pub fn reload(self, key: Option<&str>) {
        let changed = match key {
            Some(key) => self.library.write_untracked().sync_key(key),
            None => self.library.write_untracked().sync_again(),
        };
        if changed {
            // Merging can leave a conflict copy, or a document whose key had gone, to be written.
            self.change(Library::save);
        } else {
            // Another site on this origin may have taken or freed room.
            self.measure();
        }
    }

    pub fn is_empty(self) -> bool {
        self.read(|library| library.documents().next().is_none())
    }

    /// Whether localStorage has room for every document. If not, some may be only in the database.
    pub fn has_room(self) -> bool {
        !self.blocked && !self.library.read_untracked().usage().is_nearly_full()
    }

    /// Whether closing the page would lose anything.
    pub fn has_unsaved(self) -> bool {
        self.read(Library::save_error).is_some()
    }

    /// Loads the other documents one at a time, so that this tab can restore them if storage is wiped.
    fn load_rest_in_background(self) {
        let is_more = self.library.write_untracked().load_next();
        if is_more {
            set_timeout(move || self.load_rest_in_background(), BACKGROUND_LOAD_INTERVAL);
        } else {
            self.library.notify();
        }
    }

    fn measure(self) {
        self.usage.set(self.library.read_untracked().usage());
    }

    /// Most commits change nothing that is shown, so they do not have every view look again.
    pub(super) fn committed(self, commit: &Commit) {
        self.library.write_untracked().committed(commit);
        if commit.is_only_in_database || commit.archives_lines() {
            self.notify();
        }
    }

    pub(super) fn notify(self) {
        self.library.notify();
        let conflict_copy_name = self.library.write_untracked().take_conflict_copy_name();
        if conflict_copy_name.is_some() {
            self.conflict_copy_name.set(conflict_copy_name);
        }
        set_timeout(move || self.measure(), USAGE_DELAY);
    }
}
