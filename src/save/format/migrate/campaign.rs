//! The part of format 2 that holds a campaign: abilities, items, the purse, the journal, growth.
//!
//! Nothing that was only text or a tally starts to act by itself.

use serde_json::{Value, json};

use super::json::{Object, add, entries};

/// Makes a formula, which names nothing, of a roll or a number.
fn to_formula(object: &mut Object, field: &str) {
    let Some(value) = object.get_mut(field) else { return };
    match value {
        Value::String(roll) => *value = json!({ "dice": roll }),
        Value::Number(number) => *value = json!({ "dice": number.to_string() }),
        _ => {}
    }
}

/// Moves the items, and the list that is called `abilities` here, to a profile that has these `coins`.
fn migrate_shared_parts(sheet: &mut Object, abilities: &str, coins: &[&str]) {
    for attack in entries(sheet, "attacks") {
        to_formula(attack, "damage");
    }
    for item in entries(sheet, "items") {
        if let Some(weight) = item.remove("weight") {
            add(
                item,
                "hundredths",
                weight.as_i64().map_or(weight, |n| n.saturating_mul(100).into()),
            );
        }
    }
    let moved = [("items", sheet.remove("items")), ("abilities", sheet.remove(abilities))];
    let Some(Value::Object(profile)) = sheet.get_mut("profile") else { return };
    for (field, list) in moved {
        profile.extend(list.map(|list| (field.into(), list)));
    }
    for counter in entries(profile, "counters") {
        to_formula(counter, "max");
    }
    let coin = |(id, name): (u64, &&str)| json!({ "id": id, "name": name, "amount": 0 });
    add(profile, "purse", (1..).zip(coins).map(coin).collect::<Value>());
    add(profile, "journal", json!([]));
    add(profile, "background", "");
    add(profile, "languages", "");
}

/// Takes the plain tally of this name from the counters, and returns its value.
///
/// One that has a maximum, or is under 0, would not fit the rules of growth, and stays a counter.
fn take_tally(sheet: &mut Object, name: &str) -> Option<Value> {
    let counters = sheet.get_mut("profile")?.get_mut("counters")?.as_array_mut()?;
    let is_it = |one: &Value| one["name"] == name && one["max"].is_null() && one["value"].is_u64();
    let index = counters.iter().position(is_it)?;
    Some(counters.remove(index)["value"].take())
}

pub(super) fn migrate_unbound_tales(sheet: &mut Object) {
    let [victories, milestones] =
        ["Victories", "Milestones"].map(|name| take_tally(sheet, name).unwrap_or(0.into()));
    let growth = json!({ "victories": victories, "milestones": milestones, "bought": [] });
    add(sheet, "growth", growth);
    add(sheet, "agility_extra", 0);
    migrate_shared_parts(sheet, "features", &["sp", "cp"]);
}

pub(super) fn migrate_death_clock(sheet: &mut Object) {
    for ability in entries(sheet, "abilities") {
        if let Some(wp) = ability.remove("wp") {
            add(ability, "power", json!({ "cost": [wp, { "Pool": "WP" }] }));
        }
    }
    add(sheet, "ancestry", "");
    add(sheet, "profession", "");
    migrate_shared_parts(sheet, "abilities", &["coins"]);
}
