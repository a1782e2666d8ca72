//! Whose turn it is: initiative, rounds, and the end of the battle.

use strum::IntoEnumIterator;

use super::{Occupant, Report, Scene, Seat, Side};
use crate::games::{Action, Character};
use crate::rules::{Answer, Ask, Refusal, join, require, saturate};

impl Scene {
    /// Whether a seat takes turns. The dead and the deleted do not.
    pub fn in_play(&self, seat: &Seat) -> bool {
        seat.occupant == Occupant::NameOnly || self.character(seat.id).is_some_and(|c| !c.is_dead())
    }

    fn sides(&self) -> Vec<Side> {
        Side::iter()
            .filter(|&side| self.table.seats.iter().any(|s| s.side == side && self.in_play(s)))
            .collect()
    }

    pub fn needs_initiative(&self) -> bool {
        self.table.game.has_sides() && !self.has_begun() && self.sides().len() > 1
    }

    fn has_begun(&self) -> bool {
        self.table.round > 0 || !self.table.initiative.is_empty()
    }

    /// T1: a side that arrives after the battle has begun goes last.
    pub(super) fn queue_late_sides(&mut self) {
        if self.table.game.has_sides() && self.has_begun() {
            let mut late = self.sides();
            late.retain(|side| !self.table.initiative.contains(side));
            self.table.initiative.extend(late);
        }
    }

    pub(super) fn initiative_ask(&self) -> Ask {
        let sides = self.sides();
        Ask {
            title: "Initiative".into(),
            why: format!(
                "A d12 for each side: {}. The highest goes first.",
                join(sides.iter().map(<&str>::from), ", then ")
            ),
            rule: "T1",
            formula: format!("{}d12", sides.len()),
            dice: vec![12; sides.len()],
            ..Ask::default()
        }
    }

    pub(super) fn settle_initiative(
        &mut self,
        answer: &Answer,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        require(self.table.initiative_due, "No roll is due.")?;
        let answer = self.initiative_ask().accept(answer)?;
        self.table.initiative_due = false;
        let Answer::Faces(faces, _) = &answer else { return Ok(()) };
        let rolled: Vec<(Side, i64)> =
            self.sides().into_iter().zip(faces.iter().copied()).collect();
        // A tie goes to the side that is listed first, so to the party.
        let order: Vec<_> = (1..=12)
            .rev()
            .flat_map(|face| rolled.iter().filter(move |(_, f)| *f == face))
            .collect();
        let line =
            join(order.iter().map(|(side, face)| format!("{} {face}", <&str>::from(side))), ", ");
        report.say(&format!("Initiative: {line}")).math(answer.describe()).brief(line);
        self.table.initiative = order.into_iter().map(|&(side, _)| side).collect();
        Ok(())
    }

    /// The seats that may act next, and whether that starts a round.
    fn up_next_without(&self, leaving: Option<u32>) -> (Vec<u32>, bool) {
        let able: Vec<&Seat> =
            self.table.seats.iter().filter(|s| Some(s.id) != leaving && self.in_play(s)).collect();
        let new_round = self.table.round == 0 || able.iter().all(|seat| seat.acted);
        let waiting = able.iter().filter(|seat| new_round || !seat.acted);
        if !self.table.game.has_sides() {
            return (waiting.take(1).map(|seat| seat.id).collect(), new_round);
        }
        // A side can be back in play without a step at this table, as by a revival.
        let mut sides = self.table.initiative.clone();
        sides.extend(Side::iter().filter(|side| !self.table.initiative.contains(side)));
        let last = self.table.acting.and_then(|id| self.seat(id).ok()).filter(|_| !new_round);
        let start = sides
            .iter()
            .position(|&side| Some(side) == last.map(|s| s.side))
            .map_or(0, |place| place + 1);
        let members = |side: &Side| {
            waiting.clone().filter(|s| s.side == *side).map(|s| s.id).collect::<Vec<_>>()
        };
        let mut turns = sides[start..].iter().chain(&sides[..start]).map(members);
        (turns.find(|members| !members.is_empty()).unwrap_or_default(), new_round)
    }

    /// The seats that may act next. A side picks among its own.
    pub fn up_next(&self) -> Vec<u32> {
        self.up_next_without(None).0
    }

    fn start(&mut self, next: u32, new_round: bool, report: &mut Report) -> Result<(), Refusal> {
        if self.table.round == 0 {
            self.forget_earlier_turns(report)?;
        }
        if new_round {
            self.table.round = saturate(self.table.round + 1);
            self.table.departed.clear();
            report.say(&format!("Round {}", self.table.round));
        }
        for seat in &mut self.table.seats {
            seat.acted = seat.id == next || (seat.acted && !new_round);
        }
        self.table.acting = Some(next);
        // Being there makes it their battle, and its Survival save theirs too.
        for seat in self.living(|character| !character.turn().in_battle) {
            self.act(seat, &[Action::JoinBattle], report)?;
        }
        self.start_turn(next, report)?;
        self.count_turns(|seat| seat.id == next);
        Ok(())
    }

    /// One turn a round: a turn that was started on the seat's own sheet is not started again.
    fn start_turn(&mut self, seat: u32, report: &mut Report) -> Result<(), Refusal> {
        let Some(turn) = self.character(seat).map(|character| character.turn()) else {
            report.say(&format!("{}: Turn starts", self.name(seat)));
            return Ok(());
        };
        // A count that has gone down was started afresh, by a rest or End battle on the sheet.
        let uncounted = |counted| turn.round != counted && turn.round > 0;
        if turn.open || self.seat(seat)?.turns.is_some_and(uncounted) {
            let line = format!("{}: Turn already started on their sheet", self.name(seat));
            report.say(&line).brief("already started on their sheet".into());
            return Ok(());
        }
        self.act(seat, &[Action::StartTurn], report)
    }

    /// As a battle begins, one turn started on a sheet is its first. More belong to another fight.
    fn forget_earlier_turns(&mut self, report: &mut Report) -> Result<(), Refusal> {
        let is_earlier = |seat: &&Seat| {
            let started = self.character(seat.id).map(|character| character.turn().round);
            started != Some(seat.turns.unwrap_or(0) + 1)
        };
        let earlier: Vec<u32> = self.table.seats.iter().filter(is_earlier).map(|s| s.id).collect();
        for &seat in &earlier {
            self.end_turn(Some(seat), report)?;
        }
        self.count_turns(|seat| earlier.contains(&seat.id));
        Ok(())
    }

    /// Notes how many turns each of these seats' sheets has started.
    fn count_turns(&mut self, wanted: impl Fn(&Seat) -> bool) {
        for place in 0..self.table.seats.len() {
            let seat = &self.table.seats[place];
            if wanted(seat) {
                let turns = self.character(seat.id).map_or(0, |character| character.turn().round);
                self.table.seats[place].turns = Some(turns);
            }
        }
    }

    fn living(&self, wanted: fn(&Character) -> bool) -> Vec<u32> {
        self.characters().filter(|(_, c)| !c.is_dead() && wanted(c)).map(|(seat, _)| seat).collect()
    }

    fn end_turn(&mut self, seat: Option<u32>, report: &mut Report) -> Result<(), Refusal> {
        let open =
            |&seat: &u32| self.character(seat).is_some_and(|c| c.turn().open && c.ask().is_none());
        seat.filter(open).map_or(Ok(()), |seat| self.act(seat, &[Action::EndTurn], report))
    }

    pub(super) fn pass_turn(&mut self, next: u32, report: &mut Report) -> Result<(), Refusal> {
        self.nothing_due()?;
        require(!self.needs_initiative(), "Roll initiative first.")?;
        let (able, new_round) = self.up_next_without(None);
        require(able.contains(&next), "It is not their turn.")?;
        report.label = format!("Next: {}", self.name(next));
        self.end_turn(self.table.acting, report)?;
        self.start(next, new_round, report)
    }

    pub(super) fn unseat(&mut self, id: u32, report: &mut Report) -> Result<(), Refusal> {
        let departed = Some(self.seat(id)?).filter(|seat| seat.acted).and_then(Seat::as_departed);
        self.table.departed.extend(departed);
        report.say(&format!("{} leaves", self.name(id)));
        let mut next = None;
        if self.table.acting == Some(id) {
            let (able, new_round) = self.up_next_without(Some(id));
            self.end_turn(self.table.acting, report)?;
            self.table.acting = None;
            next = able.first().map(|&next| (next, new_round));
        }
        self.table.seats.retain(|seat| seat.id != id);
        self.table.aid = self.table.aid.filter(|aid| aid.healer != id && aid.patient != id);
        next.map_or(Ok(()), |(next, new_round)| self.start(next, new_round, report))
    }

    pub(super) fn end_battle(&mut self, report: &mut Report) -> Result<(), Refusal> {
        self.nothing_due()?;
        report.say("End battle");
        // Whoever has ended it on their own sheet has made their save already.
        for seat in self.living(|character| character.turn().in_battle) {
            self.act(seat, &[Action::EndBattle], report)?;
        }
        self.table.seats.iter_mut().for_each(|seat| seat.acted = false);
        self.table.departed.clear();
        self.count_turns(|_| true);
        (self.table.round, self.table.acting, self.table.initiative) = (0, None, Vec::new());
        Ok(())
    }
}
