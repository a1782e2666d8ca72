//! Making a character: the choices, and the figures that follow from them (U23).

use serde::{Deserialize, Serialize};

use super::gear::Attack;
use super::origins::{USUAL_SPEED, USUAL_STAMINA};
use super::{Ancestry, Attribute, BuiltInSkill, BuiltInType, Class, Result, Sheet, Skill};
use crate::dice::MAX_TYPED;
use crate::id::{IdSource, Labelled};
use crate::list::push;
use crate::rules::SheetRefusal;
use crate::rules::abilities::{Ability, Counter};
use crate::rules::sheet::Creation;
use crate::text::Text;

pub(super) const STARTING_PURSE: i64 = 100;
/// What the six attributes add up to.
pub(super) const ATTRIBUTE_BUDGET: i64 = 6;
pub(super) const STARTING_SCORES: std::ops::RangeInclusive<i64> = -1..=3;
pub(super) const MAX_STARTING_RANKS: i64 = 1;
pub(super) const STAMINA_FOR_BODY: i64 = 5;
/// How many ranks a new character has in all. It is provisional, and only advice.
pub(super) const RANK_BUDGET: i64 = 5;

/// The choices of a character who is being made.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choices {
    pub ancestry: Option<Ancestry>,
    pub ancestry_stamina: i64,
    pub class: Option<Class>,
    pub class_stamina: i64,
    pub class_recoveries: i64,
    pub trained: [Option<Attribute>; 2],
}

/// With nothing chosen, they give the typical 40 stamina and 5 Recoveries (U0).
impl Default for Choices {
    fn default() -> Self {
        Self {
            ancestry: None,
            ancestry_stamina: USUAL_STAMINA,
            class: None,
            class_stamina: 25,
            class_recoveries: 5,
            trained: [None; 2],
        }
    }
}

/// The name that a choice puts on the sheet. For "Other" the player gives one.
fn name_of<T: Labelled>(choice: T, other: T) -> Text {
    if choice == other { Text::default() } else { choice.label().into() }
}

impl Sheet {
    /// A character who is about to be made.
    pub(super) fn at_start_of_creation() -> Self {
        let mut sheet = Self { choices: Some(Choices::default()), ..Self::default() };
        sheet.profile.creation = Some(Creation::default());
        sheet.profile.purse[0].amount = STARTING_PURSE;
        sheet
    }

    /// Gives the sheet this ancestry's health rule, and no other's (U13).
    pub(super) fn take_health_rule(&mut self, ancestry: Ancestry) {
        self.dwarf = ancestry == Ancestry::Dwarf;
        self.gnome = ancestry == Ancestry::Gnome;
    }

    pub(super) fn choose_ancestry(&mut self, ancestry: Ancestry) {
        let Some(choices) = &mut self.choices else { return };
        let was_a_gnome = choices.ancestry.replace(ancestry) == Some(Ancestry::Gnome);
        choices.ancestry_stamina = ancestry.stamina().unwrap_or(USUAL_STAMINA);
        self.ancestry = name_of(ancestry, Ancestry::Other);
        self.speed = ancestry.speed().unwrap_or(USUAL_SPEED);
        self.take_health_rule(ancestry);
        if self.gnome != was_a_gnome {
            let (stealth, defence) = if self.gnome { (2, 1) } else { (0, 0) };
            self.agility_extra = defence;
            if let Some(skill) = self.skill_mut(BuiltInSkill::Stealth) {
                skill.extra = stealth;
            }
        }
    }

    pub(super) fn choose_class(&mut self, class: Class, ids: &mut IdSource) {
        self.refitting_examples(ids, |sheet, ids| {
            sheet.drop_resource_unless_needed();
            sheet.take_class(class, ids);
            // A full list of counters does not stand in the way of a class.
            sheet.grant_resource(ids).ok();
        });
    }

    /// Makes a change to how the character casts. The example spells that they have taken, and
    /// not edited, follow it. Those go if the character can no longer cast.
    pub(super) fn refitting_examples(
        &mut self,
        ids: &mut IdSource,
        change: impl FnOnce(&mut Self, &mut IdSource),
    ) {
        let examples = self.example_spells();
        let is_example = |spell: &mut Ability| {
            examples.iter().any(|example| *spell == Ability { id: spell.id, ..example.clone() })
        };
        let taken: Vec<_> = self.profile.abilities.extract_if(.., is_example).collect();
        change(self, ids);
        let examples = self.example_spells();
        self.profile.abilities.extend(taken.iter().filter_map(|old| {
            let new = examples.iter().find(|new| new.name == old.name)?;
            Some(Ability { id: old.id, ..new.clone() })
        }));
    }

    /// The counter of the class that is chosen, while the character is being made.
    pub(super) fn class_resource(&self) -> Option<&Counter> {
        let name = self.choices.as_ref()?.class?.resource()?.name;
        self.profile.counters.iter().find(|counter| counter.name == name)
    }

    fn drop_resource_unless_needed(&mut self) {
        let Some(id) = self.class_resource().map(|resource| resource.id) else { return };
        if !self.profile.needs_counter(id) {
            self.profile.counters.retain(|counter| counter.id != id);
        }
    }

    /// It comes with the class, and not at the end, so that spells can be paid for from it.
    fn grant_resource(&mut self, ids: &mut IdSource) -> Result<()> {
        let resource = self.choices.as_ref().and_then(|choices| choices.class?.resource());
        if let Some(resource) = resource.filter(|_| self.class_resource().is_none()) {
            push(&mut self.profile.counters, resource, ids).map_err(SheetRefusal::List)?;
        }
        Ok(())
    }

    fn take_class(&mut self, class: Class, ids: &mut IdSource) {
        let Some(choices) = &mut self.choices else { return };
        choices.class = Some(class);
        (choices.class_stamina, choices.class_recoveries) = class.health();
        choices.trained = class.trained();
        self.class = name_of(class, Class::Other);
        self.train_defences();
        match (class.casts_with(), self.skill_mut(BuiltInSkill::Spellcasting)) {
            (Some(attribute), Some(skill)) => skill.attribute = attribute,
            (Some(attribute), None) => {
                // A full list of skills does not stand in the way of a class.
                let skill = Skill::of_kind(BuiltInSkill::Spellcasting, attribute);
                push(&mut self.skills, skill, ids).ok();
            }
            (None, _) => self.drop_unless_needed(BuiltInSkill::Spellcasting),
        }
    }

    pub(super) fn train_defences(&mut self) {
        let Some(choices) = &self.choices else { return };
        for score in &mut self.attributes {
            score.trained = choices.trained.contains(&Some(score.attribute));
        }
    }

    /// During creation, sets maximum stamina and Recoveries from the choices, and fills both.
    pub(super) fn work_out_health(&mut self) {
        let (Some(choices), body) = (&self.choices, self.score(Attribute::Body)) else { return };
        let stamina = choices.ancestry_stamina + choices.class_stamina + STAMINA_FOR_BODY * body;
        self.max_stamina = stamina.clamp(1, MAX_TYPED);
        self.max_recoveries = (choices.class_recoveries + body).clamp(0, MAX_TYPED);
        (self.stamina, self.recoveries) = (self.max_stamina, self.max_recoveries);
    }

    /// Adds the feature and the claws that the ancestry brings.
    pub(super) fn grant_choices(&mut self, ids: &mut IdSource) -> Result<()> {
        // A class that was chosen in format 2 did not bring its resource.
        self.grant_resource(ids)?;
        let Some(Choices { ancestry, .. }) = self.choices.take() else { return Ok(()) };
        let unarmed = self.skill(BuiltInSkill::UnarmedCombat).map(|skill| skill.id);
        let (profile, full) = (&mut self.profile, SheetRefusal::List);
        if let Some(feature) = ancestry.and_then(Ancestry::feature) {
            push(&mut profile.abilities, feature, ids).map_err(full)?;
        }
        if let Some(skill) = unarmed.filter(|_| ancestry == Some(Ancestry::Wyrmkind)) {
            let claws = Attack::melee("Claws", skill, 6, BuiltInType::Slashing);
            push(&mut self.attacks, claws, ids).map_err(full)?;
        }
        Ok(())
    }
}
