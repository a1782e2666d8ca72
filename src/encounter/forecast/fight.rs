//! One copy of the encounter, in which T4 makes the choices that the players and the GM would.
//!
//! It has no rule of either game. Each choice is a step that a real encounter takes.

use std::ops::ControlFlow;

use oorandom::Rand32;

use super::ForecastRefusal;
use crate::encounter::{
    EncounterRefusal, EncounterState, Report, Result, Roller, Seat, Side, Tactic, Targeting,
};
use crate::games::Character;
use crate::id::SeatId;
use crate::rules::abilities::Usable;
use crate::rules::rolls::{Answer, RollRequest, Source};
use crate::util::require;

/// A fight that lasts this long is stopped.
pub(super) const MAX_ROUNDS: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Rolls that were due, and the rest of the turn that was under way.
    Opening,
    Fighting,
    /// Turns go on without attacks, while any of the party is dying.
    Aftermath,
}

/// One of the party, who was alive at the start.
#[derive(Clone)]
pub(super) struct Member {
    pub seat: SeatId,
    /// They were not standing at some time in the fight.
    pub went_down: bool,
}

#[derive(Clone)]
pub(super) struct Fight {
    pub state: EncounterState,
    pub party: Vec<Member>,
    /// How many rounds it has had a turn in.
    pub rounds: usize,
    pub party_won: bool,
    phase: Phase,
    /// Nobody reads it. It is kept for its room.
    report: Report,
}

/// The dice, or where the roll is a question, its first answer.
fn answer(request: &RollRequest, dice: &mut Rand32) -> Answer {
    if request.throw.is_none() {
        return request.choices.first().map_or(Answer::Waive, |&first| Answer::Choice(first));
    }
    let face = |&sides: &i64| i64::from(dice.rand_range(0..sides.max(1) as u32)) + 1;
    Answer::Faces(request.dice().iter().map(face).collect(), Source::App)
}

impl Fight {
    pub fn new(state: EncounterState) -> Result<Self, ForecastRefusal> {
        let (phase, report) = (Phase::Opening, Report::default());
        let mut fight =
            Self { state, party: Vec::new(), rounds: 0, party_won: false, phase, report };
        let living_seats_where = fight.side(Side::Party).filter(|(_, sheet)| !sheet.is_dead());
        fight.party = living_seats_where
            .map(|(seat, sheet)| Member { seat, went_down: !sheet.is_standing() })
            .collect();
        require(!fight.party.is_empty(), ForecastRefusal::NoParty)?;
        require(fight.side(Side::Foes).next().is_some(), ForecastRefusal::NoFoes)?;
        Ok(fight)
    }

    fn side(&self, side: Side) -> impl Iterator<Item = (SeatId, &Character)> {
        let seats = self.state.encounter.seats.iter().filter(move |seat| seat.side == side);
        seats.filter_map(|seat| Some((seat.id, self.state.occupant(seat)?)))
    }

    fn standing(&self, side: Side) -> impl Iterator<Item = (SeatId, &Character)> {
        self.side(side).filter(|(_, sheet)| sheet.is_standing())
    }

    /// Whether a side has nobody standing.
    fn is_decided(&self) -> bool {
        self.standing(Side::Party).next().is_none() || self.standing(Side::Foes).next().is_none()
    }

    /// Plays one turn, and breaks once all that follows the fight is over.
    pub fn play_turn(&mut self, dice: &mut Rand32) -> ControlFlow<()> {
        let played = match self.phase {
            Phase::Opening => self.open(dice),
            Phase::Aftermath if self.side(Side::Party).all(|(_, c)| c.time_left().is_none()) => {
                self.state.end_battle(&mut self.report).and_then(|()| self.roll(dice)).ok();
                return ControlFlow::Break(());
            }
            Phase::Fighting | Phase::Aftermath => self.next_turn(dice),
        };
        // The rules refuse none of these steps. If they did, the fight could not go on.
        if played.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn open(&mut self, dice: &mut Rand32) -> Result<()> {
        self.phase = Phase::Fighting;
        // A roll that is due is part of a round, even if it ends the fight.
        self.rounds = usize::from(
            self.state.encounter.round > 0 && self.state.roller().is_some() && !self.is_decided(),
        );
        self.roll(dice)?;
        let encounter = &self.state.encounter;
        match encounter.acting.filter(|_| !encounter.action_taken && self.phase == Phase::Fighting)
        {
            Some(seat) => {
                self.rounds = 1;
                self.act(seat, dice)
            }
            None => Ok(()),
        }
    }

    fn next_turn(&mut self, dice: &mut Rand32) -> Result<()> {
        if self.state.needs_initiative() {
            self.state.call_initiative()?;
            self.roll(dice)?;
        }
        let up = self.state.up_next_without(None);
        let next = *up.seats.first().ok_or(EncounterRefusal::OutOfTurn)?;
        if self.phase == Phase::Fighting && (up.starts_round || self.rounds == 0) {
            if self.rounds == MAX_ROUNDS {
                self.phase = Phase::Aftermath;
                return Ok(());
            }
            self.rounds += 1;
        }
        self.state.switch_turn(next, &up, &mut self.report)?;
        self.roll(dice)?;
        self.act(next, dice)
    }

    /// Plays the seat's action: aid or an attack, if they can.
    fn act(&mut self, seat: SeatId, dice: &mut Rand32) -> Result<()> {
        let Some(targeting) = self.choice(self.state.seat(seat)?, dice) else { return Ok(()) };
        // A condition may forbid the action, and then they pass.
        if self.state.begin_targeting(&targeting, &[], &mut self.report).is_err() {
            return Ok(());
        }
        self.roll(dice)
    }

    fn choice(&self, seat: &Seat, dice: &mut Rand32) -> Option<Targeting> {
        let sheet = self.state.occupant(seat).filter(|sheet| sheet.is_standing())?;
        if !sheet.profile().is_quick_foe
            && let Some(patient) = self.nearest_to_death(seat.side)
        {
            return Some(Targeting::new(seat.id, Usable::Aid, vec![patient]));
        }
        let attack = seat.attack.filter(|_| self.phase == Phase::Fighting)?;
        let enemy = if seat.side == Side::Party { Side::Foes } else { Side::Party };
        let (target, _) = match self.state.encounter.tactic {
            Tactic::Spread => {
                let count = self.standing(enemy).count().max(1) as u32;
                self.standing(enemy).nth(dice.rand_range(0..count) as usize)?
            }
            Tactic::Focus => self.standing(enemy).min_by_key(|(_, sheet)| sheet.health_left())?,
        };
        Some(Targeting::new(seat.id, Usable::Attack(attack), vec![target]))
    }

    fn nearest_to_death(&self, side: Side) -> Option<SeatId> {
        let dying = self.side(side).filter_map(|(seat, sheet)| Some((seat, sheet.time_left()?)));
        dying.min_by_key(|&(_, left)| left).map(|(seat, _)| seat)
    }

    /// Answers every roll that is due, and then sees how the fight stands.
    fn roll(&mut self, dice: &mut Rand32) -> Result<()> {
        while let Some(roller) = self.state.roller() {
            self.report.entries.clear();
            match roller {
                Roller::Gm => {
                    let request = self.state.initiative_request().unwrap_or_default();
                    self.state.answer_initiative(&answer(&request, dice), &mut self.report)?;
                }
                Roller::Seat(seat) => {
                    self.state.change_at(seat, &mut self.report, |sheet, events| {
                        sheet.answer_with(|request| answer(request, dice), events)
                    })?;
                    self.state.follow_targeting(&mut self.report);
                }
            }
        }
        self.report.entries.clear();
        if self.phase == Phase::Fighting {
            self.check_who_stands();
        }
        Ok(())
    }

    fn check_who_stands(&mut self) {
        for member in &mut self.party {
            member.went_down |=
                !self.state.character(member.seat).is_some_and(Character::is_standing);
        }
        if self.is_decided() {
            let has_a_foe = self.standing(Side::Foes).next().is_some();
            (self.phase, self.party_won) = (Phase::Aftermath, !has_a_foe);
        }
    }
}
