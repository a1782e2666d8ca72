//! Everything that can be edited, section by section.

mod condition;
mod creation;
mod lists;

use super::{
    Ancestry, Armour, Attribute, BuiltInType, Condition, Defence, Field, OwnSection, RollKey,
    Sheet, presets,
};
use crate::dice::{MAX_EXTRA_DICE, MAX_TYPED};
use crate::form::{CommonField, Form, Section};
use crate::id::Labelled;
use crate::list::push;
use crate::rules::combat::DamageType;
use crate::rules::rolls::Due;
use crate::rules::{GameSheet, Wording};

impl Sheet {
    pub(super) fn describe(&mut self, form: &mut Form) {
        self.profile.form(form);
        match form.section {
            Section::Start => {
                self.ancestry_field(form);
                self.start_fields(form);
            }
            Section::Foe => self.foe_form(form),
            Section::Roll => {
                if let Some(due) = self.due.first_mut() {
                    roll_form(due, form);
                }
            }
            Section::Identity => self.identity_form(form),
            Section::Health => self.health_form(form),
            Section::Attributes => {
                let mut edited = false;
                for score in &mut self.attributes {
                    edited |= form.bonus(score.attribute, &mut score.score);
                }
                if edited {
                    self.work_out_health();
                }
            }
            Section::Skills => self.skills_form(form),
            Section::Attacks => self.attacks_form(form),
            Section::Armour => self.armour.form(form, Armour::presets, Armour::form),
            Section::Purse => {
                form.line(Field::Money, &mut self.money);
                form.placeholder("Gems, debts, land");
            }
            Section::Items => self.profile.items_form(
                &presets::items(),
                Field::Load.into(),
                Self::RULEBOOK.list_coin,
                &self.glossary(),
                form,
            ),
            Section::Defences => self.defences_form(form),
            Section::Conditions => {
                let known = self.damage_types();
                form.list(&mut self.conditions, Vec::new, |held, form| held.form(&known, form));
            }
            Section::OwnConditions => {
                let (known, list) = (self.damage_types(), &mut self.own_conditions);
                form.list(list, Condition::templates, |own, form| own.form(&known, form));
            }
            Section::Features => {
                self.profile.abilities_form(&self.ability_presets(), &self.glossary(), form);
            }
            Section::Counters => self.profile.counters_form(&self.glossary(), form),
            Section::HouseRules => {
                form.switch(Field::SurvivalTwice, &mut self.survival_twice);
            }
            Section::Own(id) => match id.variant() {
                Some(OwnSection::Training) => self.training_form(form),
                Some(OwnSection::Shields) => self.shields_form(form),
                Some(OwnSection::Growth) => {
                    form.current(Field::Victories, &mut self.growth.victories, 0, MAX_TYPED);
                    form.current(Field::Milestones, &mut self.growth.milestones, 0, MAX_TYPED);
                }
                Some(OwnSection::Choices) => self.choices_form(form),
                Some(OwnSection::Ancestry) => self.ancestry_form(form),
                Some(OwnSection::Class) => self.class_form(form),
                None => {}
            },
            // These are the profile's alone, but for Carrying, which has no field in this game.
            Section::Name
            | Section::Look
            | Section::Background
            | Section::Journal
            | Section::Notes
            | Section::Dying
            | Section::Carrying => {}
        }
    }

    fn max_stamina_field(&mut self, form: &mut Form) -> bool {
        let edited = form.number(Field::MaxStamina, &mut self.max_stamina, 1);
        if !(15..=90).contains(&self.max_stamina) && !self.profile.is_quick_foe {
            form.hint("Unusual: it is from 15 to 90 in the rules.");
        }
        edited
    }

    /// An ancestry that the wiki lists brings its health rule (U23). Any other leaves that alone.
    fn ancestry_field(&mut self, form: &mut Form) {
        if form.line(Field::Ancestry, &mut self.ancestry)
            && let Some(ancestry) = Ancestry::named(&self.ancestry)
        {
            self.take_health_rule(ancestry);
            // A sheet that is being copied from paper has had no speed typed yet.
            if form.section == Section::Start {
                self.speed = ancestry.speed().unwrap_or(self.speed);
            }
        }
    }

    fn ancestry_switches(&mut self, form: &mut Form) {
        form.switch(Field::Dwarf, &mut self.dwarf);
        form.hint("One favour on Survival saves.");
        form.switch(Field::Gnome, &mut self.gnome);
        form.hint(
            "Hit points count double against Capacity and Survival saves. Each damage die deals 1 less.",
        );
    }

    fn start_fields(&mut self, form: &mut Form) {
        if self.max_stamina_field(form) {
            self.stamina = self.max_stamina;
        }
        form.bonus(Attribute::Body, &mut self.attributes[Attribute::Body as usize].score);
        self.armour.pick(CommonField::Armour.into(), form, Armour::presets());
    }

    fn foe_form(&mut self, form: &mut Form) {
        self.start_fields(form);
        form.bonus(Attribute::Agility, &mut self.attributes[Attribute::Agility as usize].score);
        form.hint(&format!("Defence {}.", self.defence(None)));
        let glossary = self.glossary();
        if let (Some(skill), Some(attack)) = (self.skills.first_mut(), self.attacks.first_mut()) {
            form.named(CommonField::AttackName, &mut attack.name);
            form.bonus(Field::AttackRanks, &mut skill.ranks);
            form.formula(CommonField::AttackDamage, &mut attack.damage, &glossary);
            form.switch(Field::BasicMelee, &mut attack.melee);
            form.hint("Adds Body. A miss still deals one die + Body, non-lethal.");
        }

        self.quick_defences(CommonField::ResistantTo, |defence| &mut defence.resist, form);
        self.quick_defences(CommonField::VulnerableTo, |defence| &mut defence.vulnerable, form);
        self.profile.dying_rules(form);
    }

    /// One `figure` of a foe's defences, as a single line of types.
    fn quick_defences(
        &mut self,
        field: CommonField,
        figure: fn(&mut Defence) -> &mut i64,
        form: &mut Form,
    ) {
        let mut listed = Vec::new();
        for defence in &mut self.defences {
            if let (per_die @ 1.., Some(damage_type)) = (*figure(defence), &defence.damage_type) {
                listed.push((damage_type.clone(), per_die));
            }
        }
        if !form.damage_figures(field, &mut listed, &DamageType::all_built_in::<BuiltInType>()) {
            return;
        }
        self.defences.retain_mut(|defence| *figure(defence) == 0);
        for (damage_type, per_die) in listed {
            let mut defence = Defence::resisting(damage_type, 0);
            *figure(&mut defence) = per_die;
            if let Err(cause) = push(&mut self.defences, defence, &mut form.ids) {
                form.fail(field, cause);
            }
        }
    }

    fn identity_form(&mut self, form: &mut Form) {
        self.ancestry_field(form);
        form.line(Field::Class, &mut self.class);
        let old_level = self.level;
        if form.number(Field::Level, &mut self.level, 1) && self.level != old_level {
            self.growth.bought.clear();
        }
        if self.level > 5 {
            form.hint("Unusual: levels run from 1 to 5.");
        }
        form.current(Field::Speed, &mut self.speed, 0, MAX_TYPED);
        self.ancestry_switches(form);
    }

    /// Lowering a maximum caps the current value, and raising one heals nothing.
    fn health_form(&mut self, form: &mut Form) {
        // A file that is being checked can hold any number.
        let before = self.stamina.saturating_add(self.temp_stamina);
        form.current(Field::Stamina, &mut self.stamina, 0, self.max_stamina);
        self.max_stamina_field(form);
        form.total(Field::TempStamina, &mut self.temp_stamina);
        form.total(Field::HitPoints, &mut self.hit_points);
        form.total(Field::Strain, &mut self.strain);
        form.hint("Non-lethal damage past stamina: −1 each on Capacity saves.");
        form.choice(CommonField::Status, &mut self.status);
        form.current(Field::Recoveries, &mut self.recoveries, 0, self.max_recoveries);
        form.current(Field::MaxRecoveries, &mut self.max_recoveries, 0, MAX_TYPED);
        self.keep_within_limits();
        if self.stamina.saturating_add(self.temp_stamina) > before {
            for sentence in self.after_stamina_gain().iter().filter_map(Wording::sentence) {
                form.add_consequence(sentence.text);
            }
        }
    }

    fn training_form(&mut self, form: &mut Form) {
        for score in &mut self.attributes {
            form.switch(Field::trained(score.attribute), &mut score.trained);
        }
        for score in &mut self.attributes {
            form.bonus(Field::save_extra(score.attribute), &mut score.save_extra);
        }
        form.bonus(Field::AgilityExtra, &mut self.agility_extra);
    }
}

/// What the GM can add to the roll that is due.
fn roll_form(Due { key, adjustment, .. }: &mut Due<RollKey>, form: &mut Form) {
    match key {
        RollKey::Save(_) | RollKey::Check(_) | RollKey::Attempt(_) => {
            form.optional(CommonField::TargetNumber, &mut adjustment.target, -MAX_TYPED);
            form.placeholder("GM's");
        }
        RollKey::Capacity | RollKey::Survival | RollKey::ShakeOff(_) => {}
        RollKey::Harm(_)
        | RollKey::Effect(_)
        | RollKey::Miss(_)
        | RollKey::EffectIfHit(..)
        | RollKey::AskIfHit(..) => return,
    }
    form.between(Field::Favour, &mut adjustment.favour, -MAX_EXTRA_DICE, MAX_EXTRA_DICE);
    form.hint("Each point is an extra die. Under 0 gives worse odds (slights).");
    form.bonus(Field::Modifier, &mut adjustment.modifier);
}
