//! The player's own writing.

use mettle::form::{CommonField, Section};
use mettle::games::Upkeep;
use mettle::list::MAX_ENTRIES;
use mettle::rules::sheet::{JournalEntry, Span};
use mettle::save::format::{PrivateWriting, export, export_to_share, read_link};
use mettle::save::import::{Resolution, differences, replacement_changes};
use mettle::search::Query;

use crate::support::*;

#[test]
fn a_search_looks_at_titles_dates_text_background_and_notes() {
    let mut hero = UT.ready_made();
    hero.take(journal_entry("", "3 May", "Rain"));
    let titles = |words| -> Vec<String> {
        let query = Query::new(words);
        hero.profile().writings(&query).map(|writing| writing.entry.title.to_string()).collect()
    };
    assert_eq!(titles(""), ["New entry", "The ford"]);
    assert_eq!(titles("may"), ["New entry"]);
    assert_eq!(titles("FERRYMAN ford"), ["The ford", "Notes"]);
    assert_eq!(titles("dwarvish"), ["Languages"]);
}

/// The excerpt of an entry with this text, with what a search for the words marks in brackets.
fn excerpt(text: &str, words: &str) -> String {
    let mut hero = UT.blank();
    hero.take(journal_entry("Title", "", text));
    let spans = hero.profile().writings(&Query::new(words)).next().unwrap().excerpt;
    let show = |Span { text, is_match }| if is_match { format!("[{text}]") } else { text };
    spans.into_iter().map(show).collect()
}

#[test]
fn an_excerpt_is_the_start_of_an_entry_in_whole_words() {
    assert_eq!(excerpt("We crossed.\n\nIt rained.", ""), "We crossed. It rained.");
    let long = "rain ".repeat(100);
    assert_eq!(excerpt(&long, ""), "rain ".repeat(25) + "rain…");
    assert_eq!(excerpt(&long, "title"), excerpt(&long, ""));
}

#[test]
fn an_excerpt_shows_where_a_search_matched() {
    assert_eq!(
        excerpt("Zoë's Æther, and armour", "zoe aether armor"),
        "[Zoë]'s [Æther], and [armour]"
    );
    let rain = "rain ".repeat(100);
    let found = excerpt(&format!("{rain}the Ferryman {rain}"), "ferry");
    assert!(found.starts_with("…rain"), "{found}");
    assert!(found.contains("the [Ferry]man") && found.ends_with("rain…"), "{found}");

    let rain = "雨".repeat(300);
    let found = excerpt(&format!("{rain}渡し守{rain}"), "渡し守");
    assert!(found.contains("雨[渡し守]雨") && found.chars().count() < 140, "{found}");
}

#[test]
fn an_entry_is_rewritten_in_its_place_and_goes_when_it_is_emptied() {
    let mut hero = UT.ready_made();
    hero.take(journal_entry("The inn", "", ""));
    let ford = hero.profile().journal[0].clone();
    assert_eq!(said(&hero.take(Upkeep::Write(ford.clone()))), "");
    let rewritten = JournalEntry { text: "We swam.".into(), ..ford.clone() };
    hero.take(Upkeep::Write(rewritten.clone()));
    assert_eq!(hero.profile().journal[0], rewritten);
    let emptied = JournalEntry { id: ford.id, ..JournalEntry::blank("Midwinter") };
    assert_eq!(said(&hero.take(Upkeep::Write(emptied))), "Removed The ford");
    assert_eq!(hero.profile().journal.len(), 1);
}

#[test]
fn entries_travel_whole() {
    let mut tab = Tab::new();
    let id = tab.create(DC.blank());
    for day in 0..110 {
        tab.act(&id, journal_entry("", &format!("Day {day}"), "<b>Rain</b> &\n“mud”"));
    }
    let journal = tab.character(&id).profile().journal.clone();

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
    (0..MAX_ENTRIES).for_each(|_| _ = hero.take(journal_entry("Rain", "", "")));
    assert_eq!(hero.refusal(journal_entry("Rain", "", "")), "A list holds 500 entries at most.");
}

#[test]
fn an_entry_in_which_nothing_is_written_is_not_added() {
    let mut hero = UT.blank();
    hero.take(journal_entry("", "3 May", ""));
    assert_eq!(hero, UT.blank());
}

#[test]
fn entries_that_were_made_apart_are_different_entries_and_an_import_keeps_mine() {
    let (mut mine, mut theirs) = (Tab::new(), Tab::new());
    let id = mine.create(UT.blank());
    theirs.import_text(&mine.backup(), Resolution::KeepMine).unwrap();
    mine.act(&id, journal_entry("The ford", "", "We crossed."));
    mine.act(&id, set(Section::Notes, CommonField::Notes, "Owes Tam."));
    theirs.act(&id, journal_entry("The inn", "", "We slept."));
    let [my_sheet, their_sheet] = [&mine, &theirs].map(|tab| tab.doc(&id).record.content.clone());
    let listed = differences(&my_sheet, &their_sheet);
    for line in ["Only mine has The ford", "Only this copy has The inn"] {
        assert!(listed.iter().any(|one| one == line), "{listed:?}");
    }

    let link = format!("#/share/{}", share_code(theirs.doc(&id)).unwrap());
    mine.import_text(&link, Resolution::Replace).unwrap();
    let merged = mine.character(&id).profile().clone();
    let mut titles: Vec<_> = merged.journal.iter().map(|entry| &*entry.title).collect();
    titles.sort_unstable();
    assert_eq!((titles, &*merged.notes), (vec!["The ford", "The inn"], "Owes Tam."));
}

#[test]
fn what_is_sent_to_others_holds_no_private_word_in_its_sheet_its_log_or_its_undo() {
    let mut tab = Tab::new();
    let (encounter, [id]) = tab.party([UT.ready_made()]);
    tab.act(&id, journal_entry("SECRET title", "", "SECRET text"));
    tab.act(&id, set(Section::Notes, CommonField::Notes, "SECRET notes"));
    tab.act(&id, set(Section::Background, CommonField::Background, "SECRET past"));
    tab.run(&encounter, mettle::encounter::Action::SeatFoes(tab.character(&id), 1));
    let (sheet, encounter) = (tab.doc(&id), tab.doc(&encounter));

    let link = |writing| {
        read_link(&mettle::save::format::share_code(sheet, writing).unwrap()).unwrap().to_text()
    };
    assert!(!link(PrivateWriting::LeftOut).contains("SECRET"));
    assert!(!export_to_share(&[sheet, encounter]).unwrap().contains("SECRET"));
    assert_eq!(link(PrivateWriting::Included).matches("SECRET").count(), 4);
    assert!(export(&[sheet]).unwrap().contains("SECRET notes"));
}

#[test]
fn an_encounter_for_others_leaves_out_whoever_was_deleted() {
    let mut tab = Tab::new();
    let (encounter, [ann, bo]) = tab.party(["Ann", "Bo"].map(|name| named(UT.blank(), name)));
    tab.library.set_deleted(&bo, Some(1));
    let file = export_to_share(&[&encounter, &ann, &bo].map(|id| tab.doc(id))).unwrap();
    let mut other = Tab::new();
    other.import_text(&file, Resolution::KeepMine).unwrap();
    assert!(other.library.get(&ann).is_some() && other.library.get(&bo).is_none());
}

#[test]
fn replacing_an_encounter_keeps_what_was_written_about_its_foes() {
    let mut tab = Tab::new();
    let (encounter, _) = tab.party([UT.blank()]);
    tab.run(&encounter, mettle::encounter::Action::SeatFoes(UT.quick_foe(), 1));
    tab.run(&encounter, for_seats(&[2], set(Section::Notes, CommonField::Notes, "Is the mayor")));
    let file = export_to_share(&[tab.doc(&encounter)]).unwrap();
    tab.run(&encounter, for_seats(&[2], hit(UT, 1)));
    tab.import_text(&file, Resolution::Replace).unwrap();
    let foe = tab.state(&encounter).encounter.seats[1].foe().unwrap().clone();
    assert_eq!(&*foe.profile().notes, "Is the mayor");
    assert_eq!(tab.log(&encounter).last(), Some(&"Replaced by an imported copy"));
}

#[test]
fn what_was_written_on_a_feature_or_an_item_outlasts_an_import_and_its_preview_says_where() {
    let mut tab = Tab::new();
    let id = tab.create(UT.ready_made());
    let (link, theirs) = (share_code(tab.doc(&id)).unwrap(), tab.doc(&id).record.content.clone());
    let hero = tab.character(&id);
    for (section, name, field, text) in [
        (Section::Features, "Forge-born", "Text", "My own words."),
        (Section::Items, "Rations", "Note", "From the inn."),
    ] {
        tab.act(&id, set_by_label(&hero, section, id_of(&hero, section, name), field, text));
    }
    let changes = replacement_changes(&tab.doc(&id).record.content, &theirs);
    assert_eq!(
        changes[2..],
        ["Forge-born", "Rations"]
            .map(|name| format!("Your text is kept in the journal, as “{name}”"))
    );

    for _ in 0..2 {
        tab.import_text(&format!("#/share/{link}"), Resolution::Replace).unwrap();
        let merged = tab.character(&id);
        let kept: Vec<_> = merged.profile().journal[1..].iter().map(|entry| &*entry.text).collect();
        assert_eq!(kept, ["My own words.", "From the inn."]);
    }
}
