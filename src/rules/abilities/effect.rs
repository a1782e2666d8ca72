//! Things that a character uses, and what comes of them.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Aim, EvaluatedRoll, Payment};
use crate::id::{AttackId, AttributeId, ChoiceId, FeatureId, ItemId, SkillId, variants_are};
use crate::rules::combat::Part;
use crate::rules::rolls::Answer;
use crate::text::Text;

/// Something that a character can use on a target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Usable {
    Attack(AttackId),
    Ability(FeatureId, Aim),
    Item(ItemId, Aim),
    /// The game's way of helping an ally who is in danger.
    Aid,
}

impl Usable {
    /// Whether it is an ability or an item, and not an attack or aid.
    pub fn is_power(self) -> bool {
        self.aim().is_some()
    }

    /// Who it is used on, if it is an ability or an item.
    pub fn aim(self) -> Option<Aim> {
        match self {
            Self::Ability(_, aim) | Self::Item(_, aim) => Some(aim),
            Self::Attack(_) | Self::Aid => None,
        }
    }

    /// The same ability or item, used on someone else or on its user.
    pub fn aimed(self, aim: Aim) -> Self {
        match self {
            Self::Ability(id, _) => Self::Ability(id, aim),
            Self::Item(id, _) => Self::Item(id, aim),
            Self::Attack(_) | Self::Aid => self,
        }
    }

    /// Whether what comes of it is for another character, whom an encounter can name.
    pub fn is_for_another(self) -> bool {
        self == Self::Aid || self.aim() == Some(Aim::Other)
    }
}

/// Something on a sheet that a tap can roll or use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Attribute(AttributeId),
    Skill(SkillId),
    Use(Usable),
}

/// How using something begins.
#[derive(Debug, Clone, PartialEq)]
pub struct UseStart {
    /// Its name on the sheet. Aid has none.
    pub name: Option<Text>,
    pub attempt: Option<Attempt>,
}

/// The roll that decides whether a use works.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    /// A roll of this skill, against the target's defences.
    Attack(SkillId),
    /// An ability's roll of this skill.
    Skill(SkillId),
    /// The game's roll for aid, whose outcome is what the patient takes.
    Aid,
}

/// The answers that turn help to someone else, before its amount is rolled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum ChangeAim {
    #[strum(serialize = "Give to an ally")]
    ToAnother,
    #[strum(serialize = "Use on myself")]
    ToMe,
}
variants_are!(ChangeAim => ChoiceId);

/// What reaches the character whom an ability lands on.
#[derive(Debug, Clone, PartialEq)]
pub enum Payload {
    Damage(Vec<Part>),
    Healing(i64, Payment),
    TempStamina(i64),
    Condition(Text, Option<i64>),
    /// The text of an ability that has no effect of the four.
    Words(Text),
}

/// An ability's effect, once it is rolled.
#[derive(Debug, Clone, PartialEq)]
pub struct Delivery {
    /// The name of the ability or the item.
    pub source: Text,
    pub aim: Aim,
    pub payload: Payload,
    pub dice: Option<(EvaluatedRoll, Answer)>,
    /// Whether a skill was rolled for it first.
    pub follows_roll: bool,
}
