//! Spells to start from. They are Mettle's own, and no part of the game.

use super::abilities::for_wp;
use super::{BuiltInSkill, BuiltInType, Sheet};
use crate::dice::Roll;
use crate::rules::abilities::{Ability, Effect, Payment, Power, Recipient};
use crate::rules::combat::DamageRoll;

impl Sheet {
    /// The examples, as this character would cast them. There are none without Spellcasting.
    pub(crate) fn example_spells(&self) -> Vec<Ability> {
        let Some(skill) = self.skill(BuiltInSkill::Spellcasting) else { return Vec::new() };
        let spell = |price, effect| Power {
            skill: Some(skill.id),
            ..for_wp(price).and(effect, Recipient::Targets)
        };
        let bolt = Effect::Damage(BuiltInType::Fire.dealt_by(Roll::of(2, 6)).into());
        let hail = Effect::Damage(BuiltInType::Bludgeoning.dealt_by(Roll::of(2, 4)).into());
        let healing = Effect::Healing(DamageRoll::new(Roll::of(2, 4), None).into(), Payment::Free);
        let fear = Effect::Condition("Fearful".into(), Some(2));
        let hail = Power { targets: Some(3), half_on_miss: true, ..spell(3, hail) };
        [
            ("Fire bolt", "A dart of flame at one foe in sight.", spell(2, bolt)),
            ("Hailstorm", "Strikes those close to a point in sight.", hail),
            ("Mend", "Heals one whom you touch.", spell(2, healing)),
            ("Dread", "One foe who can hear you loses their nerve.", spell(2, fear)),
        ]
        .map(|(name, text, power)| Ability::new(name, text, Some(power)))
        .into()
    }
}
