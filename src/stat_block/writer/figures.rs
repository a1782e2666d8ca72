//! The lines for a foe's figures, armour, defences, skills and attacks.

use super::Wordings;
use crate::dice::{MAX_TYPED, signed};
use crate::games::Character;
use crate::games::death_clock::{self, Pool};
use crate::games::unbound_tales::{self, Attribute};
use crate::id::Labelled;
use crate::list::find;
use crate::rules::GameSheet;
use crate::rules::combat::DamageType;
use crate::text::{join, join_some, with_note};

/// A line that has a name in it, and the same line with a `plain` name.
pub fn named(name: &str, plain: &str, line: impl Fn(&str) -> String) -> Wordings {
    vec![line(name), line(plain)]
}

fn listed(label: &str, entries: impl IntoIterator<Item = String>) -> Wordings {
    let entries = join(entries, ", ");
    if entries.is_empty() { Vec::new() } else { vec![format!("{label}: {entries}")] }
}

fn worn(label: &str, piece: Option<(&str, i64)>) -> Wordings {
    let lines = |(name, number)| match name {
        _ if name == label => vec![format!("{label} {number}")],
        _ => vec![format!("{label}: {name} {number}"), format!("{label} {number}")],
    };
    piece.map(lines).unwrap_or_default()
}

/// An attack's line. One whose name or damage cannot be read back still keeps its place.
fn attack(name: &str, value: &str, parts: &str) -> Wordings {
    vec![
        format!("Attack: {name} {value}, {parts}"),
        format!("Attack: {name} {value}, damage {parts}"),
        format!("Attack: Weapon {value}, {parts}"),
        format!("Attack: Weapon {value}, 1d6"),
    ]
}

fn unbound_tales_attacks(sheet: &unbound_tales::Sheet) -> impl Iterator<Item = Wordings> {
    let glossary = sheet.glossary();
    sheet.attacks.iter().filter_map(move |one| {
        let skill = find(&sheet.skills, one.skill)?;
        let body = if one.melee { sheet.score(Attribute::Body) } else { 0 };
        let looks_like_melee = one.damage.without_bonus(sheet.score(Attribute::Body)).is_some();
        let reach = if one.melee { Some("melee") } else { looks_like_melee.then_some("ranged") };
        let parts = [
            Some(one.damage.with_bonus(body).written(&glossary)),
            reach.map(String::from),
            one.against.map(|defence| format!("against {}", defence.label())),
            (&*skill.name != "Fighting").then(|| format!("rolls {}", skill.name)),
        ];
        let bonus = signed(skill.ranks + sheet.score(skill.attribute));
        Some(attack(&one.name, &bonus, &join_some(parts, ", ")?))
    })
}

fn unbound_tales(sheet: &unbound_tales::Sheet) -> (String, Vec<Wordings>) {
    let usual = unbound_tales::Sheet::quick_foe();
    let unusual =
        |label: &str, own: i64, usual: i64| (own != usual).then(|| format!("{label} {own}"));
    let figures = [
        Some(format!("Stamina {}, Speed {}", sheet.max_stamina, sheet.speed)),
        (sheet.agility_extra != 0)
            .then(|| format!("Defence {}", sheet.defence(None).clamp(0, MAX_TYPED))),
        unusual("Level", sheet.level, usual.level),
        unusual("Recoveries", sheet.max_recoveries, usual.max_recoveries),
        unusual("Damage Reduction", sheet.damage_reduction, 0),
    ];
    let scores = sheet
        .attributes
        .iter()
        .map(|one| format!("{} {}", one.attribute.label(), signed(one.score)));
    let mut lines = vec![
        vec![join(scores, ", ")],
        worn("Armour", sheet.armour.worn().map(|one| (&*one.name, one.resist))),
        worn("Shield", sheet.shields.worn().map(|one| (&*one.name, one.defence))),
    ];
    for defence in &sheet.defences {
        let (guard, amount) = match defence.resist {
            0 => ("Vulnerable", defence.vulnerable.max(1)),
            resist => ("Resistant", resist),
        };
        let name = DamageType::noun(defence.damage_type.as_ref());
        lines.push(named(name, "Blunt", |name| format!("{guard} to {name} {amount}")));
    }
    let skill = |one: &unbound_tales::Skill, name: &str| {
        let bonus = signed(one.ranks + sheet.score(one.attribute));
        with_note(&format!("{name} {bonus}"), Some(one.attribute.label().into()))
    };
    let is_implied = matches!(&sheet.skills[..], [only] if &*only.name == "Fighting" && only.attribute == Attribute::Body);
    if !is_implied || sheet.attacks.is_empty() {
        let mut wordings = listed("Skills", sheet.skills.iter().map(|one| skill(one, &one.name)));
        wordings.extend(listed("Skills", sheet.skills.iter().map(|one| skill(one, "Skill"))));
        lines.push(wordings);
    }
    lines.extend(unbound_tales_attacks(sheet));
    (join(figures.into_iter().flatten(), ", "), lines)
}

fn death_clock(sheet: &death_clock::Sheet) -> (String, Vec<Wordings>) {
    let pools =
        [Pool::Hp, Pool::Wp, Pool::Sp].map(|pool| format!("{} {}", pool.label(), sheet.max(pool)));
    let scores =
        sheet.attributes.iter().map(|one| format!("{} {}", one.attribute.label(), one.score));
    let mut lines = vec![
        vec![join(scores, ", ")],
        worn("Armour", sheet.suits.worn().map(|one| (&*one.name, one.rating))),
        worn("Helmet", sheet.helmets.worn().map(|one| (&*one.name, one.rating))),
    ];
    for defence in &sheet.defences {
        let name = DamageType::noun(defence.damage_type.as_ref());
        lines.push(named(name, "Fire", |name| format!("{} to {name}", defence.kind.label())));
    }
    let level = |skill: &death_clock::Skill| skill.level.unwrap_or(sheet.talent(skill.attribute));
    let skill = |one: &death_clock::Skill, name: &str| {
        with_note(&format!("{name} {}", level(one)), Some(one.attribute.label().into()))
    };
    let mut wordings = listed("Skills", sheet.skills.iter().map(|one| skill(one, &one.name)));
    wordings.extend(listed("Skills", sheet.skills.iter().map(|one| skill(one, "Skill"))));
    lines.push(wordings);
    let glossary = sheet.glossary();
    for one in &sheet.attacks {
        let Some(skill) = find(&sheet.skills, one.skill) else { continue };
        let parts = format!("{}, rolls {}", one.damage.written(&glossary), skill.name);
        lines.push(attack(&one.name, &level(skill).to_string(), &parts));
    }
    (format!("{}, Movement {}", pools.join(", "), sheet.movement), lines)
}

/// The line that has the foe's health, which always reads back, and the lines that follow it.
pub fn lines(foe: &Character) -> (String, Vec<Wordings>) {
    match foe {
        Character::UnboundTales(sheet) => unbound_tales(sheet),
        Character::DeathClock(sheet) => death_clock(sheet),
    }
}
