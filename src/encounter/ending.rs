//! The end of a battle, and the start of the next encounter.

use super::{EncounterState, Event, Occupant, Report, Result, Seat, Side};
use crate::games::{Action, Character};
use crate::list::find;
use crate::rules::combat::Wellbeing;

/// What becomes of the foes, as the same party meets its next encounter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rematch {
    /// Those who are not standing leave. The rest stay as they are.
    ClearFallen,
    /// All are as they were before any fight.
    AllFresh,
}

impl Seat {
    /// The encounter's own sheet for someone who is not of the party.
    fn opponent(&self) -> Option<&Character> {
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
            && foes.peek().is_some()
            && !foes.any(|seat| self.is_standing(seat))
    }

    /// Whether the foes show that there has been a battle, and nobody is still in it.
    pub fn is_after_battle(&self) -> bool {
        !self.has_begun()
            && self.has_foes_to_refresh()
            && self.living_seats_where(|one| one.turn().in_battle).is_empty()
    }

    /// What the end of the battle leaves for a player who keeps their own sheet, if anything.
    fn reminder_for(&self, seat: &Seat) -> Option<Event> {
        let left = (self.encounter.game.rulebook().after_battle)(seat.notes.wellbeing)?;
        (seat.occupant == Occupant::NameOnly).then(|| Event::Reminder(seat.name.clone(), left))
    }

    /// All that ending the battle would leave unsettled, each with its owner's name.
    pub fn unresolved(&self) -> Vec<String> {
        let after_battle = self.encounter.game.rulebook().after_battle;
        let unresolved_for = |seat: &Seat| {
            let left = match self.occupant(seat) {
                None => after_battle(seat.notes.wellbeing)?.into(),
                Some(sheet) if sheet.time_left().is_some() => {
                    after_battle(sheet.wellbeing())?.into()
                }
                Some(sheet) => {
                    format!("{} is still held, and is not rolled", sheet.unplayed_damage()?)
                }
            };
            Some(format!("{}: {left}.", self.name(seat.id)))
        };
        let in_play = self.encounter.seats.iter().filter(|seat| self.in_play(seat));
        in_play.filter_map(unresolved_for).collect()
    }

    /// It is a turn that brings everyone in, and a battle can be over before its first.
    fn join_before_first_turn(&mut self, won: bool, report: &mut Report) -> Result<()> {
        let was_struck =
            |(seat, sheet): (_, &Character)| self.is_foe(seat) && sheet.turn().in_battle;
        if self.encounter.round == 0
            && (self.has_begun() || (won && self.characters().any(was_struck)))
        {
            self.join_battle(|_| true, report)?;
        }
        Ok(())
    }

    pub(super) fn end_battle(&mut self, won: bool, report: &mut Report) -> Result<()> {
        self.nothing_due()?;
        report.add(Event::BattleEnded);
        self.join_before_first_turn(won, report)?;
        // Whoever has ended it on their own sheet has made their save already.
        for seat in self.living_seats_where(|character| character.turn().in_battle) {
            let is_a_winner = won && self.seat(seat)?.side == Side::Party;
            let ending = if is_a_winner { Action::WinBattle } else { Action::EndBattle };
            self.play_at(seat, &[ending], report)?;
        }
        for reminder in self.encounter.seats.iter().filter_map(|seat| self.reminder_for(seat)) {
            report.add(reminder);
        }
        for seat in &mut self.encounter.seats {
            seat.acted = false;
        }
        self.encounter.departed.clear();
        self.note_turns_seen(|_| true);
        (self.encounter.round, self.encounter.acting, self.encounter.initiative) =
            (0, None, Vec::new());
        Ok(())
    }

    /// It ends a battle that is still running.
    pub(super) fn next_encounter(
        &mut self,
        rematch: Rematch,
        won: bool,
        report: &mut Report,
    ) -> Result<()> {
        self.nothing_due()?;
        let ends_battle = !self.is_after_battle();
        if ends_battle {
            self.join_before_first_turn(won, report)?;
        }
        report.add(Event::NextEncounter(rematch));
        if rematch == Rematch::ClearFallen {
            self.encounter.seats.retain(|seat| seat.opponent().is_none_or(Character::is_standing));
        } else {
            for seat in &mut self.encounter.seats {
                if let Some(foe) = seat.opponent().and_then(|_| seat.fresh_foe()) {
                    (seat.occupant, seat.turns_seen) = (Occupant::Foe(foe), Some(0));
                }
            }
        }
        if ends_battle { self.end_battle(won, report) } else { Ok(()) }
    }
}
