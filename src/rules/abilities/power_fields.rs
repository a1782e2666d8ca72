//! The fields of an ability, and of whatever else can be used like one (C3).

use strum::VariantArray;

use super::{Ability, Aim, Effect, EffectKind, Formula, Glossary, Payment, Power, Refill, Uses};
use crate::dice::{MAX_TYPED, Roll};
use crate::form::{CommonField, Form};
use crate::id::Labelled;
use crate::rules::combat::DamageRoll;
use crate::text::{Text, join_some, pluralize, with_note};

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

        power.cost_fields(glossary, form);
        form.menu(CommonField::SkillRoll, &mut power.skill, &glossary.skills);
        power.effect_fields(glossary, form);
        power.uses_fields(glossary, form);
        form.summary(|| power.in_words(glossary, |amount| amount.written(glossary)));
        form.summary(|| power.small_print(glossary));
    }

    /// What a tile has no room for, and a sheet on paper cannot do without.
    fn small_print(&self, glossary: &Glossary) -> String {
        let is_paid = glossary.rules.has_recoveries
            && matches!(self.effect, Some(Effect::Healing(_, Payment::Paid)));
        let back = self.uses.as_ref().map(|uses| format!("back {}", uses.refill.in_a_sentence()));
        join_some([is_paid.then(|| "costs a Recovery".into()), back], " · ").unwrap_or_default()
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

    fn effect_fields(&mut self, glossary: &Glossary, form: &mut Form) {
        let mut kinds = vec![("None", None)];
        for &kind in EffectKind::VARIANTS {
            if kind != EffectKind::TempStamina || glossary.rules.has_temp_stamina {
                kinds.push((kind.label(), Some(kind)));
            }
        }
        let old = self.effect.as_ref().map(Effect::kind);
        let mut kind = old;
        if form.among(CommonField::Effect, &mut kind, &kinds) && kind != old {
            self.effect = kind.map(|kind| Effect::starting(kind, glossary));
            let helps = matches!(kind, Some(EffectKind::Healing | EffectKind::TempStamina));
            self.aim = if helps { Aim::Me } else { Aim::Other };
        }
        let Some(effect) = &mut self.effect else { return };
        effect.form(glossary, form);
        form.choice(CommonField::LandsOn, &mut self.aim);
    }

    /// Its cost, uses, roll and effect. The amount is as `write` gives it.
    pub(crate) fn in_words(
        &self,
        glossary: &Glossary,
        write: impl Fn(&Formula) -> String,
    ) -> String {
        let cost =
            self.cost.as_ref().filter(|(price, _)| *price > 0).map(|(price, cost_source)| {
                format!("{price} {}", glossary.cost_sources.label(&Some(cost_source.clone())))
            });
        let uses = self
            .uses
            .as_ref()
            .map(|uses| format!("{} of {} left", uses.left(glossary), uses.max.amount(glossary)));
        let roll = self.skill.map(|_| glossary.skills.label(&self.skill).to_owned());
        let effect = self.effect.as_ref().map(|effect| match effect {
            Effect::Damage(amount) => write(amount),
            Effect::Healing(amount, _) => format!("heals {}", write(amount)),
            Effect::TempStamina(amount) => format!("{} temp", write(amount)),
            Effect::Condition(name, turns) => with_note(name, turns.map(|n| pluralize(n, "turn"))),
        });
        join_some([cost, uses, roll, effect], " · ").unwrap_or_default()
    }
}

impl Effect {
    /// An effect of this kind, for the player to change.
    fn starting(kind: EffectKind, glossary: &Glossary) -> Self {
        let amount = DamageRoll::new(Roll::of(1, 6), None).into();
        match kind {
            EffectKind::Damage => Self::Damage(amount),
            EffectKind::Healing => Self::Healing(amount, Payment::Paid),
            EffectKind::TempStamina => Self::TempStamina(amount),
            EffectKind::Condition => {
                Self::Condition(glossary.conditions.first().unwrap_or_default(), None)
            }
        }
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
