//! Taking in documents that may already be here.

use mettle::play::Command;
use mettle::save::{Arrival, Document, Resolution};

use crate::support::*;

/// A tab whose Ann has 35 stamina, and an older copy of her with 40.
fn with_older_copy() -> (Tab, Document) {
    let mut tab = Tab::new();
    let id = tab.create(named(UT.blank(), "Ann"));
    let older = tab.doc(&id).clone();
    assert_eq!(tab.library.arrival(&older), Arrival::Same);
    tab.act(&id, hit(UT, 5));
    (tab, older)
}

#[test]
fn a_new_character_keeps_its_id_and_the_date_of_its_copy() {
    let (mut tab, incoming) = (Tab::new(), document(DC.ready_made()));
    assert_eq!(tab.library.arrival(&incoming), Arrival::New);
    tab.library.import(&[(incoming.clone(), Resolution::KeepMine)], &stamp());
    tab.act(&incoming.id, hit(DC, 1));
    assert_eq!(tab.reopen().doc(&incoming.id).copied, Some(incoming.saved));
}

#[test]
fn f13_an_older_copy_is_shown_beside_mine_and_keeping_mine_writes_nothing() {
    let (mut tab, older) = with_older_copy();
    let before = dump(&tab.store);
    assert_eq!(tab.library.arrival(&older), Arrival::Differs(tab.doc(&older.id).clone().into()));
    tab.library.import(&[(older, Resolution::KeepMine)], &stamp());
    assert_eq!(dump(&tab.store), before);
}

#[test]
fn f13_replacing_mine_can_be_undone() {
    let (mut tab, older) = with_older_copy();
    let id = tab.library.import(&[(older, Resolution::Replace)], &stamp()).remove(0);
    assert_eq!(tab.reopen().health(&id), 40);
    tab.send(&id, Command::Undo).unwrap();
    assert_eq!(tab.health(&id), 35);
}

#[test]
fn f13_keeping_both_makes_a_named_copy() {
    let (mut tab, older) = with_older_copy();
    let copy = tab.library.import(&[(older.clone(), Resolution::KeepBoth)], &stamp()).remove(0);
    let tab = tab.reopen();
    assert_eq!(tab.names(), ["Ann", "Ann (copy)"]);
    assert_eq!([tab.health(&older.id), tab.health(&copy)], [35, 40]);
}

#[test]
fn importing_a_deleted_character_brings_it_back() {
    let (mut tab, older) = with_older_copy();
    let same = tab.doc(&older.id).clone();
    tab.library.set_deleted(&same.id, Some(1));
    tab.library.import(&[(same, Resolution::KeepMine)], &stamp());
    assert_eq!(tab.reopen().doc(&older.id).deleted, None);
}

#[test]
fn a_copied_table_seats_the_copied_characters() {
    let mut tab = Tab::new();
    let (table, [ann]) = tab.party([DC.blank()]);
    let backup = [&table, &ann].map(|id| (tab.doc(id).clone(), Resolution::KeepBoth));
    tab.run(&table, mettle::play::table::Action::Next(1));
    let ids = tab.library.import(&backup, &stamp());
    assert_eq!(tab.scene(&ids[0]).table.seat_of(&ids[1]), Some(1));
    assert_eq!(tab.scene(&table).table.seat_of(&ann), Some(1));
}

#[test]
fn a_table_that_does_not_differ_is_left_as_it_is() {
    let mut tab = Tab::new();
    let (table, [ann]) = tab.party([DC.blank()]);
    let backup = [(&table, Resolution::Replace), (&ann, Resolution::KeepBoth)]
        .map(|(id, resolution)| (tab.doc(id).clone(), resolution));
    tab.act(&ann, hit(DC, 1));
    tab.library.import(&backup, &stamp());
    assert_eq!(tab.scene(&table).table.seat_of(&ann), Some(1));
}
