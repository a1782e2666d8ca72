//! Whose turn it is: initiative, rounds and turns.

use std::cmp::Reverse;

use strum::VariantArray;

use super::{EncounterRefusal, EncounterState, Event, Given, Occupant, Report, Result, Seat, Side};
use crate::dice::saturate;
use crate::games::{Action, Character};
use crate::id::SeatId;
use crate::rules::combat::Wellbeing;
use crate::rules::rolls::{Answer, RollRequest, Throw};
use crate::rules::{Initiative, SheetRefusal};
use crate::util::require;

impl EncounterState {
    /// Whether a seat takes turns. The dead and the deleted do not.
    pub fn in_play(&self, seat: &Seat) -> bool {
        match seat.occupant {
            Occupant::NameOnly => seat.notes.wellbeing != Wellbeing::Dead,
            Occupant::Saved(_) | Occupant::Foe(_) => {
                self.occupant(seat).is_some_and(|c| !c.is_dead())
            }
        }
    }

    /// Whether they are on their feet, as far as the encounter knows.
    pub fn is_standing(&self, seat: &Seat) -> bool {
        match self.occupant(seat) {
            Some(character) => character.is_standing(),
            None => self.in_play(seat) && seat.notes.wellbeing < Wellbeing::Down,
        }
    }

    /// The sides that have anyone in play.
    pub(super) fn sides(&self) -> Vec<Side> {
        let has_anyone =
            |side: &Side| self.encounter.seats.iter().any(|s| s.side == *side && self.in_play(s));
        Side::VARIANTS.iter().copied().filter(has_anyone).collect()
    }

    /// The die that each side rolls, in a game whose sides take turns.
    pub(super) fn initiative_die(&self) -> Option<i64> {
        match self.encounter.game.rulebook().initiative {
            Initiative::Sides { die } => Some(die),
            Initiative::GmOrder => None,
        }
    }

    /// Whether the sides must roll before the first turn (T1).
    pub fn needs_initiative(&self) -> bool {
        self.initiative_die().is_some() && !self.has_begun() && self.sides().len() > 1
    }

    /// Whether a battle is running, if only so far as its initiative.
    pub fn has_begun(&self) -> bool {
        self.encounter.round > 0 || !self.encounter.initiative.is_empty()
    }

    /// A side that arrives after the battle has begun goes last (T1).
    pub(super) fn queue_late_sides(&mut self) {
        if self.initiative_die().is_some() && self.has_begun() {
            let mut late = self.sides();
            late.retain(|side| !self.encounter.initiative.contains(side));
            self.encounter.initiative.extend(late);
        }
    }

    pub(super) fn initiative_request(&self) -> Option<RollRequest> {
        let dice = vec![self.initiative_die()?; self.sides().len()];
        Some(RollRequest::of(Throw { best_faces: dice.clone(), sides: dice, sum: None }))
    }

    pub(super) fn call_initiative(&mut self) -> Result<()> {
        self.nothing_due()?;
        require(self.encounter.aftermath.is_none(), EncounterRefusal::Over)?;
        require(self.needs_initiative(), EncounterRefusal::NoInitiativeNeeded)?;
        self.encounter.initiative_due = true;
        Ok(())
    }

    pub(super) fn answer_initiative(&mut self, answer: &Answer, report: &mut Report) -> Result<()> {
        let request = self.initiative_request().filter(|_| self.encounter.initiative_due);
        let answer = request.ok_or(SheetRefusal::NothingDue)?.accept(answer.clone())?;
        self.encounter.initiative_due = false;
        let Answer::Faces(faces, _) = &answer else { return Ok(()) };
        let mut order: Vec<_> = self.sides().into_iter().zip(faces.iter().copied()).collect();
        // A tie goes to the side that is listed first, so to the party.
        order.sort_by_key(|&(_, face)| Reverse(face));
        self.encounter.initiative = order.iter().map(|&(side, _)| side).collect();
        report.add(Event::Initiative { order, answer });
        Ok(())
    }

    /// Those who may act next, not counting a seat that is `leaving`, and whether everyone has had
    /// their turn, so that the next one starts a round.
    fn up_next_without(&self, leaving: Option<SeatId>) -> (impl Iterator<Item = SeatId>, bool) {
        let seats = self.encounter.seats.iter();
        let playing = seats.filter(move |seat| Some(seat.id) != leaving && self.in_play(seat));
        let starts_round = self.encounter.round == 0 || playing.clone().all(|seat| seat.acted);
        let waiting = playing.filter(move |seat| starts_round || !seat.acted);
        let (side, most) = match self.encounter.game.rulebook().initiative {
            Initiative::GmOrder => (None, 1),
            Initiative::Sides { .. } => {
                let acting = self.encounter.acting.and_then(|id| self.seat(id).ok());
                let last = acting.filter(|_| !starts_round).map(|seat| seat.side);
                let is_waiting = |side: &Side| waiting.clone().any(|seat| seat.side == *side);
                (self.sides_after(last).find(is_waiting), usize::MAX)
            }
        };
        let up = waiting.filter(move |seat| side.is_none_or(|side| seat.side == side));
        (up.map(|seat| seat.id).take(most), starts_round)
    }

    /// The first who may act next, not counting a seat that is `leaving`, and whether that starts a round.
    pub(super) fn first_up(&self, leaving: Option<SeatId>) -> Option<(SeatId, bool)> {
        let (mut seats, starts_round) = self.up_next_without(leaving);
        Some((seats.next()?, starts_round))
    }

    /// Every side in the order of initiative, starting after the `last` to act.
    fn sides_after(&self, last: Option<Side>) -> impl Iterator<Item = Side> {
        // A side can be back in play without a step in this encounter, as by a revival.
        let rolled = &self.encounter.initiative;
        let late = Side::VARIANTS.iter().filter(|side| !rolled.contains(side));
        let sides = rolled.iter().chain(late).copied();
        let first = sides.clone().position(|side| Some(side) == last).map_or(0, |index| index + 1);
        sides.clone().skip(first).chain(sides.take(first))
    }

    /// Whether the sheet in this seat has no turn open.
    pub fn has_ended_turn(&self, seat: SeatId) -> bool {
        self.character(seat).is_some_and(|sheet| !sheet.turn().open)
    }

    /// The seats that may act next. A side picks among its own.
    pub fn up_next(&self) -> Vec<SeatId> {
        self.up_next_without(None).0.collect()
    }

    /// Gives the turn to the `next` seat, which is among those that may act.
    fn give_turn_to(
        &mut self,
        next: SeatId,
        starts_round: bool,
        report: &mut Report,
    ) -> Result<()> {
        self.hold_shown_turn(next);
        if self.encounter.round == 0 {
            self.forget_earlier_turns(report)?;
        }
        if starts_round {
            self.encounter.round = saturate(self.encounter.round + 1);
            self.encounter.departed.clear();
            report.add(Event::RoundBegan(self.encounter.round));
        }
        for seat in &mut self.encounter.seats {
            seat.acted = seat.id == next || (seat.acted && !starts_round);
        }
        (self.encounter.acting, self.encounter.action_taken) = (Some(next), false);
        self.join_battle(|_| true, report)?;
        self.start_turn_on_sheet(next, report)?;
        self.note_turns_seen(|seat| seat.id == next);
        if let Ok((character, _)) = self.character_mut(next) {
            character.mark_turn_counted();
            report.note_given(next, report.ids, || Given::TurnCounted);
        }
        Ok(())
    }

    /// Marks these seats as in the battle, so that they get its Victory and any save that follows it.
    pub(super) fn join_battle(
        &mut self,
        wanted: impl Fn(SeatId) -> bool,
        report: &mut Report,
    ) -> Result<()> {
        let outside = self.living_seats_where(|character| !character.turn().in_battle);
        outside
            .into_iter()
            .filter(|&seat| wanted(seat))
            .try_for_each(|seat| self.play_at(seat, &[Action::JoinBattle], report))
    }

    /// One turn a round: a turn that was started on the seat's own sheet is not started again.
    fn start_turn_on_sheet(&mut self, seat: SeatId, report: &mut Report) -> Result<()> {
        let Some(turn) = self.character(seat).map(Character::turn) else {
            report.add(Event::TurnStarted(self.name(seat)));
            return Ok(());
        };
        // A count that has gone down was started afresh, by a rest or End battle on the sheet.
        let has_started_since = |counted| turn.turns_started != counted && turn.turns_started > 0;
        if !turn.counted
            && (turn.open || self.seat(seat)?.turns_seen.is_some_and(has_started_since))
        {
            report.add(Event::TurnWasStarted(self.name(seat)));
            return Ok(());
        }
        self.play_at(seat, &[Action::StartTurn], report)
    }

    /// As a battle begins, keeps one turn that was started on a sheet as its first. If a sheet has
    /// started more, they belong to an earlier fight, and any that is open is ended.
    fn forget_earlier_turns(&mut self, report: &mut Report) -> Result<()> {
        let is_earlier = |seat: &&Seat| {
            let started = self.character(seat.id).map(|character| character.turn().turns_started);
            started != Some(seat.turns_seen.unwrap_or(0) + 1)
        };
        let earlier: Vec<SeatId> =
            self.encounter.seats.iter().filter(is_earlier).map(|s| s.id).collect();
        for &seat in &earlier {
            self.end_turn(Some(seat), report)?;
        }
        self.note_turns_seen(|seat| earlier.contains(&seat.id));
        Ok(())
    }

    /// Notes how many turns each of these seats' sheets has started.
    pub(super) fn note_turns_seen(&mut self, wanted: impl Fn(&Seat) -> bool) {
        for index in 0..self.encounter.seats.len() {
            let seat = &self.encounter.seats[index];
            if wanted(seat) {
                let turns =
                    self.character(seat.id).map_or(0, |character| character.turn().turns_started);
                self.encounter.seats[index].turns_seen = Some(turns);
            }
        }
    }

    pub(super) fn living_seats_where(&self, wanted: fn(&Character) -> bool) -> Vec<SeatId> {
        self.characters().filter(|(_, c)| wanted(c) && !c.is_dead()).map(|(seat, _)| seat).collect()
    }

    pub(super) fn end_turn(&mut self, seat: Option<SeatId>, report: &mut Report) -> Result<()> {
        let open = |&seat: &SeatId| {
            self.character(seat).is_some_and(|c| c.turn().open && !c.has_roll_due())
        };
        seat.filter(open).map_or(Ok(()), |seat| self.play_at(seat, &[Action::EndTurn], report))
    }

    pub(super) fn pass_turn(&mut self, next: SeatId, report: &mut Report) -> Result<()> {
        self.nothing_due()?;
        require(self.encounter.aftermath.is_none(), EncounterRefusal::Over)?;
        require(!self.needs_initiative(), EncounterRefusal::NeedsInitiative)?;
        require(self.up_next().contains(&next), EncounterRefusal::OutOfTurn)?;
        let (_, starts_round) = self.up_next_without(None);
        self.switch_turn(next, starts_round, report)
    }

    /// Ends the turn of whoever is acting, and starts that of one who may act.
    pub(super) fn switch_turn(
        &mut self,
        next: SeatId,
        starts_round: bool,
        report: &mut Report,
    ) -> Result<()> {
        self.end_turn(self.encounter.acting, report)?;
        self.give_turn_to(next, starts_round, report)
    }

    /// Whoever is acting goes last, so that the turn passes to someone who stays.
    pub(super) fn unseat_all(&mut self, seats: &[SeatId], report: &mut Report) -> Result<()> {
        let acting = self.encounter.acting.filter(|acting| seats.contains(acting));
        let others = seats.iter().copied().filter(|&seat| Some(seat) != acting);
        others.chain(acting).try_for_each(|seat| self.unseat(seat, report))
    }

    fn unseat(&mut self, id: SeatId, report: &mut Report) -> Result<()> {
        let departed = Some(self.seat(id)?).filter(|seat| seat.acted).and_then(Seat::as_departed);
        self.encounter.departed.extend(departed);
        report.add(Event::Left(self.name(id)));
        self.note_cleared(id);
        let up = (self.encounter.acting == Some(id)).then(|| self.first_up(Some(id)));
        if up.is_some() {
            self.end_turn(self.encounter.acting, report)?;
            self.encounter.acting = None;
        }
        self.encounter.seats.retain(|seat| seat.id != id);
        if let Some(targeting) = &mut self.encounter.targeting {
            targeting.targets.retain(|&target| target != id);
        }
        self.encounter.targeting.take_if(|targeting| targeting.targets.is_empty());
        if let Some((next, starts_round)) = up.flatten() {
            self.give_turn_to(next, starts_round, report)?;
        }
        Ok(())
    }
}
