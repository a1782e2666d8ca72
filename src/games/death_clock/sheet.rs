//! The facts on a sheet, and the maxima that follow from them.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::armor::Armor;
use super::clock::Health;
use super::conditions::Condition;
use super::due::Due;
use crate::rules::{DamageRoll, DamageType, Item, Profile, Turn, Wardrobe, entry, same_name};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub enum Attribute {
    Str,
    Con,
    Agl,
    Int,
    Wil,
    Cha,
}

impl Attribute {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub attribute: Attribute,
    pub score: i64,
    /// Overrides the Base Talent.
    pub talent: Option<i64>,
}

impl Score {
    pub(super) fn base_talent(self) -> i64 {
        self.talent.unwrap_or(self.usual_talent())
    }

    pub(crate) fn usual_talent(self) -> i64 {
        match self.score {
            ..=5 => 3,
            6..=8 => 4,
            9..=12 => 5,
            13..=15 => 6,
            16.. => 7,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: u32,
    pub name: String,
    pub attribute: Attribute,
    /// The attribute's Base Talent until set.
    pub level: Option<i64>,
}
entry!(Skill, name);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub id: u32,
    pub name: String,
    /// The id of its skill.
    pub skill: u32,
    pub damage: DamageRoll,
}
entry!(Attack, name);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum DefenceKind {
    Resistant,
    Vulnerable,
    Immune,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defence {
    pub id: u32,
    pub damage_type: DamageType,
    pub kind: DefenceKind,
}
entry!(Defence, damage_type);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub id: u32,
    pub name: String,
    pub wp: i64,
    pub text: String,
}
entry!(Ability, name);

/// Whoever would try to stabilize this character.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ally {
    pub name: String,
    /// `None` until the player notes it.
    pub healing: Option<i64>,
    pub kit: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseRules {
    pub suit_only: bool,
    pub round_up: bool,
    pub own_turn_only: bool,
    pub fresh_clock: bool,
}

/// A maximum or limit that is `None` follows its attribute.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub profile: Profile,
    pub health: Health,
    pub max_hp: Option<i64>,
    pub wp: i64,
    pub max_wp: Option<i64>,
    pub sp: i64,
    pub max_sp: Option<i64>,
    pub movement: i64,
    /// One for each [`Attribute`], in order.
    pub attributes: [Score; 6],
    pub skills: Vec<Skill>,
    pub attacks: Vec<Attack>,
    pub suits: Wardrobe<Armor>,
    pub helmets: Wardrobe<Armor>,
    pub items: Vec<Item>,
    pub kit: bool,
    pub encumbrance_limit: Option<i64>,
    pub defences: Vec<Defence>,
    pub abilities: Vec<Ability>,
    /// Held, oldest first.
    pub conditions: Vec<Condition>,
    pub own_conditions: Vec<Condition>,
    pub ally: Ally,
    pub house: HouseRules,
    pub turn: Turn,
    /// The distance covered since the last turn start, and whether it has cost its ticks.
    pub moved: i64,
    pub move_paid: bool,
    pub due: Vec<Due>,
}

pub(super) const DAMAGE_TYPES: [&str; 4] = ["Slashing", "Piercing", "Bludgeoning", "Fire"];

impl Default for Sheet {
    fn default() -> Self {
        use Attribute::{Agl, Cha, Con, Int, Str, Wil};
        let skills = [
            ("Melee", Str),
            ("Ranged", Agl),
            ("Athletics", Str),
            ("Evade", Agl),
            ("Sneaking", Agl),
            ("Awareness", Int),
            ("Spot Hidden", Int),
            ("Healing", Int),
            ("Spellcasting", Wil),
        ];
        let skill = |((name, attribute), id): ((&str, _), _)| Skill {
            id,
            name: name.into(),
            attribute,
            level: None,
        };
        Self {
            profile: Profile::default(),
            health: Health::Up { hp: 10 },
            max_hp: None,
            wp: 10,
            max_wp: None,
            sp: 10,
            max_sp: None,
            movement: 10,
            attributes: [Str, Con, Agl, Int, Wil, Cha].map(|attribute| Score {
                attribute,
                score: 10,
                talent: None,
            }),
            skills: skills.into_iter().zip(1..).map(skill).collect(),
            attacks: Vec::new(),
            suits: Wardrobe::default(),
            helmets: Wardrobe::default(),
            items: Vec::new(),
            kit: false,
            encumbrance_limit: None,
            defences: Vec::new(),
            abilities: Vec::new(),
            conditions: Vec::new(),
            own_conditions: Vec::new(),
            ally: Ally { name: String::new(), healing: None, kit: false },
            house: HouseRules::default(),
            turn: Turn::default(),
            moved: 0,
            move_paid: false,
            due: Vec::new(),
        }
    }
}

impl Sheet {
    pub fn score(&self, attribute: Attribute) -> i64 {
        self.attributes[attribute as usize].score
    }

    pub fn talent(&self, attribute: Attribute) -> i64 {
        self.attributes[attribute as usize].base_talent()
    }

    pub fn skill(&self, name: &str) -> Option<&Skill> {
        self.skills.iter().find(|skill| same_name(&skill.name, name))
    }

    pub(super) fn level(&self, skill: &Skill) -> i64 {
        skill.level.unwrap_or(self.talent(skill.attribute))
    }
}
