//! One fight, from where it stands to all that follows it.
//!
//! It has no rule of either game. Each step is one that a real encounter takes.

use oorandom::Rand32;

use super::dice::answer;
use super::known_attacks::KnownAttacks;
use super::repertoire::Repertoire;
use crate::encounter::{
    EncounterRefusal, EncounterState, Report, Result, Roller, Seat, Side, Targeting,
};
use crate::games::{Action, Character, RestPlan};
use crate::id::SeatId;
use crate::rules::Fate;
use crate::rules::abilities::{Payment, Usable};

/// A fight that lasts this long is undecided. The turns after a fight stop at as many again.
pub(super) const MAX_ROUNDS: usize = 30;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Won,
    Beaten,
    Undecided,
}

pub(super) struct Outcome {
    pub ending: Ending,
    /// Counting the last one that was begun.
    pub rounds: usize,
}

/// What the forecast keeps beside a seat.
#[derive(Clone)]
pub(super) struct Combatant {
    pub repertoire: Repertoire,
    known_attacks: KnownAttacks,
    /// Each has dice of their own, so that one more foe does not change what the others roll.
    pub dice: Rand32,
    pub dice_key: (u64, i64),
    /// Their place among the party's figures.
    pub member: Option<usize>,
    was_alive: bool,
    pub went_down: bool,
    pub died: bool,
}

impl Combatant {
    pub fn new(repertoire: Repertoire, dice_key: (u64, i64), member: Option<usize>) -> Self {
        let (dice, known_attacks) = (Rand32::new(0), KnownAttacks::default());
        let [was_alive, went_down, died] = [false; 3];
        Self { repertoire, known_attacks, dice, dice_key, member, was_alive, went_down, died }
    }
}

/// Every sheet in it is the encounter's own, and a seat's place is its combatant's.
pub(super) struct Fight<'a> {
    pub state: &'a mut EncounterState,
    pub combatants: &'a mut [Combatant],
    /// `None` while the fight goes on.
    pub ending: Option<Ending>,
    initiative: Rand32,
    /// Nobody reads it.
    report: Report,
}

impl<'a> Fight<'a> {
    pub fn new(
        state: &'a mut EncounterState,
        combatants: &'a mut [Combatant],
        initiative: Rand32,
    ) -> Self {
        Self { state, combatants, ending: None, initiative, report: Report::default() }
    }

    pub fn seat_at(place: usize) -> SeatId {
        SeatId(place as u64 + 1)
    }

    fn place_of(seat: SeatId) -> usize {
        seat.0 as usize - 1
    }

    /// Those of a side who have a sheet, each with their place.
    pub fn side(&self, side: Side) -> impl Iterator<Item = (usize, &Character)> {
        let seats = self.state.encounter.seats.iter().enumerate();
        seats.filter(move |(_, seat)| seat.side == side).filter_map(|(n, s)| Some((n, s.foe()?)))
    }

    pub fn standing(&self, side: Side) -> impl Iterator<Item = (usize, &Character)> {
        self.side(side).filter(|(_, sheet)| sheet.is_standing())
    }

    /// Ends any battle that the party is in and takes the rest, as running a scene would, and seats
    /// the `arrivals`.
    pub fn prepare(&mut self, rest: Option<&RestPlan>, arrivals: &[Seat]) {
        self.roll().and_then(|_| self.state.wind_up(&mut self.report)).ok();
        if let Some(plan) = rest {
            self.state.rest(plan, &mut self.report).ok();
        }
        self.state.encounter.seats.extend_from_slice(arrivals);
    }

    /// Plays it to the end, and notes in each combatant what became of them.
    pub fn play(&mut self) -> Outcome {
        for (seat, one) in self.state.encounter.seats.iter().zip(&mut *self.combatants) {
            one.was_alive = seat.foe().is_some_and(|sheet| !sheet.is_dead());
            one.went_down = false;
        }
        // The rules refuse none of these steps. If they did, the fight would stop where it was.
        let mut rounds = 0;
        self.play_rounds(&mut rounds).ok();
        let ending = *self.ending.get_or_insert(Ending::Undecided);
        self.play_aftermath(ending).ok();
        for (seat, one) in self.state.encounter.seats.iter().zip(&mut *self.combatants) {
            let is_dead =
                |sheet: &Character| sheet.is_dead() && sheet.profile().fate() == Fate::Dead;
            one.died = one.was_alive && seat.foe().is_some_and(is_dead);
        }
        Outcome { ending, rounds }
    }

    /// Leaves only the first `seats`, with their Victory and none of the conditions that T5 ends.
    pub fn move_on(&mut self, seats: usize) {
        self.state.encounter.seats.truncate(seats);
        let victory = self.state.encounter.game.victory();
        for seat in self.state.living_seats_where(|_| true) {
            let Some(sheet) = self.state.character(seat) else { continue };
            let held = [sheet.passing_conditions(), sheet.harming_conditions()].concat();
            for action in held.iter().map(|chip| Action::Dismiss(chip.id)).chain(victory.clone()) {
                // A condition of both kinds is listed twice, and the second dismissal is refused.
                self.state.play_at(seat, &[action], &mut self.report).ok();
            }
        }
    }

    fn play_rounds(&mut self, rounds: &mut usize) -> Result<()> {
        // A roll that is due is part of a round, even if it ends the fight.
        let is_rolling = self.state.encounter.round > 0 && self.state.roller().is_some();
        *rounds = usize::from(is_rolling && self.decision().is_none());
        self.roll()?;
        self.check_who_stands();
        let encounter = &self.state.encounter;
        if let Some(seat) = encounter.acting.filter(|_| !encounter.action_taken)
            && self.ending.is_none()
        {
            *rounds = 1;
            self.act(seat)?;
        }
        if self.ending.is_none() && self.state.needs_initiative() {
            self.state.call_initiative()?;
            self.roll()?;
        }
        while self.ending.is_none() && self.play_turn(rounds)? {}
        Ok(())
    }

    /// Plays the next turn, unless it would begin one round too many.
    fn play_turn(&mut self, rounds: &mut usize) -> Result<bool> {
        let (next, starts_round) = self.state.first_up(None).ok_or(EncounterRefusal::OutOfTurn)?;
        if starts_round || *rounds == 0 {
            if *rounds == MAX_ROUNDS {
                return Ok(false);
            }
            *rounds += 1;
        }
        self.state.switch_turn(next, starts_round, &mut self.report)?;
        if self.roll()? {
            self.check_who_stands();
        }
        self.act(next)?;
        Ok(true)
    }

    fn play_aftermath(&mut self, ending: Ending) -> Result<()> {
        let is_dying = |fight: &Self| fight.side(Side::Party).any(|(_, c)| c.time_left().is_some());
        let mut rounds = 0;
        while is_dying(self) && self.play_turn(&mut rounds)? {}
        if ending == Ending::Won {
            self.treat_the_injured()?;
        }
        self.state.end_battle(&mut self.report)?;
        self.roll().map(drop)
    }

    /// Each who needs aid gets it once, from the best of the standing who can give it.
    fn treat_the_injured(&mut self) -> Result<()> {
        let patients = self.state.patients();
        if patients.is_empty() {
            return Ok(());
        }
        let standing = self.standing(Side::Party);
        let mut healers: Vec<_> = standing.map(|(n, sheet)| (n, sheet.aid_rating().0)).collect();
        healers.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        for patient in patients {
            for &(healer, _) in &healers {
                let aid = Targeting::new(Self::seat_at(healer), Usable::Aid, vec![patient]);
                if self.begin(&Targeting { payment: Payment::Paid, ..aid }) {
                    self.roll()?;
                    break;
                }
            }
        }
        Ok(())
    }

    /// Plays the seat's action, if they have one to take.
    fn act(&mut self, seat: SeatId) -> Result<()> {
        let Some(choice) = self.choose(Self::place_of(seat)) else { return Ok(()) };
        if self.land_known_attack(&choice).is_some() || self.begin(&choice) {
            self.roll()?;
            self.check_who_stands();
        }
        Ok(())
    }

    /// `None` if it is no attack, or must be played step by step.
    fn land_known_attack(&mut self, choice: &Targeting) -> Option<()> {
        let (attack, target) = choice.attack()?;
        let Combatant { known_attacks, dice, repertoire, .. } =
            &mut self.combatants[Self::place_of(choice.user)];
        let strike = repertoire.strikes.iter_mut().find(|one| one.usable == choice.usable)?;
        let defence = strike.defence(Self::place_of(target), || {
            self.state.defence_against(choice.user, choice.usable, target)
        })?;
        let dealt =
            known_attacks.roll(self.state.character(choice.user)?, attack, defence, dice)?;
        self.state.apply_to_target(target, dealt, None, &mut self.report);
        Some(())
    }

    /// Says whether the rules allow it.
    fn begin(&mut self, targeting: &Targeting) -> bool {
        self.report.clear();
        let has_begun = self.state.begin_targeting(targeting, &[], &mut self.report).is_ok();
        // An ability that rolls no dice has its result at once.
        if has_begun && targeting.usable.is_power() {
            self.state.follow_targeting(&mut self.report);
        }
        has_begun
    }

    /// Answers every roll that is due, and says whether there was any.
    fn roll(&mut self) -> Result<bool> {
        let mut has_rolled = false;
        while let Some(roller) = self.state.roller() {
            self.report.clear();
            match roller {
                Roller::Gm => {
                    let request = self.state.initiative_request().unwrap_or_default();
                    let faces = answer(&request, &mut self.initiative);
                    self.state.answer_initiative(&faces, &mut self.report)?;
                }
                Roller::Seat(seat) => {
                    let dice = &mut self.combatants[Self::place_of(seat)].dice;
                    self.state.change_at(seat, &mut self.report, |sheet, events| {
                        sheet.answer_with(|request| answer(request, dice), events)
                    })?;
                    self.state.follow_targeting(&mut self.report);
                }
            }
            has_rolled = true;
        }
        self.report.clear();
        Ok(has_rolled)
    }

    /// How it ends, if a side has nobody standing.
    fn decision(&self) -> Option<Ending> {
        let is_down = |side| self.standing(side).next().is_none();
        if is_down(Side::Foes) {
            Some(Ending::Won)
        } else {
            is_down(Side::Party).then_some(Ending::Beaten)
        }
    }

    fn check_who_stands(&mut self) {
        if self.ending.is_some() {
            return;
        }
        for (seat, one) in self.state.encounter.seats.iter().zip(&mut *self.combatants) {
            if one.member.is_some() && one.was_alive {
                one.went_down |= !seat.foe().is_some_and(Character::is_standing);
            }
        }
        self.ending = self.decision();
    }
}
