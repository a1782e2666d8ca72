//! Which rolls a condition gives Disfavor on (D15).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{BuiltInSkill, Condition, Sheet, Skill};
use crate::id::Labelled;
use crate::rules::combat::DamageError;
use crate::text::{Text, join, name_key, same_name};
use crate::util::require;

/// Something that a condition gives Disfavor on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Disfavored {
    /// One of the rules' skills, whatever its holder calls it.
    BuiltIn(BuiltInSkill),
    /// A player's own skill, or an attribute. A name also fits one that is yet to be added.
    Named(Text),
}

impl Disfavored {
    /// Reads names with commas between, as they are meant on a sheet with these `skills`.
    pub(super) fn read_list(text: &str, skills: &[Skill]) -> Vec<Self> {
        let read = |name: &str| {
            let on_sheet = skills.iter().find(|skill| same_name(&skill.name, name));
            let kind = on_sheet.map_or(BuiltInSkill::named(name), |skill| skill.built_in);
            kind.map_or_else(|| Self::Named(name.into()), Self::BuiltIn)
        };
        let names = text.split([',', ';', '，']).map(str::trim);
        names.filter(|name| !name.is_empty()).map(read).collect()
    }

    /// The names, with commas between.
    pub(super) fn write_list(list: &[Self], names: &SkillNames) -> String {
        let name = |disfavored: &Self| match disfavored {
            Self::BuiltIn(kind) => names.0[*kind as usize].clone(),
            Self::Named(name) => name.clone(),
        };
        join(list.iter().map(name), ", ")
    }
}

/// What one sheet calls each built-in skill.
pub struct SkillNames(Vec<Text>);

/// The conditions in force, by what they give Disfavor on.
///
/// It is built once for many rolls, so that the cost is not skills times conditions.
pub(super) struct Disfavors<'a> {
    in_force: Vec<&'a Condition>,
    /// These three hold indices into `in_force`.
    on_every_roll: Vec<usize>,
    on_kind: [Vec<usize>; BuiltInSkill::VARIANTS.len()],
    on_name: BTreeMap<String, Vec<usize>>,
}

impl<'a> Disfavors<'a> {
    fn named(&self, name: &str) -> &[usize] {
        // Folding allocates, and most sheets name nothing.
        if self.on_name.is_empty() {
            return &[];
        }
        self.on_name.get(&name_key(name)).map_or(&[], Vec::as_slice)
    }

    /// The indices of the conditions that name this roll, and are not against every roll anyway.
    fn naming(&self, kind: Option<BuiltInSkill>, name: &str) -> Vec<usize> {
        let mut indices = kind.map(|kind| self.on_kind[kind as usize].clone()).unwrap_or_default();
        indices.extend(self.named(name));
        indices.sort_unstable();
        indices.dedup();
        indices
    }

    /// How many conditions give Disfavor on a roll of this kind and name.
    pub fn count(&self, kind: Option<BuiltInSkill>, name: &str) -> i64 {
        let by_kind = kind.map_or(0, |kind| self.on_kind[kind as usize].len());
        let by_name = self.named(name);
        // Only a roll that is reached both ways could count a condition twice.
        let naming = if by_kind > 0 && !by_name.is_empty() {
            self.naming(kind, name).len()
        } else {
            by_kind + by_name.len()
        };
        (self.on_every_roll.len() + naming) as i64
    }

    /// Those conditions, oldest first.
    pub fn against(&self, kind: Option<BuiltInSkill>, name: &str) -> Vec<&'a Condition> {
        let mut indices = self.naming(kind, name);
        indices.extend(&self.on_every_roll);
        indices.sort_unstable();
        indices.into_iter().map(|index| self.in_force[index]).collect()
    }
}

impl Sheet {
    pub(super) fn disfavors(&self) -> Disfavors<'_> {
        let mut disfavors = Disfavors {
            in_force: self.in_force().collect(),
            on_every_roll: Vec::new(),
            on_kind: Default::default(),
            on_name: BTreeMap::new(),
        };
        for (index, condition) in self.in_force().enumerate() {
            if condition.disfavor_all {
                disfavors.on_every_roll.push(index);
                continue;
            }
            for disfavored in &condition.disfavor_on {
                let indices = match disfavored {
                    Disfavored::BuiltIn(kind) => &mut disfavors.on_kind[*kind as usize],
                    Disfavored::Named(name) => disfavors.on_name.entry(name_key(name)).or_default(),
                };
                // A condition that names a roll twice counts once.
                if indices.last() != Some(&index) {
                    indices.push(index);
                }
            }
        }
        disfavors
    }

    /// What this sheet calls each built-in skill. One that it lacks has the rules' name.
    pub fn skill_names(&self) -> SkillNames {
        let name = |&kind: &BuiltInSkill| {
            self.skill(kind).map_or_else(|| kind.label().into(), |skill| skill.name.clone())
        };
        SkillNames(BuiltInSkill::VARIANTS.iter().map(name).collect())
    }

    /// Renames a skill in every condition that names it. No other skill may have the `new` name.
    pub(super) fn follow_skill(&mut self, old: &str, new: &Text) -> Result<(), DamageError> {
        if self.skills.iter().any(|skill| same_name(&skill.name, old)) {
            return Ok(());
        }
        let is_shared = self.skills.iter().filter(|skill| same_name(&skill.name, new)).count() > 1;
        let conditions = self.conditions.iter_mut().chain(&mut self.own_conditions);
        for disfavored in conditions.flat_map(|condition| &mut condition.disfavor_on) {
            if matches!(disfavored, Disfavored::Named(name) if same_name(name, old)) {
                require(!is_shared, DamageError::AmbiguousName(new.clone()))?;
                *disfavored = Disfavored::Named(new.clone());
            }
        }
        Ok(())
    }
}
