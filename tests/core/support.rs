//! Short ways to play a character, a table and a library.

use std::cell::Cell;

use mettle::games::{Action, Character, Game, death_clock as dc, unbound_tales as ut};
use mettle::play::pad::Entry;
use mettle::play::table::{self, Scene, Table};
use mettle::play::{Command, Content, Stamp};
use mettle::rules::{Answer, DamageType, Edit, Events, Field, Key, Part, Refusal, Section, Source};
use mettle::save::{Document, Incoming, Library, MemoryStore, Resolution, Store, read_file};

pub const UT: Game = Game::UnboundTales;
pub const DC: Game = Game::DeathClock;

/// Each is later than the last, with an id as long as a random one.
pub fn stamp() -> Stamp {
    thread_local!(static COUNT: Cell<i64> = const { Cell::new(0) });
    let n = COUNT.replace(COUNT.get() + 1);
    Stamp {
        id: format!("{:016x}", (n as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)),
        at: 1_790_000_000_000 + n * 1_000,
    }
}

pub fn set(section: Section, label: &'static str, text: &str) -> Action {
    Action::Edit(Edit::set(section, label, text))
}

pub fn set_in(section: Section, entry: u32, label: &'static str, text: &str) -> Action {
    Action::Edit(Edit::Set(Key { section, entry, label }, text.into()))
}

pub fn rename(name: &str) -> Action {
    set(Section::Identity, "Name", name)
}

pub fn faces(faces: &[i64]) -> Action {
    Action::Answer(Answer::Faces(faces.into(), Source::RealDice))
}

pub fn choose(label: &'static str) -> Action {
    Action::Answer(Answer::Choice(label))
}

pub const CANCEL: Action = Action::Answer(Answer::Waive);

/// What the pad makes of a typed amount.
pub fn typed_parts(text: &str, known: &[DamageType]) -> Result<Vec<Part>, Refusal> {
    let mut entry = Entry::default();
    entry.retype(text.into());
    entry.parts(known)
}

pub fn typed_hit(game: Game, amount: i64, dice: i64, damage_type: &str) -> Action {
    let parts = vec![Part { amount, dice, damage_type: DamageType::named(damage_type) }];
    match game {
        UT => ut::Action::Damage(ut::Hit { parts, ..ut::Hit::default() }).into(),
        DC => dc::Action::Damage(dc::Hit { parts, ..dc::Hit::default() }).into(),
    }
}

pub fn hit(game: Game, amount: i64) -> Action {
    typed_hit(game, amount, 0, "")
}

pub fn heal(game: Game, amount: i64) -> Action {
    match game {
        UT => ut::Action::Heal { amount, recovery: false }.into(),
        DC => dc::Action::Heal(amount).into(),
    }
}

pub trait Play {
    fn take(&mut self, action: impl Into<Action>) -> Events;
    fn refusal(&self, action: impl Into<Action>) -> String;
    /// Adds a preset to a list, and returns its id.
    fn add(&mut self, section: Section, preset: &str) -> u32;
    /// Gains a condition from the catalogue, and returns its id.
    fn gain(&mut self, name: &str) -> u32;
    fn held(&self) -> Vec<String>;
    /// What the button for this action says.
    fn price(&self, action: impl Into<Action>) -> String;
    /// The field with this label, of the section or of its first entry.
    fn field(&self, section: Section, label: &str) -> Field;
    fn figure(&self, name: &str) -> mettle::rules::Figure;
    fn asks(&self) -> String;
    fn ut(&self) -> &ut::Sheet;
    fn dc(&self) -> &dc::Sheet;
}

impl Play for Character {
    #[track_caller]
    fn take(&mut self, action: impl Into<Action>) -> Events {
        let (next, events) = self.apply(&[action.into()]).unwrap();
        *self = next;
        events
    }

    #[track_caller]
    fn refusal(&self, action: impl Into<Action>) -> String {
        self.apply(&[action.into()]).map(|(_, events)| events).unwrap_err().0
    }

    fn add(&mut self, section: Section, preset: &str) -> u32 {
        let place = self.page(section).presets.iter().position(|name| name == preset).unwrap();
        self.take(Action::Edit(Edit::Add(section, place)));
        self.page(section).rows.last().unwrap().id
    }

    fn gain(&mut self, name: &str) -> u32 {
        let (_, condition) = self.catalogue().into_iter().find(|(_, c)| c.name() == name).unwrap();
        self.take(condition.gain());
        self.glance().conditions.iter().rfind(|chip| chip.name == name).unwrap().id
    }

    fn held(&self) -> Vec<String> {
        self.glance().conditions.into_iter().map(|chip| chip.label).collect()
    }

    #[track_caller]
    fn price(&self, action: impl Into<Action>) -> String {
        self.preview(&[action.into()]).unwrap().price()
    }

    fn field(&self, section: Section, label: &str) -> Field {
        let page = self.page(section);
        let in_rows = page.rows.into_iter().flat_map(|row| row.fields);
        page.fields.into_iter().chain(in_rows).find(|field| field.key.label == label).unwrap()
    }

    fn figure(&self, name: &str) -> mettle::rules::Figure {
        self.figures().into_iter().find(|figure| figure.name == name).unwrap()
    }

    fn asks(&self) -> String {
        self.ask().map(|ask| ask.title).unwrap_or_default()
    }

    fn ut(&self) -> &ut::Sheet {
        let Self::UnboundTales(sheet) = self else { panic!("not Unbound Tales") };
        sheet
    }

    fn dc(&self) -> &dc::Sheet {
        let Self::DeathClock(sheet) = self else { panic!("not Death Clock") };
        sheet
    }
}

/// The log's words for a step.
pub fn said(events: &Events) -> String {
    mettle::rules::join(events.0.iter().map(|event| &event.text), ". ")
}

pub fn named(mut character: Character, name: &str) -> Character {
    character.take(rename(name));
    character
}

pub fn document(character: Character) -> Document {
    let Stamp { id, at } = stamp();
    Document::new(id, Content::Character(character), at)
}

pub fn key(id: &str) -> String {
    format!("mettle:doc:{id}")
}

/// Every key with its text, sorted.
pub fn dump(store: &MemoryStore) -> Vec<(String, Option<String>)> {
    let mut all: Vec<_> = store.keys().iter().map(|key| (key.clone(), store.read(key))).collect();
    all.sort();
    all
}

/// One browser tab.
pub struct Tab {
    pub store: MemoryStore,
    pub library: Library,
}

impl Tab {
    pub fn new() -> Self {
        Self::on(&MemoryStore::default())
    }

    pub fn on(store: &MemoryStore) -> Self {
        Self { store: store.clone(), library: Library::open(Box::new(store.clone())) }
    }

    /// Another tab, or this one reloaded.
    pub fn reopen(&self) -> Self {
        Self::on(&self.store)
    }

    pub fn create(&mut self, character: Character) -> String {
        self.library.create(Content::Character(character), &stamp())
    }

    pub fn send(&mut self, id: &str, command: Command) -> Result<(), Refusal> {
        self.library.perform(id, &command, None, &stamp())
    }

    #[track_caller]
    pub fn act(&mut self, id: &str, action: impl Into<Action>) {
        self.send(id, Command::Act(vec![action.into()])).unwrap();
    }

    #[track_caller]
    pub fn run(&mut self, table: &str, action: table::Action) {
        self.send(table, Command::Table(action)).unwrap();
    }

    /// Imports documents that came in a file or a link, and returns their ids here.
    #[track_caller]
    pub fn import(&mut self, chosen: &[(Document, Resolution)]) -> Vec<String> {
        let (documents, resolutions): (_, Vec<_>) = chosen.iter().cloned().unzip();
        let incoming = Incoming { documents, ..Incoming::default() };
        self.library.import(&incoming, &resolutions, &stamp()).unwrap()
    }

    /// Imports a file or a link, with one choice for all that differs.
    pub fn import_text(&mut self, text: &str, choice: Resolution) -> Result<Vec<String>, Refusal> {
        let incoming = read_file(text.as_bytes()).unwrap();
        self.library.import(&incoming, &vec![choice; incoming.documents.len()], &stamp())
    }

    /// Leaves storage only this much room.
    pub fn fill(&self, room: usize) {
        self.store.quota.set(Some(self.store.used() + room));
    }

    #[track_caller]
    pub fn undo(&mut self, id: &str) {
        self.send(id, Command::Undo).unwrap();
    }

    pub fn log(&self, id: &str) -> Vec<&str> {
        self.doc(id).history.log.iter().map(|line| line.text.as_str()).collect()
    }

    pub fn doc(&self, id: &str) -> &Document {
        self.library.get(id).unwrap()
    }

    pub fn character(&self, id: &str) -> Character {
        self.doc(id).content.character().unwrap().clone()
    }

    /// Stamina or HP.
    pub fn health(&self, id: &str) -> i64 {
        self.character(id).glance().current
    }

    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.library.documents().map(|d| d.content.name()).collect();
        names.sort_unstable();
        names
    }

    pub fn scene(&self, table: &str) -> Scene {
        self.library.scene(table).unwrap()
    }

    /// A table of saved characters, in seats 1 and up, and their ids.
    pub fn party<const N: usize>(&mut self, party: [Character; N]) -> (String, [String; N]) {
        let content = Content::Table(Table::new(party[0].game()).into());
        let table = self.library.create(content, &stamp());
        let ids = party.map(|character| {
            let id = self.create(character.clone());
            self.run(&table, table::Action::SeatSaved { id: id.clone(), character });
            id
        });
        (table, ids)
    }
}

/// The same action for each seat, as one step.
pub fn each(seats: &[u32], action: Action) -> table::Action {
    table::Action::Act(seats.iter().map(|&seat| (seat, vec![action.clone()])).collect())
}

pub fn pair(game: Game) -> [Character; 2] {
    ["Ann", "Bo"].map(|name| named(game.blank(), name))
}
