//! The end of a battle, and the start of the next encounter.

use serde::{Deserialize, Serialize};

use super::{EncounterState, Event, Occupant, Report, Result, Seat, Side};
use crate::games::{Action, Character};
use crate::id::SeatId;
use crate::list::{MAX_ENTRIES, find};
use crate::rules::combat::Wellbeing;
use crate::rules::rolls::Answer;
use crate::text::Text;

/// What becomes of the foes, as the same party meets its next encounter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rematch {
    /// Those who are not standing leave. The rest stay as they are.
    ClearFallen,
    /// All are as they were before any fight.
    AllFresh,
}

/// A fallen foe that has been taken out of its seat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClearedFoe {
    pub seat: SeatId,
    pub name: Text,
    /// `None` if it was hidden.
    pub public_name: Option<Text>,
}

impl Seat {
    /// The encounter's own sheet for someone who is not of the party.
    pub(super) fn opponent(&self) -> Option<&Character> {
        self.foe().filter(|_| self.side != Side::Party)
    }
}

impl EncounterState {
    /// Whether any foe is the worse for a fight.
    pub fn has_foes_to_refresh(&self) -> bool {
        let has_spent = |seat: &Seat, foe: &Character| {
            seat.stock.items.iter().any(|&(id, quantity)| {
                find(&foe.profile().items, id).is_some_and(|item| item.quantity < quantity)
            })
        };
        let needs_refreshing = |seat: &Seat| {
            seat.opponent()
                .is_some_and(|foe| foe.wellbeing() != Wellbeing::Unhurt || has_spent(seat, foe))
        };
        self.encounter.seats.iter().any(needs_refreshing)
    }

    /// Whether there is any fallen foe to clear away.
    pub fn has_fallen_foes(&self) -> bool {
        self.encounter.seats.iter().filter_map(Seat::opponent).any(|foe| !foe.is_standing())
    }

    /// Whether a battle is running, and of its foes none is left standing.
    pub fn is_won(&self) -> bool {
        let mut foes =
            self.encounter.seats.iter().filter(|seat| seat.side == Side::Foes).peekable();
        self.encounter.round > 0
            && (foes.peek().is_some() || !self.encounter.cleared.is_empty())
            && !foes.any(|seat| self.is_standing(seat))
    }

    /// Remembers whoever is about to leave this seat, if they are a foe who fell in this fight.
    pub(super) fn note_cleared(&mut self, id: SeatId) {
        let is_fallen = |seat: &Seat| seat.side == Side::Foes && !self.is_standing(seat);
        if self.encounter.is_under_way()
            && self.encounter.cleared.len() < MAX_ENTRIES
            && self.seat(id).is_ok_and(is_fallen)
        {
            let (name, public_name) = (self.name(id), self.public_name(id));
            self.encounter.cleared.push(ClearedFoe { seat: id, name, public_name });
        }
    }

    /// Whether the foes show that there has been a battle, and nobody is still in it.
    pub fn is_after_battle(&self) -> bool {
        !self.has_begun() && self.has_foes_to_refresh() && self.still_in_battle().is_empty()
    }

    /// What the end of the battle leaves for a player who keeps their own sheet, if anything.
    fn reminder_for(&self, seat: &Seat) -> Option<Event> {
        let left = (self.encounter.game.rulebook().after_battle)(seat.notes.wellbeing)?;
        (seat.occupant == Occupant::NameOnly).then(|| Event::Reminder(seat.name.clone(), left))
    }

    /// The players who keep their own sheets, and have yet to hear what the battle leaves for them.
    pub fn to_remind(&self) -> Vec<SeatId> {
        let after = self.encounter.aftermath.as_ref();
        let has_foes = self.encounter.seats.iter().any(|seat| seat.side != Side::Party);
        let is_owed = after
            .is_some_and(|after| (after.fought.is_some() || has_foes) && !after.has_called_saves);
        let seats = self.encounter.seats.iter().filter(|seat| self.reminder_for(seat).is_some());
        seats.map(|seat| seat.id).filter(|_| is_owed).collect()
    }

    /// Leaves the encounter with no battle running.
    pub(super) fn forget_the_order(&mut self) {
        for seat in &mut self.encounter.seats {
            seat.acted = false;
        }
        self.encounter.departed.clear();
        self.encounter.shown_turn = None;
        self.note_turns_seen(|_| true);
        (self.encounter.round, self.encounter.acting, self.encounter.initiative) =
            (0, None, Vec::new());
    }

    /// Whoever has ended it on their own sheet has made their save already.
    fn still_in_battle(&self) -> Vec<SeatId> {
        self.living_seats_where(|character| character.turn().in_battle)
    }

    pub(super) fn end_battle(&mut self, report: &mut Report) -> Result<()> {
        self.nothing_due()?;
        report.add(Event::BattleEnded);
        for seat in self.still_in_battle() {
            self.play_at(seat, &[Action::EndBattle], report)?;
        }
        for reminder in self.encounter.seats.iter().filter_map(|seat| self.reminder_for(seat)) {
            report.add(reminder);
        }
        self.forget_the_order();
        if let Some(aftermath) = &mut self.encounter.aftermath {
            aftermath.has_called_saves = true;
        }
        Ok(())
    }

    /// Ends the battle for everyone. A save that was not called for is waived, and the log says so.
    pub(crate) fn wind_up(&mut self, report: &mut Report) -> Result<()> {
        if self.encounter.aftermath.is_none() && self.has_fought() {
            self.stop_fighting(report)?;
        }
        for seat in self.still_in_battle() {
            self.play_at(seat, &[Action::EndBattle], report)?;
            if self.character(seat).is_some_and(Character::has_roll_due) {
                self.play_at(seat, &[Action::Answer(Answer::Waive)], report)?;
            }
        }
        self.forget_the_order();
        (self.encounter.aftermath, self.encounter.cleared) = (None, Vec::new());
        Ok(())
    }

    pub(super) fn move_on(&mut self, rematch: Option<Rematch>, report: &mut Report) -> Result<()> {
        self.nothing_due()?;
        report.add(rematch.map_or(Event::MovedOn, Event::NextEncounter));
        if self.encounter.aftermath.is_some() || !self.is_after_battle() {
            self.wind_up(report)?;
        }
        match rematch {
            Some(Rematch::ClearFallen) => {
                let stays = |seat: &Seat| seat.opponent().is_none_or(Character::is_standing);
                self.encounter.seats.retain(stays);
            }
            Some(Rematch::AllFresh) => {
                for seat in &mut self.encounter.seats {
                    if let Some(foe) = seat.opponent().and_then(|_| seat.fresh_foe()) {
                        (seat.occupant, seat.turns_seen) = (Occupant::Foe(foe), Some(0));
                    }
                }
            }
            None => {}
        }
        Ok(())
    }
}
