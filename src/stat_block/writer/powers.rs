//! The lines for what a foe of any game has: counters, abilities, items and conditions.

use super::Wordings;
use super::figures::named;
use crate::games::Character;
use crate::rules::abilities::{Against, Effect, Glossary, Payment, Power, Recipient, Refill};
use crate::text::{join, pluralize, with_note};

fn effect((effect, recipient): &(Effect, Recipient), glossary: &Glossary) -> String {
    let amount = effect.amount().map(|amount| amount.written(glossary)).unwrap_or_default();
    let words = match effect {
        Effect::Damage(_) => format!("deals {amount}"),
        Effect::Healing(_, Payment::Free) if glossary.rules.has_recoveries => {
            format!("heals {amount} for no Recovery")
        }
        Effect::Healing(..) => format!("heals {amount}"),
        Effect::TempStamina(_) => format!("grants {amount} temporary stamina"),
        Effect::Condition(name, None) => format!("inflicts {name}"),
        Effect::Condition(name, Some(turns)) => {
            format!("inflicts {name} for {}", pluralize(*turns, "turn"))
        }
    };
    if *recipient == Recipient::User { words + " on itself" } else { words }
}

fn power(power: &Power, glossary: &Glossary) -> String {
    let mut parts = Vec::new();
    if let Some((price, source)) = &power.cost {
        parts.push(format!("costs {price} {}", glossary.cost_sources.label(&Some(source.clone()))));
    }
    if let Some(uses) = &power.uses {
        let period = match uses.refill {
            Refill::Battle => "battle",
            Refill::Rest => "rest",
            Refill::LongRest => "Long Rest",
        };
        parts.push(format!("{} per {period}", uses.max.amount(glossary)));
    }
    if power.skill.is_some() {
        let against = match &power.against {
            Against::Defence(name) => format!(" against {name}"),
            Against::Number(Some(number)) => format!(" against TN {number}"),
            Against::Number(None) => String::new(),
        };
        parts.push(format!("rolls {}{against}", glossary.skills.label(&power.skill)));
    }
    parts.extend(power.effects.iter().map(|one| effect(one, glossary)));
    match power.targets {
        _ if !power.has_targets() => {}
        Some(1) => {}
        Some(most) => parts.push(format!("up to {most} targets")),
        None => parts.push("any number of targets".into()),
    }
    parts.extend(power.deals_half_on_miss().then(|| "half on a miss".into()));
    parts.join(", ")
}

/// An ability or an item: in full, then without its text, and then with less still.
fn usable(label: &str, [name, plain]: [&str; 2], parts: Option<String>, text: &str) -> Wordings {
    let parts = parts.filter(|parts| !parts.is_empty());
    let head = |name: &str| format!("{label}: {}", with_note(name, parts.clone()));
    let (full, bare) = (join([&head(name), text], ". "), |name| format!("{label}: {name}"));
    vec![full, head(name), head(plain), bare(name), bare(plain)]
}

pub fn lines(foe: &Character) -> Vec<Wordings> {
    let (profile, glossary) = (foe.profile(), foe.glossary());
    let parts = |held: &Option<Power>| held.as_ref().map(|held| power(held, &glossary));
    let mut lines = Vec::new();
    for counter in &profile.counters {
        let value = counter.value.max(0);
        let amount = join([value].into_iter().chain(counter.max_on(&glossary)), "/");
        lines.push(named(&counter.name, "Counter", |name| format!("Counter: {name} {amount}")));
    }
    for one in &profile.abilities {
        lines.push(usable("Ability", [&one.name, "Ability"], parts(&one.power), &one.text));
    }
    for one in &profile.items {
        let count = if one.owned() == 1 { String::new() } else { format!(" ×{}", one.owned()) };
        let [name, plain] = [&*one.name, "Item"].map(|name| format!("{name}{count}"));
        lines.push(usable("Item", [&name, &plain], parts(&one.power), &one.note));
    }
    for chip in foe.glance().conditions {
        lines.push(named(&chip.name, "Marked", |name| format!("Condition: {name}")));
    }
    if !profile.languages.is_empty() {
        lines.push(vec![format!("Languages: {}", profile.languages)]);
    }
    lines
}
