//! Fields that take damage in words. Each says what it understood, and warns of a new type.

use super::{Form, Mode};
use crate::rules::damage_type::Listed;
use crate::rules::{Control, DamageRoll, DamageType, Refusal, join};

type ListReader = fn(&str, &[DamageType]) -> Result<Vec<Listed>, Refusal>;

impl Form<'_> {
    /// Gives the damage types that typed words can stand for. A file's words stay as they are.
    pub fn know_types(&mut self, types: &dyn Fn() -> Vec<DamageType>) {
        if !matches!(self.mode, Mode::Check) {
            self.known_types = types();
        }
    }

    /// Warns, beside the last field, of any of these types that is new.
    fn warn_of<'t>(&mut self, types: impl IntoIterator<Item = &'t DamageType>) {
        if let Some(field) = self.row.fields.last_mut() {
            field.warning = DamageType::warning(types, &self.known_types);
        }
    }

    /// Finishes the warning beside a field that itself gives a defence against the new type.
    pub(crate) fn except_this_defence(&mut self) {
        if let Some(field) = self.row.fields.last_mut().filter(|field| !field.warning.is_empty()) {
            field.warning.push_str(" Only what you set here does.");
        }
    }

    pub fn roll(&mut self, label: &'static str, roll: &mut DamageRoll) -> bool {
        let (old, known) = (roll.to_string(), self.known_types.clone());
        let edited = self.field(label, Control::Damage, &old, &mut |text| {
            *roll = roll.retyped(text, &known)?;
            Ok(roll.to_string())
        });
        let typed = roll.types().any(|kind| !kind.is_empty());
        let to_clear = if typed { "For no type, write “untyped”." } else { "" };
        self.hint(&join([&format!("Read as {old}."), to_clear], " "));
        self.warn_of(roll.types());
        edited
    }

    pub fn damage_type(&mut self, damage_type: &mut DamageType) -> bool {
        let (old, known) = (damage_type.to_string(), self.known_types.clone());
        let edited = self.field("Damage type", Control::Damage, &old, &mut |text| {
            *damage_type = DamageType::read(text, &known)?;
            Ok(damage_type.to_string())
        });
        if !old.is_empty() {
            self.hint(&format!("Read as {old}."));
        }
        self.warn_of([&*damage_type]);
        edited
    }

    /// Several types in one line: `Fire, Cold`.
    pub fn damage_types(&mut self, label: &'static str, types: &mut Vec<Listed>) -> bool {
        self.listed(label, types, DamageType::read_list, "Fire, Piercing")
    }

    /// Several types in one line, each with its figure per die: `Heat 2, Cold 1`.
    pub fn damage_figures(&mut self, label: &'static str, types: &mut Vec<Listed>) -> bool {
        self.listed(label, types, DamageType::read_figures, "Heat 2, Cold 1")
    }

    fn listed(
        &mut self,
        label: &'static str,
        types: &mut Vec<Listed>,
        read: ListReader,
        example: &str,
    ) -> bool {
        let written = |types: &[Listed]| {
            join(types.iter().map(|(name, n)| join([&**name, &join(*n, "")], " ")), ", ")
        };
        let (old, known) = (written(types), self.known_types.clone());
        let edited = self.field(label, Control::Damage, &old, &mut |text| {
            *types = read(text, &known)?;
            Ok(written(types))
        });
        self.blank(example);
        if !old.is_empty() {
            self.hint(&format!("Read as {old}."));
        }
        self.warn_of(types.iter().map(|(kind, _)| kind));
        self.except_this_defence();
        edited
    }
}
