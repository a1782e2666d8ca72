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
use crate::util::{is_default, require};

/// It is only ever the GM's word. A rule can make that stale, but never writes another.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Notes {
    /// What an attack is usually up against.
    pub defence: Option<i64>,
    /// The rules go by this. What is shown is [`Self::known_wellbeing`].
    pub wellbeing: Wellbeing,
    /// The GM has noted `Unhurt`, and has dealt them no hit since. Without this it is only the default.
    #[serde(default, skip_serializing_if = "is_default")]
    pub known_unhurt: bool,
    pub conditions: Text,
}

impl Notes {
    /// What stands for the wellbeing of a player whose figures the GM does not have.
    pub const NOT_KNOWN: &str = "Not known";

    /// The notes that a copy of the player's character gives.
    fn of(character: &Character) -> Self {
        let held = join(character.glance().conditions.iter().map(|chip| &chip.label), ", ");
        Self {
            defence: Some(character.defence(None).max(0)),
            wellbeing: character.wellbeing(),
            known_unhurt: character.wellbeing() == Wellbeing::Unhurt,
            conditions: held.chars().take(MAX_LINE).collect::<String>().into(),
        }
    }

    /// How they are doing, if the GM knows.
    pub fn known_wellbeing(&self) -> Option<Wellbeing> {
        Some(self.wellbeing).filter(|&noted| noted != Wellbeing::Unhurt || self.known_unhurt)
    }

    pub(super) fn form(&mut self, game: Game, form: &mut Form) {
        form.optional((game.rulebook().defence)(), &mut self.defence, 0);
        form.placeholder("?");
        let words = Wellbeing::VARIANTS.iter().map(|&one| (game.word_for(one), Some(one)));
        let words: Vec<_> = words.chain([(Self::NOT_KNOWN, None)]).collect();
        let mut known = self.known_wellbeing();
        if form.among(EncounterField::Wellbeing, &mut known, &words) {
            self.wellbeing = known.unwrap_or_default();
            self.known_unhurt = known == Some(Wellbeing::Unhurt);
        }
        form.line(EncounterField::Conditions, &mut self.conditions);
    }
}

impl EncounterState {
    /// What an attack on whoever has the seat is usually up against, if the encounter knows.
    pub fn defence_of(&self, seat: &Seat) -> Option<i64> {
        self.occupant(seat).map(|sheet| sheet.defence(None)).or(seat.notes.defence)
    }

    /// How they are doing, by their sheet or else by the GM's notes, if either says.
    pub fn wellbeing_of(&self, seat: &Seat) -> Option<Wellbeing> {
        self.occupant(seat).map(Character::wellbeing).or(seat.notes.known_wellbeing())
    }

    /// After a hit, only the player's own sheet knows whether their armour stopped it.
    pub(super) fn doubt_unhurt(&mut self, id: SeatId) {
        if let Some(seat) = find_mut(&mut self.encounter.seats, id) {
            seat.notes.known_unhurt = false;
        }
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
