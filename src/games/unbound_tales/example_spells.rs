//! Spells to start from, and a breath weapon. Their figures are Mettle's, and no part of the game.

use super::abilities::against;
use super::{Attribute, BuiltInSkill, BuiltInType, Sheet};
use crate::dice::Roll;
use crate::id::Labelled;
use crate::rules::abilities::{Ability, CostSource, Effect, Formula, Payment, Power, Refill, Uses};
use crate::rules::combat::DamageRoll;

/// How often a caster who has no resource can cast each of the greater spells between rests.
const USES: i64 = 2;

impl Sheet {
    /// The examples, as this character would cast them. There are none without Spellcasting.
    pub(crate) fn example_spells(&self) -> Vec<Ability> {
        let Some(skill) = self.skill(BuiltInSkill::Spellcasting) else { return Vec::new() };
        let amount = |roll: DamageRoll| Formula::from(roll).plus(1, skill.attribute.label());
        let rolled = |defence, effect| Power {
            skill: Some(skill.id),
            against: against(defence),
            ..Power::on_target(effect)
        };
        let resource = self.class_resource().filter(|resource| resource.gain > 0);
        let costly = |power| Power {
            cost: resource.map(|resource| (1, CostSource::Counter(resource.id))),
            uses: resource.is_none().then(|| Uses {
                max: Formula::number(USES),
                spent: 0,
                refill: Refill::Rest,
            }),
            ..power
        };
        let bolt = Effect::Damage(amount(BuiltInType::Heat.dealt_by(Roll::of(2, 6))));
        let burst = Effect::Damage(amount(BuiltInType::Cold.dealt_by(Roll::of(2, 6))));
        let healing = Effect::Healing(amount(DamageRoll::new(Roll::of(2, 8), None)), Payment::Paid);
        let panic = Effect::Condition("Panicked".into(), Some(2));
        let burst =
            Power { targets: Some(3), half_on_miss: true, ..rolled(Attribute::Body, burst) };
        let panic = rolled(Attribute::Charisma, panic);
        [
            ("Fire bolt", "A dart of flame at one foe in sight.", rolled(Attribute::Agility, bolt)),
            ("Frost burst", "Strikes those close to a point in sight.", costly(burst)),
            ("Mend", "Heals one whom you touch.", costly(Power::on_target(healing))),
            ("Dread", "One foe who can hear you loses their nerve.", costly(panic)),
        ]
        .map(|(name, text, power)| Ability::new(name, text, Some(power)))
        .into()
    }
}

/// A wyrmkind's. The wiki names it, and gives no figures.
pub(super) fn breath_weapon() -> Ability {
    let flame = Effect::Damage(BuiltInType::Heat.dealt_by(Roll::of(2, 6)).into());
    let power =
        Power { uses: Some(Uses::each_battle(1)), targets: Some(3), ..Power::on_target(flame) };
    let text = "Strikes those just in front of you. Its figures are provisional.";
    Ability::new("Breath weapon", text, Some(power))
}
