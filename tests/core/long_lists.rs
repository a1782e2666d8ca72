//! A step passes over the items and entries that it leaves alone, and stores what it always would.

use allocation_counter::measure;
use mettle::form::{CommonField, Edit, Section};
use mettle::games::{Action, Character, Game, Upkeep};
use mettle::history::{Command, Direction, diff};
use mettle::id::DocumentId;
use mettle::rules::sheet::JournalEntry;
use mettle::save::library::TextStore;

use crate::support::*;

/// The ready-made character, with this many more entries and as many more items.
fn with_long_lists(game: Game, count: usize) -> Character {
    let mut hero = game.ready_made();
    let blank_item = hero.page(Section::Items).presets.len() - 1;
    for number in 0..count {
        hero.take(journal_entry(&format!("Evening {number}"), "", "We met \"Ólaf\" at the ford."));
        hero.take(Action::Edit(Edit::Add(Section::Items, blank_item)));
    }
    hero
}

/// Changes at the start, in the middle and at the end of each list, and in neither.
fn actions(hero: &Character) -> Vec<Action> {
    let (items, journal) = (hero.page(Section::Items).rows, &hero.profile().journal);
    let write = |entry| Action::from(Upkeep::Write(entry));
    let mut actions = vec![hit(hero.game(), 1), journal_entry("Later", "", "").into()];
    actions.push(Action::Edit(Edit::Move(Section::Items, items[4].id, items[1].id)));
    for item in [&items[0], &items[3], &items[items.len() - 1]] {
        actions.push(set_in(Section::Items, item.id, CommonField::Note, "Cracked"));
        actions.push(Action::Edit(Edit::Remove(Section::Items, item.id)));
    }
    for entry in [&journal[0], &journal[3], &journal[journal.len() - 1]] {
        actions.push(write(JournalEntry { text: "Rain".into(), ..entry.clone() }));
        actions.push(write(JournalEntry { id: entry.id, ..JournalEntry::blank("") }));
    }
    actions
}

/// Sends a command, and compares its step and its stored text with those of the whole JSON.
#[track_caller]
fn send_and_compare(tab: &mut Tab, id: &DocumentId, command: &Command, way_back: Direction) {
    let before = tab.doc(id).record.content.to_value();
    tab.send(id, command).unwrap();
    let record = &tab.doc(id).record;
    let steps = match way_back {
        Direction::Undo => &record.history.undo,
        Direction::Redo => &record.history.redo,
    };
    let expected = diff(&record.content.to_value(), &before);
    assert!(!expected.is_empty());
    assert_eq!(*steps.last().unwrap().changes, expected);
    let content = serde_json::to_string(&record.content).unwrap();
    let stored = tab.store.read(&key(id)).unwrap();
    assert!(stored.contains(&format!(",\"content\":{content},\"history\":")), "{stored}");
}

#[test]
fn steps_and_stored_texts_are_those_of_the_whole_sheet() {
    let mut tab = Tab::new();
    for game in [UT, DC] {
        let hero = with_long_lists(game, 8);
        let id = tab.create(hero.clone());
        for action in actions(&hero) {
            let before = tab.character(&id);
            send_and_compare(&mut tab, &id, &Command::Character(vec![action]), Direction::Undo);
            send_and_compare(&mut tab, &id, &Command::Undo, Direction::Redo);
            assert_eq!(tab.character(&id), before);
            send_and_compare(&mut tab, &id, &Command::Redo, Direction::Undo);
        }
    }
}

#[test]
fn a_hit_and_a_keystroke_allocate_nothing_for_each_entry_or_item() {
    for game in [UT, DC] {
        let [few, many] = [30, 300].map(|count| {
            let mut tab = Tab::new();
            let hero = with_long_lists(game, count);
            let entry = JournalEntry { text: "Rain".into(), ..hero.profile().journal[9].clone() };
            let id = tab.create(hero);
            let steps = || {
                tab.act(&id, hit(game, 1));
                tab.act(&id, Upkeep::Write(entry));
            };
            measure(steps).count_total
        });
        // A text or a list that grows is moved a few more times.
        assert!(many < few + 50, "{game:?}: {few} allocations, and then {many}");
    }
}
