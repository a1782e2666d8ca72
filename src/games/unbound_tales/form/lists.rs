//! The lists of skills, gear and defences.

use strum::VariantArray;

use crate::dice::signed;
use crate::form::{CommonField, Form, Menu};
use crate::games::unbound_tales::gear::Shield;
use crate::games::unbound_tales::{Armour, Attribute, BuiltInType, Defence, Field, Sheet, Skill};
use crate::id::Labelled;
use crate::rules::GameSheet;
use crate::rules::combat::DamageType;
use crate::text::{join_some, with_note};

impl Armour {
    pub(super) fn form(&mut self, form: &mut Form) {
        form.name(&mut self.name);
        form.number(Field::Resist, &mut self.resist, 0);
        form.overriding(Field::ResistBlunt, &mut self.resist_blunt, 0, self.resist);
        form.number(Field::Load, &mut self.load, 0);
        form.optional(Field::AgilityCap, &mut self.agility_cap, 0);
        form.placeholder("None");
        form.bonus(Field::SkillModifier, &mut self.skill);
        form.hint("On the skills that armour hinders, such as Acrobatics and Stealth.");
        form.summary(|| {
            let blunt = self.resist_blunt.map(|blunt| format!("{blunt} against Blunt"));
            format!("{} · Load {}", with_note(&format!("Resist {}", self.resist), blunt), self.load)
        });
        form.summary(|| {
            let cap = self.agility_cap.map(|cap| format!("Agility cap {cap}"));
            let skill = (self.skill != 0).then(|| format!("Skills {}", signed(self.skill)));
            join_some([cap, skill], " · ").unwrap_or_default()
        });
        form.listed_at(self.list_price());
    }
}

impl Shield {
    fn form(&mut self, form: &mut Form) {
        form.name(&mut self.name);
        form.number(Field::ShieldDefence, &mut self.defence, 0);
        form.number(Field::Load, &mut self.load, 0);
        form.summary(|| format!("+{} defence · Load {}", self.defence, self.load));
        form.listed_at(self.list_price());
    }
}

impl Defence {
    fn form(&mut self, form: &mut Form) {
        form.damage_type(&mut self.damage_type, &DamageType::all_built_in::<BuiltInType>());
        form.except_this_defence();
        form.number(Field::ResistPerDie, &mut self.resist, 0);
        form.number(Field::VulnerablePerDie, &mut self.vulnerable, 0);
        form.summary(|| {
            let resist = (self.resist > 0).then(|| format!("Resist {}", self.resist));
            let vulnerable =
                (self.vulnerable > 0).then(|| format!("Vulnerable {}", self.vulnerable));
            join_some([resist, vulnerable], ", ").unwrap_or_default()
        });
    }
}

impl Sheet {
    pub(super) fn skills_form(&mut self, form: &mut Form) {
        let presets = || vec![Skill::own("New skill", Attribute::Education)];
        let mut renamed = None;
        form.list(&mut self.skills, presets, |skill, form| {
            form.bonus(Field::Ranks, &mut skill.ranks);
            if form.name(&mut skill.name) {
                renamed = Some((skill.id, skill.name.clone()));
            }
            form.choice(CommonField::Attribute, &mut skill.attribute);
            form.bonus(Field::Extra, &mut skill.extra);
            form.switch(Field::Hindered, &mut skill.hindered);
            form.switch(CommonField::Pinned, &mut skill.pinned);
            form.summary(|| skill.attribute.label().into());
        });
        if let Some((id, name)) = renamed {
            self.adopt_built_in(id, &name);
        }
        for attack in &self.attacks {
            form.needs_skill(&attack.name, &self.skills, attack.skill);
        }
    }

    pub(super) fn attacks_form(&mut self, form: &mut Form) {
        let (weapons, glossary) = (self.weapon_presets(), self.glossary());
        let presets = || weapons.clone();
        let skills = Menu::of(&self.skills);
        form.list(&mut self.attacks, presets, |attack, form| {
            form.name(&mut attack.name);
            form.menu(CommonField::Skill, &mut attack.skill, &skills);
            form.formula(CommonField::Damage, &mut attack.damage, &glossary);
            let mut against = attack.against.unwrap_or(Attribute::Agility);
            form.choice(Field::Against, &mut against);
            attack.against = Some(against).filter(|&named| named != Attribute::Agility);
            form.switch(Field::BasicMelee, &mut attack.melee);
            form.hint("Adds Body. A miss still deals one die + Body, non-lethal.");
            if attack.melee {
                form.switch(Field::TwoHands, &mut attack.two_hands);
                form.hint("A hit has one more die.");
            }
            form.left_at_camp(&mut attack.at_camp);
            form.listed_at(attack.list_price());
            form.summary(|| {
                let body = attack.melee.then_some("+ Body");
                let hands = (attack.melee && attack.two_hands).then_some("+ a die for two hands");
                let damage = attack.damage.written(&glossary);
                join_some([Some(damage.as_str()), body, hands], " ").unwrap_or_default()
            });
        });
    }

    pub(super) fn shields_form(&mut self, form: &mut Form) {
        self.shields.form(form, Shield::presets, Shield::form);
    }

    pub(super) fn defences_form(&mut self, form: &mut Form) {
        form.number(Field::DamageReduction, &mut self.damage_reduction, 0);
        form.hint("Comes off once a hit.");
        let presets = || {
            let types = BuiltInType::VARIANTS.iter().filter(|&&kind| kind != BuiltInType::Vital);
            types.map(|&kind| Defence::resisting(DamageType::built_in(kind), 1)).collect()
        };
        form.list(&mut self.defences, presets, &mut Defence::form);
    }
}
