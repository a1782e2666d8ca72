//! The forecast: copies of the encounter, played to their ends by the encounter's own rules (T4).

mod fight;
mod results;

use oorandom::Rand32;

use self::fight::Fight;
use self::results::Tally;
use super::{Encounter, EncounterState, Occupant, Seat, Side, Tactic};
use crate::games::Character;
use crate::rules::combat::Wellbeing;
use crate::text::join;

pub use self::results::{ForecastResult, MemberOdds};

/// This many fights bring the margin of error to 2 points.
const ENOUGH_FIGHTS: u32 = 2_500;
/// A very large encounter stops at this many turns, with a wider margin.
const MAX_TURNS: u32 = 1_000_000;

/// Why an encounter has no forecast.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ForecastRefusal {
    #[error("Add a saved character to the party, to see how they would fare.")]
    NoParty,
    #[error("Add some foes, to see how the party would fare.")]
    NoFoes,
}

/// A forecast that is being played, a turn at a time, so that its caller can stop at any moment.
pub struct Forecast {
    /// What every fight starts from.
    start: Fight,
    fight: Fight,
    dice: Rand32,
    tally: Tally,
    turns: u32,
}

impl EncounterState {
    /// The sheet of someone who takes part. Nobody has said whom a third side would fight.
    fn forecast_sheet<'a>(&'a self, seat: &'a Seat) -> Option<&'a Character> {
        self.occupant(seat).filter(|_| seat.side != Side::Others)
    }

    /// An encounter that holds its own copy of everyone who takes part, each with the attack to make.
    fn forecast_copy(&self) -> Self {
        let copy = |seat: &Seat| {
            let mut copy = seat.clone();
            if let Some(sheet) = self.forecast_sheet(seat) {
                let attacks = sheet.attacks();
                let chosen = attacks.iter().find(|(id, _)| Some(*id) == seat.attack);
                copy.attack = chosen.or(attacks.first()).map(|(id, _)| *id);
                copy.occupant = Occupant::Foe(sheet.stripped_for_attacks());
                return Some(copy);
            }
            // Whoever is acting stays, with no more turns, to show which side went last.
            (copy.occupant, copy.notes.wellbeing) = (Occupant::NameOnly, Wellbeing::Dead);
            (self.encounter.acting == Some(seat.id)).then_some(copy)
        };
        let seats = self.encounter.seats.iter().filter_map(copy).collect();
        let (targeting, remembered) = (self.active_targeting().cloned(), Vec::new());
        let encounter = Encounter {
            seats,
            targeting,
            remembered,
            initiative_due: false,
            ..self.encounter.clone()
        };
        Self { encounter, saved_characters: Vec::new() }
    }

    /// A sentence that lists those in play who are `wanted`. Empty if nobody is.
    fn naming(&self, label: &str, wanted: impl Fn(&Seat) -> bool) -> String {
        let seats = self.encounter.seats.iter().filter(|seat| self.in_play(seat) && wanted(seat));
        let seats: Vec<_> = seats.map(|seat| seat.id).collect();
        if seats.is_empty() { String::new() } else { format!("{label}: {}.", self.names(&seats)) }
    }

    /// All that a forecast of this encounter assumes, in sentences.
    pub fn forecast_assumptions(&self) -> String {
        let chosen =
            self.encounter.seats.iter().any(|seat| self.in_play(seat) && seat.attack.is_some());
        let attack = if chosen { "the attack chosen for them" } else { "their first attack" };
        let target = match self.encounter.tactic {
            Tactic::Spread => "at random",
            Tactic::Focus => "on the weakest enemy",
        };
        let is_unarmed = |sheet: &Character| sheet.attacks().is_empty();
        let sentences = [
            format!("Everyone makes {attack} {target}. Nobody heals or uses an ability."),
            self.encounter.game.rulebook().forecast_assumes.into(),
            self.naming("Left out", |seat| self.forecast_sheet(seat).is_none()),
            self.naming("With no attack", |seat| self.forecast_sheet(seat).is_some_and(is_unarmed)),
        ];
        join(sentences, " ")
    }
}

impl Forecast {
    /// A forecast of the encounter as it stands, which has played nothing yet.
    pub fn new(state: &EncounterState, seed: u64) -> Result<Self, ForecastRefusal> {
        let start = Fight::new(state.forecast_copy())?;
        let tally = Tally::new(&start);
        Ok(Self { fight: start.clone(), start, dice: Rand32::new(seed), tally, turns: 0 })
    }

    /// Plays the next turn. If that ends a fight, it is counted and another begins.
    pub fn play_turn(&mut self) {
        self.turns = self.turns.saturating_add(1);
        if self.fight.play_turn(&mut self.dice).is_break() {
            self.tally.count(&self.fight);
            self.fight = self.start.clone();
        }
    }

    /// Plays this many turns, or fewer if that makes it sure enough.
    pub fn play_turns(&mut self, max: usize) {
        for _ in 0..max {
            if !self.is_sure_enough() {
                self.play_turn();
            }
        }
    }

    /// How many fights have been played to their ends.
    pub fn fights(&self) -> u32 {
        self.tally.fights
    }

    /// Whether playing on is no longer worth the wait.
    pub fn is_sure_enough(&self) -> bool {
        self.fights() >= ENOUGH_FIGHTS || (self.turns >= MAX_TURNS && self.fights() > 0)
    }

    /// What the fights so far come to, once there has been one.
    pub fn results(&self) -> Option<ForecastResult> {
        (self.fights() > 0).then(|| self.tally.results(&self.start))
    }
}
