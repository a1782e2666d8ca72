//! A table together with the saved characters who sit at it.

use super::{Happening, Occupant, Refusal, Report, Seat, Table};
use crate::games::{Action, Character};
use crate::play::DocumentId;
use crate::rules::{Ask, SeatId, Text, find, find_mut, listed, require};

/// A table, with every sheet that a step at it can change.
#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub table: Table,
    /// The saved characters. One who was deleted is not here.
    pub cast: Vec<(DocumentId, Character)>,
}

/// Who must make the roll that a table waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Roller {
    /// The GM, for initiative.
    Gm,
    Seat(SeatId),
}

impl Scene {
    pub(super) fn seat(&self, id: SeatId) -> Result<&Seat, Refusal> {
        find(&self.table.seats, id).ok_or(Refusal::EmptySeat)
    }

    /// The sheet of whoever has this seat, if it is here.
    pub(super) fn occupant<'a>(&'a self, seat: &'a Seat) -> Option<&'a Character> {
        match &seat.occupant {
            Occupant::Saved(id) => {
                self.cast.iter().find(|(saved, _)| saved == id).map(|(_, character)| character)
            }
            Occupant::Foe(foe) => Some(foe),
            Occupant::NameOnly => None,
        }
    }

    /// The character in this seat, if it is taken and their sheet is here.
    pub fn character(&self, seat: SeatId) -> Option<&Character> {
        self.occupant(find(&self.table.seats, seat)?)
    }

    fn character_mut(&mut self, seat: SeatId) -> Option<&mut Character> {
        match &mut find_mut(&mut self.table.seats, seat)?.occupant {
            Occupant::Saved(id) => {
                self.cast.iter_mut().find(|(saved, _)| saved == id).map(|(_, character)| character)
            }
            Occupant::Foe(foe) => Some(foe),
            Occupant::NameOnly => None,
        }
    }

    /// Whether the seat's sheet is the table's own, and not a saved character's.
    pub fn is_foe(&self, seat: SeatId) -> bool {
        self.seat(seat).is_ok_and(|seat| matches!(seat.occupant, Occupant::Foe(_)))
    }

    /// Every seat that has a sheet, in order.
    pub fn characters(&self) -> impl Iterator<Item = (SeatId, &Character)> {
        self.table.seats.iter().filter_map(|seat| Some((seat.id, self.occupant(seat)?)))
    }

    /// The name of whoever has this seat.
    pub fn name(&self, seat: SeatId) -> Text {
        let Some(seat) = find(&self.table.seats, seat) else { return "Nobody".into() };
        self.occupant(seat).map_or(&seat.name, |character| &character.profile().name).clone()
    }

    /// Who must roll next, if any roll is due. Aid that is under way comes before other seats'.
    pub fn roller(&self) -> Option<Roller> {
        if self.table.initiative_due {
            return Some(Roller::Gm);
        }
        let healer = self.pending_aid().map(|aid| aid.healer);
        let mut waiting = self.characters().filter(|(_, character)| character.roll_due().is_some());
        healer.or_else(|| waiting.next().map(|(seat, _)| seat)).map(Roller::Seat)
    }

    /// The first roll that is due, in words, and whose it is.
    pub fn due(&self) -> Option<(Roller, Ask)> {
        let roller = self.roller()?;
        let Roller::Seat(seat) = roller else { return Some((roller, self.initiative_ask()?)) };
        let mut ask = self.character(seat)?.ask()?;
        if let Some(aid) = self.pending_aid() {
            ask.why = listed([Some(format!("For {}.", self.name(aid.patient))), ask.why], " ");
        }
        Some((roller, ask))
    }

    /// Refuses while any roll is due.
    pub(super) fn nothing_due(&self) -> Result<(), Refusal> {
        let seat = match self.roller() {
            None => return Ok(()),
            Some(Roller::Gm) => return Err(Refusal::InitiativeIsDue),
            Some(Roller::Seat(seat)) => seat,
        };
        let title = self.character(seat).and_then(Character::roll_due);
        title.map_or(Ok(()), |title| Err(Refusal::RollIsDue { name: self.name(seat), title }))
    }

    /// Plays actions on the character in one seat.
    pub(super) fn play_at(
        &mut self,
        seat: SeatId,
        actions: &[Action],
        report: &mut Report,
    ) -> Result<(), Refusal> {
        self.seat(seat)?;
        let (name, is_foe) = (self.name(seat), self.is_foe(seat));
        let Some(character) = self.character_mut(seat) else { return Err(Refusal::NoSheet(name)) };
        let (next, events) = character.apply(actions).map_err(|cause| Refusal::of(&name, cause))?;
        if !is_foe {
            keeps_dying_rules(character, &next)?;
        }
        *character = next;
        report.happenings.push(Happening::Seat { seat, name, events });
        Ok(())
    }
}

/// Refuses to make anyone but a foe drop at 0 (T2).
pub(in crate::play) fn keeps_dying_rules(
    before: &Character,
    after: &Character,
) -> Result<(), Refusal> {
    let switched_off = after.profile().drops && !before.profile().drops;
    require(!switched_off, Refusal::NeedsDyingRules)
}
