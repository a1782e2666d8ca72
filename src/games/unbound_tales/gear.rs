//! Armour, shields, weapons and Load.

use serde::{Deserialize, Serialize};

use super::sheet::{Attribute, Sheet};
use crate::dice::Roll;
use crate::rules::{DamageRoll, Ledger, entry};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armour {
    pub id: u32,
    pub name: String,
    pub resist: i64,
    /// Where it differs against Blunt.
    pub resist_blunt: Option<i64>,
    pub load: i64,
    pub agility_cap: Option<i64>,
    /// Applies to Acrobatics, Stealth and Spellcasting.
    pub skill: i64,
}
entry!(Armour, name);

/// Name, Resist, Load, Agility cap and skill figure.
const ARMOUR: [(&str, i8, i8, i8, i8); 12] = [
    ("Gambeson", 1, 0, 16, -1),
    ("Heavy Robes", 2, 0, 15, 0),
    ("Hide", 2, 2, 15, 0),
    ("Boiled Leather", 2, 1, 15, 0),
    ("Bone", 2, 1, 15, -2),
    ("Scale", 3, 1, 13, -2),
    ("Brigandine", 3, 2, 14, -1),
    ("Lamellar", 3, 1, 15, -1),
    ("Visby Coat", 4, 3, 13, -2),
    ("Maille", 4, 3, 13, -1),
    ("Maille and Plate", 5, 4, 12, -2),
    ("Laminar", 5, 3, 13, -2),
];

impl Armour {
    pub(super) fn presets() -> Vec<Self> {
        let preset = |&(name, resist, load, cap, skill): &(&str, i8, i8, i8, i8)| Self {
            id: 0,
            name: name.into(),
            resist: resist.into(),
            resist_blunt: (name == "Gambeson").then_some(2),
            load: load.into(),
            agility_cap: Some(cap.into()),
            skill: skill.into(),
        };
        let custom = Self { name: "Custom armour".into(), ..Self::default() };
        ARMOUR.iter().map(preset).chain([custom]).collect()
    }

    /// U2.
    pub(super) fn resists(&self, damage_type: &str) -> i64 {
        match damage_type {
            "Blunt" => self.resist_blunt.unwrap_or(self.resist),
            "Impaling" | "Slashing" => self.resist,
            _ => 0,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shield {
    pub id: u32,
    pub name: String,
    pub defence: i64,
    pub load: i64,
}
entry!(Shield, name);

impl Shield {
    pub(super) fn new() -> Self {
        Self { id: 0, name: "Shield".into(), defence: 1, load: 1 }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub id: u32,
    pub name: String,
    /// The id of its weapon skill.
    pub skill: u32,
    pub damage: DamageRoll,
    /// A basic melee attack adds Body, and deals something even on a miss.
    pub melee: bool,
}
entry!(Attack, name);

impl Sheet {
    /// What an attack deals, if anything.
    pub(super) fn attack_damage(&self, attack: &Attack, missed: bool) -> Option<DamageRoll> {
        let body = self.score(Attribute::Body);
        match (attack.melee, missed) {
            (false, false) => Some(attack.damage.clone()),
            (false, true) => None,
            (true, false) => Some(attack.damage.clone().plus(body)),
            (true, true) => {
                let (roll, damage_type) = attack.damage.first();
                let die = Roll::of(1, *roll.dice().first()?);
                Some(DamageRoll::new(die.plus(body), damage_type))
            }
        }
    }

    /// Worn or carried, it all counts.
    pub fn load(&self) -> Ledger {
        let mut load = Ledger::new("Load");
        self.armour.owned.iter().for_each(|armour| load.add(&armour.name, armour.load));
        self.shields.owned.iter().for_each(|shield| load.add(&shield.name, shield.load));
        self.items.iter().for_each(|item| load.add(&item.name, item.total_weight()));
        load
    }

    /// U9.
    pub fn overload(&self) -> i64 {
        (self.load().total() - self.score(Attribute::Body).max(0)).max(0)
    }
}
