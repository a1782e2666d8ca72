//! The gear that can be bought, with its prices in silver pennies (U25).

use super::gear::{Attack, Shield};
use super::{Armour, BuiltInSkill, BuiltInType, Sheet};
use crate::dice::Roll;
use crate::form::Section;
use crate::id::{ArmourId, CoinId};
use crate::rules::Weight;
use crate::rules::abilities::{Effect, Payment, Power};
use crate::rules::combat::DamageRoll;
use crate::rules::sheet::Item;

/// Each has its name, Resist, Load, Agility cap, skill modifier and price.
const ARMOUR: [(&str, [i64; 5]); 12] = [
    ("Gambeson", [1, 0, 16, -1, 20]),
    ("Heavy Robes", [2, 0, 15, 0, 40]),
    ("Hide", [2, 2, 15, 0, 30]),
    ("Boiled Leather", [2, 1, 15, 0, 40]),
    ("Bone", [2, 1, 15, -2, 20]),
    ("Scale", [3, 1, 13, -2, 45]),
    ("Brigandine", [3, 2, 14, -1, 60]),
    ("Lamellar", [3, 1, 15, -1, 90]),
    ("Visby Coat", [4, 3, 13, -2, 70]),
    ("Maille", [4, 3, 13, -1, 80]),
    ("Maille and Plate", [5, 4, 12, -2, 90]),
    ("Laminar", [5, 3, 13, -2, 140]),
];

/// Each has its name, defence, Load and price.
const SHIELDS: [(&str, [i64; 3]); 5] = [
    ("Centerboss", [2, 1, 5]),
    ("Targe", [1, 0, 15]),
    ("Kite", [4, 1, 20]),
    ("Round", [3, 1, 25]),
    ("Tower", [4, 2, 40]),
];

const UNARMED: i64 = 4;
const LIGHT: i64 = 6;
const MEDIUM: i64 = 8;

/// The wiki gives the die of each size. Which weapon is of which size is a ruling, and each price
/// is provisional.
const WEAPONS: [(&str, BuiltInSkill, i64, BuiltInType, i64); 8] = [
    ("Unarmed", BuiltInSkill::UnarmedCombat, UNARMED, BuiltInType::Blunt, 0),
    ("Dagger", BuiltInSkill::Blades, LIGHT, BuiltInType::Impaling, 5),
    ("Sword", BuiltInSkill::Blades, MEDIUM, BuiltInType::Slashing, 20),
    ("Axe", BuiltInSkill::UnbalancedWeapons, MEDIUM, BuiltInType::Slashing, 12),
    ("Warhammer", BuiltInSkill::BluntWeapons, MEDIUM, BuiltInType::Blunt, 15),
    ("Spear", BuiltInSkill::Polearms, MEDIUM, BuiltInType::Impaling, 8),
    ("Javelin", BuiltInSkill::ThrownWeapons, LIGHT, BuiltInType::Impaling, 4),
    ("Bow", BuiltInSkill::Bows, LIGHT, BuiltInType::Impaling, 15),
];

/// It is provisional.
const SALVE_PRICE: i64 = 10;

/// Says which of a section's prices the wiki does not give.
pub(crate) fn provisional_prices(section: Section) -> Option<&'static str> {
    match section {
        Section::Attacks => Some("These prices are provisional."),
        Section::Items => Some("The salve's price is provisional."),
        _ => None,
    }
}

impl Attack {
    /// The price of the preset that has its name.
    pub(super) fn list_price(&self) -> Option<i64> {
        WEAPONS.iter().find(|(name, ..)| **name == *self.name).map(|(.., price)| *price)
    }
}

impl Armour {
    pub(crate) fn presets() -> Vec<Self> {
        let preset = |(name, [resist, load, cap, skill, _]): (&str, [i64; 5])| Self {
            name: name.into(),
            resist,
            resist_blunt: (name == "Gambeson").then_some(2),
            load,
            agility_cap: Some(cap),
            skill,
            ..Self::default()
        };
        let custom = Self { name: "Custom armour".into(), ..Self::default() };
        ARMOUR.into_iter().map(preset).chain([custom]).collect()
    }

    /// The price of the preset that has its name.
    pub(super) fn list_price(&self) -> Option<i64> {
        ARMOUR.iter().find(|(name, _)| **name == *self.name).map(|(_, [.., price])| *price)
    }
}

impl Shield {
    pub(crate) fn presets() -> Vec<Self> {
        let preset = |(name, [defence, load, _]): (&str, [i64; 3])| Self {
            id: ArmourId::default(),
            name: name.into(),
            defence,
            load,
        };
        SHIELDS.into_iter().chain([("Custom shield", [1, 1, 0])]).map(preset).collect()
    }

    /// The price of the preset that has its name.
    pub(super) fn list_price(&self) -> Option<i64> {
        SHIELDS.iter().find(|(name, _)| **name == *self.name).map(|(_, [.., price])| *price)
    }
}

impl Sheet {
    /// The weapons. One whose skill the sheet lacks rolls the sheet's first.
    pub(super) fn weapon_presets(&self) -> Vec<Attack> {
        let custom = ("New weapon", BuiltInSkill::Blades, LIGHT, BuiltInType::Slashing, 0);
        let preset = |(name, kind, sides, damage_type, _)| {
            let skill = self.skill(kind).or(self.skills.first())?.id;
            let melee = !matches!(kind, BuiltInSkill::ThrownWeapons | BuiltInSkill::Bows);
            Some(Attack { melee, ..Attack::melee(name, skill, sides, damage_type) })
        };
        WEAPONS.into_iter().chain([custom]).filter_map(preset).collect()
    }
}

/// A healing salve. The wiki gives it no weight.
pub(super) fn salve() -> Item {
    let amount = DamageRoll::new(Roll::of(2, 8).plus(2), None).into();
    let power = Power::on_target(Effect::Healing(amount, Payment::Paid));
    Item { power: Some(power), ..Item::new("Healing salve", 1, Weight(0)) }
}

pub(super) fn items() -> [Item; 2] {
    let rations = Item::new("Rations, a week's", 1, Weight(0));
    [(salve(), SALVE_PRICE), (rations, 4)]
        .map(|(item, price)| Item { price: Some((price, CoinId::default())), ..item })
}
