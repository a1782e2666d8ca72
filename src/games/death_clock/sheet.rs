//! The facts on a sheet.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Armor, BuiltInType, Condition, Health, RollKey, Skill};
use crate::dice::Roll;
use crate::id::{AttackId, AttributeId, DefenceId, FieldId, SkillId, variants_are};
use crate::list::{entry, numbered};
use crate::rules::abilities::Formula;
use crate::rules::combat::{DamageType, Turn};
use crate::rules::rolls::Queue;
use crate::rules::sheet::{Coin, Profile, Wearables};
use crate::text::Text;
use crate::util::is_default;

/// One of the six attributes.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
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
variants_are!(Attribute => AttributeId);
variants_are!(Attribute => FieldId);

/// All that a sheet records for one attribute.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttributeRecord {
    pub attribute: Attribute,
    pub score: i64,
    /// Overrides the Base Talent.
    pub talent: Option<i64>,
}

impl AttributeRecord {
    pub(super) fn base_talent(self) -> i64 {
        self.talent.unwrap_or(self.usual_talent())
    }

    pub(super) fn usual_talent(self) -> i64 {
        match self.score {
            ..=5 => 3,
            6..=8 => 4,
            9..=12 => 5,
            13..=15 => 6,
            16.. => 7,
        }
    }
}

/// A weapon, with the skill that it rolls.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub id: AttackId,
    pub name: Text,
    pub skill: SkillId,
    pub damage: Formula,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_camp: bool,
}
entry!(Attack, AttackId);

impl Attack {
    pub(super) fn new(name: &str, skill: SkillId, roll: Roll, damage_type: BuiltInType) -> Self {
        let damage = damage_type.dealt_by(roll).into();
        Self { id: AttackId::default(), name: name.into(), skill, damage, at_camp: false }
    }
}

/// What a defence does to its type of damage (D7).
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum DefenceKind {
    Resistant,
    Vulnerable,
    Immune,
}

/// A resistance, a vulnerability or an immunity (D7).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defence {
    pub id: DefenceId,
    /// `None` applies to damage that has no type.
    pub damage_type: Option<DamageType>,
    pub kind: DefenceKind,
}
entry!(Defence, DefenceId, |defence| defence.damage_type.as_ref().map_or("", DamageType::as_str));

impl Defence {
    /// A defence that is in no list yet.
    pub fn new(kind: DefenceKind, damage_type: DamageType) -> Self {
        Self { id: DefenceId::default(), damage_type: Some(damage_type), kind }
    }
}

/// Whoever would try to stabilize this character (D20).
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ally {
    pub name: Option<Text>,
    /// `None` until the player notes it.
    pub healing: Option<i64>,
    pub kit: bool,
}

/// The rulings that a group may prefer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseRules {
    /// A helmet does not add to the Thresholds that the Armor Rating sets (D4).
    pub suit_only: bool,
    /// Halving rounds up (D7).
    pub round_up: bool,
    /// Damage costs ticks only on the character's own turn (D12).
    pub own_turn_only: bool,
    /// A Stabilized character who is hurt gets a full clock (D14).
    pub fresh_clock: bool,
}

/// A Death Clock character, as stored (D0). A maximum that is `None` follows its attribute.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub profile: Profile,
    pub ancestry: Text,
    pub profession: Text,
    pub health: Health,
    pub max_hp: Option<i64>,
    pub wp: i64,
    pub max_wp: Option<i64>,
    pub sp: i64,
    pub max_sp: Option<i64>,
    pub movement: i64,
    /// One for each [`Attribute`], in order.
    pub attributes: [AttributeRecord; 6],
    pub skills: Vec<Skill>,
    pub attacks: Vec<Attack>,
    pub suits: Wearables<Armor>,
    pub helmets: Wearables<Armor>,
    /// Whether the character carries a healer's kit.
    pub kit: bool,
    pub encumbrance_limit: Option<i64>,
    pub defences: Vec<Defence>,
    /// Held, oldest first.
    pub conditions: Vec<Condition>,
    /// The player's additions to the catalogue.
    pub own_conditions: Vec<Condition>,
    pub ally: Ally,
    pub house: HouseRules,
    pub turn: Turn,
    /// The distance covered since the last turn start.
    pub moved: i64,
    /// Whether that distance has cost its ticks.
    pub move_paid: bool,
    pub due: Queue<RollKey>,
}

impl Default for Sheet {
    fn default() -> Self {
        let profile = Profile { purse: numbered([Coin::new("coins", 0)]), ..Profile::default() };
        let score = |attribute| AttributeRecord { attribute, score: 10, talent: None };
        Self {
            skills: numbered(Skill::starting()),
            profile,
            ancestry: Text::default(),
            profession: Text::default(),
            health: Health::Up { hp: 10 },
            max_hp: None,
            wp: 10,
            max_wp: None,
            sp: 10,
            max_sp: None,
            movement: 10,
            attributes: std::array::from_fn(|index| score(Attribute::VARIANTS[index])),
            attacks: Vec::new(),
            suits: Wearables::default(),
            helmets: Wearables::default(),
            kit: false,
            encumbrance_limit: None,
            defences: Vec::new(),
            conditions: Vec::new(),
            own_conditions: Vec::new(),
            ally: Ally::default(),
            house: HouseRules::default(),
            turn: Turn::default(),
            moved: 0,
            move_paid: false,
            due: Queue::default(),
        }
    }
}

impl Sheet {
    /// The attribute's score.
    pub fn score(&self, attribute: Attribute) -> i64 {
        self.attributes[attribute as usize].score
    }

    /// The attribute's Base Talent, which is the level of a skill that has not been set.
    pub fn talent(&self, attribute: Attribute) -> i64 {
        self.attributes[attribute as usize].base_talent()
    }
}
