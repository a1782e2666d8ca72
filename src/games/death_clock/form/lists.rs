//! The lists of skills, gear, defences and abilities.

use crate::form::{CommonField, Form, Menu, Section};
use crate::games::death_clock::sheet::AttributeRecord;
use crate::games::death_clock::{
    Armor, Attribute, BuiltInType, Condition, Defence, DefenceKind, Field, Sheet, Skill,
};
use crate::id::Labelled;
use crate::rules::GameSheet;
use crate::rules::combat::DamageType;

impl Armor {
    pub(super) fn form(&mut self, form: &mut Form) {
        form.name(&mut self.name);
        form.number(Field::Rating, &mut self.rating, 0);
        form.number(Field::CarriedEncumbrance, &mut self.encumbrance, 0);
        form.summary(|| format!("Rating {}", self.rating));
        form.listed_at(self.list_price());
    }
}

impl Sheet {
    pub(super) fn skills_form(&mut self, form: &mut Form) {
        let talents = self.attributes.map(AttributeRecord::base_talent);
        let presets = || vec![Skill::own("New skill", Attribute::Int)];
        let mut renamed = None;
        form.list(&mut self.skills, presets, |skill, form| {
            let talent = talents[skill.attribute as usize];
            form.optional_current(Field::Level, &mut skill.level, 0, Some(talent));
            let old_name = skill.name.clone();
            if form.name(&mut skill.name) {
                renamed = Some((skill.id, old_name, skill.name.clone()));
            }
            form.choice(CommonField::Attribute, &mut skill.attribute);
            form.optional_choice(Field::Hindered, &mut skill.hindered);
            form.switch(CommonField::Pinned, &mut skill.pinned);
            form.summary(|| skill.attribute.label().into());
        });
        if let Some((id, old, new)) = renamed {
            self.adopt_built_in(id, &new);
            if let Err(cause) = self.follow_skill(&old, &new) {
                form.fail(CommonField::Name, cause);
            }
        }
        for attack in &self.attacks {
            form.needs_skill(&attack.name, &self.skills, attack.skill);
        }
    }

    pub(super) fn attacks_form(&mut self, form: &mut Form) {
        let weapons = self.weapon_presets();
        let presets = || weapons.clone();
        let (skills, glossary) = (Menu::of(&self.skills), self.glossary());
        form.list(&mut self.attacks, presets, |attack, form| {
            form.name(&mut attack.name);
            form.menu(CommonField::Skill, &mut attack.skill, &skills);
            form.formula(CommonField::Damage, &mut attack.damage, &glossary);
            form.left_at_camp(&mut attack.at_camp);
            form.listed_at(attack.list_price());
            form.summary(|| attack.damage.written(&glossary));
        });
    }

    pub(super) fn defences_form(&mut self, form: &mut Form) {
        let types = DamageType::all_built_in::<BuiltInType>;
        let resisting = |damage_type| Defence::new(DefenceKind::Resistant, damage_type);
        let presets = || types().into_iter().map(resisting).collect();
        form.list(&mut self.defences, presets, |defence, form| {
            form.damage_type(&mut defence.damage_type, &DamageType::all_built_in::<BuiltInType>());
            form.except_this_defence();
            form.choice(Field::Defence, &mut defence.kind);
            form.summary(|| defence.kind.label().into());
        });
    }

    pub(super) fn conditions_form(&mut self, form: &mut Form) {
        let (names, known) = (self.skill_names(), self.damage_types());
        let describe = |condition: &mut Condition, form: &mut Form| {
            condition.form(&self.skills, &names, &known, form);
        };
        if form.section == Section::OwnConditions {
            form.list(&mut self.own_conditions, Condition::templates, describe);
        } else {
            form.list(&mut self.conditions, Vec::new, describe);
        }
    }
}
