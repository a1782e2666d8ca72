//! Fields that take damage in words. Each says what it understood, and warns of a new type.

use super::kinds::replace;
use super::{Form, Mode};
use crate::rules::{
    CommonField, Control, DamageError, DamageRoll, DamageType, FieldId, FieldInput, join,
};

impl Form<'_> {
    /// Gives the damage types that typed words can stand for. A file's words stay as they are.
    pub fn know_types(&mut self, types: impl Fn() -> Vec<DamageType>) {
        if !matches!(self.mode, Mode::Check) {
            self.known_types = types().into();
        }
    }

    /// A field whose `value` is written in words. `parse` gets the text, the old value and the known types.
    fn in_words<T>(
        &mut self,
        field: FieldId,
        value: &mut T,
        write: impl Fn(&T) -> String,
        parse: impl Fn(&str, &T, &[DamageType]) -> Result<T, DamageError>,
    ) -> bool {
        let known = self.known_types.clone();
        let read = |setting: &FieldInput| Ok(parse(setting.typed()?, value, &known)?);
        let new = self.field(field, value, |value| Control::Damage(write(value)), read);
        self.annotate(|field| {
            field.hint = field.control.reading().map(|words| format!("Read as {words}."));
        });
        replace(value, new)
    }

    /// Warns, beside the last field, of any of these types that is new.
    fn warn_of<'t>(&mut self, types: impl IntoIterator<Item = &'t DamageType>) {
        let known = self.known_types.clone();
        self.annotate(|field| field.warning = DamageType::warning(types, &known));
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
    pub fn roll(&mut self, field: impl Into<FieldId>, roll: &mut DamageRoll) -> bool {
        let retype = |text: &str, old: &DamageRoll, known: &[DamageType]| old.retyped(text, known);
        let edited = self.in_words(field.into(), roll, DamageRoll::to_string, retype);
        self.explain_types(roll);
        edited
    }

    /// Says, beside the last field, how to take a type away, and which of the roll's types are new.
    pub(super) fn explain_types(&mut self, roll: &DamageRoll) {
        self.annotate(|field| {
            if let (Some(hint), Some(_)) = (&mut field.hint, roll.types().next()) {
                hint.push_str(" For no type, write “untyped”.");
            }
        });
        self.warn_of(roll.types());
    }

    /// One damage type. Typing can give it one, but never take that away.
    pub fn damage_type(&mut self, damage_type: &mut Option<DamageType>) -> bool {
        let edited = self.in_words(
            CommonField::DamageType.into(),
            damage_type,
            |damage_type| join(damage_type, ""),
            |text, _, known| DamageType::read(text, known).map(Some),
        );
        self.warn_of(&*damage_type);
        edited
    }

    /// Several types in one line: `Fire, Cold`.
    pub fn damage_types(&mut self, field: impl Into<FieldId>, types: &mut Vec<DamageType>) -> bool {
        let edited = self.in_words(
            field.into(),
            types,
            |types| join(types, ", "),
            |text, _, known| DamageType::read_list(text, known),
        );
        self.blank("Fire, Piercing");
        self.warn_of(&*types);
        self.except_this_defence();
        edited
    }

    /// Several types in one line, each with its figure per die: `Heat 2, Cold 1`.
    pub fn damage_figures(
        &mut self,
        field: impl Into<FieldId>,
        figures: &mut Vec<(DamageType, i64)>,
    ) -> bool {
        let edited = self.in_words(
            field.into(),
            figures,
            |figures| join(figures.iter().map(|(name, n)| format!("{name} {n}")), ", "),
            |text, _, known| DamageType::read_figures(text, known),
        );
        self.blank("Heat 2, Cold 1");
        self.warn_of(figures.iter().map(|(damage_type, _)| damage_type));
        self.except_this_defence();
        edited
    }
}
