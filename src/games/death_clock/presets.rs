//! What the shop sells, and for how many coins. The page has no prices, so all are provisional (D21).

use super::abilities::salve;
use super::{Armor, Attack, BuiltInSkill, BuiltInType, Sheet};
use crate::dice::Roll;
use crate::id::CoinId;
use crate::rules::sheet::Item;

pub(crate) const PROVISIONAL_PRICES: &str = "These prices are provisional.";

/// Each has its name, skill, die, damage type and price.
const WEAPONS: [(&str, BuiltInSkill, i64, BuiltInType, i64); 5] = [
    ("Dagger", BuiltInSkill::Melee, 4, BuiltInType::Piercing, 5),
    ("Sword", BuiltInSkill::Melee, 8, BuiltInType::Slashing, 20),
    ("Mace", BuiltInSkill::Melee, 8, BuiltInType::Bludgeoning, 15),
    ("Spear", BuiltInSkill::Melee, 6, BuiltInType::Piercing, 8),
    ("Short bow", BuiltInSkill::Ranged, 6, BuiltInType::Piercing, 15),
];

const ARMOR_PRICES: [(&str, i64); 5] = [
    ("Light armour", 20),
    ("Medium armour", 50),
    ("Heavy armour", 90),
    ("Open helmet", 10),
    ("Closed helmet", 25),
];

const SALVE_PRICE: i64 = 10;

impl Armor {
    /// The price of the preset that has its name.
    pub(super) fn list_price(&self) -> Option<i64> {
        ARMOR_PRICES.iter().find(|(name, _)| **name == *self.name).map(|(_, price)| *price)
    }
}

impl Attack {
    /// The price of the preset that has its name.
    pub(super) fn list_price(&self) -> Option<i64> {
        WEAPONS.iter().find(|(name, ..)| **name == *self.name).map(|(.., price)| *price)
    }
}

impl Sheet {
    /// The weapons. One whose skill the sheet lacks rolls the sheet's first.
    pub(super) fn weapon_presets(&self) -> Vec<Attack> {
        let custom = ("New weapon", BuiltInSkill::Melee, 8, BuiltInType::Slashing, 0);
        let preset = |(name, kind, sides, damage_type, _)| {
            let skill = self.skill(kind).or(self.skills.first())?.id;
            Some(Attack::new(name, skill, Roll::of(1, sides), damage_type))
        };
        WEAPONS.into_iter().chain([custom]).filter_map(preset).collect()
    }
}

pub(super) fn items() -> [Item; 1] {
    [Item { price: Some((SALVE_PRICE, CoinId::default())), ..salve() }]
}
