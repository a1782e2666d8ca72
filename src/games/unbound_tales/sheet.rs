//! The facts on a sheet.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::conditions::Condition;
use super::due::Due;
use super::gear::{Armour, Attack, Shield};
use crate::rules::{Counter, DamageType, Item, Profile, Turn, Wardrobe, entry, same_name};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum Attribute {
    Agility,
    Body,
    Charisma,
    Dexterity,
    Education,
    Foresight,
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
    pub save_extra: i64,
    /// Whether its defence adds the level.
    pub trained: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: u32,
    pub name: String,
    pub attribute: Attribute,
    pub ranks: i64,
    pub extra: i64,
}
entry!(Skill, name);

/// One source of resistance or vulnerability.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defence {
    pub id: u32,
    pub damage_type: DamageType,
    pub resist: i64,
    pub vulnerable: i64,
}
entry!(Defence, damage_type);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feature {
    pub id: u32,
    pub name: String,
    pub text: String,
}
entry!(Feature, name);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum Status {
    Up,
    Incapacitated,
    Dead,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub profile: Profile,
    pub ancestry: String,
    pub class: String,
    pub level: i64,
    pub gnome: bool,
    pub dwarf: bool,
    pub survival_twice: bool,
    pub status: Status,
    pub max_stamina: i64,
    pub stamina: i64,
    pub temp_stamina: i64,
    pub hit_points: i64,
    pub strain: i64,
    pub max_recoveries: i64,
    pub recoveries: i64,
    pub speed: i64,
    /// One for each [`Attribute`], in order.
    pub attributes: [Score; 6],
    pub skills: Vec<Skill>,
    pub attacks: Vec<Attack>,
    pub armour: Wardrobe<Armour>,
    pub shields: Wardrobe<Shield>,
    pub items: Vec<Item>,
    pub money: String,
    pub defences: Vec<Defence>,
    pub damage_reduction: i64,
    pub features: Vec<Feature>,
    /// Held, oldest first.
    pub conditions: Vec<Condition>,
    pub own_conditions: Vec<Condition>,
    pub turn: Turn,
    pub due: Vec<Due>,
}

pub(super) const DAMAGE_TYPES: &str =
    "Blunt Impaling Slashing Heat Cold Acid Entropic Kinetic Lightning Mental Poison Thunder Vital";

const SKILLS: [(Attribute, &str); 6] = [
    (Attribute::Agility, "Acrobatics,Stealth"),
    (Attribute::Body, "Blunt Weapons,Polearms,Unarmed Combat,Unbalanced Weapons,Athletics"),
    (Attribute::Charisma, "Deception,Diplomacy,Insight,Intimidation,Performance"),
    (Attribute::Dexterity, "Blades,Bows,Thrown Weapons,Sleight of Hand"),
    (Attribute::Education, "Arcana,Crafting,History,Investigation,Lore,Religion,Society"),
    (Attribute::Foresight, "Medicine,Nature,Perception,Survival"),
];

impl Default for Sheet {
    fn default() -> Self {
        let skills = SKILLS.iter().flat_map(|&(a, names)| names.split(',').map(move |n| (a, n)));
        let skill = |((attribute, name), id): ((Attribute, &str), u32)| Skill {
            id,
            name: name.into(),
            attribute,
            ranks: 0,
            extra: 0,
        };
        let counter = |id, name| Counter { id, ..Counter::new(name, 0, None) };
        let counters = vec![counter(1, "Milestones"), counter(2, "Victories")];
        Self {
            profile: Profile { counters, ..Profile::default() },
            ancestry: String::new(),
            class: String::new(),
            level: 1,
            gnome: false,
            dwarf: false,
            survival_twice: false,
            status: Status::Up,
            max_stamina: 40,
            stamina: 40,
            temp_stamina: 0,
            hit_points: 0,
            strain: 0,
            max_recoveries: 5,
            recoveries: 5,
            speed: 6,
            attributes: SKILLS.map(|(attribute, _)| Score {
                attribute,
                score: 0,
                save_extra: 0,
                trained: false,
            }),
            skills: skills.zip(1..).map(skill).collect(),
            attacks: Vec::new(),
            armour: Wardrobe::default(),
            shields: Wardrobe::default(),
            items: Vec::new(),
            money: String::new(),
            defences: Vec::new(),
            damage_reduction: 0,
            features: Vec::new(),
            conditions: Vec::new(),
            own_conditions: Vec::new(),
            turn: Turn::default(),
            due: Vec::new(),
        }
    }
}

impl Sheet {
    pub fn score(&self, attribute: Attribute) -> i64 {
        self.attributes[attribute as usize].score
    }

    pub fn skill(&self, name: &str) -> Option<&Skill> {
        self.skills.iter().find(|skill| same_name(&skill.name, name))
    }

    /// Temporary stamina counts (U5).
    pub fn has_stamina(&self) -> bool {
        self.stamina + self.temp_stamina > 0
    }
}
