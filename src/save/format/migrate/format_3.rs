//! From format 2 to format 3, in which ids come from steps and every line of the log has its time.

use serde_json::{Value, json};

use super::json::{Object, add, entries};
use super::states::rewrite_states;

const OLD_SMALL: &str = "Take 1 off each damage die that you deal.";
const NEW_SMALL: &str = "You deal 1 less with each damage die. The sheet takes it off.";

pub(super) fn migrate(document: &mut Value) {
    rewrite_states(document, |content| {
        if let Some(character) = content.get_mut("Character") {
            migrate_character(character);
        }
        if let Some(Value::Object(encounter)) = content.get_mut("Table") {
            migrate_encounter(encounter);
        }
    });
    if let Some(Value::Object(history)) = document.get_mut("history") {
        migrate_history(history);
    }
}

/// A line is known by its index in the log. Only the first of each hour had a time.
fn migrate_history(history: &mut Object) {
    history.remove("last_line");
    history.remove("mark");
    let mut hour = None;
    for line in entries(history, "log") {
        line.remove("id");
        hour = line.get("at").cloned().or(hour);
        line.extend(hour.clone().map(|at| ("at".into(), at)));
    }
}

fn migrate_encounter(encounter: &mut Object) {
    encounter.remove("last_id");
    for seat in entries(encounter, "seats") {
        if let Some(foe) = seat.get_mut("occupant").and_then(|occupant| occupant.get_mut("Foe")) {
            migrate_character(foe);
            let stock = stock_of(foe);
            add(seat, "stock", stock);
        }
    }
    if let Some(Value::Array(foes)) = encounter.get_mut("remembered") {
        foes.iter_mut().for_each(migrate_character);
    }
}

/// What a foe had before its fight was not recorded, so it counts as fresh with what it has now.
fn stock_of(foe: &Value) -> Value {
    let sheet = foe.as_object().and_then(|games| games.values().next()).unwrap_or(&Value::Null);
    let amounts = |list: &str, amount: &str| -> Value {
        let entries = sheet["profile"][list].as_array().into_iter().flatten();
        entries.map(|entry| json!([entry["id"], entry[amount]])).collect()
    };
    let (items, counters) = (amounts("items", "quantity"), amounts("counters", "value"));
    json!({ "items": items, "counters": counters, "conditions": [] })
}

fn migrate_character(character: &mut Value) {
    let sheets = character.as_object_mut().into_iter().flat_map(Object::values_mut);
    for sheet in sheets.filter_map(Value::as_object_mut) {
        for (id, due) in (1..).zip(entries(sheet, "due")) {
            add(due, "id", id);
        }
        if let Some(Value::Object(profile)) = sheet.get_mut("profile") {
            migrate_profile(profile);
        }
    }
}

fn migrate_profile(profile: &mut Object) {
    profile.remove("last_id");
    // A stack was at camp whole, or not at all.
    for item in entries(profile, "items") {
        if item.get("at_camp") == Some(&Value::Bool(true)) {
            let quantity = item.insert("quantity".into(), 0.into());
            item.insert("at_camp".into(), quantity.unwrap_or_default());
        } else if item.get("at_camp") == Some(&Value::Bool(false)) {
            item.remove("at_camp");
        }
    }
    for list in ["abilities", "items"] {
        let powers = entries(profile, list).filter_map(|entry| entry.get_mut("power"));
        powers.filter_map(Value::as_object_mut).for_each(migrate_power);
    }
    // Its old words would have a gnome take the 1 off a second time.
    for ability in entries(profile, "abilities") {
        if let Some(text) = ability.get_mut("text").filter(|text| *text == OLD_SMALL) {
            *text = NEW_SMALL.into();
        }
    }
}

/// A power had one effect, and an `aim` that said whom it was usually for.
///
/// Healing now asks whom it is for, so it is for targets. How many there may be is left open.
fn migrate_power(power: &mut Object) {
    let is_for_user = power.remove("aim").is_some_and(|aim| aim == "Me");
    if let Some(effect) = power.remove("effect").filter(|effect| !effect.is_null()) {
        let recipient =
            if is_for_user && effect.get("Healing").is_none() { "User" } else { "Targets" };
        add(power, "effects", json!([[effect, recipient]]));
    }
}
