//! What a forecast starts from. Two that are equal have the same figures.

use serde::{Deserialize, Serialize};

use crate::encounter::{Encounter, EncounterState, Occupant, Seat, Side};
use crate::games::{Character, RestPlan};
use crate::id::SceneFoeId;
use crate::rules::combat::Wellbeing;
use crate::text::Text;
use crate::util::require;

/// Why there is no forecast.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoForecast {
    #[error("Add someone with a sheet to the party, to see how they would fare.")]
    NoParty,
    #[error("Add some foes, to see how the party would fare.")]
    NoFoes,
}

/// So many of one foe, who are not seated yet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Foes {
    /// With a copy's number, it decides that copy's dice.
    pub id: SceneFoeId,
    pub count: i64,
    pub side: Side,
    pub sheet: Character,
}

/// A fight that has yet to begin.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Upcoming {
    /// The rest that the party takes before it.
    pub rest: Option<RestPlan>,
    pub foes: Vec<Foes>,
}

/// Everyone who takes part in a forecast, as they stand.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// In order. With none, the fight is the one that the encounter has seated.
    pub(super) upcoming: Vec<Upcoming>,
    /// It holds every sheet as its own.
    pub(super) encounter: Encounter,
    /// Those who would be there, but have no sheet or are of a third side.
    pub(super) left_out: Vec<Text>,
}

impl EncounterState {
    /// The seat with its own copy of the sheet, and nothing that a forecast does not read.
    fn forecast_seat(&self, seat: &Seat, side: Side) -> Option<Seat> {
        let sheet = self.occupant(seat).filter(|_| side != Side::Others)?;
        let name = if side == Side::Party { self.name(seat.id) } else { seat.name.clone() };
        let copy = Seat::new(&name, Occupant::Foe(sheet.clone()), side);
        Some(Seat { id: seat.id, choice: seat.choice, ..copy })
    }
}

impl Setup {
    /// The fight that an encounter has seated, from where it stands.
    pub fn from_here(state: &EncounterState) -> Result<Self, NoForecast> {
        let now = &state.encounter;
        let (mut seats, mut left_out) = (Vec::new(), Vec::new());
        for seat in &now.seats {
            if let Some(copy) = state.forecast_seat(seat, seat.side) {
                seats.push(Seat { acted: seat.acted, turns_seen: seat.turns_seen, ..copy });
                continue;
            }
            left_out.extend(state.in_play(seat).then(|| state.name(seat.id)));
            // Whoever is acting stays, with no more turns, to show which side went last.
            if now.acting == Some(seat.id) {
                let mut gone = Seat::new(&seat.name, Occupant::NameOnly, seat.side);
                (gone.id, gone.notes.wellbeing) = (seat.id, Wellbeing::Dead);
                seats.push(gone);
            }
        }
        let encounter = Encounter {
            seats,
            round: now.round,
            acting: now.acting,
            action_taken: now.action_taken,
            initiative: now.initiative.clone(),
            targeting: state.active_targeting().cloned(),
            tactic: now.tactic,
            ..Encounter::new(now.game)
        };
        Self { upcoming: Vec::new(), encounter, left_out }.checked()
    }

    /// The fights that these `members` of an encounter would meet, one after another.
    pub(crate) fn ahead<'a>(
        state: &EncounterState,
        members: impl Iterator<Item = &'a Seat>,
        upcoming: Vec<Upcoming>,
        absent: Vec<Text>,
    ) -> Result<Self, NoForecast> {
        let (game, tactic) = (state.encounter.game, state.encounter.tactic);
        let mut encounter = Encounter { tactic, ..Encounter::new(game) };
        let mut left_out = Vec::new();
        for seat in members {
            match state.forecast_seat(seat, Side::Party) {
                Some(copy) => encounter.seats.push(copy),
                None => left_out.extend(state.in_play(seat).then(|| seat.name.clone())),
            }
        }
        left_out.extend(absent);
        Self { upcoming, encounter, left_out }.checked()
    }

    fn checked(self) -> Result<Self, NoForecast> {
        let sheets = |side| {
            let seats = self.encounter.seats.iter().filter(move |seat| seat.side == side);
            seats.filter_map(Seat::foe)
        };
        require(sheets(Side::Party).any(|sheet| !sheet.is_dead()), NoForecast::NoParty)?;
        let mut coming = self.upcoming.iter().flat_map(|fight| &fight.foes);
        let has_foes = coming.any(|foes| foes.side == Side::Foes);
        require(has_foes || sheets(Side::Foes).next().is_some(), NoForecast::NoFoes)?;
        Ok(self)
    }

    /// How many seats are played, over all its fights.
    pub(super) fn size(&self) -> u32 {
        let coming = self.upcoming.iter().flat_map(|fight| &fight.foes).map(|foes| foes.count);
        let seated = self.encounter.seats.len() * self.upcoming.len().max(1);
        seated as u32 + coming.sum::<i64>() as u32
    }

    /// A twin whose sheets have only what a fight reads, which is quicker to send and to play.
    pub(super) fn stripped(&self) -> Self {
        let mut twin = self.clone();
        for seat in &mut twin.encounter.seats {
            if let Occupant::Foe(sheet) = &mut seat.occupant {
                *sheet = sheet.stripped_for_fighting();
            }
        }
        for foes in twin.upcoming.iter_mut().flat_map(|fight| &mut fight.foes) {
            foes.sheet = foes.sheet.stripped_for_fighting();
        }
        twin
    }
}
