//! Short ways to link devices, and to compare what they hold.

use mettle::games::{Action, Character};
use mettle::history::{Command, Content};
use mettle::id::DocumentId;
use mettle::live::devices::linking::{self, Stage};
use mettle::live::devices::{self, LinkCode, Standing};
use mettle::nostr::RelayUrl;
use serde_json::Value;

use crate::device::{Device, Relay};

pub const DAY: i64 = 24 * 60 * 60 * 1_000;

pub fn relays() -> Vec<RelayUrl> {
    vec!["ws://127.0.0.1:1".parse().unwrap()]
}

/// Lets these devices talk to the relay until nothing moves.
#[track_caller]
pub fn settle<'a>(relay: &mut Relay, devices: impl IntoIterator<Item = &'a mut Device>) {
    let mut devices: Vec<_> = devices.into_iter().collect();
    for _ in 0..60 {
        if !devices.iter_mut().fold(false, |has_moved, device| device.sync(relay) | has_moved) {
            return;
        }
    }
    panic!("the messages never stop");
}

#[track_caller]
pub fn link(relay: &mut Relay, shower: &mut Device, scanner: &mut Device) {
    let code = shower.show_code();
    scanner.ask(&code).unwrap();
    settle(relay, [&mut *shower, &mut *scanner]);
    shower.confirm().unwrap();
    settle(relay, [shower, scanner]);
}

impl Device {
    pub fn called(name: &str, seed: u64) -> Self {
        let mut device = Self::new(seed);
        linking::rename(device.library(), name).unwrap();
        device
    }

    fn name_if_need_be(&mut self) {
        if self.tab.library.this_device().name.is_empty() {
            linking::rename(self.library(), "A device").unwrap();
        }
    }

    #[track_caller]
    pub fn show_code(&mut self) -> LinkCode {
        self.name_if_need_be();
        let (seed, now) = (self.seed(), self.clock);
        linking::show_code(self.library(), &relays(), &seed, now).unwrap();
        let Some(Stage::Showing(code, _)) = self.stage() else { panic!("it shows no code") };
        LinkCode::from_code(&code.code()).unwrap()
    }

    pub fn ask(&mut self, code: &LinkCode) -> Result<(), devices::LinkRefusal> {
        self.name_if_need_be();
        let (seed, now) = (self.seed(), self.clock);
        linking::ask(self.library(), code, &seed, now)
    }

    pub fn confirm(&mut self) -> Result<(), devices::LinkRefusal> {
        let now = self.clock;
        linking::confirm(self.library(), now)
    }

    pub fn stage(&self) -> Option<Stage> {
        linking::stage(&self.tab.library)
    }

    pub fn ending(&self) -> String {
        self.tab.library.this_device().ending.as_ref().map(ToString::to_string).unwrap_or_default()
    }

    /// The others, by name.
    pub fn standings(&self) -> Vec<(String, Standing)> {
        let statuses = self.exchange.devices.statuses(&self.tab.library);
        let mut all: Vec<_> =
            statuses.into_iter().map(|one| (one.name.to_string(), one.standing)).collect();
        all.sort_by(|one, other| one.0.cmp(&other.0));
        all
    }

    pub fn linked_with(&self) -> Vec<String> {
        self.standings().into_iter().map(|(name, _)| name).collect()
    }

    #[track_caller]
    pub fn unlink(&mut self, name: &str) {
        let statuses = self.exchange.devices.statuses(&self.tab.library);
        let key = statuses.iter().find(|one| &*one.name == name).expect(name).key;
        linking::unlink(self.library(), key);
    }

    pub fn create(&mut self, character: Character) -> DocumentId {
        let stamp = self.stamp();
        self.library().create(Content::Character(character), &stamp)
    }

    #[track_caller]
    pub fn act(&mut self, id: &DocumentId, action: impl Into<Action>) {
        self.send(id, &Command::Character(vec![action.into()])).unwrap();
    }

    pub fn delete(&mut self, id: &DocumentId) {
        let now = self.clock;
        self.library().set_deleted(id, Some(now));
    }

    pub fn merge_notices(&self) -> Vec<String> {
        let notices = devices::notices(&self.tab.library).into_iter();
        notices.map(|(name, one)| format!("{name} / {} / {}", one.step, one.cause)).collect()
    }

    pub fn whole_log(&self, id: &DocumentId) -> Vec<String> {
        self.database
            .whole(&self.tab, id)
            .record
            .history
            .log
            .iter()
            .map(|line| line.text.clone())
            .collect()
    }

    /// Every document as a file would have it, with its whole log.
    pub fn holdings(&self) -> Vec<Value> {
        let mut ids: Vec<_> = self.tab.library.documents().map(|one| &one.record.id).collect();
        ids.sort();
        let file =
            |id| serde_json::from_str(&self.database.whole(&self.tab, id).to_text()).unwrap();
        ids.into_iter().map(file).collect()
    }

    #[track_caller]
    pub fn assert_holds_the_same_as(&self, other: &Self) {
        let (own, theirs) = (Value::from(self.holdings()), Value::from(other.holdings()));
        let differences = format!("{:?}", mettle::history::diff(&own, &theirs));
        assert!(own == theirs, "{differences:.1500}");
    }
}

/// A laptop and a phone that are linked, and share one character.
pub struct Pair {
    pub laptop: Device,
    pub phone: Device,
    pub relay: Relay,
    pub id: DocumentId,
}

impl Pair {
    pub fn with(character: Character) -> Self {
        let (mut laptop, mut phone) = (Device::called("Laptop", 1), Device::called("Phone", 2));
        let (id, mut relay) = (laptop.create(character), Relay::default());
        link(&mut relay, &mut laptop, &mut phone);
        (laptop.clock, phone.clock) = (laptop.clock + DAY, laptop.clock + 2 * DAY);
        Self { laptop, phone, relay, id }
    }

    /// Both are open until they agree.
    #[track_caller]
    pub fn settle(&mut self) {
        settle(&mut self.relay, [&mut self.laptop, &mut self.phone]);
        self.laptop.assert_holds_the_same_as(&self.phone);
        assert_eq!(self.phone.standings(), [("Laptop".into(), Standing::UpToDate)]);
    }

    /// The laptop is open and then closed, and then the phone is opened.
    pub fn hand_over(&mut self) {
        self.laptop.restart();
        settle(&mut self.relay, [&mut self.laptop]);
        self.phone.restart();
        settle(&mut self.relay, [&mut self.phone]);
    }

    /// An action on each, the laptop's first, and then both are open.
    #[track_caller]
    pub fn apart(&mut self, on_laptop: impl Into<Action>, on_phone: impl Into<Action>) {
        self.laptop.act(&self.id, on_laptop);
        self.phone.act(&self.id, on_phone);
        self.settle();
    }

    pub fn sheet(&self) -> Character {
        self.phone.tab.character(&self.id)
    }

    pub fn health(&self) -> i64 {
        self.phone.tab.health(&self.id)
    }
}
