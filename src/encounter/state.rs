//! An encounter together with the saved characters who are in it.

use super::{Encounter, EncounterRefusal, Given, Occupant, Report, ReportEntry, Result, Seat};
use crate::games::{Action, ActionRefusal, Character, Events};
use crate::id::{DocumentId, SeatId};
use crate::list::{find, find_mut};
use crate::rules::abilities::ChangeAim;
use crate::rules::rolls::RollPrompt;
use crate::rules::sheet::Profile;
use crate::text::{Text, join, join_some};
use crate::util::require;

/// An encounter, with every sheet that a step at it can change.
#[derive(Debug, Clone, PartialEq)]
pub struct EncounterState {
    pub encounter: Encounter,
    /// The saved characters. One who was deleted is not here.
    pub saved_characters: Vec<(DocumentId, Character)>,
}

/// Who must make the roll that an encounter waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Roller {
    /// The GM, for initiative.
    Gm,
    Seat(SeatId),
}

impl EncounterState {
    pub(super) fn seat(&self, id: SeatId) -> Result<&Seat> {
        find(&self.encounter.seats, id).ok_or(EncounterRefusal::EmptySeat)
    }

    /// The sheet of whoever has this seat, if it is here.
    pub(super) fn occupant<'a>(&'a self, seat: &'a Seat) -> Option<&'a Character> {
        match &seat.occupant {
            Occupant::Saved(id) => self
                .saved_characters
                .iter()
                .find(|(saved, _)| saved == id)
                .map(|(_, character)| character),
            Occupant::Foe(foe) => Some(foe),
            Occupant::NameOnly => None,
        }
    }

    /// The character in this seat, if it is taken and their sheet is here.
    pub fn character(&self, seat: SeatId) -> Option<&Character> {
        self.occupant(find(&self.encounter.seats, seat)?)
    }

    /// The sheet in this seat, to be changed, and whether it is the encounter's own.
    pub(super) fn character_mut(&mut self, id: SeatId) -> Result<(&mut Character, bool)> {
        let seat = find_mut(&mut self.encounter.seats, id).ok_or(EncounterRefusal::EmptySeat)?;
        let saved = match &mut seat.occupant {
            Occupant::Foe(foe) => return Ok((foe, true)),
            Occupant::Saved(id) => self.saved_characters.iter_mut().find(|(saved, _)| saved == id),
            Occupant::NameOnly => None,
        };
        saved
            .map(|(_, sheet)| (sheet, false))
            .ok_or_else(|| EncounterRefusal::NoSheet(seat.name.clone()))
    }

    /// Whether the seat's sheet is the encounter's own, and not a saved character's.
    pub fn is_foe(&self, seat: SeatId) -> bool {
        self.seat(seat).is_ok_and(|seat| seat.foe().is_some())
    }

    /// Whether the seat is that of a player who keeps their own sheet.
    pub fn is_name_only(&self, seat: SeatId) -> bool {
        self.seat(seat).is_ok_and(|seat| seat.occupant == Occupant::NameOnly)
    }

    /// Every seat that has a sheet, in order.
    pub fn characters(&self) -> impl Iterator<Item = (SeatId, &Character)> {
        self.encounter.seats.iter().filter_map(|seat| Some((seat.id, self.occupant(seat)?)))
    }

    pub(super) fn own_name<'a>(&'a self, seat: &'a Seat) -> &'a Text {
        self.occupant(seat).map_or(&seat.name, |character| &character.profile().name)
    }

    /// The name of whoever has this seat, with a number if another here has the same.
    pub fn name(&self, id: SeatId) -> Text {
        let Some(seat) = find(&self.encounter.seats, id) else { return "Nobody".into() };
        let name = self.own_name(seat);
        let namesakes = || self.encounter.seats.iter().filter(|other| self.own_name(other) == name);
        if namesakes().nth(1).is_none() {
            return name.clone();
        }
        let number = namesakes().filter(|other| other.rank() <= seat.rank()).count();
        format!("{name} ({number})").into()
    }

    /// The same, unless nobody will read the `report`. Then it does not look for namesakes.
    pub(super) fn name_in(&self, report: &Report, id: SeatId) -> Text {
        match find(&self.encounter.seats, id) {
            Some(seat) if !report.will_be_read() => seat.name.clone(),
            _ => self.name(id),
        }
    }

    /// The names of those who have these seats.
    pub fn names(&self, seats: &[SeatId]) -> String {
        join(seats.iter().map(|&seat| self.name(seat)), ", ")
    }

    /// Who must roll next, if any roll is due. What is under way comes before other seats'.
    pub fn roller(&self) -> Option<Roller> {
        if self.encounter.initiative_due {
            return Some(Roller::Gm);
        }
        if let Some(targeting) = self.active_targeting() {
            return Some(Roller::Seat(targeting.user));
        }
        let is_waiting = |seat: &&Seat| self.occupant(seat).is_some_and(Character::has_roll_due);
        self.encounter.seats.iter().find(is_waiting).map(|seat| Roller::Seat(seat.id))
    }

    /// The first roll that is due, in words, and whose it is.
    pub fn due(&self) -> Option<(Roller, RollPrompt)> {
        let roller = self.roller()?;
        let Roller::Seat(seat) = roller else { return Some((roller, self.initiative_prompt()?)) };
        let mut prompt = self.character(seat)?.prompt()?;
        if let Some(targeting) = self.active_targeting() {
            // The targets have been picked, so it cannot be turned to anyone else.
            prompt.choices.retain(|choice| choice.id.variant::<ChangeAim>().is_none());
            let is_hostile = self.character(seat)?.is_against_defence(targeting.usable);
            let word = if is_hostile { "At" } else { "For" };
            prompt.why = join_some(
                [Some(format!("{word} {}.", self.names(&targeting.targets))), prompt.why],
                " ",
            );
        }
        Some((roller, prompt))
    }

    /// Refuses while any roll is due.
    pub(crate) fn nothing_due(&self) -> Result<()> {
        let seat = match self.roller() {
            None => return Ok(()),
            Some(Roller::Gm) => return Err(EncounterRefusal::InitiativeIsDue),
            Some(Roller::Seat(seat)) => seat,
        };
        let title = self.character(seat).and_then(Character::due_roll_title);
        title.map_or(Ok(()), |title| {
            Err(EncounterRefusal::RollIsDue { name: self.name(seat), title })
        })
    }

    /// Plays actions on the character in one seat. A refusal can leave them half played.
    pub(crate) fn play_at(
        &mut self,
        seat: SeatId,
        actions: &[Action],
        report: &mut Report,
    ) -> Result<()> {
        let ids = report.ids;
        self.change_at(seat, report, |character, events| {
            actions.iter().try_for_each(|action| character.play(action, events))
        })?;
        report.note_given(seat, ids, || Given::Played(actions.into()));
        Ok(())
    }

    /// Plays anything on the character in one seat, and reports it as theirs.
    pub(super) fn change_at(
        &mut self,
        seat: SeatId,
        report: &mut Report,
        play: impl FnOnce(&mut Character, &mut Events) -> Result<(), ActionRefusal>,
    ) -> Result<()> {
        let name = self.name_in(report, seat);
        let (character, is_foe) = self.character_mut(seat)?;
        let dropped = character.profile().is_quick_foe;
        let mut events = report.new_events();
        play(character, &mut events).map_err(|cause| EncounterRefusal::of(&name, cause))?;
        if !is_foe {
            require_dying_rules(dropped, character.profile())?;
        }
        report.ids = events.ids;
        report.entries.push(ReportEntry::Seat { seat, name, events });
        Ok(())
    }
}

/// Refuses to make anyone but a foe drop at 0, unless they `dropped` before (T2).
pub(crate) fn require_dying_rules(dropped: bool, now: &Profile) -> Result<()> {
    require(dropped || !now.is_quick_foe || now.in_bestiary, EncounterRefusal::NeedsDyingRules)
}
