//! Spells and features, and the costs and effects that they are made of (C3).

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Formula, Lookup, Power, Refill};
use crate::id::{CounterId, FeatureId};
use crate::list::entry;
use crate::text::Text;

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
    /// So many uses, which come back after each battle.
    pub(crate) fn each_battle(uses: i64) -> Self {
        Self { max: Formula::number(uses), spent: 0, refill: Refill::Battle }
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

    pub(super) fn amount_mut(&mut self) -> Option<&mut Formula> {
        match self {
            Self::Damage(amount) | Self::Healing(amount, _) | Self::TempStamina(amount) => {
                Some(amount)
            }
            Self::Condition(..) => None,
        }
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
