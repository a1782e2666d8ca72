//! All that an entry of a sheet can refer to: numbers, pools, counters and conditions.

use super::DamageType;
use super::{CostSource, GameSheet, Lookup, Menu, Operand, Refill, SkillId, Text};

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
}

/// A copy of a sheet's names, which a form can read while it edits that sheet.
pub struct Glossary {
    pub rules: AbilityRules,
    /// Each with its name and its value.
    pub operands: Vec<(Operand, Text, i64)>,
    pub cost_sources: Menu<Option<CostSource>>,
    pub skills: Menu<Option<SkillId>>,
    pub conditions: Menu<Text>,
    pub damage_types: Vec<DamageType>,
}

impl Glossary {
    /// The glossary of a sheet that has these operands, and can gain these conditions.
    pub(crate) fn of<S: GameSheet>(
        sheet: &S,
        operands: Vec<Operand>,
        conditions: Vec<Text>,
    ) -> Self {
        let (mut known, mut skills) = (Vec::new(), vec![("None".into(), None)]);
        for operand in operands {
            let Some((name, value)) = sheet.look_up(&operand) else { continue };
            if let Operand::Skill(id) = operand {
                skills.push((name.to_string(), Some(id)));
            }
            known.push((operand, name, value));
        }
        let mut cost_sources = vec![("Nothing".into(), None)];
        for &pool in S::RULEBOOK.abilities.pools {
            cost_sources.push((pool.into(), Some(CostSource::Pool(pool.into()))));
        }
        for counter in &sheet.profile().counters {
            cost_sources.push((counter.name.to_string(), Some(CostSource::Counter(counter.id))));
        }
        Self {
            rules: S::RULEBOOK.abilities,
            operands: known,
            damage_types: sheet.damage_types(),
            cost_sources: Menu::new(cost_sources),
            skills: Menu::new(skills),
            conditions: Menu::new(conditions.into_iter().map(|c| (c.to_string(), c)).collect()),
        }
    }
}

impl Lookup for Glossary {
    fn look_up(&self, operand: &Operand) -> Option<(Text, i64)> {
        let (_, name, value) = self.operands.iter().find(|(known, ..)| known == operand)?;
        Some((name.clone(), *value))
    }
}
