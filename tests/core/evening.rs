//! A stored campaign, and short ways to prepare and play it.

use mettle::campaign::{Action, Campaign, SceneFoe, read_loot};
use mettle::encounter::{self, EncounterState, Targeting};
use mettle::games::{self, Character, Game};
use mettle::history::{Command, Content};
use mettle::id::{DocumentId, SceneId, SeatId};
use mettle::rules::rolls::{Answer, Source};
use mettle::save::campaigns::run_command;
use mettle::sessions::{Reader, Session, recap, sessions};

use crate::fight::first_attack;
use crate::support::*;

pub struct Evening {
    pub tab: Tab,
    pub id: DocumentId,
    /// The saved members, in order.
    pub party: Vec<DocumentId>,
}

impl Evening {
    /// A campaign with the ready-made party, and no scene.
    pub fn new(game: Game) -> Self {
        let mut tab = Tab::new();
        let id = tab.library.create(Content::Campaign(Campaign::new(game).into()), &stamp());
        let seat = |character: Character| {
            let member = tab.create(character.clone());
            tab.run(&id, encounter::Action::SeatSaved { id: member.clone(), character });
            member
        };
        let party = game.ready_made_party().into_iter().map(seat).collect();
        Self { tab, id, party }
    }

    pub fn campaign(&self) -> Campaign {
        self.tab.doc(&self.id).record.content.campaign().unwrap().clone()
    }

    pub fn state(&self) -> EncounterState {
        self.tab.state(&self.id)
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) {
        self.tab.send(&self.id, Command::Campaign(action)).unwrap();
    }

    #[track_caller]
    pub fn refusal(&mut self, action: Action) -> String {
        self.tab.send(&self.id, Command::Campaign(action)).unwrap_err().to_string()
    }

    #[track_caller]
    pub fn step(&mut self, action: encounter::Action) {
        self.tab.run(&self.id, action);
    }

    pub fn undo(&mut self) {
        self.tab.undo(&self.id);
    }

    #[track_caller]
    pub fn goods(&self, typed: &str) -> Vec<games::Goods> {
        read_loot(typed, &self.campaign(), &self.state()).unwrap()
    }

    /// Adds a scene with so many of each of Mettle's own foes, and any loot.
    pub fn scene(&mut self, name: &str, foes: &[(i64, &str)], loot: &str) -> SceneId {
        self.act(Action::AddScene);
        let id = self.campaign().scenes.last().unwrap().id;
        self.write(id, mettle::form::CommonField::Name, name);
        let foes = foes.iter().map(|(count, name)| SceneFoe::new(None, name, *count));
        self.act(Action::AddFoes(id, foes.collect()));
        if !loot.is_empty() {
            self.act(Action::AddLoot(id, self.goods(loot)));
        }
        id
    }

    pub fn write(&mut self, scene: SceneId, field: mettle::form::CommonField, text: &str) {
        let edit = mettle::form::Edit::set(mettle::form::Section::Identity, field, text);
        self.act(Action::Edit(mettle::campaign::Subject::Scene(scene), edit));
    }

    #[track_caller]
    pub fn run(&mut self, scene: SceneId) {
        let command = run_command(&mut self.tab.library, &self.id, scene).unwrap();
        self.tab.send(&self.id, command).unwrap();
    }

    /// Rolls any initiative, and passes the first turn.
    pub fn begin(&mut self) {
        if self.state().needs_initiative() {
            self.step(encounter::Action::CallInitiative);
            self.step(encounter::Action::Initiative(Answer::Faces(vec![2, 1], Source::App)));
        }
        self.step(encounter::Action::Next(self.state().up_next()[0]));
    }

    pub fn names(&self) -> Vec<String> {
        let state = self.state();
        state.encounter.seats.iter().map(|seat| state.name(seat.id).to_string()).collect()
    }

    #[track_caller]
    pub fn seat(&self, name: &str) -> SeatId {
        let index = self.names().iter().position(|own| own == name).expect(name);
        self.state().encounter.seats[index].id
    }

    #[track_caller]
    pub fn sheet(&self, name: &str) -> Character {
        self.state().character(self.seat(name)).unwrap().clone()
    }

    #[track_caller]
    pub fn on(&mut self, name: &str, action: games::Action) {
        self.step(for_seats(&[self.seat(name).0], action));
    }

    /// An attack in which every die shows this face, or its highest.
    pub fn attack(&mut self, by: &str, target: &str, face: i64) {
        let targeting =
            Targeting::new(self.seat(by), first_attack(&self.sheet(by)), vec![self.seat(target)]);
        let throw = |dice: &[i64]| Some(dice.iter().map(|&sides| face.min(sides)).collect());
        self.step(self.state().with_app_dice(targeting, throw));
    }

    /// Newest first.
    pub fn sessions(&self) -> Vec<Session> {
        sessions(&self.tab.doc(&self.id).record.history.log)
    }

    pub fn recap(&self) -> String {
        recap(&self.sessions()[0], "")
    }
}

/// A session's titles, outcomes and lines, one after another.
pub fn told(session: &Session, reader: Reader) -> Vec<String> {
    let parts = session.parts.iter().map(|part| part.tell(reader));
    let all = parts.flat_map(|told| [vec![told.title, told.outcome], told.lines].concat());
    all.filter(|words| !words.is_empty()).collect()
}

/// How many of this coin or item a sheet has.
pub fn held(sheet: &Character, name: &str) -> i64 {
    let coins = sheet.profile().purse.iter().map(|coin| (&coin.name, coin.amount));
    let items = sheet.profile().items.iter().map(|item| (&item.name, item.quantity));
    coins.chain(items).filter(|(own, _)| ***own == *name).map(|(_, amount)| amount).sum()
}
