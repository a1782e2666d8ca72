//! What can be edited in an encounter, beside the sheets.

use strum::{IntoStaticStr, VariantArray};

use super::{EncounterState, Event, Occupant, Report, Result};
use crate::form::{Edit, Field, Form, Section};
use crate::games::Character;
use crate::id::{FieldId, SeatId, SectionId, variants_are};
use crate::list::find_mut;

/// The groups of fields that only an encounter has. Its name is in [`Section::Identity`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum EncounterSection {
    /// The name of a player who keeps their own sheet, and the GM's notes on them.
    Player,
    /// What the forecast assumes: of the encounter, or of one seat.
    Forecast,
    /// What tells a foe from others of its kind.
    Descriptor,
}
variants_are!(EncounterSection => SectionId);

/// The fields that only an encounter has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum EncounterField {
    #[strum(serialize = "How they are doing")]
    Wellbeing,
    Conditions,
    #[strum(serialize = "Everyone attacks")]
    Tactic,
    #[strum(serialize = "Attack in the forecast")]
    Attack,
    #[strum(serialize = "Told apart by")]
    Descriptor,
}
variants_are!(EncounterField => FieldId);

impl EncounterState {
    /// The fields of a section of the encounter, or of one `seat`.
    pub fn fields(&self, seat: Option<SeatId>, section: Section) -> Vec<Field> {
        let mut copy = self.clone();
        Form::read(section, |form| copy.form(seat, form)).fields
    }

    fn form(&mut self, seat: Option<SeatId>, form: &mut Form) {
        match seat {
            Some(seat) => self.seat_form(seat, form),
            None if form.section == Section::Identity => _ = form.name(&mut self.encounter.name),
            None if form.section == EncounterSection::Forecast.into() => {
                form.choice(EncounterField::Tactic, &mut self.encounter.tactic);
            }
            None => {}
        }
    }

    fn seat_form(&mut self, id: SeatId, form: &mut Form) {
        let strikes = self.character(id).map(Character::strikes).unwrap_or_default();
        let Some(seat) = find_mut(&mut self.encounter.seats, id) else { return };
        if form.section == EncounterSection::Player.into() && seat.occupant == Occupant::NameOnly {
            form.name(&mut seat.name);
            seat.notes.form(self.encounter.game, form);
        } else if form.section == EncounterSection::Descriptor.into() && seat.foe().is_some() {
            form.line(EncounterField::Descriptor, &mut seat.descriptor);
            form.placeholder("with a bow");
        } else if form.section == EncounterSection::Forecast.into() && strikes.len() > 1 {
            let each = strikes.iter().map(|(usable, name)| (&**name, Some((*usable).into())));
            let options: Vec<_> = [("Whatever deals most", None)].into_iter().chain(each).collect();
            // What was chosen may have left the sheet since.
            let mut choice = seat.choice.filter(|&one| options.iter().any(|o| o.1 == Some(one)));
            if form.among(EncounterField::Attack, &mut choice, &options) {
                seat.choice = choice;
            }
        }
    }

    pub(super) fn edit(
        &mut self,
        seat: Option<SeatId>,
        edit: &Edit,
        report: &mut Report,
    ) -> Result<()> {
        let (before, whose) = (self.encounter.clone(), seat.map(|seat| self.name(seat)));
        let edited = Form::apply(edit, &mut report.ids, |form| self.form(seat, form))?;
        if self.encounter != before {
            report.add(Event::Edited(whose, edited.into()));
        }
        Ok(())
    }
}
