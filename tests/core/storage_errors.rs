//! Storage that is full, and documents that cannot be read.

use mettle::form::CommonField;
use mettle::history::Command;
use mettle::id::SeatId;
use mettle::save::format::{LoadError, export, read_file};
use mettle::save::import::Resolution;
use mettle::save::library::{StoreError, TextStore};

use crate::support::*;

#[test]
fn with_no_room_and_no_database_the_old_save_is_intact_and_play_goes_on() {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    tab.act(&id, hit(UT, 1));
    tab.leave_room(0);
    let before = dump(&tab.store);
    tab.act(&id, set(mettle::form::Section::Notes, CommonField::Notes, &"long ".repeat(500)));
    tab.act(&id, hit(UT, 4));
    assert_eq!((tab.library.save_error(), dump(&tab.store)), (Some(StoreError::Full), before));

    let exported =
        read_file(export(&[tab.doc(&id)]).unwrap().as_bytes()).unwrap().documents.remove(0);
    assert_eq!(exported.record.content.character().unwrap().ut().stamina, 35);
    assert_eq!(exported.record.history.undo.len(), 3);

    tab.store.quota.set(None);
    tab.library.flush();
    assert_eq!((tab.library.save_error(), tab.reopen().health(&id)), (None, 35));
}

#[test]
fn an_area_hit_is_saved_whole_or_not_at_all_wherever_storage_fills() {
    let mut outcomes = Vec::new();
    for room in (0..4_000).step_by(200) {
        let mut tab = Tab::new();
        let (encounter, ids) = tab.party(ann_and_bo(DC));
        let before = dump(&tab.store);
        tab.leave_room(room);
        let gains = DC.blank().catalogue().into_iter().take(2).map(|(_, c)| c.gain());
        let actions: Vec<_> = gains.chain([hit(DC, 3)]).collect();
        let step = vec![(SeatId(1), actions.clone()), (SeatId(2), actions)];
        tab.run(&encounter, mettle::encounter::Action::ForSeats(step));
        assert_eq!(ids.each_ref().map(|id| tab.health(id)), [7, 7]);
        match tab.library.save_error() {
            Some(_) => assert_eq!(dump(&tab.store), before),
            None => assert_eq!(ids.each_ref().map(|id| tab.reopen().health(id)), [7, 7]),
        }
        outcomes.push(tab.library.save_error());
    }
    outcomes.dedup();
    assert_eq!(outcomes, [Some(StoreError::Full), None]);
}

#[test]
fn a_document_that_cannot_be_read_is_listed_and_never_overwritten() {
    let original = document(named(UT.blank(), "Ann"));
    let (id, text) = (&original.record.id, original.to_text());
    for (stored, error) in [
        (text[..99].to_owned(), LoadError::CutShort),
        (text.replace(r#""version":3"#, r#""version":4"#), LoadError::TooNew(4)),
        (text.replace(id.as_str(), "other"), LoadError::WrongKey),
    ] {
        let mut tab = Tab::new();
        let bo = tab.create(named(UT.blank(), "Bo"));
        tab.store.write(&key(id), &stored).unwrap();
        let mut tab = tab.reopen();
        assert_eq!(tab.names(), ["Bo"]);
        assert_eq!(
            (&*tab.library.broken()[0].text, &tab.library.broken()[0].error),
            (&*stored, &error)
        );

        assert!(tab.send(id, Command::Character(vec![hit(UT, 1)])).is_err());
        tab.import(&[(original.clone(), Resolution::Replace)]);
        tab.leave_room(0);
        tab.act(&bo, rename(&"long".repeat(50)));
        assert_eq!(tab.store.read(&key(id)), Some(stored));
        assert_eq!(tab.reopen().names(), ["Ann", "Bo"]);
    }
}

#[test]
fn a_document_that_a_newer_build_rewrites_is_left_alone_and_ours_is_set_aside() {
    let mut tab = Tab::new();
    let id = tab.create(named(UT.blank(), "Ann"));
    tab.store.write(&key(&id), r#"{"version":4}"#).unwrap();
    assert!(tab.send(&id, Command::Character(vec![hit(UT, 1)])).is_err());
    assert_eq!(tab.store.read(&key(&id)).unwrap(), r#"{"version":4}"#);
    assert_eq!(tab.reopen().names(), ["Ann (other version)"]);
}

#[test]
fn unreadable_history_never_blocks_a_sheet() {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    tab.act(&id, hit(UT, 5));
    let text = tab.doc(&id).to_text();

    tab.store.write(&key(&id), &text.replace(r#""log""#, r#""lag""#)).unwrap();
    assert_eq!(
        tab.reopen().doc(&id).record.history.log[0].text,
        "Earlier history could not be read"
    );

    tab.store.write(&key(&id), &text.replace("/stamina\",40", "/stamina\",-1")).unwrap();
    assert_eq!(
        tab.reopen().send(&id, Command::Undo).unwrap_err().to_string(),
        "Cannot undo: that step is damaged."
    );
    assert_eq!(tab.reopen().health(&id), 35);
}
