//! An encounter in play, with no storage behind it.

use std::borrow::Borrow;

use mettle::encounter::{Action, Encounter, EncounterState, PublicView, Targeting};
use mettle::games::{Character, Game};
use mettle::id::{DocumentId, SeatId};
use mettle::rules::abilities::{Payment, Usable};
use mettle::rules::rolls::{Answer, Source};

use crate::support::{Tab, faces, for_seats, named};

pub struct Fight(pub EncounterState);

impl Fight {
    /// The party is in seats 1 and up, and the bandits follow.
    pub fn new(game: Game, party: &[Character], bandits: i64) -> Self {
        let saved_characters: Vec<_> =
            party.iter().map(|character| (character.name().into(), character.clone())).collect();
        let mut fight = Self(EncounterState {
            encounter: Encounter::new(game),
            saved_characters: saved_characters.clone(),
        });
        for (id, character) in saved_characters {
            fight.run(Action::SeatSaved { id, character });
        }
        if bandits > 0 {
            fight.run(Action::SeatFoes(named(game.quick_foe(), "Bandit"), bandits));
        }
        fight
    }

    #[track_caller]
    pub fn run(&mut self, action: impl Borrow<Action>) {
        self.0 = self.0.apply(action.borrow()).unwrap().0;
    }

    #[track_caller]
    pub fn refusal(&self, action: impl Borrow<Action>) -> String {
        self.0.apply(action.borrow()).map(|(_, report)| report).unwrap_err().to_string()
    }

    pub fn initiative(&mut self, faces: &[i64]) {
        self.run(Action::CallInitiative);
        self.run(Action::Initiative(Answer::Faces(faces.into(), Source::App)));
    }

    /// Passes the turn to the first who may take it, and returns the round and the seat.
    pub fn pass(&mut self) -> (i64, u64) {
        self.run(Action::Next(self.0.up_next()[0]));
        self.acting()
    }

    pub fn acting(&self) -> (i64, u64) {
        (self.0.encounter.round, self.0.encounter.acting.unwrap().0)
    }

    pub fn at(&self, seat: u64) -> &Character {
        self.0.character(SeatId(seat)).unwrap()
    }
}

pub fn aid(healer: u64, patient: u64) -> Action {
    let aid = Targeting::new(SeatId(healer), Usable::Aid, vec![SeatId(patient)]);
    Action::Target(Targeting { payment: Payment::Paid, ..aid }, Vec::new())
}

/// Uses something on targets, with these real dice for each of its rolls in turn.
pub fn aimed(user: u64, usable: Usable, targets: &[u64], rolls: &[&[i64]]) -> Action {
    let targets = targets.iter().copied().map(SeatId).collect();
    let answers = rolls.iter().map(|&faces| Answer::Faces(faces.into(), Source::RealDice));
    Action::Target(Targeting::new(SeatId(user), usable, targets), answers.collect())
}

pub fn first_attack(attacker: &Character) -> Usable {
    Usable::Attack(attacker.attacks()[0].0)
}

/// One of the foes that come with Mettle.
pub fn stock(game: Game, name: &str) -> Character {
    game.stock_foes().into_iter().find(|foe| foe.name() == name).expect(name)
}

/// A stored encounter, for what needs its log.
pub struct Table {
    pub tab: Tab,
    pub id: DocumentId,
}

impl Table {
    /// The hero is in seat 1, and three goblins follow.
    pub fn new(hero: Character) -> Self {
        let (mut tab, game) = (Tab::new(), hero.game());
        let (id, _) = tab.party([hero]);
        tab.run(&id, Action::SeatFoes(named(game.quick_foe(), "Goblin"), 3));
        Self { tab, id }
    }

    #[track_caller]
    pub fn run(&mut self, action: Action) {
        self.tab.run(&self.id, action);
    }

    pub fn state(&self) -> EncounterState {
        self.tab.state(&self.id)
    }

    pub fn at(&self, seat: u64) -> Character {
        self.state().character(SeatId(seat)).unwrap().clone()
    }

    pub fn last_deed(&self) -> String {
        self.tab.deeds(&self.id).pop().unwrap()
    }

    pub fn public(&self) -> PublicView {
        self.tab.public_view(&self.id)
    }

    /// The first attack of the one in this seat, with dice that `hit` and deal their most, or miss.
    pub fn attack(&mut self, user: u64, target: u64, hit: bool) {
        let usable = first_attack(&self.at(user));
        self.run(aimed(user, usable, &[target], &[]));
        while let Some(request) = self.at(user).request() {
            let best = request.throw.unwrap();
            let is_damage = self.at(user).prompt().unwrap().title.contains("amage");
            let worst = |(sides, best): (&i64, &i64)| if best == sides { 1 } else { *sides };
            let dice = match (is_damage, hit) {
                (true, _) => best.sides,
                (false, true) => best.best_faces,
                (false, false) => best.sides.iter().zip(&best.best_faces).map(worst).collect(),
            };
            self.run(for_seats(&[user], faces(&dice)));
        }
    }

    /// Passes the turn until it is this seat's.
    pub fn turn_to(&mut self, seat: u64) {
        if self.state().needs_initiative() {
            self.run(Action::CallInitiative);
            self.run(Action::Initiative(Answer::Faces(vec![2, 1], Source::App)));
        }
        loop {
            let up = self.state().up_next();
            let next = if up.contains(&SeatId(seat)) { SeatId(seat) } else { up[0] };
            self.run(Action::Next(next));
            if next.0 == seat {
                break;
            }
        }
    }

    /// Answers the roll that is due in this seat, if any, with fours.
    pub fn roll_fours(&mut self, seat: u64) {
        if let Some(request) = self.at(seat).request() {
            self.run(for_seats(&[seat], faces(&vec![4; request.dice().len()])));
        }
    }
}
