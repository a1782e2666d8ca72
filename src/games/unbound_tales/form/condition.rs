//! The fields of a condition.

use strum::VariantArray;

use crate::dice::Roll;
use crate::form::{CommonField, Form};
use crate::games::unbound_tales::wording::FieldError;
use crate::games::unbound_tales::{Attribute, BuiltInType, Condition, Field, Harm, Save, Timing};
use crate::id::Labelled;
use crate::rules::combat::{DamageRoll, DamageType};

impl Condition {
    fn damage_field(&mut self, known: &[DamageType], form: &mut Form) {
        use BuiltInType::{Heat, Poison, Vital};
        let Some(Harm { timing, roll }) = &mut self.harm else { return };
        form.roll(CommonField::Damage, roll, known);
        let is_plain_dice = roll.parts().len() == 1 && roll.first_roll().as_dice().is_some();
        if *timing == Timing::Ongoing && !is_plain_dice {
            form.fail(CommonField::Damage, FieldError::NotPlainDice);
        }
        let has_own_rule =
            matches!(BuiltInType::of(roll.first_type()), Some(Heat | Poison | Vital));
        if self.save == Some(Save::Level) && has_own_rule {
            form.fail(CommonField::Damage, FieldError::NotOngoingType);
        }
    }

    /// The fields that are chosen as it is gained.
    pub(crate) fn gain_form(&mut self, known: &[DamageType], form: &mut Form) {
        self.damage_field(known, form);
        self.duration.form(form);
    }

    /// All its fields.
    pub(crate) fn form(&mut self, known: &[DamageType], form: &mut Form) {
        form.name(&mut self.name);
        let mut timing = self.harm.as_ref().map(|harm| harm.timing);
        if form.optional_choice(Field::DealsDamage, &mut timing) {
            let roll = self.harm.take().map(|harm| harm.roll);
            let roll = roll.unwrap_or_else(|| DamageRoll::new(Roll::of(1, 6), None));
            self.harm = timing.map(|timing| Harm { timing, roll });
        }
        let mut saves = vec![("None", None), ("Level, by an action", Some(Save::Level))];
        saves.extend(Attribute::VARIANTS.iter().map(|&a| (a.label(), Some(Save::Attribute(a)))));
        form.among(Field::ShakeOffSave, &mut self.save, &saves);
        self.gain_form(known, form);
        form.number(Field::Penalty, &mut self.penalty, 0);
        form.optional(Field::Levels, &mut self.levels, 1);
        form.placeholder("None");
        form.optional(Field::SpeedAtMost, &mut self.speed, 0);
        form.placeholder("Any");
        form.switch(Field::SlightsAttacks, &mut self.slights_attacks);
        form.switch(Field::SlightsChecks, &mut self.slights_checks);
        form.switch(Field::SlightsBodySaves, &mut self.slights_body_saves);
        form.hint("As poison does: one slight, however many conditions give it.");
        form.switch(Field::Pinned, &mut self.pinned);
        form.optional_line(CommonField::Reminder, &mut self.reminder);
        form.summary(|| self.effects());
    }
}
