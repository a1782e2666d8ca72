//! The player's own writing.

use mettle::games::Upkeep;
use mettle::rules::{CommonField, MAX_ENTRIES, Section};
use mettle::save::{Resolution, export, read_link, share_code};
use mettle::search::Query;

use crate::support::*;

#[test]
fn a_search_looks_at_titles_dates_text_background_and_notes() {
    let mut hero = UT.ready_made();
    hero.take(Upkeep::Write("3 May".into()));
    let titles = |words| -> Vec<String> {
        let found = hero.profile().writings(&Query::new(words));
        found.iter().map(|writing| writing.entry.title.to_string()).collect()
    };
    assert_eq!(titles(""), ["New entry", "The ford"]);
    assert_eq!(titles("may"), ["New entry"]);
    assert_eq!(titles("FERRYMAN ford"), ["The ford", "Notes"]);
    assert_eq!(titles("dwarvish"), ["Languages"]);
}

#[test]
fn entries_outlast_the_log_and_full_storage_and_travel_whole() {
    let mut tab = Tab::new();
    let id = tab.create(DC.blank());
    for day in 0..110 {
        tab.act(&id, Upkeep::Write(format!("Day {day}")));
        let entry = tab.character(&id).profile().journal[day].id;
        tab.act(&id, set_in(Section::Journal, entry, CommonField::Text, "<b>Rain</b> &\n“mud”"));
    }
    let journal = tab.character(&id).profile().journal.clone();
    tab.fill(0);
    tab.act(&id, set(Section::Notes, CommonField::Notes, &"long ".repeat(500)));
    assert!(tab.log(&id)[0].starts_with("Older history was dropped"));

    let (document, mut other) = (tab.reopen().doc(&id).clone(), Tab::new());
    other.import_text(&export(&[&document]).unwrap(), Resolution::KeepMine).unwrap();
    let linked = read_link(&share_code(&document).unwrap()).unwrap().record.content;
    assert_eq!(journal.len(), 110);
    assert_eq!(other.character(&id).profile().journal, journal);
    assert_eq!(linked.character().unwrap().profile().journal, journal);
}

#[test]
fn a_full_journal_refuses_a_new_entry_and_drops_no_old_one() {
    let mut hero = DC.quick_foe();
    (0..MAX_ENTRIES).for_each(|_| _ = hero.take(Upkeep::Write(String::new())));
    assert_eq!(hero.refusal(Upkeep::Write(String::new())), "A list holds 500 entries at most.");
}
