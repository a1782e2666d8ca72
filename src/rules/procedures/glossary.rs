//! Gathers the names on a sheet into its glossary.

use crate::form::Menu;
use crate::rules::GameSheet;
use crate::rules::abilities::{CostSource, Glossary, Operand};
use crate::text::Text;

impl Glossary {
    /// The glossary of a sheet that has these operands, and can gain these conditions.
    pub(crate) fn of<S: GameSheet>(
        sheet: &S,
        operands: Vec<Operand>,
        conditions: Vec<Text>,
    ) -> Self {
        let (mut known, mut skills) = (Vec::new(), vec![("None".into(), None)]);
        for operand in operands {
            let Some((name, value)) = sheet.operand(&operand) else { continue };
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
            attack_skill: None,
            conditions: Menu::new(conditions.into_iter().map(|c| (c.to_string(), c)).collect()),
        }
    }
}
