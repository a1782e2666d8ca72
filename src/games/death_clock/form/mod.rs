//! Everything that can be edited, section by section (D19).

mod condition;
mod lists;

use super::{
    Armor, Attribute, BuiltInType, Defence, DefenceKind, Field, Health, OwnSection, Pool, RollKey,
    Sheet, presets,
};
use crate::dice::{MAX_EXTRA_DICE, MAX_TYPED};
use crate::form::{CommonField, Form, Section};
use crate::id::FieldId;
use crate::list::push;
use crate::rules::GameSheet;
use crate::rules::abilities::Usable;
use crate::rules::combat::DamageType;
use crate::rules::rolls::Due;

impl Sheet {
    pub(super) fn describe(&mut self, form: &mut Form) {
        if !form.is_applying() {
            return self.describe_section(form);
        }
        self.follow_locks();
        let before = self.clone();
        self.describe_section(form);
        self.query_locks(&before, form);
        self.follow_locks();
    }

    fn describe_section(&mut self, form: &mut Form) {
        self.profile.form(form);
        match form.section {
            Section::Start => self.start_form(form),
            Section::Foe => self.foe_form(form),
            Section::Roll => {
                if let Some(due) = self.due.first_mut() {
                    roll_form(due, form);
                }
            }
            Section::Identity => {
                self.origin_fields(form);
                form.current(Field::MovementRate, &mut self.movement, 0, MAX_TYPED);
            }
            Section::Health => self.health_form(form),
            Section::Attributes => {
                let mut edited = false;
                for score in &mut self.attributes {
                    edited |= form.number(score.attribute, &mut score.score, 1);
                }
                if edited && self.profile.creation.is_some() {
                    self.fill_pools();
                }
            }
            Section::Skills => self.skills_form(form),
            Section::Attacks => self.attacks_form(form),
            Section::Armour => self.suits.form(form, Armor::suits, Armor::form),
            Section::Carrying => {
                form.switch(Field::Kit, &mut self.kit);
                form.hint("An item of that name counts too, while it is carried.");
                let usual = self.usual_limit();
                form.overriding(Field::EncumbranceLimit, &mut self.encumbrance_limit, 0, usual);
            }
            Section::Items => {
                self.profile.items_form(
                    &presets::items(),
                    Field::Encumbrance.into(),
                    Self::RULEBOOK.list_coin,
                    &self.glossary(),
                    form,
                );
            }
            Section::Defences => self.defences_form(form),
            Section::Conditions | Section::OwnConditions => self.conditions_form(form),
            Section::Features => {
                self.profile.abilities_form(&self.ability_presets(), &self.glossary(), form);
            }
            Section::Counters => self.profile.counters_form(&self.glossary(), form),
            Section::HouseRules => {
                form.switch(Field::SuitOnly, &mut self.house.suit_only);
                form.switch(Field::RoundUp, &mut self.house.round_up);
                form.switch(Field::OwnTurnOnly, &mut self.house.own_turn_only);
                form.switch(Field::FreshClock, &mut self.house.fresh_clock);
            }
            Section::Own(id) => match id.variant() {
                Some(OwnSection::Talents) => self.talents_form(form),
                Some(OwnSection::Helmets) => {
                    self.helmets.form(form, Armor::helmets, Armor::form);
                }
                Some(OwnSection::Ally) => self.ally_form(form),
                Some(OwnSection::Origins) => {
                    self.origin_fields(form);
                    form.notes(CommonField::Background, &mut self.profile.background);
                }
                None => {}
            },
            // These are the profile's alone.
            Section::Name
            | Section::Look
            | Section::Purse
            | Section::Background
            | Section::Journal
            | Section::Notes
            | Section::Dying => {}
        }
    }

    fn origin_fields(&mut self, form: &mut Form) {
        form.line(Field::Ancestry, &mut self.ancestry);
        form.line(Field::Profession, &mut self.profession);
    }

    /// An attribute of a character who is being made, whose pools stay full.
    fn starting_score(&mut self, field: FieldId, attribute: Attribute, form: &mut Form) {
        if form.number(field, &mut self.attributes[attribute as usize].score, 1) {
            self.fill_pools();
        }
    }

    fn starting_armor(&mut self, form: &mut Form) {
        self.suits.pick(CommonField::Armour.into(), form, Armor::suits());
        self.helmets.pick(Field::Helmet.into(), form, Armor::helmets());
    }

    fn start_form(&mut self, form: &mut Form) {
        self.starting_score(Attribute::Con.into(), Attribute::Con, form);
        form.hint(&format!("{} HP, and a clock of {} ticks.", self.hp(), self.clock_size()));
        self.starting_score(Attribute::Wil.into(), Attribute::Wil, form);
        self.starting_armor(form);
    }

    fn foe_form(&mut self, form: &mut Form) {
        self.starting_score(Pool::Hp.into(), Attribute::Con, form);
        self.starting_armor(form);
        let glossary = self.glossary();
        if let (Some(skill), Some(attack)) = (self.skills.first_mut(), self.attacks.first_mut()) {
            let talent = self.attributes[skill.attribute as usize].base_talent();
            form.named(CommonField::AttackName, &mut attack.name);
            form.overriding(Field::AttackSkill, &mut skill.level, 0, talent);
            form.formula(CommonField::AttackDamage, &mut attack.damage, &glossary);
        }

        self.quick_defences(CommonField::ResistantTo.into(), DefenceKind::Resistant, form);
        self.quick_defences(CommonField::VulnerableTo.into(), DefenceKind::Vulnerable, form);
        self.quick_defences(Field::ImmuneTo.into(), DefenceKind::Immune, form);
        self.profile.dying_rules(form);
    }

    /// A foe's defences of one kind, as a single line of types.
    fn quick_defences(&mut self, field: FieldId, kind: DefenceKind, form: &mut Form) {
        let of_kind = self.defences.iter().filter(|defence| defence.kind == kind);
        let mut types = of_kind.filter_map(|defence| defence.damage_type.clone()).collect();
        if !form.damage_types(field, &mut types, &DamageType::all_built_in::<BuiltInType>()) {
            return;
        }
        self.defences.retain(|defence| defence.kind != kind);
        for defence in types.into_iter().map(|damage_type| Defence::new(kind, damage_type)) {
            if let Err(cause) = push(&mut self.defences, defence, &mut form.ids) {
                form.fail(field, cause);
            }
        }
    }

    fn status_fields(&mut self, form: &mut Form) {
        let (mut hp, spent) = (self.hp(), self.health.spent().unwrap_or(0));
        if form.current(Pool::Hp, &mut hp, 0, self.max(Pool::Hp)) && hp != self.hp() {
            let old = self.health;
            self.health = if hp > 0 { Health::Up { hp } } else { Health::Wounded { spent } };
            let crossed_zero = hp == 0 || !matches!(old, Health::Up { .. });
            // A quick foe at 0 drops, and the log says that instead.
            if crossed_zero && (hp > 0 || !self.profile.is_quick_foe) {
                form.add_consequence(old.change_in_words(self.health));
            }
        }
        let states = [
            Health::Up { hp: hp.max(1) },
            Health::Wounded { spent },
            Health::Stabilized { spent },
            Health::Dead,
        ];
        form.among(
            CommonField::Status,
            &mut self.health,
            &states.map(|state| (state.name(), state)),
        );
        let size = self.clock_size();
        if let Some(mut ticks) = self.ticks()
            && form.current(Field::TicksLeft, &mut ticks, 1, size)
            && let Health::Wounded { spent } | Health::Stabilized { spent } = &mut self.health
        {
            *spent = size - ticks;
        }
    }

    fn health_form(&mut self, form: &mut Form) {
        let (con, wil) = (self.score(Attribute::Con), self.score(Attribute::Wil));

        self.status_fields(form);
        let max = self.max(Pool::Wp);
        form.current(Pool::Wp, &mut self.wp, 0, max);
        let max = self.max(Pool::Sp);
        form.current(Pool::Sp, &mut self.sp, 0, max);
        form.optional_current(Field::MaxHp, &mut self.max_hp, 1, Some(con));
        form.hint("Left empty, HP and SP follow CON, and WP follows WIL.");
        form.optional_current(Field::MaxWp, &mut self.max_wp, 0, Some(wil));
        form.optional_current(Field::MaxSp, &mut self.max_sp, 0, Some(con));
    }

    fn talents_form(&mut self, form: &mut Form) {
        for score in &mut self.attributes {
            let usual = score.usual_talent();
            form.overriding(Field::talent(score.attribute), &mut score.talent, 1, usual);
        }
    }

    fn ally_form(&mut self, form: &mut Form) {
        form.optional_line(Field::AllyName, &mut self.ally.name);
        form.optional(Field::AllyHealing, &mut self.ally.healing, 0);
        form.placeholder("GM's");
        form.switch(Field::AllyKit, &mut self.ally.kit);
    }
}

/// What the GM can add to the roll that is due.
fn roll_form(Due { key, adjustment, .. }: &mut Due<RollKey>, form: &mut Form) {
    match key {
        RollKey::Attempt(Usable::Attack(_), _) => {
            form.optional(Field::TargetRating, &mut adjustment.target, 0);
            form.placeholder("None");
        }
        RollKey::Attribute(..) | RollKey::Skill(..) | RollKey::Attempt(..) | RollKey::Rescue => {
            form.overriding(Field::AddedThreshold, &mut adjustment.target, 0, 0);
        }
        RollKey::Harm(_)
        | RollKey::Effect(..)
        | RollKey::Miss(..)
        | RollKey::BullseyeHp
        | RollKey::AskIfAction(_) => {
            return;
        }
    }
    form.between(Field::Favor, &mut adjustment.favour, -MAX_EXTRA_DICE, MAX_EXTRA_DICE);
    form.hint("Each point is an extra die. Under 0 gives worse odds (Disfavor).");
    form.bonus(Field::SkillModifier, &mut adjustment.modifier);
}
