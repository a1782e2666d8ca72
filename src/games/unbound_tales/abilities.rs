//! What this game's formulas can name, and how its abilities are paid for and land (C1, C3).

use strum::VariantArray;

use super::event::EventSink;
use super::{
    Action, Attribute, BuiltInSkill, BuiltInType, Condition, Event, Hit, Result, Sheet, catalogue,
};
use crate::dice::Roll;
use crate::id::{Labelled, SkillId};
use crate::rules::SheetRefusal;
use crate::rules::abilities::{
    Ability, AbilityRules, Against, CostSource, Effect, Formula, Glossary, Operand, Payload, Power,
    Refill,
};
use crate::rules::combat::Duration;
use crate::text::same_name;

/// These names are stored, so they cannot change.
pub(super) const LEVEL: &str = "Level";
pub(super) const VICTORIES: &str = "Victories";
const STAMINA: &str = "Stamina";
const RECOVERIES: &str = "Recoveries";

pub(super) const RULES: AbilityRules = AbilityRules {
    pools: &[STAMINA, RECOVERIES],
    refills: Refill::VARIANTS,
    has_temp_stamina: true,
    has_recoveries: true,
    counts_dice: true,
    defences: &["Agility", "Body", "Charisma", "Dexterity", "Education", "Foresight"],
};

/// What an ability that is rolled against this defence stores.
pub(super) fn against(defence: Attribute) -> Against {
    Against::Defence(defence.label().into())
}

impl Sheet {
    fn gainable(&self) -> impl Iterator<Item = Condition> {
        catalogue().into_iter().chain(self.own_conditions.iter().cloned())
    }

    pub(super) fn names(&self) -> Glossary {
        let attributes = Attribute::VARIANTS.iter().map(|attribute| attribute.label());
        let stats = attributes.chain([LEVEL, VICTORIES]).map(|name| Operand::Stat(name.into()));
        let operands = stats.chain(self.skills.iter().map(|skill| Operand::Skill(skill.id)));
        let conditions = self.gainable().map(|one| one.name).collect();
        Glossary {
            attack_skill: self.attack_skill(),
            ..Glossary::of(self, operands.collect(), conditions)
        }
    }

    /// Spellcasting, or for someone who lacks it, what they fight with.
    fn attack_skill(&self) -> Option<SkillId> {
        let spellcasting = self.skill(BuiltInSkill::Spellcasting).map(|skill| skill.id);
        let weapon = self.attacks.first().map(|attack| attack.skill);
        spellcasting.or(weapon).or(self.skills.first().map(|skill| skill.id))
    }

    /// Stamina that is paid is not damage, so temporary stamina does not cover it.
    pub(super) fn may_pay_from(&self, pool: &str, price: i64) -> Result<()> {
        let left = if pool == STAMINA { self.stamina } else { self.recoveries };
        if price > left {
            return Err(SheetRefusal::TooLittle { name: pool.into(), left }.into());
        }
        Ok(())
    }

    pub(super) fn pay_from(
        &mut self,
        pool: &str,
        price: i64,
        events: &mut EventSink,
    ) -> Result<()> {
        self.may_pay_from(pool, price)?;
        let held = if pool == STAMINA { &mut self.stamina } else { &mut self.recoveries };
        let (old, new) = (*held, *held - price);
        *held = new;
        events.own(match pool {
            STAMINA => Event::StaminaLost { old, new },
            _ => Event::RecoverySpent { left: new },
        });
        Ok(())
    }

    pub(super) fn action_for_payload(&self, payload: &Payload) -> Option<Action> {
        Some(match *payload {
            Payload::Damage(ref parts) => {
                Action::Damage(Hit { parts: parts.clone(), ..Hit::default() })
            }
            Payload::Healing(amount, payment) => Action::Heal { amount, payment },
            Payload::TempStamina(amount) => Action::TempStamina { amount, swap: false },
            Payload::Condition(ref name, turns) => {
                let known = self.gainable().filter(|one| same_name(&one.name, name)).last();
                let condition = Condition { name: name.clone(), ..known.unwrap_or_default() };
                Action::Gain(Condition {
                    duration: Duration { turns, running: false },
                    ..condition
                })
            }
            Payload::Words(_) => return None,
        })
    }

    /// A feature that is only text, and a spell that is wired to this sheet's skill and resource.
    pub(super) fn ability_presets(&self) -> Vec<Ability> {
        let skill = self.skill(BuiltInSkill::Spellcasting);
        let mut damage = Formula::from(BuiltInType::Heat.dealt_by(Roll::of(2, 8)));
        if let Some(skill) = skill {
            damage = damage.plus(1, skill.attribute.label());
        }
        let resource = self.profile.counters.iter().find(|counter| counter.start.is_some());
        let spell = Power {
            cost: resource.map(|resource| (1, CostSource::Counter(resource.id))),
            skill: self.attack_skill(),
            against: against(Attribute::Agility),
            ..Power::on_target(Effect::Damage(damage))
        };
        vec![Ability::new("New feature", "", None), Ability::new("New spell", "", Some(spell))]
    }
}
