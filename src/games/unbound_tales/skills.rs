//! Skills. A rule that names a skill goes by its kind, so the player can call it anything.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::gear::Attack;
use super::{Attribute, Sheet};
use crate::id::{Labelled, SkillId};
use crate::list::{entry, find_mut};
use crate::text::Text;

/// The skills that the rules name (U0).
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "title_case")]
pub enum BuiltInSkill {
    Acrobatics,
    Stealth,
    BluntWeapons,
    Polearms,
    UnarmedCombat,
    UnbalancedWeapons,
    Athletics,
    Deception,
    Diplomacy,
    Insight,
    Intimidation,
    Performance,
    Blades,
    Bows,
    ThrownWeapons,
    #[strum(serialize = "Sleight of Hand")]
    SleightOfHand,
    Arcana,
    Crafting,
    History,
    Investigation,
    Lore,
    Religion,
    Society,
    Medicine,
    Nature,
    Perception,
    Survival,
    Spellcasting,
}

impl BuiltInSkill {
    /// The attribute that it adds. Spellcasting's depends on the class, so no new sheet has it.
    pub(crate) fn attribute(self) -> Option<Attribute> {
        Some(match self {
            Self::Acrobatics | Self::Stealth => Attribute::Agility,
            Self::BluntWeapons
            | Self::Polearms
            | Self::UnarmedCombat
            | Self::UnbalancedWeapons
            | Self::Athletics => Attribute::Body,
            Self::Deception
            | Self::Diplomacy
            | Self::Insight
            | Self::Intimidation
            | Self::Performance => Attribute::Charisma,
            Self::Blades | Self::Bows | Self::ThrownWeapons | Self::SleightOfHand => {
                Attribute::Dexterity
            }
            Self::Arcana
            | Self::Crafting
            | Self::History
            | Self::Investigation
            | Self::Lore
            | Self::Religion
            | Self::Society => Attribute::Education,
            Self::Medicine | Self::Nature | Self::Perception | Self::Survival => {
                Attribute::Foresight
            }
            Self::Spellcasting => return None,
        })
    }

    fn is_hindered(self) -> bool {
        matches!(self, Self::Acrobatics | Self::Stealth | Self::Spellcasting)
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
    pub ranks: i64,
    pub extra: i64,
    /// Whether the skill figure of the armour that is worn applies to it (U0).
    pub hindered: bool,
    /// Whether it is also shown on Play.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pinned: bool,
}
entry!(Skill, SkillId);

impl Skill {
    /// A player's own skill, with no ranks.
    pub fn own(name: &str, attribute: Attribute) -> Self {
        let (id, name) = (SkillId::default(), name.into());
        Self {
            id,
            name,
            built_in: None,
            attribute,
            ranks: 0,
            extra: 0,
            hindered: false,
            pinned: false,
        }
    }

    /// One of the rules' skills, with no ranks.
    pub(crate) fn of_kind(kind: BuiltInSkill, attribute: Attribute) -> Self {
        let mut skill = Self::own(kind.label(), attribute);
        skill.adopt(kind);
        skill
    }

    /// The skills of a new sheet.
    pub(super) fn starting() -> impl Iterator<Item = Self> {
        BuiltInSkill::VARIANTS
            .iter()
            .filter_map(|&kind| Some(Self::of_kind(kind, kind.attribute()?)))
    }

    fn adopt(&mut self, kind: BuiltInSkill) {
        self.built_in = Some(kind);
        self.hindered |= kind.is_hindered();
    }
}

impl Sheet {
    /// The sheet's skill of this kind, whatever it is called now.
    pub fn skill(&self, kind: BuiltInSkill) -> Option<&Skill> {
        self.skills.iter().find(|skill| skill.built_in == Some(kind))
    }

    pub(super) fn skill_mut(&mut self, kind: BuiltInSkill) -> Option<&mut Skill> {
        self.skills.iter_mut().find(|skill| skill.built_in == Some(kind))
    }

    /// Takes the skill of this kind off the sheet, unless anything rolls or names it.
    pub(super) fn drop_unless_needed(&mut self, kind: BuiltInSkill) {
        // Ranks that the player has put in are theirs to take out.
        let untrained = self.skill(kind).filter(|skill| (skill.ranks, skill.extra) == (0, 0));
        let Some(id) = untrained.map(|skill| skill.id) else { return };
        let needs_it = |attack: &Attack| attack.skill == id || attack.damage.names(id);
        if !self.attacks.iter().any(needs_it) && !self.profile.needs_skill(id) {
            self.skills.retain(|skill| skill.id != id);
        }
    }

    /// A player's own skill that is given the name of a missing built-in one becomes that one.
    pub(super) fn adopt_built_in(&mut self, id: SkillId, name: &str) {
        if let Some(kind) = BuiltInSkill::named(name).filter(|&kind| self.skill(kind).is_none())
            && let Some(skill) = find_mut(&mut self.skills, id)
            && skill.built_in.is_none()
        {
            skill.adopt(kind);
        }
    }
}
