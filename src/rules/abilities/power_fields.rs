//! The fields of an ability, and of whatever else can be used like one (C3).

use strum::VariantArray;

use super::{
    Ability, Against, Effect, EffectKind, Glossary, Payment, Power, Recipient, Refill, Uses,
};
use crate::dice::{MAX_TYPED, Roll};
use crate::form::{CommonField, Form, FormError, Menu};
use crate::id::Labelled;
use crate::rules::combat::DamageRoll;
use crate::text::Text;
use crate::util::require;

/// The field that picks the kind of each effect. An ability has no more effects than these.
const EFFECT_FIELDS: [CommonField; 4] = [
    CommonField::Effect,
    CommonField::SecondEffect,
    CommonField::ThirdEffect,
    CommonField::FourthEffect,
];

impl Ability {
    pub(crate) fn form(&mut self, glossary: &Glossary, form: &mut Form) {
        form.name(&mut self.name);
        form.notes(CommonField::Text, &mut self.text);
        Power::form(&mut self.power, glossary, form);
        form.summary(|| self.text.to_string());
    }
}

impl Power {
    /// Describes whether something can be used, and if it can, what that takes and does.
    pub(crate) fn form(power: &mut Option<Self>, glossary: &Glossary, form: &mut Form) {
        let mut is_usable = power.is_some();
        if form.switch(CommonField::Usable, &mut is_usable) {
            *power = is_usable.then(|| power.take().unwrap_or_default());
        }
        let Some(power) = power else { return };

        form.check_stored(CommonField::Usable.into(), || {
            require(power.is_sound(glossary.rules.defences), FormError::NotAnOption)
        });
        power.cost_fields(glossary, form);
        power.effect_fields(glossary, form);
        if power.has_targets() {
            form.optional(CommonField::Targets, &mut power.targets, 1);
            form.placeholder("Any");
        }
        power.roll_fields(glossary, form);
        power.uses_fields(glossary, form);
        form.summary(|| power.in_words(glossary));
    }

    /// Whether edits could have made the parts that are kept while their fields are not shown.
    fn is_sound(&self, defences: &[&str]) -> bool {
        let is_opposed_soundly = match &self.against {
            Against::Number(None) => true,
            Against::Number(Some(number)) => {
                !defences.is_empty() && (-MAX_TYPED..=MAX_TYPED).contains(number)
            }
            Against::Defence(name) => defences.contains(&&**name),
        };
        is_opposed_soundly
            && self.targets.is_none_or(|most| (1..=MAX_TYPED).contains(&most))
            && self.effects.len() <= EFFECT_FIELDS.len()
    }

    fn cost_fields(&mut self, glossary: &Glossary, form: &mut Form) {
        let (price, mut cost_source) = self.cost.clone().unzip();
        let mut price = price.unwrap_or(1);
        form.menu(CommonField::PaidFrom, &mut cost_source, &glossary.cost_sources);
        if cost_source.is_some() {
            form.number(CommonField::Cost, &mut price, 0);
        }
        self.cost = cost_source.map(|cost_source| (price, cost_source));
    }

    fn uses_fields(&mut self, glossary: &Glossary, form: &mut Form) {
        let mut max = self.uses.as_ref().map(|uses| uses.max.clone());
        if form.amount_formula(CommonField::Uses, &mut max, glossary) {
            let old = self.uses.take();
            let (spent, refill) = old.map_or((0, Refill::Rest), |old| (old.spent, old.refill));
            self.uses = max.map(|max| Uses { max, spent, refill });
        }
        form.placeholder("No limit");
        let Some(uses) = &mut self.uses else { return };
        let refills: Vec<_> = glossary.rules.refills.iter().map(|&r| (r.label(), r)).collect();
        form.among(CommonField::UsesReturn, &mut uses.refill, &refills);
        form.current(CommonField::UsesSpent, &mut uses.spent, 0, MAX_TYPED);
    }

    fn roll_fields(&mut self, glossary: &Glossary, form: &mut Form) {
        form.menu(CommonField::SkillRoll, &mut self.skill, &glossary.skills);
        if self.skill.is_none() {
            return;
        }
        if !glossary.rules.defences.is_empty() {
            self.against_fields(glossary.rules.defences, form);
        }
        if self.gives(EffectKind::Damage) {
            form.switch(CommonField::HalfOnMiss, &mut self.half_on_miss);
        }
    }

    fn against_fields(&mut self, defences: &[&str], form: &mut Form) {
        let number = ("A target number".into(), Against::Number(self.target_number()));
        let defence = |&name: &&str| (format!("{name} defence"), Against::Defence(name.into()));
        let menu = Menu::new([number].into_iter().chain(defences.iter().map(defence)).collect());
        form.menu(CommonField::Against, &mut self.against, &menu);
        if let Against::Number(number) = &mut self.against {
            form.optional(CommonField::TargetNumber, number, -MAX_TYPED);
            form.placeholder("GM's");
        }
    }

    /// The fields of each effect, and then one that adds another.
    fn effect_fields(&mut self, glossary: &Glossary, form: &mut Form) {
        let mut kinds = vec![("None", None)];
        for &kind in EffectKind::VARIANTS {
            if kind != EffectKind::TempStamina || glossary.rules.has_temp_stamina {
                kinds.push((kind.label(), Some(kind)));
            }
        }
        let (had_targets, dealt_damage) = (self.has_targets(), self.gives(EffectKind::Damage));
        for (index, field) in EFFECT_FIELDS.into_iter().enumerate() {
            let old = self.effects.get(index).map(|(effect, _)| effect.kind());
            let mut kind = old;
            if form.among(field, &mut kind, &kinds) && kind != old {
                let replaced = index..index + usize::from(old.is_some());
                let is_harmful = self
                    .effects
                    .iter()
                    .take(index)
                    .any(|(one, _)| one.kind() == EffectKind::Damage);
                self.effects.splice(
                    replaced,
                    kind.map(|kind| Effect::starting(kind, is_harmful, glossary)),
                );
            }
            let Some((effect, recipient)) = self.effects.get_mut(index) else { break };
            form.repeated(index, |form| {
                effect.form(glossary, form);
                form.choice(CommonField::LandsOn, recipient);
            });
        }
        if had_targets != self.has_targets() {
            self.targets = self.has_targets().then_some(1);
        }
        if !dealt_damage && self.gives(EffectKind::Damage) {
            self.roll_as_an_attack(glossary);
        }
    }

    /// Has it rolled against the usual defence, in a game that has one, unless it names another.
    fn roll_as_an_attack(&mut self, glossary: &Glossary) {
        if let Some(&usual) = glossary.rules.defences.first() {
            self.skill = self.skill.or(glossary.attack_skill);
            if self.against == Against::default() {
                self.against = Against::Defence(usual.into());
            }
        }
    }
}

impl Effect {
    /// An effect of this kind and its likeliest recipient, for the player to change.
    fn starting(kind: EffectKind, follows_damage: bool, glossary: &Glossary) -> (Self, Recipient) {
        let amount = DamageRoll::new(Roll::of(1, 6), None).into();
        let effect = match kind {
            EffectKind::Damage => Self::Damage(amount),
            EffectKind::Healing => Self::Healing(amount, Payment::Paid),
            EffectKind::TempStamina => Self::TempStamina(amount),
            EffectKind::Condition => {
                Self::Condition(glossary.conditions.first().unwrap_or_default(), None)
            }
        };
        let is_for_user =
            kind == EffectKind::TempStamina || (kind == EffectKind::Healing && follows_damage);
        (effect, if is_for_user { Recipient::User } else { Recipient::Targets })
    }

    fn form(&mut self, glossary: &Glossary, form: &mut Form) {
        match self {
            Self::Damage(amount) => _ = form.formula(CommonField::Damage, amount, glossary),
            Self::TempStamina(amount) => form.untyped_formula(amount, glossary),
            Self::Healing(amount, payment) => {
                form.untyped_formula(amount, glossary);
                let mut is_paid = *payment == Payment::Paid;
                if glossary.rules.has_recoveries && form.switch(CommonField::Recovery, &mut is_paid)
                {
                    *payment = if is_paid { Payment::Paid } else { Payment::Free };
                }
            }
            Self::Condition(name, turns) => {
                condition_field(name, glossary, form);
                form.optional(CommonField::Turns, turns, 1);
                form.placeholder("No limit");
            }
        }
    }
}

/// A condition that has left the catalogue is still given, as a label, so it stays on the menu.
fn condition_field(name: &mut Text, glossary: &Glossary, form: &mut Form) {
    form.check_name(CommonField::Condition, name);
    let menu = glossary.conditions.including(name.to_string(), name);
    form.menu(CommonField::Condition, name, &menu);
}
