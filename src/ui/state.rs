//! The app's signals. They live as long as the page, so no view can outlast one.

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::Arc;

use leptos::prelude::*;
use mettle::games::Character;
use mettle::play::table::{Roller, Scene};
use mettle::rules::{Ask, SeatId, find};
use mettle::save::{Document, Library, MemoryStore, Store};

use crate::browser::{dom, page, storage};
use mettle::route::{Screen, Tab};

/// A character whom the player's taps are for.
#[derive(Clone, PartialEq)]
pub struct Target {
    pub seat: Option<SeatId>,
    pub character: Character,
}

pub struct App {
    library: RefCell<Library>,
    /// Notified after every change to the library.
    revision: Trigger,
    /// Notified a frame after that. Long lists follow it, so as not to hold up a tap's result.
    pub painted: Trigger,
    /// Storage is off limits, so the library is only in memory.
    pub blocked: bool,
    pub screen: RwSignal<Screen>,
    pub tab: RwSignal<Tab>,
    /// There is room for columns side by side.
    pub wide: RwSignal<bool>,
    /// The browser is printing the page.
    pub printing: RwSignal<bool>,
    /// The seats picked at the open table.
    pub selection: RwSignal<Vec<SeatId>>,
    /// Counts this tab's steps, other than edits. Half-entered input is dropped when it moves.
    pub steps: RwSignal<u32>,
    /// A refusal or a confirmation, until the next step.
    pub notice: RwSignal<String>,
    /// For screen readers only.
    pub announcement: RwSignal<String>,
    pub battle_ended: RwSignal<bool>,
    /// The name of a copy that was made because two tabs disagreed, until the player has seen it.
    pub kept: RwSignal<String>,
    /// The names of those who lost old history to make room, until the player has seen them.
    pub shortened: RwSignal<Vec<String>>,
    pub scene: Memo<Option<Arc<Scene>>>,
    /// The open sheet's character, or those picked at the open table.
    pub targets: Memo<Arc<Vec<Target>>>,
    /// The roll that the open screen waits for, and the seat that must make it, if a seat must.
    pub due: Memo<Option<(Option<SeatId>, Ask)>>,
}

thread_local! {
    static APP: OnceCell<&'static App> = const { OnceCell::new() };
    static ROOT: Owner = Owner::new();
    static LAST_TOKEN: Cell<u32> = const { Cell::new(0) };
}

pub fn app() -> &'static App {
    APP.with(|app| *app.get_or_init(|| Box::leak(Box::new(lasting(App::new)))))
}

/// Makes signals that belong to no view.
pub fn lasting<T>(make: impl FnOnce() -> T) -> T {
    ROOT.with(|root| root.with(make))
}

/// A number that no earlier call has returned.
pub fn token() -> u32 {
    LAST_TOKEN.replace(LAST_TOKEN.get().wrapping_add(1))
}

fn targets() -> Arc<Vec<Target>> {
    let app = app();
    let seated = |seats: &[SeatId]| {
        let scene = app.scene.get();
        let target = |&seat: &SeatId| {
            Some(Target { seat: Some(seat), character: scene.as_ref()?.character(seat)?.clone() })
        };
        seats.iter().filter_map(target).collect()
    };
    Arc::new(match app.screen.get() {
        Screen::Sheet { id, seat: None } => {
            let open = |library: &Library| {
                library
                    .get(&id)
                    .filter(|d| d.record.deleted.is_none())?
                    .record
                    .content
                    .character()
                    .cloned()
            };
            app.read(open).map(|character| Target { seat: None, character }).into_iter().collect()
        }
        Screen::Sheet { seat: Some(seat), .. } => seated(&[seat]),
        _ => seated(&app.selection.get()),
    })
}

fn scene() -> Option<Arc<Scene>> {
    let screen = app().screen.get();
    app().read(|library| {
        let table = library
            .get(screen.id()?)
            .filter(|d| d.record.deleted.is_none() && d.record.content.table().is_some());
        table.and_then(|table| library.scene(&table.record.id)).map(Arc::new)
    })
}

fn due() -> Option<(Option<SeatId>, Ask)> {
    if let Screen::Table(_) = app().screen.get() {
        return app().scene.get()?.due().map(|(roller, ask)| match roller {
            Roller::Gm => (None, ask),
            Roller::Seat(seat) => (Some(seat), ask),
        });
    }
    app().targets.get().first().and_then(|target| Some((target.seat, target.character.ask()?)))
}

impl App {
    fn new() -> Self {
        let (local, (screen, tab)) = (storage::Local::open(), Screen::parse(&page::hash()));
        let blocked = local.is_none();
        let store: Box<dyn Store> = match local {
            Some(local) => Box::new(local),
            None => Box::new(MemoryStore::default()),
        };
        Self {
            library: RefCell::new(Library::open(store)),
            revision: Trigger::new(),
            painted: Trigger::new(),
            blocked,
            screen: RwSignal::new(screen),
            tab: RwSignal::new(tab),
            wide: RwSignal::new(false),
            printing: RwSignal::new(false),
            selection: RwSignal::new(Vec::new()),
            steps: RwSignal::new(0),
            notice: RwSignal::new(String::new()),
            announcement: RwSignal::new(String::new()),
            battle_ended: RwSignal::new(false),
            kept: RwSignal::default(),
            shortened: RwSignal::default(),
            scene: Memo::new(|_| scene()),
            targets: Memo::new(|_| targets()),
            due: Memo::new(|_| due()),
        }
    }

    /// Reads the library, and follows its changes.
    pub fn read<T>(&self, read: impl FnOnce(&Library) -> T) -> T {
        self.revision.track();
        read(&self.library.borrow())
    }

    fn changed(&self) {
        self.revision.notify();
        // A seat that has gone is no longer picked.
        let seated = |&seat: &SeatId| {
            self.scene.get().is_some_and(|scene| find(&scene.table.seats, seat).is_some())
        };
        if !self.selection.read().iter().all(seated) {
            self.selection.update(|picked| picked.retain(seated));
        }
        let kept = self.library.borrow_mut().take_kept();
        if let Some(name) = kept {
            self.kept.set(name);
        }
        let shortened = self.library.borrow_mut().take_shortened();
        for name in shortened {
            if !self.shortened.read_untracked().contains(&name) {
                self.shortened.write().push(name);
            }
        }
        dom::after_paint(|| app().painted.notify());
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Library) -> T) -> T {
        let result = change(&mut self.library.borrow_mut());
        self.changed();
        result
    }

    /// Rereads one key, or all of them, after another tab may have written.
    pub fn sync(&self, key: Option<&str>) {
        let mut library = self.library.borrow_mut();
        let changed = match key {
            Some(key) => library.sync_key(key),
            None => library.sync_all(),
        };
        if changed {
            // Two versions that were both kept, or one whose key had gone, are not stored yet.
            library.flush();
            drop(library);
            self.changed();
        } else {
            // Another site on this origin may have taken or freed room.
            self.painted.notify();
        }
    }

    /// Whether closing the page would lose anything.
    pub fn has_unsaved(&self) -> bool {
        let library = self.library.borrow();
        library.fault().is_some() || (self.blocked && library.documents().next().is_some())
    }

    /// Reads the character or table that is open.
    pub fn document<T>(&self, read: impl FnOnce(&Document) -> T) -> Option<T> {
        let screen = self.screen.get();
        self.read(|library| library.get(screen.id()?).map(|open| read(open)))
    }

    /// Reads all the targets.
    pub fn characters<T>(&self, read: impl FnOnce(&[&Character]) -> T) -> T {
        let targets = self.targets.get();
        read(&targets.iter().map(|target| &target.character).collect::<Vec<_>>())
    }

    /// Reads the first target.
    pub fn character<T>(&self, read: impl FnOnce(&Character) -> T) -> Option<T> {
        self.targets.get().first().map(|target| read(&target.character))
    }
}

pub fn notify(message: &str) {
    app().notice.set(message.into());
}
