//! Several tabs on one store, and the bin.

use mettle::games::Action;
use mettle::history::Command;
use mettle::id::DocumentId;
use mettle::save::library::TextStore;
use mettle::save::purge;

use crate::support::*;

fn two_tabs() -> (Tab, Tab, DocumentId) {
    let mut a = Tab::new();
    let id = a.create(named(UT.blank(), "Ann"));
    let b = a.reopen();
    (a, b, id)
}

#[test]
fn changes_from_two_tabs_are_both_kept() {
    let (mut a, mut b, id) = two_tabs();
    a.act(&id, hit(UT, 5));
    b.act(&id, rename("Anna"));
    assert_eq!((a.reopen().health(&id), a.reopen().names()), (35, vec!["Anna"]));
}

#[test]
fn two_characters_in_two_tabs_do_not_disturb_each_other() {
    let (mut a, mut b, ann) = two_tabs();
    let bo = b.create(DC.blank());
    a.act(&ann, hit(UT, 5));
    b.act(&bo, hit(DC, 3));
    assert!(a.library.sync_all());
    assert!(!a.library.sync_all());
    assert_eq!([a.health(&ann), a.health(&bo)], [35, 7]);
}

#[test]
fn undo_and_answers_are_refused_once_another_tab_has_moved_on() {
    for command in [Command::Undo, Command::Character(vec![faces(&[1, 1])])] {
        let (mut a, mut b, id) = two_tabs();
        a.act(&id, hit(UT, 45));
        a.act(&id, Action::StartTurn);
        assert!(b.send(&id, command).unwrap_err().to_string().contains("another tab"));
        assert_eq!(b.character(&id).prompt_title(), "Capacity save");
    }
}

#[test]
fn when_memory_and_storage_have_both_changed_both_are_kept() {
    let (mut a, mut b, id) = two_tabs();
    a.store.quota.set(Some(0));
    a.act(&id, hit(UT, 5));
    a.store.quota.set(None);
    b.act(&id, hit(UT, 9));
    a.library.flush();
    let tab = a.reopen();
    assert_eq!(tab.names(), ["Ann", "Ann (other version)"]);
    let other = tab.library.documents().map(|one| &one.record.id).find(|other| **other != id);
    assert_eq!([tab.health(&id), tab.health(other.unwrap())], [31, 35]);
}

#[test]
fn a_character_who_goes_missing_from_storage_is_put_back_once() {
    let (mut a, mut b, id) = two_tabs();
    a.store.remove(&key(&id));
    assert!(a.library.sync_all() && b.library.sync_all());
    a.library.flush();
    b.library.flush();
    assert_eq!((a.reopen().names(), b.library.save_error()), (vec!["Ann"], None));
}

#[test]
fn a_deleted_character_takes_no_step_and_comes_back_whole() {
    let (mut a, _, id) = two_tabs();
    a.act(&id, hit(UT, 5));
    a.library.set_deleted(&id, Some(7));
    let mut a = a.reopen();
    assert_eq!(a.doc(&id).record.deleted, Some(7));
    assert_eq!(a.send(&id, Command::Undo).unwrap_err().to_string(), "It has been deleted.");
    a.library.set_deleted(&id, None);
    a.send(&id, Command::Undo).unwrap();
    assert_eq!(a.reopen().health(&id), 40);
}

#[test]
fn only_what_is_still_in_the_bin_can_be_erased() {
    let (mut a, mut b, id) = two_tabs();
    a.library.set_deleted(&id, Some(7));
    b.library.set_deleted(&id, None);
    purge(&mut a.library, &id);
    assert_eq!(a.reopen().names(), ["Ann"]);
    a.library.set_deleted(&id, Some(8));
    b.library.sync_all();
    purge(&mut a.library, &id);
    b.library.sync_all();
    b.library.flush();
    assert_eq!(a.store.keys(), [format!("mettle:erased:{id}")]);
}

#[test]
fn other_keys_are_not_documents() {
    let tab = Tab::new();
    tab.store.write("mettle:backup", "17").unwrap();
    let tab = tab.reopen();
    assert!(tab.names().is_empty() && tab.library.broken().is_empty());
}

#[test]
fn a_namesake_keeps_their_number_in_the_bin() {
    let mut tab = Tab::new();
    let accessories = [0; 3].map(|_| tab.create(named(DC.blank(), "Guard")));
    let numbers = |tab: &Tab| {
        accessories.each_ref().map(|id| tab.library.number_among_namesakes(tab.doc(id)))
    };
    let [first, second, third] = numbers(&tab);
    assert_eq!([first, second, third].iter().flatten().sum::<usize>(), 1 + 2 + 3);
    for id in &accessories[1..] {
        tab.library.set_deleted(id, Some(1));
    }
    assert_eq!(numbers(&tab), [None, second, third]);
}
