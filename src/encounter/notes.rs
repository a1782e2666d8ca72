//! What the GM notes of a player who keeps their own sheet.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    EncounterField, EncounterRefusal, EncounterState, Event, Occupant, Report, Result, Seat,
};
use crate::form::{Form, MAX_LINE};
use crate::games::{Character, Game};
use crate::id::SeatId;
use crate::list::find_mut;
use crate::rules::combat::Wellbeing;
use crate::text::{Text, join};
use crate::util::require;

/// It is only ever the GM's word. No rule changes it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Notes {
    /// What an attack is usually up against.
    pub defence: Option<i64>,
    pub wellbeing: Wellbeing,
    pub conditions: Text,
}

impl Notes {
    /// The notes that a copy of the player's character gives.
    fn of(character: &Character) -> Self {
        let held = join(character.glance().conditions.iter().map(|chip| &chip.label), ", ");
        Self {
            defence: Some(character.defence(None).max(0)),
            wellbeing: character.wellbeing(),
            conditions: held.chars().take(MAX_LINE).collect::<String>().into(),
        }
    }

    pub(super) fn form(&mut self, game: Game, form: &mut Form) {
        form.optional((game.rulebook().defence)(), &mut self.defence, 0);
        form.placeholder("?");
        let words: Vec<_> =
            Wellbeing::VARIANTS.iter().map(|&one| (game.word_for(one), one)).collect();
        form.among(EncounterField::Wellbeing, &mut self.wellbeing, &words);
        form.line(EncounterField::Conditions, &mut self.conditions);
    }
}

impl EncounterState {
    /// What an attack on whoever has the seat is usually up against, if the encounter knows.
    pub fn defence_of(&self, seat: &Seat) -> Option<i64> {
        self.occupant(seat).map(|sheet| sheet.defence(None)).or(seat.notes.defence)
    }

    /// How they are doing, by their sheet or else by the GM's notes.
    pub fn wellbeing_of(&self, seat: &Seat) -> Wellbeing {
        self.occupant(seat).map_or(seat.notes.wellbeing, Character::wellbeing)
    }

    pub(super) fn note_from(
        &mut self,
        id: SeatId,
        character: &Character,
        report: &mut Report,
    ) -> Result<()> {
        require(character.game() == self.encounter.game, EncounterRefusal::CharacterOfOtherGame)?;
        let seat = find_mut(&mut self.encounter.seats, id);
        let seat = seat
            .filter(|seat| seat.occupant == Occupant::NameOnly)
            .ok_or(EncounterRefusal::EmptySeat)?;
        seat.notes = Notes::of(character);
        report.add(Event::Noted {
            player: seat.name.clone(),
            from: character.profile().name.clone(),
        });
        Ok(())
    }
}
