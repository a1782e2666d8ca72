//! All that an entry of a sheet can refer to: numbers, pools, counters and conditions.

use super::{CostSource, Lookup, Operand, Refill};
use crate::form::Menu;
use crate::id::SkillId;
use crate::rules::combat::DamageType;
use crate::text::Text;

/// What a game's abilities can be made of.
#[derive(Debug, Clone, Copy)]
pub struct AbilityRules {
    /// The pools that can pay for one, as they are stored.
    pub pools: &'static [&'static str],
    pub refills: &'static [Refill],
    pub has_temp_stamina: bool,
    /// Whether healing can cost its patient a Recovery.
    pub has_recoveries: bool,
    /// Whether a hit's count of dice matters to its target.
    pub counts_dice: bool,
    /// The defences that one can be rolled against, as they are stored, with the usual one first.
    pub defences: &'static [&'static str],
}

/// A copy of a sheet's names, which a form can read while it edits that sheet.
pub struct Glossary {
    pub rules: AbilityRules,
    /// Each with its name and its value.
    pub operands: Vec<(Operand, Text, i64)>,
    pub cost_sources: Menu<Option<CostSource>>,
    pub skills: Menu<Option<SkillId>>,
    /// The skill that a new damaging ability starts with, in a game where it starts with one.
    pub attack_skill: Option<SkillId>,
    pub conditions: Menu<Text>,
    pub damage_types: Vec<DamageType>,
}

impl Lookup for Glossary {
    fn look_up(&self, operand: &Operand) -> Option<(Text, i64)> {
        let (_, name, value) = self.operands.iter().find(|(known, ..)| known == operand)?;
        Some((name.clone(), *value))
    }
}
