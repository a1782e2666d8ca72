//! Armour, shields, weapons and Load.

use serde::{Deserialize, Serialize};

use super::{Attribute, BuiltInType, Sheet, Term};
use crate::dice::Roll;
use crate::rules::{ArmourId, AttackId, DamageRoll, DamageType, Ledger, SkillId, Text, entry};

/// A suit of armour (U2).
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armour {
    pub id: ArmourId,
    pub name: Text,
    pub resist: i64,
    /// Where it differs against Blunt.
    pub resist_blunt: Option<i64>,
    pub load: i64,
    pub agility_cap: Option<i64>,
    /// What it adds to each skill that armour hinders.
    pub skill: i64,
}
entry!(Armour, ArmourId);

impl Armour {
    fn new(name: &str, resist: i64, load: i64, agility_cap: i64, skill: i64) -> Self {
        let (name, agility_cap) = (name.into(), Some(agility_cap));
        Self { name, resist, load, agility_cap, skill, ..Self::default() }
    }

    pub(super) fn brigandine() -> Self {
        Self::new("Brigandine", 3, 2, 14, -1)
    }

    pub(super) fn presets() -> Vec<Self> {
        vec![
            Self { resist_blunt: Some(2), ..Self::new("Gambeson", 1, 0, 16, -1) },
            Self::new("Heavy Robes", 2, 0, 15, 0),
            Self::new("Hide", 2, 2, 15, 0),
            Self::new("Boiled Leather", 2, 1, 15, 0),
            Self::new("Bone", 2, 1, 15, -2),
            Self::new("Scale", 3, 1, 13, -2),
            Self::brigandine(),
            Self::new("Lamellar", 3, 1, 15, -1),
            Self::new("Visby Coat", 4, 3, 13, -2),
            Self::new("Maille", 4, 3, 13, -1),
            Self::new("Maille and Plate", 5, 4, 12, -2),
            Self::new("Laminar", 5, 3, 13, -2),
            Self { name: "Custom armour".into(), ..Self::default() },
        ]
    }

    /// What it takes off each die of this type (U2).
    pub(super) fn resists(&self, damage_type: Option<&DamageType>) -> i64 {
        match BuiltInType::of(damage_type) {
            Some(BuiltInType::Blunt) => self.resist_blunt.unwrap_or(self.resist),
            Some(BuiltInType::Impaling | BuiltInType::Slashing) => self.resist,
            _ => 0,
        }
    }
}

/// A shield, which adds to the Agility defence.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shield {
    pub id: ArmourId,
    pub name: Text,
    pub defence: i64,
    pub load: i64,
}
entry!(Shield, ArmourId);

impl Shield {
    pub(super) fn new() -> Self {
        Self { id: ArmourId::default(), name: "Shield".into(), defence: 1, load: 1 }
    }
}

/// A weapon, with the skill that it rolls.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub id: AttackId,
    pub name: Text,
    pub skill: SkillId,
    pub damage: DamageRoll,
    /// A basic melee attack adds Body, and deals something even on a miss.
    pub melee: bool,
}
entry!(Attack, AttackId);

impl Attack {
    /// An attack that deals two dice of this many sides, and is not basic melee.
    pub(super) fn new(name: &str, skill: SkillId, sides: i64, damage_type: BuiltInType) -> Self {
        let damage = damage_type.dealt_by(Roll::of(2, sides));
        Self { id: AttackId::default(), name: name.into(), skill, damage, melee: false }
    }
}

impl Sheet {
    /// What an attack deals when it hits.
    pub(super) fn hit_damage(&self, attack: &Attack) -> DamageRoll {
        if attack.melee {
            attack.damage.plus(self.score(Attribute::Body))
        } else {
            attack.damage.clone()
        }
    }

    /// What an attack deals when it misses, if anything.
    pub(super) fn miss_damage(&self, attack: &Attack) -> Option<DamageRoll> {
        let sides = *attack.damage.first_roll().dice().first().filter(|_| attack.melee)?;
        let roll = Roll::of(1, sides).plus(self.score(Attribute::Body));
        Some(DamageRoll::new(roll, attack.damage.first_type().cloned()))
    }

    /// The Load of everything, worn or carried (U9).
    pub fn load(&self) -> Ledger<Term> {
        let armour = self.armour.owned.iter().map(|armour| (&armour.name, armour.load));
        let shields = self.shields.owned.iter().map(|shield| (&shield.name, shield.load));
        let items = self.items.iter().map(|item| (&item.name, item.total_weight()));
        let mut load = Ledger::new("Load");
        for (name, weight) in armour.chain(shields).chain(items) {
            load.add(Term::Named(name.clone()), weight);
        }
        load
    }

    /// How far the Load is over Body, which is the penalty on checks (U9).
    pub fn overload(&self) -> i64 {
        (self.load().total() - self.score(Attribute::Body).max(0)).max(0)
    }
}
