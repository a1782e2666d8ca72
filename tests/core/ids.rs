//! An id is never used twice, so a tap that comes late cannot reach something else.

use std::collections::BTreeSet;

use mettle::encounter;
use mettle::form::{Edit, Section};
use mettle::games::unbound_tales::Field;
use mettle::games::{Action, Character};
use mettle::history::Command;
use mettle::save::import::Resolution;

use crate::support::*;

#[test]
fn removing_a_condition_that_has_gone_does_not_end_the_next() {
    let mut hero = DC.blank();
    let prone = hero.gain("Prone");
    hero.take(Action::Dismiss(prone));
    hero.gain("Paralyzed");
    assert_eq!(hero.refusal(Action::Dismiss(prone)), "That condition is not held.");
}

#[test]
fn no_list_gives_out_the_id_of_an_entry_that_was_removed() {
    for game in [UT, DC] {
        let mut hero = game.ready_made();
        let mut given = Vec::new();
        for section in game.sections() {
            for preset in hero.page(section).presets.iter().take(2).cycle().take(4) {
                let id = hero.add(section, preset);
                assert!(!given.contains(&id), "{section:?}");
                given.push(id);
                hero.take(Action::Edit(Edit::Remove(section, id)));
            }
        }
        assert!(given.len() >= 30);
    }
}

#[test]
fn undo_and_a_reload_do_not_free_an_id() {
    for game in [UT, DC] {
        let mut tab = Tab::new();
        let id = tab.create(game.blank());
        tab.act(&id, gaining(&game.blank(), "Blinded"));
        let first = tab.character(&id).entry(Section::Conditions, 0);
        tab.undo(&id);

        let mut tab = tab.reopen();
        tab.act(&id, gaining(&game.blank(), "Burning"));
        assert_ne!(tab.character(&id).entry(Section::Conditions, 0), first);
    }
}

/// The ids of all that a sheet lists, and of the rolls that are due on it.
fn ids_on(character: &Character) -> BTreeSet<u64> {
    let pages = character.game().sections().into_iter().map(|section| character.page(section));
    let due = character.ut().due.first().map(|due| due.id.0);
    pages.flat_map(|page| page.rows).map(|row| row.id.0).chain(due).collect()
}

#[test]
fn two_copies_of_a_sheet_give_out_no_id_in_common() {
    let mut laptop = Tab::new();
    let id = laptop.create(UT.ready_made());
    let (file, before) = (laptop.backup(), ids_on(&laptop.character(&id)));
    let [one, other] = [(); 2].map(|()| {
        let mut tab = Tab::new();
        tab.import_text(&file, Resolution::KeepMine).unwrap();
        let hero = tab.character(&id);
        for section in UT.sections().into_iter().filter(|&one| !hero.page(one).presets.is_empty()) {
            tab.act(&id, Action::Edit(Edit::Add(section, 0)));
        }
        tab.act(&id, gaining(&hero, "Burning"));
        assert!(tab.character(&id).has_roll_due());
        &ids_on(&tab.character(&id)) - &before
    });
    assert!(one.len() > 10 && one.len() == other.len() && one.is_disjoint(&other));
    // JavaScript reads such numbers exactly.
    assert!(one.iter().all(|id| *id < 1 << 53));
}

#[test]
fn two_copies_of_an_encounter_give_out_no_seat_in_common() {
    let [one, other] = [(); 2].map(|()| {
        let mut tab = Tab::new();
        let (id, _) = tab.party([UT.blank()]);
        let seating = Command::Encounter(encounter::Action::SeatFoes(UT.quick_foe(), 3));
        tab.library.perform(&id, &seating, None, &stamp()).unwrap();
        tab.state(&id).encounter.seats[1..].iter().map(|seat| seat.id).collect::<BTreeSet<_>>()
    });
    assert!(one.len() == 3 && one.is_disjoint(&other));
}

#[test]
fn a_roll_keeps_its_id_while_it_is_due_and_the_next_has_another() {
    let mut hero = UT.ready_made();
    let due = |hero: &Character| hero.ut().due.first().unwrap().id;
    hero.take(hero.attack());
    let to_hit = due(&hero);
    hero.take(set(Section::Roll, Field::Favour, "1"));
    assert_eq!(due(&hero), to_hit);
    hero.take(faces(&[9, 9, 9]));
    assert_ne!(due(&hero), to_hit);
}
