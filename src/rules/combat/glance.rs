//! A character in one row.

use serde::{Deserialize, Serialize};

use super::GameCondition;
use crate::id::ConditionId;
use crate::text::Text;

/// How worried a reader should be. As text, it is a class in the stylesheet.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    strum::IntoStaticStr,
    strum::VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    Fine,
    Hurt,
    /// Down, and no longer getting worse.
    Safe,
    Danger,
    Dead,
    /// Nobody here has their figures.
    Unknown,
}

/// An amount that is left, out of a maximum.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gauge {
    pub current: i64,
    pub max: i64,
}

impl Gauge {
    /// `9 / 14`
    pub fn as_amount(self) -> String {
        format!("{} / {}", self.current, self.max)
    }

    /// `3 of 6 ticks`
    pub fn as_ticks(self) -> String {
        format!("{} of {} ticks", self.current, self.max)
    }
}

/// A condition that is held.
#[derive(Debug, Clone, PartialEq)]
pub struct Chip {
    pub id: ConditionId,
    pub name: Text,
    /// The name with its dice, level or duration.
    pub label: String,
    /// Whether the sheet applies any effect of it.
    pub is_applied: bool,
}

impl Chip {
    pub(crate) fn of(condition: &impl GameCondition) -> Self {
        let badge = condition.badge();
        let is_applied = condition.is_applied();
        Self { id: condition.id(), label: badge.to_string(), name: badge.name, is_applied }
    }
}

/// All that a row shows of a character.
#[derive(Debug, Clone, PartialEq)]
pub struct Glance {
    /// `None` while all is well.
    pub status: Option<String>,
    pub tone: Tone,
    pub health: Gauge,
    /// The time that is left to live, which stands in for health while it runs.
    pub countdown: Option<Gauge>,
    /// What is spent before health, in words. The defences have it too.
    pub buffer: Option<String>,
    pub defences: Option<String>,
    pub odds: Option<String>,
    pub conditions: Vec<Chip>,
}
