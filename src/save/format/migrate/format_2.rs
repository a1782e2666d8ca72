//! From format 1 to format 2, in which a rule goes by ids and kinds, and never by a name.
//!
//! It leaves out format 2's counters of ids and lines, which the next step would only remove.

use serde_json::{Value, json};

use super::campaign;
use super::json::{Object, add, entries};
use super::states::rewrite_states;
use crate::text::same_name;

/// The names by which format 1 knew each game's skills.
#[rustfmt::skip]
const UNBOUND_TALES_SKILLS: [&str; 28] = [
    "Acrobatics", "Stealth", "Blunt Weapons", "Polearms", "Unarmed Combat", "Unbalanced Weapons",
    "Athletics", "Deception", "Diplomacy", "Insight", "Intimidation", "Performance", "Blades",
    "Bows", "Thrown Weapons", "Sleight Of Hand", "Arcana", "Crafting", "History", "Investigation",
    "Lore", "Religion", "Society", "Medicine", "Nature", "Perception", "Survival", "Spellcasting",
];
#[rustfmt::skip]
const DEATH_CLOCK_SKILLS: [&str; 9] = [
    "Melee", "Ranged", "Athletics", "Evade", "Sneaking", "Awareness", "Spot Hidden", "Healing",
    "Spellcasting",
];

pub(super) fn migrate(document: &mut Value) {
    let mut remembered = document.pointer("/content/Table/bestiary").cloned();
    rewrite_states(document, |content| {
        if let Some(character) = content.get_mut("Character") {
            migrate_character(character);
        }
        if let Some(Value::Object(encounter)) = content.get_mut("Table") {
            migrate_encounter(encounter);
        }
    });
    // They are in no state that undo leads to, so the bestiary can take them without a step.
    if let (Some(Value::Object(encounter)), Some(foes)) =
        (document.pointer_mut("/content/Table"), &mut remembered)
    {
        for foe in foes.as_array_mut().into_iter().flatten() {
            migrate_character(foe);
        }
        add(encounter, "remembered", foes.take());
    }
    if let Some(Value::Object(history)) = document.get_mut("history") {
        migrate_history(history);
    }
}

/// Format 1 wrote an empty text for something that was not there.
fn empty_to_null(object: &mut Object, field: &str) {
    if let Some(value) = object.get_mut(field).filter(|value| *value == "") {
        *value = Value::Null;
    }
}

/// The kind of the skill that goes by this name, if it is among the `built_in`.
fn kind_named(name: &str, built_in: &[&str]) -> Option<String> {
    built_in.iter().find(|known| same_name(known, name)).map(|known| known.replace(' ', ""))
}

fn kind_of(skill: &Object, built_in: &[&str]) -> Option<String> {
    kind_named(skill.get("name")?.as_str()?, built_in)
}

/// The name and content of an enum's variant: `"Name"`, or `{ "Name": content }`.
fn variant(value: &Value) -> Option<(&str, &Value)> {
    match value {
        Value::String(name) => Some((name, &Value::Null)),
        Value::Object(one) if one.len() == 1 => one.iter().next().map(|(name, v)| (&**name, v)),
        _ => None,
    }
}

fn migrate_history(history: &mut Object) {
    for list in ["undo", "redo"] {
        for step in entries(history, list) {
            // It meant that the next step would join this one, which no step does now.
            step.insert("open".into(), false.into());
            step.remove("redo");
        }
    }
}

fn migrate_encounter(encounter: &mut Object) {
    add(encounter, "departed", json!([]));
    for seat in entries(encounter, "seats") {
        add(seat, "turns", Value::Null);
        if let Some(foe) = seat.get_mut("occupant").and_then(|occupant| occupant.get_mut("Foe")) {
            migrate_character(foe);
        }
    }
    encounter.remove("bestiary");
    add(encounter, "action_taken", false);
    add(encounter, "tactic", "Spread");
    if let Some(aid) = encounter.remove("aid") {
        add(encounter, "targeting", if aid.is_object() { targeting(&aid) } else { aid });
    }
}

/// Aid was the only thing that one character could do to another.
fn targeting(aid: &Value) -> Value {
    let payment = aid["recovery"].as_bool().map(|recovery| if recovery { "Paid" } else { "Free" });
    json!({ "user": aid["healer"], "with": "Aid", "targets": [aid["patient"]], "payment": payment })
}

fn migrate_character(character: &mut Value) {
    if let Some(Value::Object(sheet)) = character.get_mut("UnboundTales") {
        migrate_shared_parts(sheet);
        migrate_unbound_tales(sheet);
        campaign::migrate_unbound_tales(sheet);
    }
    if let Some(Value::Object(sheet)) = character.get_mut("DeathClock") {
        migrate_shared_parts(sheet);
        migrate_death_clock(sheet);
        campaign::migrate_death_clock(sheet);
    }
}

fn migrate_shared_parts(sheet: &mut Object) {
    for defence in entries(sheet, "defences") {
        empty_to_null(defence, "damage_type");
    }
    for list in ["conditions", "own_conditions"] {
        for condition in entries(sheet, list) {
            empty_to_null(condition, "reminder");
        }
    }
}

fn migrate_unbound_tales(sheet: &mut Object) {
    for skill in entries(sheet, "skills") {
        let kind = kind_of(skill, &UNBOUND_TALES_SKILLS);
        let hindered = matches!(kind.as_deref(), Some("Acrobatics" | "Stealth" | "Spellcasting"));
        add(skill, "built_in", kind);
        add(skill, "hindered", hindered);
    }
    for call in entries(sheet, "due").filter_map(|due| due.get_mut("call")) {
        *call = match variant(call) {
            Some(("Attack", id)) => json!({ "Attempt": { "Attack": id } }),
            Some(("HitDamage", id)) => json!({ "Effect": { "Attack": id } }),
            Some(("MissDamage", id)) => json!({ "Miss": { "Attack": id } }),
            Some(("Treat", _)) => json!({ "Effect": "Aid" }),
            _ => continue,
        };
    }
}

fn migrate_death_clock(sheet: &mut Object) {
    for skill in entries(sheet, "skills") {
        let kind = kind_of(skill, &DEATH_CLOCK_SKILLS);
        let hindered = match kind.as_deref() {
            Some("Athletics" | "Evade" | "Sneaking" | "Spellcasting") => Some("Armor"),
            Some("Awareness" | "SpotHidden") => Some("Helmet"),
            _ => None,
        };
        add(skill, "built_in", kind);
        add(skill, "hindered", hindered);
    }
    for list in ["conditions", "own_conditions"] {
        for condition in entries(sheet, list) {
            empty_to_null(condition, "locks_ability");
            if let Some(on) = condition.get_mut("disfavor_on")
                && let Some(names) = on.as_str()
            {
                *on = disfavored(names);
            }
        }
    }
    if let Some(Value::Object(ally)) = sheet.get_mut("ally") {
        empty_to_null(ally, "name");
    }
    for due in entries(sheet, "due") {
        if let Some(action) = due.remove("action")
            && let Some(call) = due.get_mut("call")
            && let Some(migrated) = call_with_effort(call, &action)
        {
            *call = migrated;
        }
    }
}

/// The skills that a condition named in one text.
fn disfavored(names: &str) -> Value {
    let names = names.split([',', ';', '，']).map(str::trim).filter(|name| !name.is_empty());
    let one = |name| match kind_named(name, &DEATH_CLOCK_SKILLS) {
        Some(kind) => json!({ "BuiltIn": kind }),
        None => json!({ "Named": name }),
    };
    names.map(one).collect()
}

/// A Death Clock roll that holds whether it is an `action`. `None` for one that keeps its shape.
fn call_with_effort(call: &Value, action: &Value) -> Option<Value> {
    let effort = match action.as_bool() {
        None => "Unasked",
        Some(true) => "Action",
        Some(false) => "Free",
    };
    Some(match variant(call)? {
        ("Attribute", attribute) => json!({ "Attribute": [attribute, effort] }),
        ("Skill", id) => json!({ "Skill": [id, effort] }),
        ("Attack", id) => json!({ "Attempt": [{ "Attack": id }, effort] }),
        ("Aid", _) => json!({ "Attempt": ["Aid", effort] }),
        ("Ability", id) => json!({ "Use": { "Ability": [id, "Other"] } }),
        ("Damage", damage) => {
            let blow = match &damage["face"] {
                Value::Null if damage["half"] == true => json!("Half"),
                Value::Null => json!("Full"),
                face => json!({ "AttackRoll": face }),
            };
            json!({ "Effect": [{ "Attack": damage["attack"] }, blow, effort] })
        }
        _ => return None,
    })
}
