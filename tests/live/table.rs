//! A GM and some players, and short ways to play among them.

use mettle::campaign::{self, Campaign, Scene};
use mettle::encounter::{self, EncounterState, Secret};
use mettle::form::{CommonField, Section};
use mettle::games::{Action, Character, Game, death_clock as dc, unbound_tales as ut};
use mettle::history::{Command, Content};
use mettle::id::{DocumentId, SceneId, SeatId};
use mettle::live::{self, Invitation, Place, hosting, joining};
use mettle::nostr::PublicKey;
use mettle::role::{Guest, Handle, Reply};
use mettle::rules::abilities::{Payment, Usable};
use mettle::rules::sheet::JournalEntry;

use crate::device::{Device, Relay};
use crate::support::*;

/// What no player may be sent, and what the GM may not.
pub const GM_SECRET: &str = "Zzsecret";
pub const PLAYER_SECRET: &str = "Zzdiary";
/// The ogre's stamina or HP. No roll or sum of a test comes near it.
pub const OGRE_HEALTH: i64 = 7_919;

pub const NAMES: [&str; 5] = ["Ann", "Bo", "Cy", "Di", "Ed"];

/// Something that is only on this player's sheet.
pub fn own_mark(player: usize) -> String {
    format!("Zztongue{player}")
}

/// The ready-made party in turn: a fighter, a second, and a caster.
pub fn hero(game: Game, player: usize) -> Character {
    let mut party = game.ready_made_party();
    let mut hero = named(party.swap_remove(player % party.len()), NAMES[player]);
    hero.take(journal_entry(PLAYER_SECRET, "", PLAYER_SECRET));
    with_profile(
        &hero,
        &[
            ("notes", PLAYER_SECRET),
            ("background", PLAYER_SECRET),
            ("languages", &own_mark(player)),
        ],
    )
}

fn with_profile(sheet: &Character, texts: &[(&str, &str)]) -> Character {
    let mut json = serde_json::to_value(sheet).unwrap();
    let profile = &mut json.as_object_mut().unwrap().values_mut().next().unwrap()["profile"];
    for (field, text) in texts {
        profile[field] = (*text).into();
    }
    serde_json::from_value(json).unwrap()
}

pub fn ogre(game: Game) -> Character {
    let mut ogre = named(game.quick_foe(), "Ogre");
    let health = &OGRE_HEALTH.to_string();
    match game {
        UT => {
            ogre.take(set(Section::Health, ut::Field::MaxStamina, health));
        }
        DC => {
            ogre.take(set(Section::Health, dc::Field::MaxHp, health));
        }
    }
    ogre.healed()
}

pub struct Player {
    pub device: Device,
    pub id: DocumentId,
}

impl Player {
    pub fn new(seed: u64, sheet: Character) -> Self {
        let mut device = Device::new(seed);
        let stamp = device.stamp();
        let id = device.library().create(Content::Character(sheet), &stamp);
        Self { device, id }
    }

    pub fn place(&self) -> Place {
        Place::Document(self.id.clone())
    }

    pub fn ask(&mut self, invitation: &Invitation) -> Result<(), live::LiveRefusal> {
        let (place, seed) = (self.place(), self.device.seed());
        joining::ask(self.device.library(), &place, invitation, "", &seed)
    }

    pub fn sheet(&self) -> Character {
        self.device.tab.character(&self.id)
    }

    pub fn guest(&self) -> &Guest {
        self.device.tab.doc(&self.id).guest().unwrap()
    }

    pub fn send(&mut self, command: &Command) -> Result<(), String> {
        self.device.send(&self.id, command).map_err(|refusal| refusal.to_string())
    }

    #[track_caller]
    pub fn act(&mut self, action: impl Into<Action>) {
        self.send(&Command::Character(vec![action.into()])).unwrap();
    }

    #[track_caller]
    pub fn handle_of(&self, usable: Usable, name: &str) -> Handle {
        let targets = self.guest().targets(&self.sheet(), usable);
        targets.iter().find(|target| &*target.combatant.identity.name == name).expect(name).handle
    }

    /// Begins a use on those who have these names.
    #[track_caller]
    pub fn aim(&mut self, usable: Usable, names: &[&str]) {
        let targets = names.iter().map(|name| self.handle_of(usable, name)).collect();
        joining::aim(self.device.library(), &self.id, usable, targets, Payment::Free).unwrap();
        self.act(usable);
    }

    pub fn weapon(&self) -> Usable {
        Usable::Attack(self.sheet().attacks()[0].0)
    }

    /// Answers the roll that is due with this face on every die, or with the highest that it has.
    #[track_caller]
    pub fn roll(&mut self, face: i64) {
        self.act(rolling(&self.sheet(), face));
    }

    /// Attacks the ogre, with a roll that hits.
    pub fn hit_ogre(&mut self) {
        self.aim(self.weapon(), &["Ogre"]);
        self.roll(if self.sheet().game() == UT { 10 } else { 3 });
        self.roll(2);
    }

    pub fn reply(&self) -> Option<&Reply> {
        self.guest().requests().last()?.reply.as_ref()
    }

    pub fn log(&self) -> Vec<&str> {
        self.device.tab.log(&self.id)
    }

    pub fn notices(&self) -> Vec<String> {
        notices(&self.device, &self.id)
    }
}

#[track_caller]
pub fn rolling(sheet: &Character, face: i64) -> Action {
    faces(&sheet.request().unwrap().dice().iter().map(|&sides| face.min(sides)).collect::<Vec<_>>())
}

fn notices(device: &Device, id: &DocumentId) -> Vec<String> {
    live::notices(&device.tab.library, id)
        .iter()
        .map(|one| format!("{} / {}", one.step, one.cause))
        .collect()
}

pub struct Table {
    pub game: Game,
    pub gm: Device,
    pub campaign: DocumentId,
    pub players: Vec<Player>,
    pub relay: Relay,
}

impl Table {
    /// A scene that is running, with an ogre and a hidden foe, and with Invite open.
    pub fn inviting(game: Game, seed: u64) -> Self {
        let mut gm = Device::new(seed << 4);
        let scene =
            |id, name| Scene { id: SceneId(id), notes: GM_SECRET.into(), ..Scene::named(name) };
        let note = JournalEntry {
            id: mettle::id::JournalId(1),
            ..JournalEntry::new(GM_SECRET, "", GM_SECRET)
        };
        let scenes = vec![scene(1, "The gate"), scene(2, GM_SECRET)];
        let content =
            Content::Campaign(Campaign { scenes, notes: vec![note], ..Campaign::new(game) }.into());
        let (stamp, keys) = (gm.stamp(), gm.seed());
        let campaign = gm.library().create(content, &stamp);
        hosting::start(gm.library(), &campaign, vec!["ws://127.0.0.1:1".parse().unwrap()], &keys)
            .unwrap();
        gm.exchange.open_invite(&campaign);
        let mut table = Self { game, gm, campaign, players: Vec::new(), relay: Relay::default() };
        table.prepare(campaign::Action::Run(SceneId(1), Vec::new()));
        table.run(encounter::Action::SeatFoes(ogre(game), 1));
        table.run(encounter::Action::SeatFoes(named(game.quick_foe(), GM_SECRET), 1));
        table.run(encounter::Action::Hide(vec![table.seat(GM_SECRET)], Secret::Foe));
        table
    }

    /// The same, with so many players let in.
    pub fn of(game: Game, players: usize) -> Self {
        Self::seeded(game, (0..players).map(|player| hero(game, player)).collect(), 1)
    }

    pub fn seeded(game: Game, heroes: Vec<Character>, seed: u64) -> Self {
        let mut table = Self::inviting(game, seed);
        for (index, hero) in (1..).zip(heroes) {
            table.add(Player::new(seed << 4 | index, hero));
        }
        table.settle();
        table.let_all_in();
        table.gm.exchange.close_invite();
        table.settle();
        table
    }

    pub fn invitation(&self) -> Invitation {
        hosting::invitation(&self.gm.tab.library, &self.campaign).unwrap()
    }

    /// A player who asks to join.
    pub fn add(&mut self, mut player: Player) {
        player.ask(&self.invitation()).unwrap();
        self.players.push(player);
    }

    #[track_caller]
    pub fn let_all_in(&mut self) {
        let mut requests = self.gm.exchange.requests().to_vec();
        requests.sort_by(|one, other| one.name.cmp(&other.name));
        for request in requests {
            self.gm
                .with_exchange(|exchange, library, stamp| {
                    exchange.let_in(library, request.key, stamp)
                })
                .unwrap();
        }
    }

    /// Lets every device talk to the relay until nothing moves.
    #[track_caller]
    pub fn settle(&mut self) {
        self.settle_without(usize::MAX);
    }

    /// The same, while one player's phone is asleep.
    #[track_caller]
    pub fn settle_without(&mut self, asleep: usize) {
        for _ in 0..30 {
            let mut has_moved = self.gm.sync(&mut self.relay);
            for (_, player) in
                self.players.iter_mut().enumerate().filter(|(index, _)| *index != asleep)
            {
                has_moved |= player.device.sync(&mut self.relay);
            }
            if !has_moved {
                return;
            }
        }
        panic!("the messages never stop");
    }

    pub fn state(&self) -> EncounterState {
        self.gm.tab.state(&self.campaign)
    }

    #[track_caller]
    pub fn seat(&self, name: &str) -> SeatId {
        let state = self.state();
        state
            .encounter
            .seats
            .iter()
            .map(|seat| seat.id)
            .find(|&seat| &*state.name(seat) == name)
            .expect(name)
    }

    /// The GM's copy of whoever has this name.
    #[track_caller]
    pub fn copy(&self, name: &str) -> Character {
        self.state().character(self.seat(name)).unwrap().clone()
    }

    #[track_caller]
    pub fn member(&self, name: &str) -> hosting::MemberStatus {
        let members = hosting::members(&self.gm.tab.library, &self.campaign);
        members.into_iter().find(|member| &*member.name == name).expect(name)
    }

    pub fn remove(&mut self, key: PublicKey) {
        hosting::remove(self.gm.library(), &self.campaign, key).unwrap();
    }

    pub fn send(&mut self, command: &Command) -> Result<(), String> {
        self.gm.send(&self.campaign, command).map_err(|refusal| refusal.to_string())
    }

    #[track_caller]
    pub fn run(&mut self, action: encounter::Action) {
        self.send(&Command::Encounter(action)).unwrap();
    }

    #[track_caller]
    pub fn prepare(&mut self, action: campaign::Action) {
        self.send(&Command::Campaign(action)).unwrap();
    }

    /// The GM gives an action to whoever has this name.
    #[track_caller]
    pub fn give(&mut self, name: &str, action: impl Into<Action>) {
        self.run(for_seats(&[self.seat(name).0], action));
    }

    /// The GM takes all their stamina and starts their turn, as one step, which calls for a save.
    pub fn call_for_save(&mut self, name: &str) {
        self.run(encounter::Action::ForSeats(vec![(
            self.seat(name),
            vec![hit(UT, 45), Action::StartTurn],
        )]));
    }

    /// The GM makes the roll that is due for them.
    #[track_caller]
    pub fn roll_for(&mut self, name: &str, face: i64) {
        self.give(name, rolling(&self.copy(name), face));
    }

    /// Rolls any initiative so that the party goes first, and starts a turn.
    pub fn begin_with(&mut self, name: &str) {
        if self.state().needs_initiative() {
            self.run(encounter::Action::CallInitiative);
            let Action::Answer(answer) = faces(&[6, 1]) else { unreachable!() };
            self.run(encounter::Action::Initiative(answer));
        } else {
            self.run(encounter::Action::MoveTo(
                self.seat(name),
                self.state().encounter.seats[0].id,
            ));
        }
        self.run(encounter::Action::Next(self.seat(name)));
    }

    pub fn party_goods(&self) -> Vec<String> {
        let campaign = self.gm.tab.doc(&self.campaign).record.content.campaign().unwrap();
        campaign.goods.iter().map(ToString::to_string).collect()
    }

    pub fn deeds(&self) -> Vec<String> {
        self.gm.tab.deeds(&self.campaign)
    }

    pub fn notices(&self) -> Vec<String> {
        notices(&self.gm, &self.campaign)
    }

    /// All that this player's device could decrypt, of all that was ever sent.
    pub fn readable_by(&self, player: usize) -> Vec<String> {
        let keys = &self.players[player].device.keys;
        self.relay.sent.iter().filter_map(|sealed| sealed.open(keys.get(&sealed.key)?)).collect()
    }

    /// That the GM's copy of this player's sheet is theirs, less their writing.
    #[track_caller]
    pub fn assert_agrees(&self, player: usize) {
        let (sheet, member) = (self.players[player].sheet(), self.member(NAMES[player]));
        let copy = self.gm.tab.character(member.sheet.as_ref().unwrap());
        let (copy, sheet) =
            (Content::Character(copy), Content::Character(sheet).without_private_writing());
        assert_eq!(mettle::history::diff(&copy.to_value(), &sheet.to_value()), []);
        assert_eq!(member.on_its_way, None);
    }
}

pub fn quantity(sheet: &Character, name: &str) -> i64 {
    sheet.profile().items.iter().filter(|item| &*item.name == name).map(|item| item.quantity).sum()
}

pub fn set_portrait(picture: &str) -> Action {
    set(Section::Look, CommonField::Portrait, picture)
}
