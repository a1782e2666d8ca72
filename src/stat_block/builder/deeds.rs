//! Puts an attack, an ability or an item on a foe's sheet.

use super::draft::{Draft, KEPT, capitalized};
use super::{FoeSheet, append};
use crate::dice::MAX_TYPED;
use crate::form::MAX_LINE;
use crate::id::Labelled;
use crate::rules::Weight;
use crate::rules::abilities::{
    Ability, Against, CostSource, Effect, Formula, Glossary, Payment, Power, Refill, Uses,
};
use crate::rules::combat::DamageError;
use crate::rules::sheet::Item;
use crate::stat_block::facts::{Deed, DeedKind, Outcome, Statement};
use crate::stat_block::questions::Expects;
use crate::text::same_name;

/// An ability's form has room for no more.
const MAX_EFFECTS: usize = 4;

fn formula(text: &str, glossary: &Glossary) -> Result<Formula, DamageError> {
    Formula::number(0).retyped(text, &glossary.damage_types, glossary)
}

/// The damage that was written, or else the answer to a question about it.
fn damage(
    name: &str,
    written: Option<&str>,
    glossary: &Glossary,
    draft: &mut Draft,
) -> Option<Formula> {
    let damage = written.and_then(|text| formula(text, glossary).ok()).or_else(|| {
        let prompt = match written {
            Some(text) => format!("{name}: “{text}” cannot be rolled. What damage?"),
            None => format!("{name}: if it is an attack, what damage?"),
        };
        let read = |typed: &str| formula(typed, glossary).map_err(|cause| cause.to_string());
        draft.interview.ask(prompt, Expects::Words, KEPT, read)
    })?;
    draft.warn_of(damage.dice().types(), &glossary.damage_types);
    if damage.dice().first_type().is_none() {
        draft.assume(format!("{name} is given no damage type."));
    }
    Some(damage)
}

fn effect(name: &str, outcome: &Outcome, glossary: &Glossary, draft: &mut Draft) -> Option<Effect> {
    let untyped =
        |text| formula(text, glossary).ok().filter(|read| read.dice().types().count() == 0);
    Some(match outcome {
        Outcome::Damage(text) => Effect::Damage(damage(name, Some(text), glossary, draft)?),
        Outcome::Healing(text, payment) => {
            let payment = if glossary.rules.has_recoveries { *payment } else { Payment::Free };
            Effect::Healing(untyped(text)?, payment)
        }
        Outcome::TempStamina(text) => {
            Effect::TempStamina(untyped(text).filter(|_| glossary.rules.has_temp_stamina)?)
        }
        Outcome::Condition(condition, turns) => {
            turns.is_none_or(|turns| (1..=MAX_TYPED).contains(&turns)).then_some(())?;
            let listed = glossary.conditions.find(|known| same_name(known, condition));
            Effect::Condition(listed.or_else(|| capitalized(condition).map(Into::into))?, *turns)
        }
    })
}

fn cost(
    price: i64,
    source: &str,
    sheet: &impl FoeSheet,
    glossary: &Glossary,
) -> Option<(i64, CostSource)> {
    let pool = glossary.rules.pools.iter().find(|pool| same_name(pool, source));
    let counter = sheet.profile().counters.iter().find(|counter| same_name(&counter.name, source));
    let pool = pool.map(|&pool| CostSource::Pool(pool.into()));
    let source = pool.or(counter.map(|counter| CostSource::Counter(counter.id)))?;
    (price <= MAX_TYPED).then_some((price, source))
}

fn against(deed: &Deed, glossary: &Glossary, draft: &mut Draft) -> Option<Against> {
    let defences = glossary.rules.defences;
    Some(match (deed.against, deed.target_number, defences.first()) {
        (Some(stat), ..) => {
            Against::Defence((*defences.iter().find(|&&one| one == stat.label())?).into())
        }
        (None, Some(number), usual) => {
            Against::Number(Some(usual.map(|_| number).filter(|n| n.abs() <= MAX_TYPED)?))
        }
        (None, None, Some(&usual)) if deed.value.is_some() && deed.has_effect() => {
            draft.assume(format!("{} is rolled against the {usual} defence.", deed.name));
            Against::Defence(usual.into())
        }
        (None, None, _) => Against::default(),
    })
}

/// All of a power but its skill. `None` if this game cannot hold some part of it.
fn power(deed: &Deed, sheet: &impl FoeSheet, draft: &mut Draft) -> Option<Power> {
    let glossary = sheet.glossary();
    let mut power = Power { half_on_miss: deed.half_on_miss, ..Power::default() };
    (deed.outcomes.len() <= MAX_EFFECTS).then_some(())?;
    for (outcome, recipient) in &deed.outcomes {
        power = power.and(effect(&deed.name, outcome, &glossary, draft)?, *recipient);
    }
    if let Some(most) = deed.targets.filter(|_| power.has_targets()) {
        power.targets = (most <= MAX_TYPED).then_some((most > 0).then_some(most))?;
    }
    if let Some((price, source)) = &deed.cost {
        power.cost = Some(cost(*price, source, sheet, &glossary)?);
    }
    if let Some((most, written)) = deed.uses {
        let refill = if glossary.rules.refills.contains(&written) { written } else { Refill::Rest };
        if refill != written {
            draft.assume(format!("The uses of {} come back at any rest.", deed.name));
        }
        let max = Formula::number((most <= MAX_TYPED).then_some(most)?);
        power.uses = Some(Uses { max, spent: 0, refill });
    }
    Some(Power { against: against(deed, &glossary, draft)?, ..power })
}

/// Adds the deed, unless it must stay a note.
pub fn add<S: FoeSheet>(
    sheet: &mut S,
    deed: &Deed,
    statement: &Statement,
    draft: &mut Draft,
) -> Option<()> {
    let deed = &Deed { name: capitalized(&deed.name)?, ..deed.clone() };
    let value = match deed.value {
        Some(value) => Some(S::roll_value(value, statement, draft)?),
        None => None,
    };
    if deed.kind() == DeedKind::Attack {
        let glossary = sheet.glossary();
        let written = match deed.outcomes.first() {
            Some((Outcome::Damage(text), _)) => Some(text.as_str()),
            _ => None,
        };
        against(&Deed { value: None, ..deed.clone() }, &glossary, draft)?;
        let damage = damage(&deed.name, written, &glossary, draft)?;
        let skill = sheet.skill_for(deed, value, draft);
        sheet.add_attack(deed, skill, damage, draft);
        return Some(());
    }
    let is_usable = deed.has_effect() || deed.is_rolled() || deed.is_beyond_an_attack();
    let mut power = if is_usable { Some(power(deed, sheet, draft)?) } else { None };
    let quantity = deed.quantity.unwrap_or(1);
    let is_item = deed.kind() == DeedKind::Item;
    (!is_item || quantity <= MAX_TYPED && deed.text.chars().nth(MAX_LINE).is_none())
        .then_some(())?;
    if let Some(power) = power.as_mut().filter(|_| deed.is_rolled()) {
        power.skill = Some(sheet.skill_for(deed, value, draft));
    }
    let profile = sheet.profile_mut();
    if is_item {
        let item = Item::new(&deed.name, quantity, Weight(0));
        append(&mut profile.items, Item { note: deed.text.as_str().into(), power, ..item });
    } else {
        append(&mut profile.abilities, Ability::new(&deed.name, &deed.text, power));
    }
    Some(())
}

/// Whether a deed is made at a distance, by what the block says or else by its name.
pub fn is_ranged(deed: &Deed) -> bool {
    const MISSILES: [&str; 9] =
        ["bow", "sling", "dart", "javelin", "bolt", "ray", "spit", "breath", "rock"];
    let name = deed.name.to_lowercase();
    deed.is_melee
        .map_or_else(|| MISSILES.iter().any(|one| name.ends_with(one)), |is_melee| !is_melee)
}
