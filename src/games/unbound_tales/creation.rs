//! Making a character: the choices, and the figures that follow from them (U23).

use serde::{Deserialize, Serialize};

use super::gear::Attack;
use super::{Ancestry, Attribute, BuiltInSkill, BuiltInType, Class, Result, Sheet, Skill};
use crate::dice::MAX_TYPED;
use crate::id::{IdSource, Labelled};
use crate::list::push;
use crate::rules::SheetRefusal;
use crate::rules::abilities::Ability;
use crate::rules::sheet::Creation;
use crate::text::Text;

pub(super) const STARTING_PURSE: i64 = 100;
/// What the six attributes add up to.
pub(super) const ATTRIBUTE_BUDGET: i64 = 6;
pub(super) const STARTING_SCORES: std::ops::RangeInclusive<i64> = -1..=3;
pub(super) const MAX_STARTING_RANKS: i64 = 1;
pub(super) const STAMINA_FOR_BODY: i64 = 5;

/// These stand in where the wiki's figure is unknown, until the player gives one.
const USUAL_ANCESTRY_STAMINA: i64 = 15;
const USUAL_CLASS_HEALTH: (i64, i64) = (25, 4);
const USUAL_SPEED: i64 = 6;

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
            ancestry_stamina: USUAL_ANCESTRY_STAMINA,
            class: None,
            class_stamina: USUAL_CLASS_HEALTH.0,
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
        choices.ancestry_stamina = ancestry.stamina().unwrap_or(USUAL_ANCESTRY_STAMINA);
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
        let Some(choices) = &mut self.choices else { return };
        choices.class = Some(class);
        (choices.class_stamina, choices.class_recoveries) =
            class.health().unwrap_or(USUAL_CLASS_HEALTH);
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

    /// Adds the feature, the claws and the resource that the choices bring.
    pub(super) fn grant_choices(&mut self, ids: &mut IdSource) -> Result<()> {
        let Some(Choices { ancestry, class, .. }) = self.choices.take() else { return Ok(()) };
        let unarmed = self.skill(BuiltInSkill::UnarmedCombat).map(|skill| skill.id);
        let (profile, full) = (&mut self.profile, SheetRefusal::List);
        if let Some((name, text)) = ancestry.and_then(Ancestry::feature) {
            let feature = Ability::new(name, text, None);
            push(&mut profile.abilities, feature, ids).map_err(full)?;
        }
        if let Some(skill) = unarmed.filter(|_| ancestry == Some(Ancestry::Wyrmkind)) {
            let claws = Attack::melee("Claws", skill, 6, BuiltInType::Slashing);
            push(&mut self.attacks, claws, ids).map_err(full)?;
        }
        if let Some(resource) = class.and_then(Class::resource) {
            push(&mut profile.counters, resource, ids).map_err(full)?;
        }
        Ok(())
    }
}
