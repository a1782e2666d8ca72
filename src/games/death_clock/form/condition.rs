//! The fields of a condition.

use crate::dice::MAX_TYPED;
use crate::form::{CommonField, Form, FormError, MAX_LINE};
use crate::games::death_clock::conditions::OverTime;
use crate::games::death_clock::disfavor::SkillNames;
use crate::games::death_clock::wording::FieldError;
use crate::games::death_clock::{Condition, Disfavored, Field, Skill};
use crate::rules::combat::DamageType;

/// A line of 200 characters cannot list more names than this, or a longer one.
const MAX_NAMES: usize = 100;

impl Condition {
    /// The fields that are chosen as it is gained.
    pub(crate) fn gain_form(&mut self, known: &[DamageType], form: &mut Form) {
        if let Some(damage) = &mut self.damage {
            form.roll(CommonField::Damage, &mut damage.roll, known);
        }
        self.duration.form(form);
        if self.reminder.is_some() {
            form.optional_line(Field::Reminder, &mut self.reminder);
            form.hint("Shown at each turn start. Name who caused it.");
        }
    }

    /// All its fields, on a sheet that has these `skills` and calls them by these `names`.
    pub(crate) fn form(
        &mut self,
        skills: &[Skill],
        names: &SkillNames,
        known: &[DamageType],
        form: &mut Form,
    ) {
        form.name(&mut self.name);
        form.choice(Field::Category, &mut self.category);
        self.duration.form(form);
        form.switch(Field::Stubborn, &mut self.stubborn);
        form.switch(Field::DisfavorAll, &mut self.disfavor_all);
        form.parsed_line(
            Field::DisfavorOn,
            &mut self.disfavor_on,
            |list| Disfavored::write_list(list, names),
            |text| Disfavored::read_list(text, skills),
        );
        form.hint("Their names, with commas between.");
        form.choice(Field::Movement, &mut self.movement);
        form.switch(Field::NoActions, &mut self.denies_actions);
        self.damage_fields(known, form);
        form.optional_choice(Field::LocksPool, &mut self.locks_pool);
        if form.optional_line(Field::LocksAbility, &mut self.locks_ability) {
            self.locked = None;
        }
        form.optional_line(CommonField::Reminder, &mut self.reminder);
        form.summary(|| self.effects(names));
        self.check_what_no_field_can_set(form);
    }

    fn damage_fields(&mut self, known: &[DamageType], form: &mut Form) {
        let mut harms = self.damage.is_some();
        if form.switch(Field::DamageOverTime, &mut harms) {
            let old = self.damage.take();
            self.damage = harms.then(|| old.unwrap_or_else(|| OverTime::new(4, None, 1)));
        }
        if let Some(damage) = &mut self.damage {
            form.roll(CommonField::Damage, &mut damage.roll, known);
            form.number(Field::FallsEvery, &mut damage.every, 1);
        }
    }

    fn check_what_no_field_can_set(&self, form: &mut Form) {
        let waited = self.damage.as_ref().map_or(0, |damage| damage.waited);
        if ![self.traded, waited].iter().all(|n| (0..=MAX_TYPED).contains(n)) {
            form.fail(Field::Turns, FieldError::TurnsOutOfRange);
        }
        let is_too_long = |disfavored: &Disfavored| matches!(disfavored, Disfavored::Named(name) if name.chars().count() > MAX_LINE);
        if self.disfavor_on.len() > MAX_NAMES || self.disfavor_on.iter().any(is_too_long) {
            form.fail(Field::DisfavorOn, FormError::TooLong { limit: MAX_LINE });
        }
    }
}
