//! Short ways to play a character, an encounter and a library.

use std::borrow::Borrow;
use std::cell::Cell;
use std::collections::BTreeMap;

use mettle::encounter::{self, Encounter, EncounterState};
use mettle::form::{CommonField, Control, Edit, Field, FieldInput, Key, Section};
use mettle::games::{
    Action, Character, Events, Game, Tile, Upkeep, death_clock as dc, unbound_tales as ut,
};
use mettle::history::{Command, Content, Stamp};
use mettle::id::{ChoiceId, ConditionId, DocumentId, EntryId, FieldId, IdSource, SeatId};
use mettle::pad::{Amount, Offer, Pad};
use mettle::rules::abilities::{Aim, Payment, Usable};
use mettle::rules::combat::{DamageType, HitKind, Part};
use mettle::rules::rolls::{Answer, Source};
use mettle::rules::sheet::{Figure, Group, JournalEntry, Stage};
use mettle::save::SaveRefusal;
use mettle::save::format::{Document, Incoming, LoadError, PrivateWriting, backup, read_file};
use mettle::save::import::{self, Resolution};
use mettle::save::library::{Library, MemoryStore, TextStore};

pub const UT: Game = Game::UnboundTales;
pub const DC: Game = Game::DeathClock;

/// Each is later than the last, with an id as long as a random one.
pub fn stamp() -> Stamp {
    thread_local!(static COUNT: Cell<i64> = const { Cell::new(0) });
    let n = COUNT.replace(COUNT.get() + 1);
    let bits = (n.cast_unsigned() + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    Stamp {
        id: format!("{bits:016x}"),
        ids: IdSource::random(bits),
        at: 1_790_000_000_000 + n * 1_000,
    }
}

/// A name for a tab, as long as a random one.
pub fn writer() -> String {
    stamp().id[..12].into()
}

/// What a player does to a control: types text, flips a switch, or picks the option at an index.
pub trait Input {
    fn into_input(self) -> FieldInput;
}

impl Input for &str {
    fn into_input(self) -> FieldInput {
        FieldInput::Typed(self.into())
    }
}

impl Input for &String {
    fn into_input(self) -> FieldInput {
        FieldInput::Typed(self.clone())
    }
}

impl Input for FieldInput {
    fn into_input(self) -> FieldInput {
        self
    }
}

impl Input for bool {
    fn into_input(self) -> FieldInput {
        FieldInput::Switch(self)
    }
}

impl Input for usize {
    fn into_input(self) -> FieldInput {
        FieldInput::Pick(self)
    }
}

pub fn set(section: Section, field: impl Into<FieldId>, input: impl Input) -> Action {
    Action::Edit(Edit::set(section, field, input.into_input()))
}

pub fn set_in(
    section: Section,
    entry: impl Into<EntryId>,
    field: impl Into<FieldId>,
    input: impl Input,
) -> Action {
    let key = Key { section, entry: Some(entry.into()), field: field.into() };
    Action::Edit(Edit::Set(key, input.into_input()))
}

/// Sets fields of one entry, each by its label. A choice goes by the label of its option.
#[track_caller]
pub fn set_fields(hero: &mut Character, section: Section, entry: EntryId, values: &[(&str, &str)]) {
    for (label, value) in values {
        hero.take(set_by_label(hero, section, entry, label, value));
    }
}

#[track_caller]
pub fn set_by_label(
    hero: &Character,
    section: Section,
    entry: EntryId,
    label: &str,
    value: &str,
) -> Action {
    let row = hero.page(section).rows.into_iter().find(|row| row.id == entry).unwrap();
    let field = row.fields.into_iter().find(|field| field.label() == label).expect(label);
    Action::Edit(Edit::Set(field.key, input_for(&field, value)))
}

/// What sets the field to this text, this option, or `on` or `off`.
#[track_caller]
pub fn input_for(field: &Field, value: &str) -> FieldInput {
    match &field.control {
        Control::Switch(_) => FieldInput::Switch(
            ["off", "on"].iter().position(|word| *word == value).expect(value) == 1,
        ),
        Control::Choice { options, .. } => {
            FieldInput::Pick(options.iter().position(|option| option == value).expect(value))
        }
        _ => value.into(),
    }
}

/// The id of the entry with this title.
#[track_caller]
pub fn id_of(hero: &Character, section: Section, title: &str) -> EntryId {
    hero.page(section).rows.iter().find(|row| row.title == title).expect(title).id
}

/// The use of the ability or item with this name.
#[track_caller]
pub fn using(hero: &Character, name: &str) -> Action {
    hero.power_named(name).into()
}

/// The same, by its user on themselves.
#[track_caller]
pub fn using_on_me(hero: &Character, name: &str) -> Action {
    hero.power_named(name).aimed(Aim::Me).into()
}

/// The value of the counter with this name.
#[track_caller]
pub fn counter_value(hero: &Character, name: &str) -> i64 {
    hero.profile().counters.iter().find(|counter| &*counter.name == name).expect(name).value
}

/// Picks an ancestry or a class.
#[track_caller]
pub fn pick(hero: &mut Character, stage: Stage, name: &str) {
    let pick = hero.guide(stage).picks.into_iter().find(|pick| pick.label == name).expect(name);
    hero.take(Action::Edit(pick.edit));
}

/// An Unbound Tales character, straight from creation.
pub fn created_as(ancestry: &str, class: &str) -> Character {
    let mut hero = UT.start_creation();
    pick(&mut hero, Stage::Ancestry, ancestry);
    pick(&mut hero, Stage::Class, class);
    hero.take(Upkeep::FinishCreation);
    hero
}

pub fn rename(name: &str) -> Action {
    set(Section::Identity, CommonField::Name, name)
}

pub fn journal_entry(title: &str, date: &str, text: &str) -> Upkeep {
    Upkeep::Write(JournalEntry {
        title: title.into(),
        text: text.into(),
        ..JournalEntry::blank(date)
    })
}

pub fn faces(faces: &[i64]) -> Action {
    Action::Answer(Answer::Faces(faces.into(), Source::RealDice))
}

pub fn choose(choice: impl Into<ChoiceId>) -> Action {
    Action::Answer(Answer::Choice(choice.into()))
}

pub const CANCEL: Action = Action::Answer(Answer::Waive);

/// What the pad makes of a typed amount.
pub fn typed_parts(text: &str, known: &[DamageType]) -> Result<Vec<Part>, String> {
    let mut amount = Amount::default();
    amount.retype(text.into());
    let parts = amount.parts(known).map_err(|refusal| refusal.to_string())?;
    Ok(parts.into_iter().map(|(part, _)| part).collect())
}

/// The Death Clock pad's buttons for a hit: the attack rolls that each is for, and its blow.
pub fn hit_offers(targets: &[&Character], attack_roll: Option<i64>) -> Vec<(String, HitKind)> {
    let mut pad = Pad::default();
    pad.amount.press('9');
    pad.choices.death_clock.attack_roll = attack_roll;
    let strike = |offer: Offer| {
        let Action::DeathClock(dc::Action::Damage(hit)) = offer.action else { panic!("not a hit") };
        let is_band = matches!(hit.hit_kind, HitKind::AttackRoll(_));
        (if is_band { offer.label } else { offer.case.unwrap_or_default() }, hit.hit_kind)
    };
    pad.offers(targets).unwrap().into_iter().map(strike).collect()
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
        UT => ut::Action::Heal { amount, payment: Payment::Free }.into(),
        DC => dc::Action::Heal(amount).into(),
    }
}

/// The action that gives the condition of this name from the character's catalogue.
pub fn gaining(character: &Character, name: &str) -> Action {
    let mut catalogue = character.catalogue().into_iter();
    catalogue.find(|(_, condition)| condition.name() == name).unwrap().1.gain()
}

pub trait Play {
    fn take(&mut self, action: impl Into<Action>) -> Events;
    fn refusal(&self, action: impl Into<Action>) -> String;
    /// Adds a preset to a list, and returns its id.
    fn add(&mut self, section: Section, preset: &str) -> EntryId;
    /// Gains a condition from the catalogue, and returns its id.
    fn gain(&mut self, name: &str) -> ConditionId;
    fn condition_labels(&self) -> Vec<String>;
    /// What the button for this action says.
    fn cost(&self, action: impl Into<Action>) -> String;
    /// The field with this label, of the section or of its first entry.
    fn field(&self, section: Section, label: &str) -> Field;
    /// What that field holds.
    fn value(&self, section: Section, label: &str) -> String;
    /// Types in that field.
    fn retype(&mut self, section: Section, label: &str, text: &str) -> Events;
    fn figure(&self, name: &str) -> Figure;

    /// The roll of the first attack.
    fn attack(&self) -> Action;
    /// The use of the first ability.
    fn ability(&self) -> Action;
    /// The tiles of the abilities and the items.
    fn powers(&self) -> Vec<Tile>;
    fn tile(&self, name: &str) -> Tile;
    fn power_named(&self, name: &str) -> Usable;
    /// The id of the entry at this index in a list.
    fn entry(&self, section: Section, index: usize) -> EntryId;
    /// The ticks that are left, and the clock's size.
    fn clock(&self) -> Option<(i64, i64)>;
    fn prompt_title(&self) -> String;
    fn ut(&self) -> &ut::Sheet;
    fn dc(&self) -> &dc::Sheet;
}

impl Play for Character {
    #[track_caller]
    fn take(&mut self, action: impl Into<Action>) -> Events {
        let (next, events) = self.apply_with(&[action.into()], stamp().ids).unwrap();
        *self = next;
        events
    }

    #[track_caller]
    fn refusal(&self, action: impl Into<Action>) -> String {
        self.apply(&[action.into()]).map(|(_, events)| events).unwrap_err().to_string()
    }

    fn add(&mut self, section: Section, preset: &str) -> EntryId {
        let index = self.page(section).presets.iter().position(|name| name == preset).unwrap();
        self.take(Action::Edit(Edit::Add(section, index)));
        self.page(section).rows.last().unwrap().id
    }

    fn gain(&mut self, name: &str) -> ConditionId {
        self.take(gaining(self, name));
        self.glance().conditions.iter().rfind(|chip| &*chip.name == name).unwrap().id
    }

    fn condition_labels(&self) -> Vec<String> {
        self.glance().conditions.into_iter().map(|chip| chip.label).collect()
    }

    #[track_caller]
    fn cost(&self, action: impl Into<Action>) -> String {
        self.preview(&[action.into()]).unwrap().cost().unwrap_or_default()
    }

    fn field(&self, section: Section, label: &str) -> Field {
        let page = self.page(section);
        let in_rows = page.rows.into_iter().flat_map(|row| row.fields);
        page.fields.into_iter().chain(in_rows).find(|field| field.label() == label).unwrap()
    }

    fn value(&self, section: Section, label: &str) -> String {
        self.field(section, label).control.reading().unwrap_or_default()
    }

    #[track_caller]
    fn retype(&mut self, section: Section, label: &str, text: &str) -> Events {
        self.take(Action::Edit(Edit::Set(self.field(section, label).key, text.into_input())))
    }

    fn figure(&self, name: &str) -> Figure {
        self.figures().into_iter().find(|figure| figure.name == name).unwrap()
    }

    fn attack(&self) -> Action {
        let first = self.figures().into_iter().find(|figure| figure.group == Group::Attacks);
        Action::Begin(first.unwrap().subject().unwrap())
    }

    fn ability(&self) -> Action {
        Action::Begin(self.powers()[0].subject)
    }

    fn powers(&self) -> Vec<Tile> {
        let mut tiles = self.usable_tiles(&self.figures());
        tiles.retain(|tile| tile.usable().is_some_and(Usable::is_power));
        tiles
    }

    #[track_caller]
    fn tile(&self, name: &str) -> Tile {
        self.tiles(&self.figures()).into_iter().find(|tile| tile.name == name).expect(name)
    }

    #[track_caller]
    fn power_named(&self, name: &str) -> Usable {
        self.tile(name).usable().unwrap()
    }

    fn entry(&self, section: Section, index: usize) -> EntryId {
        self.page(section).rows[index].id
    }

    fn clock(&self) -> Option<(i64, i64)> {
        self.glance().countdown.map(|clock| (clock.current, clock.max))
    }

    fn prompt_title(&self) -> String {
        self.prompt().map(|prompt| prompt.title).unwrap_or_default()
    }

    fn ut(&self) -> &ut::Sheet {
        self.unbound_tales().unwrap()
    }

    fn dc(&self) -> &dc::Sheet {
        self.death_clock().unwrap()
    }
}

/// The log's words for a step.
pub fn said(events: &Events) -> String {
    mettle::text::join(events.sentences().map(|sentence| sentence.text), ". ")
}

/// The arithmetic under the step's first sentence.
pub fn math(events: &Events) -> String {
    events.sentences().next().unwrap().math.unwrap_or_default()
}

pub fn named(mut character: Character, name: &str) -> Character {
    character.take(rename(name));
    character
}

pub fn document(character: Character) -> Document {
    let Stamp { id, at, .. } = stamp();
    Document::new(id.as_str().into(), Content::Character(character), at)
}

/// The code of a link that has the journal and the notes too.
pub fn share_code(document: &Document) -> Result<String, LoadError> {
    mettle::save::format::share_code(document, PrivateWriting::Included)
}

/// Every stored document, without the revisions that differ from tab to tab.
pub fn stored(store: &MemoryStore) -> Vec<Document> {
    dump(store).into_iter().map(|(_, text)| Document::from_text(&text.unwrap()).unwrap()).collect()
}

pub fn key(id: &DocumentId) -> String {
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
        Self { store: store.clone(), library: Library::open(Box::new(store.clone()), writer()) }
    }

    /// Another tab, or this one reloaded.
    pub fn reopen(&self) -> Self {
        Self::on(&self.store)
    }

    /// A tab that starts at this document's address, and so reads no more than it must.
    pub fn reopen_at(&self, id: &DocumentId) -> Self {
        let mut library = Library::open_lazily(Box::new(self.store.clone()), writer());
        library.load(id);
        Self { store: self.store.clone(), library }
    }

    pub fn create(&mut self, character: Character) -> DocumentId {
        self.library.create(Content::Character(character), &stamp())
    }

    pub fn send(
        &mut self,
        id: &DocumentId,
        command: impl Borrow<Command>,
    ) -> Result<(), SaveRefusal> {
        use encounter::Action::{SeatFoes, SeatFromBestiary, SeatName, SeatSaved};
        let (command, mut stamp) = (command.borrow(), stamp());
        if let Command::Encounter(
            SeatSaved { .. } | SeatName(_) | SeatFoes(..) | SeatFromBestiary(..),
        ) = command
        {
            // Seats are then counted from 1, so that a test can name them.
            stamp.ids = IdSource::default();
        }
        self.library.perform(id, command, None, &stamp)
    }

    #[track_caller]
    pub fn act(&mut self, id: &DocumentId, action: impl Into<Action>) {
        self.send(id, Command::Character(vec![action.into()])).unwrap();
    }

    #[track_caller]
    pub fn run(&mut self, encounter: &DocumentId, action: encounter::Action) {
        self.send(encounter, Command::Encounter(action)).unwrap();
    }

    /// Imports documents that came in a file or a link, and returns their ids here.
    #[track_caller]
    pub fn import(&mut self, chosen: &[(Document, Resolution)]) -> Vec<DocumentId> {
        let (documents, resolutions): (_, Vec<_>) = chosen.iter().cloned().unzip();
        let incoming = Incoming { documents, is_from_another: true, ..Incoming::default() };
        self.take_in(&incoming, &resolutions).unwrap()
    }

    fn take_in(
        &mut self,
        incoming: &Incoming,
        choices: &[Resolution],
    ) -> Result<Vec<DocumentId>, SaveRefusal> {
        let done = import::apply(&mut self.library, incoming, choices, &BTreeMap::new(), &stamp())?;
        Ok(done.into_iter().map(|(id, _)| id).collect())
    }

    /// A backup of a library whose logs have archived nothing.
    pub fn backup(&mut self) -> String {
        let documents: Vec<Document> =
            self.library.all_documents().iter().map(|one| (**one).clone()).collect();
        backup(&documents, self.library.broken()).unwrap()
    }

    /// Imports a file or a link, with one choice for all that differs.
    pub fn import_text(
        &mut self,
        text: &str,
        choice: Resolution,
    ) -> Result<Vec<DocumentId>, SaveRefusal> {
        let incoming = read_file(text.as_bytes()).unwrap();
        self.take_in(&incoming, &vec![choice; incoming.documents.len()])
    }

    /// Leaves storage only this much room.
    pub fn leave_room(&self, room: usize) {
        self.store.quota.set(Some(self.store.used() + room));
    }

    #[track_caller]
    pub fn undo(&mut self, id: &DocumentId) {
        self.send(id, Command::Undo).unwrap();
    }

    pub fn log(&self, id: &DocumentId) -> Vec<&str> {
        self.doc(id).record.history.log.iter().map(|line| line.text.as_str()).collect()
    }

    /// An encounter's log as the GM reads it, one line for each deed, less those that are undone.
    pub fn deeds(&self, id: &DocumentId) -> Vec<String> {
        let record = &self.doc(id).record;
        let entries = mettle::history::LogEntry::all_of(&record.history.log).into_iter();
        let told = entries.filter(|entry| !entry.is_undone && !entry.only_passes_turn());
        told.map(|entry| entry.words(record.content.game())).collect()
    }

    pub fn public_view(&self, encounter: &DocumentId) -> encounter::PublicView {
        self.doc(encounter).record.history.public_view(&self.state(encounter))
    }

    pub fn doc(&self, id: &DocumentId) -> &Document {
        self.library.get(id).unwrap()
    }

    pub fn character(&self, id: &DocumentId) -> Character {
        self.doc(id).record.content.character().unwrap().clone()
    }

    /// Stamina or HP.
    pub fn health(&self, id: &DocumentId) -> i64 {
        self.character(id).glance().health.current
    }

    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.library.documents().map(|d| d.record.content.name()).collect();
        names.sort_unstable();
        names
    }

    #[track_caller]
    pub fn id_named(&self, name: &str) -> DocumentId {
        let mut records = self.library.documents().map(|document| &document.record);
        records.find(|record| record.content.name() == name).expect(name).id.clone()
    }

    pub fn state(&self, encounter: &DocumentId) -> EncounterState {
        self.library.encounter_state(encounter).unwrap()
    }

    /// An encounter of saved characters, in seats 1 and up, and their ids.
    pub fn party<const N: usize>(
        &mut self,
        party: [Character; N],
    ) -> (DocumentId, [DocumentId; N]) {
        let content = Content::Encounter(Encounter::new(party[0].game()).into());
        let encounter = self.library.create(content, &stamp());
        let ids = party.map(|character| {
            let id = self.create(character.clone());
            self.run(&encounter, encounter::Action::SeatSaved { id: id.clone(), character });
            id
        });
        (encounter, ids)
    }
}

/// The same action for each seat, as one step.
pub fn for_seats(seats: &[u64], action: impl Into<Action>) -> encounter::Action {
    let action = action.into();
    encounter::Action::ForSeats(
        seats.iter().map(|&seat| (SeatId(seat), vec![action.clone()])).collect(),
    )
}

pub fn ann_and_bo(game: Game) -> [Character; 2] {
    ["Ann", "Bo"].map(|name| named(game.blank(), name))
}
