//! What a tap asks of a table.

use super::{Aid, Event, Refusal, Report, Scene, Side};
use crate::games::{self, Character};
use crate::play::DocumentId;
use crate::rules::{Answer, Edit, Form, SeatId};

/// Which way a seat moves in the order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shift {
    Earlier,
    Later,
}

/// A seat, and what its character does or undergoes.
type SeatActions = (SeatId, Vec<games::Action>);

/// One thing that happens at a table.
#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// Actions for each of several seats, as one step.
    ForSeats(Vec<SeatActions>),
    SeatSaved {
        id: DocumentId,
        character: Character,
    },
    /// Seats a player who is on their own phone.
    SeatName(String),
    /// Seats this many of a foe.
    SeatFoes(Character, i64),
    Unseat(SeatId),
    /// Moves a seat one place in the order.
    Move(SeatId, Shift),
    Side(SeatId, Side),
    Edit(Edit),
    CallInitiative,
    Initiative(Answer),
    /// Ends one turn and starts this seat's.
    Next(SeatId),
    Aid(Aid),
    EndBattle,
    /// Ends a battle that the party has won.
    WinBattle,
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

impl Scene {
    /// Plays the action on a copy, and returns that with what happened.
    pub fn apply(&self, action: &Action) -> Result<(Self, Report), Refusal> {
        let (mut next, mut report) = (self.clone(), Report::default());
        next.play(action, &mut report)?;
        if let Some(aid) = self.pending_aid() {
            next.deliver_aid(aid, &mut report);
        }
        next.table.aid = next.pending_aid();
        next.queue_late_sides();
        Ok((next, report))
    }

    /// What the action would do, with each death that no fall of the dice could then prevent.
    pub fn preview(&self, action: &Action) -> Result<Report, Refusal> {
        let (next, mut report) = self.apply(action)?;
        for (seat, character) in next.characters() {
            if let Some(events) = report.events_of_mut(seat).last()
                && character.is_doomed()
                && !self.character(seat).is_some_and(Character::is_doomed)
            {
                events.0.push(games::Event::Doomed(character.profile().fate()));
            }
        }
        Ok(report)
    }

    fn play(&mut self, action: &Action, report: &mut Report) -> Result<(), Refusal> {
        match action {
            Action::ForSeats(each) => self.play_each(each, report),
            Action::SeatSaved { id, character } => self.seat_saved(id, character, report),
            Action::SeatName(name) => self.seat_name(name, report),
            Action::SeatFoes(foe, number) => self.seat_foes(foe, *number, report),
            Action::Unseat(seat) => self.unseat(*seat, report),
            Action::Move(seat, shift) => self.shift(*seat, *shift, report),
            Action::Side(seat, side) => self.change_side(*seat, *side, report),
            Action::Edit(edit) => self.edit(edit, report),
            Action::CallInitiative => self.call_initiative(),
            Action::Initiative(answer) => self.settle_initiative(answer, report),
            Action::Next(seat) => self.pass_turn(*seat, report),
            Action::Aid(aid) => self.begin_aid(*aid, report),
            Action::EndBattle | Action::WinBattle => {
                self.end_battle(*action == Action::WinBattle, report)
            }
        }
    }

    fn is_fallen(&self, seat: SeatId) -> bool {
        self.character(seat).is_some_and(Character::is_dead)
    }

    /// Those of the seats that get their actions. The fallen do only if nobody else would.
    pub(super) fn targets<'a>(&self, each: &'a [SeatActions]) -> Vec<&'a SeatActions> {
        let standing: Vec<_> = each.iter().filter(|(seat, _)| !self.is_fallen(*seat)).collect();
        if standing.is_empty() { each.iter().collect() } else { standing }
    }

    fn play_each(&mut self, each: &[SeatActions], report: &mut Report) -> Result<(), Refusal> {
        let targets = self.targets(each);
        let fallen = each.iter().filter(|(seat, _)| self.is_fallen(*seat));
        let passed_over = (targets.len() < each.len())
            .then(|| Event::PassedOver(fallen.map(|(seat, _)| self.name(*seat)).collect()));
        for (seat, actions) in targets {
            self.play_at(*seat, actions, report)?;
        }
        if let Some(event) = passed_over {
            report.add(event);
        }
        Ok(())
    }

    fn edit(&mut self, edit: &Edit, report: &mut Report) -> Result<(), Refusal> {
        let old = self.table.name.clone();
        let edited = Form::apply(edit, &mut |form| self.table.form(form))?;
        if self.table.name != old {
            report.add(Event::Renamed(edited.into()));
        }
        Ok(())
    }
}
