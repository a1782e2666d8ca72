//! Storage that is filling up: the warning, and what still gets saved.

use mettle::form::{CommonField, Section};
use mettle::id::DocumentId;
use mettle::save::library::{StoreError, TextStore};

use crate::support::*;

/// Ann and then Bo, each with 12 steps.
fn played() -> (Tab, [DocumentId; 2]) {
    let mut tab = Tab::new();
    let ids = ann_and_bo(UT).map(|character| tab.create(character));
    for id in &ids {
        (0..12).for_each(|_| tab.act(id, hit(UT, 1)));
    }
    (tab, ids)
}

#[test]
fn the_warning_comes_at_four_fifths_and_counts_other_sites() {
    let (tab, _) = played();
    tab.store.quota.set(Some(1_000_000));
    for (theirs, warned) in [(700_000, false), (790_000, true)] {
        tab.store.write("another-site", &"x".repeat(theirs)).unwrap();
        assert_eq!(tab.library.usage().is_nearly_full(), warned);
    }
}

#[test]
fn what_takes_the_space_is_listed_largest_first() {
    let (mut tab, [_, bo]) = played();
    tab.act(&bo, hit(UT, 1));
    let shares = tab.library.sizes();
    assert_eq!(
        shares.iter().map(|s| s.document.record.content.name()).collect::<Vec<_>>(),
        ["Bo", "Ann"]
    );
    assert_eq!(shares.iter().map(|share| share.size).sum::<usize>(), tab.store.used());
}

#[test]
fn one_failed_save_does_not_block_another() {
    let (mut tab, [ann, bo]) = played();
    tab.leave_room(4_000);
    tab.act(&ann, set(Section::Notes, CommonField::Notes, &"long ".repeat(4_000)));
    tab.act(&bo, rename("Bea"));
    let cy = tab.create(named(DC.quick_foe(), "Cy"));
    assert_eq!(tab.library.save_error(), Some(StoreError::Full));
    assert_eq!(tab.library.failed_saves().map(|d| &d.record.id).collect::<Vec<_>>(), [&ann]);
    assert_eq!(tab.reopen().names(), ["Ann", "Bea", "Cy"]);

    tab.store.quota.set(None);
    tab.act(&cy, hit(DC, 1));
    assert_eq!(tab.reopen().character(&ann).profile().notes.len(), 19_999);
}

#[test]
fn a_stored_count_of_recent_lines_is_no_more_than_the_log_has() {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    tab.act(&id, hit(UT, 1));
    let text =
        tab.doc(&id).to_text().replace(r#""recent":1"#, &format!(r#""recent":{}"#, usize::MAX));
    assert_eq!(mettle::save::format::Document::from_text(&text).unwrap().record.history.recent, 1);
}
