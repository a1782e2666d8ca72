//! What the core allocates, which unlike its speed is the same on every machine.

use std::hint::black_box;

use allocation_counter::measure;
use mettle::form::{CommonField, Edit, Section};
use mettle::games::{Action, Character, Game};

use crate::support::*;

/// The bytes for the start of a turn, an attack with its damage, and a hit.
fn bytes_for_a_turn(hero: &Character) -> u64 {
    let (to_hit, damage) = match hero.game() {
        UT => (faces(&[7, 8]), faces(&[4, 5])),
        DC => (faces(&[7]), faces(&[4])),
    };
    let strike = typed_hit(hero.game(), 6, 1, "Slashing");
    let turn = [Action::StartTurn, hero.attack(), to_hit, damage, strike];
    measure(|| _ = black_box(hero.apply(&turn).unwrap())).bytes_total
}

/// Any sentence that was written would hold some of these names.
#[test]
fn a_turn_writes_no_words() {
    for game in [UT, DC] {
        let mut hero = game.ready_made();
        let before = bytes_for_a_turn(&hero);
        hero.take(rename(&"long".repeat(40)));
        for section in [Section::Skills, Section::Attacks, Section::Armour] {
            for row in hero.page(section).rows {
                hero.take(set_in(section, row.id, CommonField::Name, &row.title.repeat(8)));
            }
        }
        assert_eq!(bytes_for_a_turn(&hero), before);
    }
}

/// A sheet with this many conditions, each of which touches every roll, and as many skills
/// and attacks of its own.
fn crowded(game: Game, size: usize) -> Character {
    let mut hero = game.ready_made();
    let preset = hero.page(Section::Skills).presets.last().unwrap().clone();
    for number in 0..size {
        hero.add(Section::Skills, &preset);
        hero.take(Action::Edit(Edit::Add(Section::Attacks, 0)));
        let id = hero.gain("Blinded");
        hero.take(set_in(
            Section::Conditions,
            id,
            CommonField::Name,
            &format!("Curse {number:03}"),
        ));
    }
    assert_eq!(hero.condition_labels().len(), size);
    hero
}

#[test]
fn a_tap_costs_no_more_than_in_proportion_to_the_sheet() {
    let bytes_for_a_tap = |hero: Character| {
        let mut tab = Tab::new();
        let (game, id) = (hero.game(), tab.create(hero));
        let tap = || {
            tab.act(&id, hit(game, 1));
            let hero = tab.character(&id);
            black_box((hero.glance(), hero.figures(), hero.cost(Action::StartTurn)));
            black_box(
                game.sections().into_iter().map(|section| hero.page(section)).collect::<Vec<_>>(),
            );
        };
        measure(tap).bytes_total
    };
    for game in [UT, DC] {
        let [small, large] = [30, 120].map(|size| bytes_for_a_tap(crowded(game, size)));
        assert!(large <= 4 * small, "{game:?}: {small} bytes, and then {large}");
    }
}

#[test]
fn reading_a_page_again_copies_nothing_of_the_other_sections() {
    for game in [UT, DC] {
        let [small, large] = [1, 120].map(|size| {
            let hero = crowded(game, size);
            let first = hero.page(Section::Health);
            measure(|| assert_eq!(hero.page(Section::Health), first)).bytes_total
        });
        assert_eq!(small, large);
    }
}
