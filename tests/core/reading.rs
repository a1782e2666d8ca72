//! A library that reads a document only when it is needed.

use mettle::encounter;
use mettle::id::{DocumentId, SeatId};
use mettle::save::format::read_file;
use mettle::save::library::TextStore;

use crate::support::*;

/// Ann and Bo in an encounter, and Cy, who is not. Returns the encounter's id, and then theirs.
fn stored() -> (Tab, DocumentId, [DocumentId; 3]) {
    let mut tab = Tab::new();
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| named(UT.ready_made(), name));
    let (encounter, [ann, bo]) = tab.party([ann, bo]);
    let cy = tab.create(cy);
    (tab, encounter, [ann, bo, cy])
}

#[test]
fn a_sheet_reads_only_itself_and_an_encounter_only_its_party() {
    let (tab, encounter, [.., cy]) = stored();
    let mut sheet = tab.reopen_at(&cy);
    sheet.act(&cy, hit(UT, 3));
    sheet.library.sync_again();
    assert_eq!(sheet.names(), ["Cy"]);
    assert_eq!(tab.reopen_at(&encounter).names(), ["Ann", "Bo", "New encounter"]);
    sheet.library.load_rest();
    assert_eq!(sheet.names(), tab.names());
}

#[test]
fn a_backup_holds_what_has_not_been_read() {
    let (tab, _, [.., cy]) = stored();
    let backup = tab.reopen_at(&cy).backup();
    assert_eq!(read_file(backup.as_bytes()).unwrap().documents.len(), 4);
}

#[test]
fn someone_is_read_when_undo_or_another_tab_seats_them() {
    let (mut other, encounter, [.., cy]) = stored();
    other.run(&encounter, encounter::Action::Unseat(vec![SeatId(1)]));
    let mut tab = other.reopen_at(&encounter);
    tab.undo(&encounter);
    assert_eq!(tab.state(&encounter).saved_characters.len(), 2);

    let character = other.character(&cy);
    other.run(&encounter, encounter::Action::SeatSaved { id: cy, character });
    tab.library.sync_key(&key(&encounter));
    assert_eq!(tab.state(&encounter).saved_characters.len(), 3);
}

#[test]
fn what_was_read_one_by_one_is_stored_again_after_a_wipe() {
    let (tab, _, [.., cy]) = stored();
    let mut sheet = tab.reopen_at(&cy);
    let reads = std::iter::repeat_with(|| sheet.library.load_next());
    assert_eq!(reads.take_while(|&is_more| is_more).count(), 3);
    for key in tab.store.keys() {
        tab.store.remove(&key);
    }
    assert!(sheet.library.sync_again());
    sheet.library.flush();
    assert_eq!(tab.reopen().names(), tab.names());
}
