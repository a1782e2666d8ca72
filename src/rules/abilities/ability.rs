//! Spells and features, and what using one of them, or an item, takes and does (C3).

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Formula, Lookup, Refill};
use crate::id::{CounterId, FeatureId, SkillId};
use crate::list::entry;
use crate::text::Text;
use crate::util::is_default;

/// A spell or a feature.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub id: FeatureId,
    pub name: Text,
    pub text: Text,
    /// `None` for one that is only text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power: Option<Power>,
}
entry!(Ability, FeatureId);

impl Ability {
    /// One that is in no list yet.
    pub fn new(name: &str, text: &str, power: Option<Power>) -> Self {
        Self { id: FeatureId::default(), name: name.into(), text: text.into(), power }
    }
}

/// What using an ability or an item takes and does. Each part that it has follows the one before.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<(i64, CostSource)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uses: Option<Uses>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<SkillId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effect: Option<Effect>,
    /// Where the effect lands, unless the player says otherwise as they use it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aim: Aim,
}

/// What a cost is paid from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum CostSource {
    /// One of the game's own, by the game's name for it.
    Pool(Text),
    Counter(CounterId),
}

/// How often something can be used before it must come back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Uses {
    #[serde(rename = "most")]
    pub max: Formula,
    pub spent: i64,
    pub refill: Refill,
}

impl Uses {
    /// One use, which comes back after each battle.
    pub(crate) fn once_a_battle() -> Self {
        Self { max: Formula::number(1), spent: 0, refill: Refill::Battle }
    }

    /// How many are left on this sheet.
    pub fn left(&self, sheet: &impl Lookup) -> i64 {
        self.max.amount(sheet).saturating_sub(self.spent).max(0)
    }
}

/// What an ability does to whoever it lands on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    Damage(Formula),
    Healing(Formula, Payment),
    TempStamina(Formula),
    /// The condition of this name in the user's catalogue, for so many turns or until removed.
    Condition(Text, Option<i64>),
}

/// An [`Effect`] without its figures.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
pub enum EffectKind {
    Damage,
    Healing,
    #[strum(serialize = "Temporary stamina")]
    TempStamina,
    #[strum(serialize = "A condition")]
    Condition,
}

impl Effect {
    /// Which of the four it is.
    pub fn kind(&self) -> EffectKind {
        match self {
            Self::Damage(_) => EffectKind::Damage,
            Self::Healing(..) => EffectKind::Healing,
            Self::TempStamina(_) => EffectKind::TempStamina,
            Self::Condition(..) => EffectKind::Condition,
        }
    }

    /// The formula of its amount. A condition has none.
    pub fn amount(&self) -> Option<&Formula> {
        match self {
            Self::Damage(amount) | Self::Healing(amount, _) | Self::TempStamina(amount) => {
                Some(amount)
            }
            Self::Condition(..) => None,
        }
    }
}

/// Who an effect lands on.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
pub enum Aim {
    /// It ends in a line to read aloud, or reaches a target in the same encounter.
    #[default]
    #[strum(serialize = "Someone else")]
    Other,
    Me,
}

impl Power {
    /// Each skill that it rolls or names, to be changed.
    pub(crate) fn skills_mut(&mut self) -> impl Iterator<Item = &mut SkillId> {
        let amount = match &mut self.effect {
            Some(
                Effect::Damage(amount) | Effect::Healing(amount, _) | Effect::TempStamina(amount),
            ) => Some(amount),
            Some(Effect::Condition(..)) | None => None,
        };
        let formulas = amount.into_iter().chain(self.uses.as_mut().map(|uses| &mut uses.max));
        formulas.flat_map(Formula::skills_mut).chain(&mut self.skill)
    }

    /// One that has this effect, and neither a cost nor a roll.
    pub fn with(effect: Effect, aim: Aim) -> Self {
        Self { effect: Some(effect), aim, ..Self::default() }
    }
}

/// Whether the patient pays the cost that their game puts on being healed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Payment {
    #[default]
    Paid,
    Free,
}

impl Payment {
    /// The other of the two.
    pub fn toggled(self) -> Self {
        match self {
            Self::Paid => Self::Free,
            Self::Free => Self::Paid,
        }
    }
}
