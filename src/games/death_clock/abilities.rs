//! What this game's formulas can name, and how its abilities land (C1, C3).

use strum::VariantArray;

use super::{Action, Attribute, BuiltInSkill, BuiltInType, Condition, Hit, Sheet, catalogue};
use crate::dice::Roll;
use crate::id::Labelled;
use crate::rules::Weight;
use crate::rules::abilities::{
    Ability, AbilityRules, CostSource, Effect, Glossary, Operand, Payload, Payment, Power,
    Recipient, Refill,
};
use crate::rules::combat::{DamageRoll, Duration};
use crate::rules::sheet::Item;
use crate::text::same_name;

pub(super) const RULES: AbilityRules = AbilityRules {
    pools: &["WP", "SP", "HP"],
    refills: &[Refill::Battle, Refill::Rest],
    has_temp_stamina: false,
    has_recoveries: false,
    counts_dice: false,
    defences: &[],
};

/// An ability that costs this many WP, and does nothing more yet.
pub(super) fn for_wp(price: i64) -> Power {
    Power { cost: Some((price, CostSource::Pool("WP".into()))), ..Power::default() }
}

/// The page has no items, so this one is a ruling.
pub(super) fn salve() -> Item {
    let amount = DamageRoll::new(Roll::of(1, 6), None).into();
    let power = Power::on_target(Effect::Healing(amount, Payment::Free));
    Item { power: Some(power), ..Item::new("Healing salve", 1, Weight(25)) }
}

impl Sheet {
    fn gainable(&self) -> impl Iterator<Item = Condition> {
        catalogue().into_iter().chain(self.own_conditions.iter().cloned())
    }

    pub(super) fn names(&self) -> Glossary {
        let stats = Attribute::VARIANTS.iter().map(|one| Operand::Stat(one.label().into()));
        let operands = stats.chain(self.skills.iter().map(|skill| Operand::Skill(skill.id)));
        Glossary::of(self, operands.collect(), self.gainable().map(|one| one.name).collect())
    }

    /// An ability's damage is no attack, so armour does not halve it.
    pub(super) fn action_for_payload(&self, payload: &Payload) -> Option<Action> {
        Some(match *payload {
            Payload::Damage(ref parts) => {
                Action::Damage(Hit { parts: parts.clone(), ..Hit::default() })
            }
            Payload::Healing(amount, _) => Action::Heal(amount),
            Payload::Condition(ref name, turns) => {
                let known = self.gainable().filter(|one| same_name(&one.name, name)).last();
                let condition = Condition { name: name.clone(), ..known.unwrap_or_default() };
                Action::Gain(Condition {
                    duration: Duration { turns, running: false },
                    ..condition
                })
            }
            Payload::TempStamina(_) | Payload::Words(_) => return None,
        })
    }

    /// A spell that rolls Spellcasting, and deals this damage for so many WP.
    pub(super) fn spell(&self, name: &str, price: i64, damage: DamageRoll) -> Ability {
        let power = Power {
            skill: self.skill(BuiltInSkill::Spellcasting).map(|skill| skill.id),
            ..for_wp(price).and(Effect::Damage(damage.into()), Recipient::Targets)
        };
        Ability::new(name, "", Some(power))
    }

    pub(super) fn ability_presets(&self) -> Vec<Ability> {
        let fire = BuiltInType::Fire.dealt_by(Roll::of(2, 6));
        vec![
            Ability::new("New ability", "", Some(for_wp(1))),
            self.spell("New spell", 2, fire),
            Ability::new("New feature", "", None),
        ]
    }
}
