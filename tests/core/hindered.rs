//! Rules follow what a skill is, whatever the player calls it.

use mettle::form::{CommonField, Section};
use mettle::games::{Character, death_clock as dc, unbound_tales as ut};
use mettle::id::EntryId;

use crate::support::*;

fn skill(character: &Character, name: &str) -> EntryId {
    character.page(Section::Skills).rows.iter().find(|row| row.title == name).unwrap().id
}

fn shown(character: &Character, name: &str) -> (String, Option<String>) {
    let figure = character.figure(name);
    (figure.value, figure.note)
}

fn add_skill(character: &mut Character, name: &str) -> EntryId {
    let preset = character.page(Section::Skills).presets.last().unwrap().clone();
    let id = character.add(Section::Skills, &preset);
    character.take(set_in(Section::Skills, id, CommonField::Name, name));
    id
}

fn undressed(mut character: Character) -> Character {
    let suit = character.entry(Section::Armour, 0);
    character.take(set_in(Section::Armour, suit, CommonField::Worn, false));
    character
}

#[test]
fn a_renamed_skill_is_still_hindered_by_armour() {
    for (game, old, new) in [(DC, "Sneaking", "Schleichen"), (UT, "Stealth", "Hiding")] {
        let mut hero = game.ready_made();
        let (armoured, bare) = (shown(&hero, old), shown(&undressed(hero.clone()), old));
        assert_ne!(armoured, bare);

        hero.take(set_in(Section::Skills, skill(&hero, old), CommonField::Name, new));
        assert_eq!(shown(&hero, new), armoured);
        assert_eq!(shown(&undressed(hero), new), bare);
    }
}

#[test]
fn renaming_every_skill_changes_no_number() {
    let numbers = |hero: &Character| {
        let mut values: Vec<_> = hero.figures().into_iter().map(|figure| figure.value).collect();
        values.sort();
        (values, hero.aid_rating().0.to_bits())
    };
    for game in [UT, DC] {
        let mut hero = game.ready_made();
        hero.gain("Blinded");
        let before = numbers(&hero);
        for row in hero.page(Section::Skills).rows {
            hero.take(set_in(
                Section::Skills,
                row.id,
                CommonField::Name,
                &format!("Skill {}", row.id.0),
            ));
        }
        assert_eq!(numbers(&hero), before);
    }
}

#[test]
fn the_player_s_own_unbound_tales_skill_can_be_hindered() {
    let mut hero = UT.ready_made();
    let total =
        |hero: &Character, name| shown(hero, name).0.replace('−', "-").parse::<i64>().unwrap();
    let penalty = hero.ut().armour.owned[0].skill;
    assert_ne!(penalty, 0);

    let id = add_skill(&mut hero, "Tumbling");
    let free = total(&hero, "Tumbling");
    hero.take(set_in(Section::Skills, id, ut::Field::Hindered, true));
    assert_eq!(total(&hero, "Tumbling"), free - penalty.abs());
}

#[test]
fn the_player_s_own_death_clock_skill_can_be_hindered() {
    let mut hero = DC.ready_made();
    let id = add_skill(&mut hero, "Tumbling");
    hero.take(set_in(Section::Skills, id, dc::Field::Level, &shown(&hero, "Sneaking").0));
    let (free, sneaking) = (shown(&hero, "Tumbling").1, shown(&hero, "Sneaking").1);
    assert_ne!(free, sneaking);

    hero.take(set_in(Section::Skills, id, dc::Field::Hindered, 1));
    assert_eq!(shown(&hero, "Tumbling").1, sneaking);
}

#[test]
fn u0_a_skill_that_is_added_as_spellcasting_is_hindered_under_any_later_name() {
    let mut hero = UT.ready_made();
    let id = add_skill(&mut hero, "spellcasting");
    hero.take(set_in(Section::Skills, id, CommonField::Name, "Zaubern"));
    assert_ne!(shown(&hero, "Zaubern"), shown(&undressed(hero.clone()), "Zaubern"));
}
