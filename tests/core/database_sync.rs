//! Two stores: each makes up for the other, and a log is never cut.

use mettle::history::{Command, Line, PAGE_LINES, RECENT_LINES};
use mettle::id::DocumentId;
use mettle::save::format::{Document, backup, read_file};
use mettle::save::import::{self, Resolution};
use mettle::save::library::{BlockedStore, Library, MemoryStore, TextStore};
use mettle::save::purge;

use crate::database::Database;
use crate::support::*;

/// Ann, in both stores.
fn started() -> (Tab, Database, DocumentId) {
    let (mut tab, mut database) = (Tab::new(), Database::default());
    let id = tab.create(named(UT.blank(), "Ann"));
    database.normalize(&mut tab);
    (tab, database, id)
}

/// The store as it is now, which is how a killed browser may find it later.
fn copy_of(store: &MemoryStore) -> MemoryStore {
    let copy = MemoryStore::default();
    for (key, text) in dump(store) {
        copy.write(&key, &text.unwrap()).unwrap();
    }
    copy
}

/// Takes a step for each name, and commits each.
fn rename_through(
    tab: &mut Tab,
    database: &mut Database,
    id: &DocumentId,
    names: std::ops::Range<usize>,
) {
    for name in names {
        tab.act(id, rename(&name.to_string()));
        database.normalize(tab);
    }
}

fn texts(document: &Document) -> Vec<&str> {
    document.record.history.log.iter().map(|line| line.text.as_str()).collect()
}

fn erase(tab: &mut Tab, id: &DocumentId) {
    tab.library.set_deleted(id, Some(1));
    purge(&mut tab.library, id);
}

#[test]
fn steps_that_the_store_lost_come_back_from_the_database_and_can_be_undone() {
    let (mut tab, mut database, id) = started();
    let on_disk = copy_of(&tab.store);
    for _ in 0..30 {
        tab.act(&id, hit(UT, 1));
        database.normalize(&mut tab);
    }
    let mut reopened = database.open(&on_disk);
    assert_eq!((reopened.health(&id), reopened.reopen().health(&id)), (10, 10));
    reopened.undo(&id);
    assert_eq!((reopened.health(&id), reopened.names()), (11, vec!["Ann"]));
}

#[test]
fn either_store_is_filled_again_from_the_other() {
    let (mut tab, _, id) = started();
    tab.act(&id, hit(UT, 5));
    let mut wiped = Database::default();
    wiped.connect(&mut Tab {
        library: Library::open_lazily(Box::new(tab.store.clone()), writer()),
        ..tab.reopen()
    });
    assert_eq!(wiped.open(&MemoryStore::default()).reopen().health(&id), 35);
}

#[test]
fn a_blocked_store_puts_nothing_at_risk_once_the_database_has_it() {
    let mut database = Database::default();
    let blocked = || Tab { library: Library::open(Box::new(BlockedStore), writer()), ..Tab::new() };
    let mut tab = blocked();
    let id = tab.create(UT.blank());
    tab.act(&id, hit(UT, 5));
    assert!(tab.library.save_error().is_some());
    database.normalize(&mut tab);
    let mut reopened = blocked();
    database.connect(&mut reopened);
    assert_eq!(
        (tab.library.save_error(), reopened.library.save_error(), reopened.health(&id)),
        (None, None, 35)
    );
}

#[test]
fn play_on_an_old_copy_while_the_database_hangs_loses_neither() {
    let (mut tab, mut database, id) = started();
    let on_disk = copy_of(&tab.store);
    (0..3).for_each(|_| tab.act(&id, hit(UT, 1)));
    database.normalize(&mut tab);
    let mut alone = Tab::on(&on_disk);
    alone.act(&id, hit(UT, 10));

    for _ in 0..2 {
        let tab = database.open(&copy_of(&on_disk));
        let mut left: Vec<_> =
            tab.library.documents().map(|one| tab.health(&one.record.id)).collect();
        left.sort_unstable();
        assert_eq!(
            (tab.names(), tab.health(&id), left),
            (vec!["Ann", "Ann (other version)"], 30, vec![30, 37])
        );
    }
}

#[test]
fn two_versions_each_keep_their_whole_log_even_once_the_other_is_erased() {
    let (mut tab, mut database, id) = started();
    rename_through(&mut tab, &mut database, &id, 0..320);
    let on_disk = copy_of(&tab.store);
    rename_through(&mut tab, &mut database, &id, 320..420);
    let lost = database.whole(&tab, &id);
    let mut alone = Tab::on(&on_disk);
    (500..600).for_each(|name| alone.act(&id, rename(&name.to_string())));
    let latest = database.whole(&alone, &id);

    let mut tab = database.open(&on_disk);
    assert_eq!(texts(&database.whole(&tab, &id)), texts(&latest));
    erase(&mut tab, &id);
    database.normalize(&mut tab);
    let other = tab.library.documents().next().unwrap().record.id.clone();
    assert_eq!(texts(&database.whole(&tab, &other))[..420], texts(&lost));
}

#[test]
fn what_a_tab_of_format_2_goes_on_writing_reaches_the_database() {
    let file: serde_json::Value =
        serde_json::from_str(include_str!("../frozen/v2/death-clock.json")).unwrap();
    let mut old = file["documents"][0].clone();
    let id = DocumentId::from(old["id"].as_str().unwrap());
    let (store, mut database) = (MemoryStore::default(), Database::default());
    for name in ["Ann", "Bea"] {
        old["content"]["Character"]["DeathClock"]["profile"]["name"] = name.into();
        store.write(&key(&id), &old.to_string()).unwrap();
        database.open(&store);
        assert_eq!(database.clone().open(&MemoryStore::default()).names(), [name]);
        assert_eq!(store.read(&key(&id)), Some(old.to_string()));
    }
}

#[test]
fn many_visits_without_the_database_are_only_newer() {
    let (mut tab, mut database, id) = started();
    for _ in 0..20 {
        tab = tab.reopen();
        tab.act(&id, hit(UT, 1));
    }
    database.open(&tab.store);
    let restored = database.open(&MemoryStore::default());
    assert_eq!((restored.names(), restored.health(&id)), (vec!["Ann"], 20));
}

#[test]
fn two_tabs_whose_steps_cross_agree_and_keep_both() {
    let (mut one, mut database, id) = started();
    let mut other = one.reopen();
    one.leave_room(0);
    one.act(&id, hit(UT, 5));
    other.act(&id, hit(UT, 7));
    database.normalize(&mut one);
    database.normalize(&mut other);
    database.connect(&mut one);
    for tab in [&one, &other, &database.open(&one.store)] {
        assert_eq!((tab.names(), tab.health(&id)), (vec!["Ann", "Ann (other version)"], 33));
    }
}

#[test]
fn a_tab_that_slept_through_an_erasure_does_not_write_the_character_back() {
    for store_is_wiped in [false, true] {
        let (mut tab, mut database, id) = started();
        let mut asleep = tab.reopen();
        erase(&mut tab, &id);
        database.normalize(&mut tab);
        if store_is_wiped {
            tab.store.keys().iter().for_each(|key| tab.store.remove(key));
        }
        asleep.send(&id, Command::Character(vec![hit(UT, 1)])).ok();
        database.normalize(&mut asleep);
        assert!(asleep.names().is_empty() && tab.reopen().names().is_empty());
        assert!(database.documents.is_empty());
    }
}

#[test]
fn an_erasure_that_only_one_store_heard_of_holds_in_both() {
    let (mut tab, mut database, id) = started();
    rename_through(&mut tab, &mut database, &id, 0..300);
    let (store_before, mut database_before) = (copy_of(&tab.store), database.clone());
    erase(&mut tab, &id);
    database.normalize(&mut tab);
    assert!(database.open(&store_before).reopen().names().is_empty());
    assert!(
        !database_before.pages.is_empty() && database_before.open(&tab.store).names().is_empty()
    );
    assert!(database_before.documents.is_empty() && database_before.pages.is_empty());
}

#[test]
fn a_backup_brings_back_what_was_erased_and_it_then_stays() {
    let (mut tab, mut database, id) = started();
    let (file, mut asleep) = (tab.backup(), tab.reopen());
    erase(&mut tab, &id);
    tab.import_text(&file, Resolution::KeepMine).unwrap();
    tab.act(&id, hit(UT, 5));
    database.normalize(&mut tab);
    asleep.library.sync_all();
    for tab in [&asleep, &database.open(&tab.store), &database.open(&MemoryStore::default())] {
        assert_eq!((tab.names(), tab.health(&id)), (vec!["Ann"], 35));
    }
}

#[test]
fn a_damaged_text_in_the_store_is_left_alone_and_play_goes_on_from_the_database() {
    let (tab, mut database, id) = started();
    tab.store.write(&key(&id), "{\"vers").unwrap();
    let mut tab = database.open(&tab.store);
    tab.act(&id, hit(UT, 5));
    database.normalize(&mut tab);
    assert_eq!((tab.library.broken().len(), tab.store.read(&key(&id)).unwrap().len()), (1, 6));
    tab.library.purge_unreadable(&id);
    assert_eq!((tab.library.broken().len(), tab.reopen().health(&id)), (0, 35));
}

#[test]
fn a_long_log_is_whole_and_its_document_stays_small() {
    let (mut tab, mut database, id) = started();
    rename_through(&mut tab, &mut database, &id, 0..620);
    let tab = database.open(&tab.store);
    assert!((RECENT_LINES..RECENT_LINES + PAGE_LINES).contains(&tab.log(&id).len()));
    let expected: Vec<_> = (1..620).map(|name| format!("Name: {} → {name}", name - 1)).collect();
    assert_eq!(texts(&database.whole(&tab, &id))[1..], expected);
}

#[test]
fn no_line_leaves_its_document_before_the_database_has_it() {
    let (mut tab, mut database, id) = started();
    (0..400).for_each(|name| tab.act(&id, rename(&name.to_string())));
    // A commit that is never heard of again.
    assert!(tab.library.next_commit().is_some());
    assert_eq!(tab.reopen().log(&id).len(), 400);
    let tab = database.open(&tab.store);
    assert_eq!((tab.reopen().log(&id).len(), texts(&database.whole(&tab, &id)).len()), (200, 400));
}

#[test]
fn typing_stays_one_step_across_the_end_of_a_page() {
    let (mut tab, mut database, id) = started();
    rename_through(&mut tab, &mut database, &id, 1..RECENT_LINES + PAGE_LINES);
    for typed in ["B", "Be", "Bea"] {
        tab.library
            .perform(&id, &Command::Character(vec![rename(typed)]), Some(1), &stamp())
            .unwrap();
        database.normalize(&mut tab);
    }
    let whole = database.whole(&tab, &id);
    assert_eq!(texts(&whole)[248..], ["Name: 248 → 249", "Name: 249 → Bea"]);
}

#[test]
fn a_backup_brings_back_the_lines_of_a_database_that_was_wiped_and_doubles_none() {
    let (mut tab, mut database, id) = started();
    rename_through(&mut tab, &mut database, &id, 0..400);
    let file = backup(&[database.whole(&tab, &id)], &[]).unwrap();
    rename_through(&mut tab, &mut database, &id, 400..420);
    let expected = database.whole(&tab, &id);
    for mut database in [database.clone(), Database::default()] {
        let mut tab = database.open(&copy_of(&tab.store));
        let archives = [(id.clone(), database.archive(tab.doc(&id)))].into();
        let incoming = read_file(file.as_bytes()).unwrap();
        import::apply(&mut tab.library, &incoming, &[Resolution::Replace], &archives, &stamp())
            .unwrap();
        database.normalize(&mut tab);
        assert_eq!(
            texts(&database.whole(&tab, &id)),
            [texts(&expected), vec!["Replaced by an imported copy"]].concat()
        );
    }
}

#[test]
fn a_library_larger_than_the_store_restores_opens_and_plays() {
    let mut crowd: Vec<_> = (0..30).map(|_| document(DC.ready_made())).collect();
    crowd[29].record.history.log =
        (0..5_000).map(|n| Line::plain(0, n.to_string()).into()).collect();
    let (mut tab, mut database) = (Tab::new(), Database::default());
    tab.leave_room(20_000);
    let ids = tab.import_text(&backup(&crowd, &[]).unwrap(), Resolution::KeepMine).unwrap();
    database.normalize(&mut tab);
    assert!(tab.reopen().names().len() < 10);

    let mut tab = database.open(&tab.store);
    assert_eq!(ids.iter().map(|id| database.whole(&tab, id)).collect::<Vec<_>>(), crowd);
    tab.act(&ids[29], hit(DC, 3));
    database.normalize(&mut tab);
    assert_eq!((database.open(&tab.store).health(&ids[29]), tab.library.save_error()), (11, None));
}
