//! What can be edited at a table, beside the sheets.

use strum::{IntoStaticStr, VariantArray};

use super::{Event, Occupant, Refusal, Report, Scene};
use crate::games::Character;
use crate::rules::{
    Edit, Field, FieldId, Form, SeatId, Section, SectionId, find_mut, variants_are,
};

/// The groups of fields that only a table has. Its name is in [`Section::Identity`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum TableSection {
    /// The name of a player who keeps their own sheet, and the GM's notes on them.
    Player,
    /// What the forecast assumes: of the table, or of one seat.
    Forecast,
}
variants_are!(TableSection => SectionId);

impl From<TableSection> for Section {
    fn from(section: TableSection) -> Self {
        Self::Own(section.into())
    }
}

/// The fields that only a table has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum TableField {
    #[strum(serialize = "How they are doing")]
    Wellbeing,
    Conditions,
    #[strum(serialize = "Everyone attacks")]
    Tactic,
    #[strum(serialize = "Attack in the forecast")]
    Attack,
}
variants_are!(TableField => FieldId);

impl Scene {
    /// The fields of a section of the table, or of one `seat`.
    pub fn fields(&self, seat: Option<SeatId>, section: Section) -> Vec<Field> {
        let mut copy = self.clone();
        Form::read(section, |form| copy.form(seat, form)).fields
    }

    fn form(&mut self, seat: Option<SeatId>, form: &mut Form) {
        match seat {
            Some(seat) => self.seat_form(seat, form),
            None if form.section == Section::Identity => _ = form.name(&mut self.table.name),
            None if form.section == TableSection::Forecast.into() => {
                form.choice(TableField::Tactic, &mut self.table.tactic);
            }
            None => {}
        }
    }

    fn seat_form(&mut self, id: SeatId, form: &mut Form) {
        let attacks = self.character(id).map(Character::attacks).unwrap_or_default();
        let Some(seat) = find_mut(&mut self.table.seats, id) else { return };
        if form.section == TableSection::Player.into() && seat.occupant == Occupant::NameOnly {
            form.name(&mut seat.name);
            seat.notes.form(self.table.game, form);
        } else if form.section == TableSection::Forecast.into() && attacks.len() > 1 {
            let options: Vec<_> = attacks.iter().map(|(id, name)| (&**name, Some(*id))).collect();
            form.among(TableField::Attack, &mut seat.attack, &options);
        }
    }

    pub(super) fn edit(
        &mut self,
        seat: Option<SeatId>,
        edit: &Edit,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let (before, whose) = (self.table.clone(), seat.map(|seat| self.name(seat)));
        let edited = Form::apply(edit, &mut report.ids, |form| self.form(seat, form))?;
        if self.table != before {
            report.add(Event::Edited(whose, edited.into()));
        }
        Ok(())
    }
}
