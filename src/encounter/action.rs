//! What a tap asks of an encounter.

use super::{
    EncounterState, Event, Occupant, Rematch, Report, Reported, Result, Secret, Secrets, Side,
    Targeting, Verdict,
};
use crate::form::Edit;
use crate::games::{self, Character, RestPlan};
use crate::id::{DocumentId, IdSource, SeatId};
use crate::list::find_mut;
use crate::rules::rolls::Answer;

/// Which way a seat moves in the order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shift {
    Earlier,
    Later,
}

/// A seat, and what its character does or undergoes.
type SeatActions = (SeatId, Vec<games::Action>);

/// One thing that happens in an encounter.
#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// Actions for each of several seats, as one step.
    ForSeats(Vec<SeatActions>),
    /// Seats the stored character who has this id.
    SeatSaved {
        id: DocumentId,
        character: Character,
    },
    /// Gives a seat to the stored character who has this id, in place of whoever has it.
    TakeSeat(SeatId, DocumentId),
    /// Seats a player who is on their own phone.
    SeatName(String),
    /// Seats this many of a foe.
    SeatFoes(Character, i64),
    /// The same, for the bestiary's foe that has this id.
    SeatFromBestiary(DocumentId, Character, i64),
    /// Any of the actions that seat someone, who has these secrets from the start.
    WithSecrets(Secrets, Box<Action>),
    /// Hides the same thing of each of these seats from the players.
    Hide(Vec<SeatId>, Secret),
    /// Shows it to them.
    Reveal(Vec<SeatId>, Secret),
    /// As [`Self::ForSeats`], but a condition that a foe gains is hidden from the start.
    GainHidden(Vec<SeatActions>),
    /// Takes these seats out of the encounter.
    Unseat(Vec<SeatId>),
    /// Moves a seat one place in the order.
    Move(SeatId, Shift),
    /// Moves a seat to the place that the second has.
    MoveTo(SeatId, SeatId),
    /// Puts a seat on this side.
    Side(SeatId, Side),
    /// Edits the encounter, or what it keeps for one seat.
    Edit(Option<SeatId>, Edit),
    /// Takes the notes on a player who keeps their own sheet from a copy of their character.
    NoteFrom(SeatId, Character),
    /// Makes the roll for initiative due.
    CallInitiative,
    /// Answers that roll.
    Initiative(Answer),
    /// Ends one turn and starts this seat's.
    Next(SeatId),
    /// Begins to use something on others, and gives these answers to its first rolls.
    Target(Targeting, Vec<Answer>),
    /// Lands what a player has rolled on their own phone.
    Reported(Box<Reported>),
    /// Stops the turns, and begins what follows a fight (T5).
    StopFighting,
    /// Goes back from there to the turns.
    FightOn,
    /// Says how the fight went.
    SetVerdict(Verdict),
    /// Ends the party's conditions of position, and those that are counted in turns.
    EndPassingConditions,
    /// Takes every sheet out of the battle, which calls for any Survival save.
    EndBattle,
    AwardVictory,
    /// Rests the whole party.
    Rest(RestPlan),
    /// Skips whatever is still owed for the fight, and may ready the foes for another.
    MoveOn(Option<Rematch>),
}

impl Action {
    /// Whether it answers or adjusts the roll that is due.
    pub(crate) fn concerns_the_roll(&self) -> bool {
        match self {
            Self::ForSeats(each) => {
                let mut first_actions = each.iter().filter_map(|(_, actions)| actions.first());
                first_actions.any(games::Action::concerns_the_roll)
            }
            Self::Initiative(_) => true,
            _ => false,
        }
    }

    /// Whether it passes up the roll that is due.
    pub(crate) fn waives(&self) -> bool {
        let waive = [games::Action::Answer(Answer::Waive)];
        match self {
            Self::ForSeats(each) => matches!(&each[..], [(_, actions)] if *actions == waive),
            _ => *self == Self::Initiative(Answer::Waive),
        }
    }
}

impl EncounterState {
    /// Plays the action on a copy, and returns that with what happened.
    pub fn apply(&self, action: &Action) -> Result<(Self, Report)> {
        self.apply_with(action, IdSource::default())
    }

    /// The same, for a step that will be stored, and so needs `ids` that no other copy gives out.
    pub fn apply_with(&self, action: &Action, ids: IdSource) -> Result<(Self, Report)> {
        let (mut next, mut report) = (self.clone(), Report::new(ids));
        next.encounter.targeting = self.active_targeting().cloned();
        next.play(action, &mut report)?;
        if !matches!(action, Action::Reported(_)) {
            next.follow_targeting(&mut report);
        }
        next.queue_late_sides();
        Ok((next, report))
    }

    /// What the action would do, with each death that no fall of the dice could then prevent.
    pub fn preview(&self, action: &Action) -> Result<Report> {
        let (next, mut report) = self.apply(action)?;
        for (seat, character) in next.characters() {
            if let Some(events) = report.events_of_mut(seat).last() {
                character.add_predictions(self.character(seat).unwrap_or(character), events);
            }
        }
        Ok(report)
    }

    fn play(&mut self, action: &Action, report: &mut Report) -> Result<()> {
        match action {
            Action::ForSeats(each) => self.play_each(each, report),
            Action::SeatSaved { id, character } => self.seat_saved(id, character, report),
            Action::TakeSeat(seat, id) => self.take_seat(*seat, id, report),
            Action::SeatName(name) => self.seat_name(name, report),
            Action::SeatFoes(foe, number) => self.seat_foes(foe, None, *number, report),
            Action::SeatFromBestiary(id, foe, number) => {
                self.seat_foes(foe, Some(id), *number, report)
            }
            Action::WithSecrets(secrets, seating) => {
                self.seat_with_secrets(secrets, |state| state.play(seating, report))
            }
            Action::Hide(seats, secret) => self.set_secret(seats, *secret, true, report),
            Action::Reveal(seats, secret) => self.set_secret(seats, *secret, false, report),
            Action::GainHidden(each) => {
                self.hide_gained_conditions(report, |state, report| state.play_each(each, report))
            }
            Action::Unseat(seats) => self.unseat_all(seats, report),
            Action::Move(seat, shift) => self.shift(*seat, *shift, report),
            Action::MoveTo(seat, other) => self.move_to(*seat, *other, report),
            Action::Side(seat, side) => self.change_side(*seat, *side, report),
            Action::Edit(seat, edit) => self.edit(*seat, edit, report),
            Action::NoteFrom(seat, character) => self.note_from(*seat, character, report),
            Action::CallInitiative => self.call_initiative(),
            Action::Initiative(answer) => self.answer_initiative(answer, report),
            Action::Next(seat) => self.pass_turn(*seat, report),
            Action::Target(targeting, answers) => self.begin_targeting(targeting, answers, report),
            Action::Reported(reported) => self.land_reported(reported, report),
            Action::StopFighting => self.stop_fighting(report),
            Action::FightOn => self.fight_on(report),
            Action::SetVerdict(verdict) => self.set_verdict(*verdict, report),
            Action::EndPassingConditions => self.end_passing_conditions(report),
            Action::EndBattle => self.end_battle(report),
            Action::AwardVictory => self.award_victory(report),
            Action::Rest(plan) => self.rest(plan, report),
            Action::MoveOn(rematch) => self.move_on(*rematch, report),
        }
    }

    fn death_prevents(&self, (seat, actions): &SeatActions) -> bool {
        self.character(*seat).zip(actions.first()).is_some_and(|(c, first)| c.death_prevents(first))
    }

    /// Those of the seats that get their actions. The fallen do only if nobody else would.
    pub(super) fn targets<'a>(&self, each: &'a [SeatActions]) -> Vec<&'a SeatActions> {
        let standing: Vec<_> = each.iter().filter(|one| !self.death_prevents(one)).collect();
        if standing.is_empty() { each.iter().collect() } else { standing }
    }

    fn play_for(
        &mut self,
        id: SeatId,
        actions: &[games::Action],
        report: &mut Report,
    ) -> Result<()> {
        let seat = self.seat(id)?;
        if seat.occupant == Occupant::NameOnly
            && let Some(payload) = actions.last().and_then(games::Action::as_payload)
        {
            report.add(Event::ToTake(self.name(id), payload));
            if actions.iter().any(games::Action::is_hit) {
                self.doubt_unhurt(id);
            }
            return Ok(());
        }
        let Some(before) = seat
            .foe()
            .filter(|_| actions.iter().all(games::Action::is_upkeep))
            .map(Character::stock)
        else {
            return self.play_at(id, actions, report);
        };
        self.change_at(id, report, |foe, events| {
            actions.iter().try_for_each(|edit| foe.edit_as_foe(edit, events))
        })?;
        let in_battle =
            self.has_begun() || self.character(id).is_some_and(|foe| foe.turn().in_battle);
        if let Some(seat) = find_mut(&mut self.encounter.seats, id)
            && let Some(after) = seat.foe().map(Character::stock)
        {
            seat.stock.follow_edit(&before, &after, in_battle);
        }
        Ok(())
    }

    fn play_each(&mut self, each: &[SeatActions], report: &mut Report) -> Result<()> {
        let targets = self.targets(each);
        let fallen = each.iter().filter(|one| self.death_prevents(one));
        let passed_over = (targets.len() < each.len())
            .then(|| Event::PassedOver(fallen.map(|(seat, _)| self.name(*seat)).collect()));
        for (seat, actions) in targets {
            self.play_for(*seat, actions, report)?;
        }
        if let Some(event) = passed_over {
            report.add(event);
        }
        Ok(())
    }
}
