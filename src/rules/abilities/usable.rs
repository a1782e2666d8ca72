//! Things that a character uses, and whom they are used on.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::id::{AttackId, AttributeId, ChoiceId, FeatureId, ItemId, SkillId, variants_are};
use crate::text::Text;

/// Whom one use of an ability or an item is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Aim {
    /// It ends in a line to read aloud, or reaches its targets in the same encounter.
    #[default]
    Other,
    Me,
    /// Its user is one of several targets, and the others get a line to read aloud.
    MeAndOthers,
}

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
