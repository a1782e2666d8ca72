//! A table in play, with no storage behind it.

use std::borrow::Borrow;

use mettle::games::{Character, Game};
use mettle::play::table::{Action, Aid, Scene, Table};
use mettle::rules::{Answer, Payment, SeatId, Source};

use crate::support::named;

pub struct Fight(pub Scene);

impl Fight {
    /// The party is in seats 1 and up, and the bandits follow.
    pub fn new(game: Game, party: &[Character], bandits: i64) -> Self {
        let cast: Vec<_> =
            party.iter().map(|character| (character.name().into(), character.clone())).collect();
        let mut fight = Self(Scene { table: Table::new(game), cast: cast.clone() });
        for (id, character) in cast {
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
    pub fn pass(&mut self) -> (i64, u32) {
        self.run(Action::Next(self.0.up_next()[0]));
        self.acting()
    }

    pub fn acting(&self) -> (i64, u32) {
        (self.0.table.round, self.0.table.acting.unwrap().0)
    }

    pub fn at(&self, seat: u32) -> &Character {
        self.0.character(SeatId(seat)).unwrap()
    }
}

pub fn aid(healer: u32, patient: u32) -> Action {
    Action::Aid(Aid {
        healer: SeatId(healer),
        patient: SeatId(patient),
        with: None,
        payment: Payment::Paid,
    })
}
