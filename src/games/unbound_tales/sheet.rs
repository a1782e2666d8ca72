//! The facts on a sheet.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::creation::Choices;
use super::gear::{Attack, Shield};
use super::{Armour, Condition, Growth, RollKey, Skill};
use crate::id::{AttributeId, DefenceId, FieldId, variants_are};
use crate::list::{entry, numbered};
use crate::rules::combat::{DamageType, Turn};
use crate::rules::rolls::Queue;
use crate::rules::sheet::{Coin, Profile, Wearables};
use crate::text::Text;

/// One of the six attributes.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum Attribute {
    Agility,
    Body,
    Charisma,
    Dexterity,
    Education,
    Foresight,
}
variants_are!(Attribute => AttributeId);
variants_are!(Attribute => FieldId);

/// All that a sheet records for one attribute.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttributeRecord {
    pub attribute: Attribute,
    pub score: i64,
    pub save_extra: i64,
    /// Whether its defence adds the level.
    pub trained: bool,
}

/// One source of resistance or vulnerability, per die (U1).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defence {
    pub id: DefenceId,
    /// `None` defends against damage that has no type.
    pub damage_type: Option<DamageType>,
    pub resist: i64,
    pub vulnerable: i64,
}
entry!(Defence, DefenceId, |defence| defence.damage_type.as_ref().map_or("", DamageType::as_str));

impl Defence {
    /// A resistance that is in no list yet.
    pub fn resisting(damage_type: DamageType, resist: i64) -> Self {
        Self { id: DefenceId::default(), damage_type: Some(damage_type), resist, vulnerable: 0 }
    }
}

/// Whether the character can act (U11, U21).
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum Status {
    Up,
    Incapacitated,
    Dead,
}

/// An Unbound Tales character, as stored (U0).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub profile: Profile,
    pub ancestry: Text,
    pub class: Text,
    /// `None` once the character is made.
    pub choices: Option<Choices>,
    pub level: i64,
    pub growth: Growth,
    pub gnome: bool,
    pub dwarf: bool,
    /// The house rule that injury counts twice on Survival saves.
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
    pub attributes: [AttributeRecord; 6],
    /// What is added to the Agility defence before armour caps it, as a gnome's +1 is.
    pub agility_extra: i64,
    pub skills: Vec<Skill>,
    pub attacks: Vec<Attack>,
    pub armour: Wearables<Armour>,
    pub shields: Wearables<Shield>,
    /// Wealth that is not counted in the purse.
    pub money: Text,
    pub defences: Vec<Defence>,
    pub damage_reduction: i64,
    /// Held, oldest first.
    pub conditions: Vec<Condition>,
    /// The player's additions to the catalogue.
    pub own_conditions: Vec<Condition>,
    pub turn: Turn,
    pub due: Queue<RollKey>,
}

impl Default for Sheet {
    fn default() -> Self {
        let purse = numbered(["sp", "cp"].map(|name| Coin::new(name, 0)));
        let profile = Profile { purse, ..Profile::default() };
        let score =
            |attribute| AttributeRecord { attribute, score: 0, save_extra: 0, trained: false };
        Self {
            skills: numbered(Skill::starting()),
            profile,
            ancestry: Text::default(),
            class: Text::default(),
            choices: None,
            level: 1,
            growth: Growth::default(),
            agility_extra: 0,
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
            attributes: std::array::from_fn(|index| score(Attribute::VARIANTS[index])),
            attacks: Vec::new(),
            armour: Wearables::default(),
            shields: Wearables::default(),
            money: Text::default(),
            defences: Vec::new(),
            damage_reduction: 0,
            conditions: Vec::new(),
            own_conditions: Vec::new(),
            turn: Turn::default(),
            due: Queue::default(),
        }
    }
}

impl Sheet {
    /// The attribute's score.
    pub fn score(&self, attribute: Attribute) -> i64 {
        self.attributes[attribute as usize].score
    }

    /// Whether any stamina is left, temporary or not (U5).
    pub fn has_stamina(&self) -> bool {
        self.stamina + self.temp_stamina > 0
    }
}
