//! Skills. A rule that names a skill goes by its kind, so the player can call it anything.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Attribute, Sheet};
use crate::id::{Labelled, SkillId};
use crate::list::{entry, find_mut};
use crate::text::Text;

/// The skills that the rules name (D0).
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "title_case")]
pub enum BuiltInSkill {
    Melee,
    Ranged,
    Athletics,
    Evade,
    Sneaking,
    Awareness,
    SpotHidden,
    Healing,
    Spellcasting,
}

/// Which armour sets a skill's Threshold (D4).
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum Hindrance {
    #[strum(serialize = "By AR")]
    Armor,
    #[strum(serialize = "By helmet only")]
    Helmet,
}

impl BuiltInSkill {
    pub(super) fn attribute(self) -> Attribute {
        match self {
            Self::Melee | Self::Athletics => Attribute::Str,
            Self::Ranged | Self::Evade | Self::Sneaking => Attribute::Agl,
            Self::Awareness | Self::SpotHidden | Self::Healing => Attribute::Int,
            Self::Spellcasting => Attribute::Wil,
        }
    }

    fn hindrance(self) -> Option<Hindrance> {
        match self {
            Self::Athletics | Self::Evade | Self::Sneaking | Self::Spellcasting => {
                Some(Hindrance::Armor)
            }
            Self::Awareness | Self::SpotHidden => Some(Hindrance::Helmet),
            Self::Melee | Self::Ranged | Self::Healing => None,
        }
    }
}

/// One skill on a sheet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: SkillId,
    pub name: Text,
    /// Which of the rules' skills it is. `None` for a player's own.
    pub built_in: Option<BuiltInSkill>,
    pub attribute: Attribute,
    /// `None` stands for the attribute's Base Talent.
    pub level: Option<i64>,
    pub hindered: Option<Hindrance>,
    /// Whether it is also shown on Play.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pinned: bool,
}
entry!(Skill, SkillId);

impl Skill {
    /// A player's own skill, at its Base Talent.
    pub fn own(name: &str, attribute: Attribute) -> Self {
        let (id, name) = (SkillId::default(), name.into());
        Self { id, name, built_in: None, attribute, level: None, hindered: None, pinned: false }
    }

    /// The skills of a new sheet.
    pub(crate) fn starting() -> impl Iterator<Item = Self> {
        BuiltInSkill::VARIANTS.iter().map(|&kind| Self {
            built_in: Some(kind),
            hindered: kind.hindrance(),
            ..Self::own(kind.label(), kind.attribute())
        })
    }
}

impl Sheet {
    /// The sheet's skill of this kind, whatever it is called now.
    pub fn skill(&self, kind: BuiltInSkill) -> Option<&Skill> {
        self.skills.iter().find(|skill| skill.built_in == Some(kind))
    }

    pub(super) fn level(&self, skill: &Skill) -> i64 {
        skill.level.unwrap_or(self.talent(skill.attribute))
    }

    /// A player's own skill that is given the name of a missing built-in one becomes that one.
    pub(super) fn adopt_built_in(&mut self, id: SkillId, name: &str) {
        if let Some(kind) = BuiltInSkill::named(name).filter(|&kind| self.skill(kind).is_none())
            && let Some(skill) = find_mut(&mut self.skills, id)
            && skill.built_in.is_none()
        {
            skill.built_in = Some(kind);
            skill.hindered = skill.hindered.or(kind.hindrance());
        }
    }
}
