//! Fields that take damage in words. Each says what it understood, and warns of a new type.
//!
//! `known` is the damage types that a typed word can stand for.

use super::{DamageError, DamageRoll, DamageType};
use crate::form::{CommonField, Control, FieldInput, Form, FormError, replace};
use crate::id::FieldId;
use crate::text::join;

impl Form<'_> {
    /// A field whose `value` is written in words. `parse` gets the text and the old value.
    fn in_words<T>(
        &mut self,
        field: FieldId,
        value: &mut T,
        write: impl Fn(&T) -> String,
        parse: impl Fn(&str, &T) -> Result<T, DamageError>,
    ) -> bool {
        let read = |setting: &FieldInput| Ok(parse(setting.typed()?, value)?);
        let new = self.field(field, value, |value| Control::Damage(write(value)), read);
        self.annotate(|field| {
            field.hint = field.control.reading().map(|words| format!("Read as {words}."));
        });
        replace(value, new)
    }

    /// Warns, beside the last field, of any of these types that is new.
    fn warn_of<'t>(
        &mut self,
        types: impl IntoIterator<Item = &'t DamageType>,
        known: &[DamageType],
    ) {
        self.annotate(|field| field.warning = DamageType::warning(types, known));
    }

    /// Finishes the warning beside a field that itself gives a defence against the new type.
    pub(crate) fn except_this_defence(&mut self) {
        self.annotate(|field| {
            if let Some(warning) = &mut field.warning {
                warning.push_str(" Only what you set here does.");
            }
        });
    }

    /// Dice with their damage types.
    pub fn roll(
        &mut self,
        field: impl Into<FieldId>,
        roll: &mut DamageRoll,
        known: &[DamageType],
    ) -> bool {
        let retype = |text: &str, old: &DamageRoll| old.retyped(text, known);
        let edited = self.in_words(field.into(), roll, DamageRoll::to_string, retype);
        self.explain_types(roll, known);
        edited
    }

    /// Says, beside the last field, how to take a type away, and which of the roll's types are new.
    pub(crate) fn explain_types(&mut self, roll: &DamageRoll, known: &[DamageType]) {
        self.annotate(|field| {
            if let (Some(hint), Some(_)) = (&mut field.hint, roll.types().next()) {
                hint.push_str(" For no type, write “untyped”.");
            }
        });
        self.warn_of(roll.types(), known);
    }

    /// One damage type. Typing can give it one, but never take that away.
    pub fn damage_type(
        &mut self,
        damage_type: &mut Option<DamageType>,
        known: &[DamageType],
    ) -> bool {
        let edited = self.in_words(
            CommonField::DamageType.into(),
            damage_type,
            |damage_type| join(damage_type, ""),
            |text, old| {
                DamageType::read(text, &DamageType::known_while_holding(known, old)).map(Some)
            },
        );
        self.warn_of(&*damage_type, known);
        edited
    }

    /// Several types in one line: `Fire, Cold`.
    pub fn damage_types(
        &mut self,
        field: impl Into<FieldId>,
        types: &mut Vec<DamageType>,
        known: &[DamageType],
    ) -> bool {
        let edited = self.in_words(
            field.into(),
            types,
            |types| join(types, ", "),
            |text, old| DamageType::read_list(text, &DamageType::known_while_holding(known, old)),
        );
        self.placeholder("Fire, Piercing");
        self.warn_of(&*types, known);
        self.except_this_defence();
        edited
    }

    /// Several types in one line, each with its figure per die: `Heat 2, Cold 1`.
    pub fn damage_figures(
        &mut self,
        field: impl Into<FieldId>,
        figures: &mut Vec<(DamageType, i64)>,
        known: &[DamageType],
    ) -> bool {
        let edited = self.in_words(
            field.into(),
            figures,
            |figures| join(figures.iter().map(|(name, n)| format!("{name} {n}")), ", "),
            |text, old| {
                let held = old.iter().map(|(damage_type, _)| damage_type);
                DamageType::read_figures(text, &DamageType::known_while_holding(known, held))
            },
        );
        self.placeholder("Heat 2, Cold 1");
        self.warn_of(figures.iter().map(|(damage_type, _)| damage_type), known);
        self.except_this_defence();
        edited
    }
}

impl From<DamageError> for FormError {
    fn from(cause: DamageError) -> Self {
        Self::AgainstRule(cause.to_string())
    }
}
