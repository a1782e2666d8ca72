//! A character from format 1 keeps every figure, and nothing of theirs starts acting by itself.

use mettle::form::Section;
use mettle::games::{Action, Character, unbound_tales as ut};
use mettle::save::format::read_file;
use serde_json::{Value, json};

use crate::frozen::FILES;
use crate::support::*;

/// The character in a frozen file, at rest, with these fields of their sheet replaced.
fn released(file: &str, fields: &[(&str, Value)]) -> Character {
    let mut file: Value = file.parse().unwrap();
    let character = file.pointer_mut("/documents/0/content/Character").unwrap();
    let sheet = character.as_object_mut().unwrap().values_mut().next().unwrap();
    (sheet["due"], sheet["conditions"]) = (json!([]), json!([]));
    for (pointer, value) in fields {
        *sheet.pointer_mut(pointer).unwrap() = value.clone();
    }
    let incoming = read_file(file.to_string().as_bytes()).unwrap();
    incoming.documents[0].record.content.character().unwrap().clone()
}

fn counters(counters: &[(&str, i64, Option<i64>)]) -> (&'static str, Value) {
    let counter =
        |(id, (name, value, max))| json!({ "id": id, "name": name, "value": value, "max": max });
    ("/profile/counters", (1..).zip(counters.iter().copied()).map(counter).collect())
}

fn listed(hero: &Character, section: Section) -> Vec<String> {
    let rows = hero.page(section).rows.into_iter();
    rows.map(|row| format!("{}: {}", row.title, row.summary.unwrap_or_default())).collect()
}

#[test]
fn text_stays_text_and_counters_stay_still() {
    let mut hero = released(
        FILES[0],
        &[
            counters(&[
                ("Milestones", 7, None),
                ("Victories", 2, None),
                ("Æther", 1, Some(3)),
                ("Debt", -4, Some(0)),
            ]),
            ("/money", json!("14 sp, a ruby")),
            ("/ancestry", json!("Dwarf")),
            ("/class", json!("Sorcerer")),
            ("/dwarf", json!(false)),
            ("/gnome", json!(true)),
            ("/stamina", json!(9)),
            ("/hit_points", json!(0)),
            ("/features", json!([{ "id": 1, "name": "Bolt", "text": "1 Æther: 2d8 + Foresight" }])),
            ("/items", json!([{ "id": 1, "name": "Healing salve", "quantity": 2, "weight": 3 }])),
        ],
    );
    for action in [Action::EndBattle, Action::StartTurn, Action::StartTurn, Action::EndBattle] {
        hero.take(action);
    }
    let sheet = hero.ut();
    assert_eq!((sheet.growth.milestones, sheet.growth.victories), (7, 2));
    assert_eq!((&*sheet.money, sheet.dwarf, sheet.gnome), ("14 sp, a ruby", false, true));
    assert_eq!(&*sheet.profile.notes, "A smith who owes the ferryman at the ford.");
    assert!(hero.powers().is_empty() && !hero.is_being_made());

    hero.take(ut::Action::Rest(ut::Rest::DownTime));
    assert_eq!(listed(&hero, Section::Counters), ["Æther: 1 / 3", "Debt: -4 / 0"]);
    assert_eq!(listed(&hero, Section::Features), ["Bolt: 1 Æther: 2d8 + Foresight"]);
    assert_eq!(listed(&hero, Section::Items), ["Healing salve: × 2 · Load 3"]);
    assert_eq!(listed(&hero, Section::Purse), ["sp: 0", "cp: 0"]);
}

#[test]
fn a_tally_that_growth_could_not_hold_stays_a_counter() {
    let hero =
        released(FILES[0], &[counters(&[("Milestones", 3, Some(5)), ("Victories", -1, None)])]);
    assert_eq!(listed(&hero, Section::Counters), ["Milestones: 3 / 5", "Victories: -1"]);
}

#[test]
fn a_death_clock_ability_costs_the_wp_that_it_did() {
    let mut hero = released(FILES[1], &[("/health", json!({ "Up": { "hp": 5 } }))]);
    hero.take(using(&hero, "Ward"));
    assert_eq!((hero.dc().wp, hero.prompt()), (8, None));
}

#[test]
fn a_stack_at_camp_stays_there_and_a_gnome_is_not_told_to_take_one_off_again() {
    let mut file: Value = include_str!("../frozen/v2/unbound-tales.json").parse().unwrap();
    file["documents"][0]["history"] = json!({});
    let sheet = &mut file["documents"][0]["content"]["Character"]["UnboundTales"];
    sheet["due"] = json!([]);
    let profile = &mut sheet["profile"];
    profile["items"] =
        json!([{ "id": 1, "name": "Torches", "quantity": 5, "hundredths": 50, "at_camp": true }]);
    profile["abilities"] =
        json!([{ "id": 1, "name": "Small", "text": "Take 1 off each damage die that you deal." }]);
    let incoming = read_file(file.to_string().as_bytes()).unwrap();
    let hero = incoming.documents[0].record.content.character().unwrap();
    assert_eq!(listed(hero, Section::Items), ["Torches: × 0 · 5 at camp · Load 0.5"]);
    assert_eq!(
        listed(hero, Section::Features),
        listed(&created_as("Gnome", "Duelist"), Section::Features)[..1]
    );
}
