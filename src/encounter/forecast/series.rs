//! The fights of a setup in a row, each starting from what the last left of the party.

use std::ops::Range;

use super::dice::dice_for;
use super::fight::{Combatant, Ending, Fight};
use super::repertoire::Repertoire;
use super::tally::{Counts, MemberCounts};
use super::{Setup, Tally, Upcoming};
use crate::encounter::{EncounterState, Occupant, Seat, Side};
use crate::games::RestPlan;
use crate::id::SeatId;

/// One fight of the series, ready to be played many times.
struct Stage {
    /// `false` for the fight that is under way.
    is_upcoming: bool,
    rest: Option<RestPlan>,
    /// Those who join the party for it.
    arrivals: Vec<Seat>,
    /// One for each seat of the fight, in order.
    combatants: Vec<Combatant>,
}

pub(super) struct Series {
    /// Its seats are numbered from 1, so a seat's id gives its place.
    start: EncounterState,
    stages: Vec<Stage>,
    /// It has a line for each fight and each of the party, and counts nothing.
    blank: Tally,
}

fn numbered(setup: &Setup) -> EncounterState {
    let old: Vec<SeatId> = setup.encounter.seats.iter().map(|seat| seat.id).collect();
    let new = |id: SeatId| old.iter().position(|&old| old == id).map(Fight::seat_at);
    let mut encounter = setup.encounter.clone();
    for (place, seat) in encounter.seats.iter_mut().enumerate() {
        seat.id = Fight::seat_at(place);
    }
    encounter.acting = encounter.acting.and_then(new);
    encounter.targeting = encounter.targeting.and_then(|mut targeting| {
        targeting.user = new(targeting.user)?;
        targeting.targets = targeting.targets.into_iter().filter_map(new).collect();
        Some(targeting)
    });
    EncounterState { encounter, saved_characters: Vec::new() }
}

/// Gives the seat a line in the tally, if it is one of the party's living.
fn combatant(seat: &Seat, dice_key: (u64, i64), tally: &mut Tally) -> Combatant {
    let living = seat.foe().filter(|sheet| seat.side == Side::Party && !sheet.is_dead());
    let member = living.map(|_| {
        tally.party.push(MemberCounts { name: seat.name.clone(), down: 0, dies: 0 });
        tally.party.len() - 1
    });
    let repertoire = seat.foe().map(|sheet| Repertoire::of(sheet, seat.choice));
    Combatant::new(repertoire.unwrap_or_default(), dice_key, member)
}

impl Stage {
    fn new(upcoming: Option<&Upcoming>, seated: &[Combatant], tally: &mut Tally) -> Self {
        let (mut arrivals, mut combatants) = (Vec::new(), seated.to_vec());
        for foes in upcoming.iter().flat_map(|fight| &fight.foes) {
            for copy in 1..=foes.count {
                let occupant = Occupant::Foe(foes.sheet.clone());
                let seat = Seat::new(foes.sheet.name(), occupant, foes.side);
                let seat = Seat { id: Fight::seat_at(combatants.len()), ..seat };
                combatants.push(combatant(&seat, (foes.id.0, copy), tally));
                arrivals.push(seat);
            }
        }
        let rest = upcoming.and_then(|fight| fight.rest);
        Self { is_upcoming: upcoming.is_some(), rest, arrivals, combatants }
    }
}

impl Series {
    pub fn new(setup: &Setup) -> Self {
        let mut tally = Tally::default();
        let seats = setup.encounter.seats.iter();
        let seated: Vec<_> =
            seats.map(|seat| combatant(seat, (seat.id.0, 0), &mut tally)).collect();
        let mut stages: Vec<_> = setup
            .upcoming
            .iter()
            .map(|fight| Stage::new(Some(fight), &seated, &mut tally))
            .collect();
        if stages.is_empty() {
            stages.push(Stage::new(None, &seated, &mut tally));
        }
        tally.each = vec![Counts::default(); stages.len()];
        Self { start: numbered(setup), stages, blank: tally }
    }

    /// Plays it once for each of these numbers.
    pub fn play(&mut self, seed: u64, numbers: Range<u32>) -> Tally {
        let mut tally = self.blank.clone();
        for number in numbers {
            self.play_once(seed, number, &mut tally);
        }
        for stage in &mut self.stages {
            let seats = self.start.encounter.seats.iter().chain(&stage.arrivals);
            for (seat, one) in seats.zip(&mut stage.combatants) {
                tally.note_uses(seat, one.repertoire.take_used());
            }
        }
        tally
    }

    /// It goes as far as the party keeps winning.
    fn play_once(&mut self, seed: u64, number: u32, tally: &mut Tally) {
        let (mut state, last) = (self.start.clone(), self.stages.len() - 1);
        // For each of the party, whether they went down, and whether they died.
        let mut fates = vec![(false, false); tally.party.len()];
        let (mut ending, mut rounds) = (Ending::Won, 0);
        for (index, stage) in self.stages.iter_mut().enumerate() {
            for one in &mut stage.combatants {
                one.dice = dice_for((seed, number, index as u32, one.dice_key));
            }
            let initiative = dice_for((seed, number, index as u32));
            let mut fight = Fight::new(&mut state, &mut stage.combatants, initiative);
            if stage.is_upcoming {
                fight.prepare(stage.rest.as_ref(), &stage.arrivals);
            }
            let outcome = fight.play();
            if index < last {
                fight.move_on(self.start.encounter.seats.len());
            }
            let (mut any_down, mut any_dies) = (false, false);
            for one in &stage.combatants {
                let Some(member) = one.member else { continue };
                fates[member] = (fates[member].0 || one.went_down, fates[member].1 || one.died);
                (any_down, any_dies) = (any_down || one.went_down, any_dies || one.died);
            }
            tally.each[index].count(outcome.ending, any_down, any_dies);
            (ending, rounds) = (outcome.ending, rounds + outcome.rounds);
            if ending != Ending::Won {
                break;
            }
        }
        tally.count(ending, rounds, &fates);
    }
}
