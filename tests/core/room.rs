//! Storage that is filling up: the warning, the history that makes room, and what is refused.

use mettle::play::DocumentId;
use mettle::rules::CommonField;
use mettle::rules::Section;
use mettle::save::{Resolution, Store, StoreError, export};

use crate::support::*;

const MARK: &str = "Older history was dropped to make room";

/// Ann and then Bo, each with 12 steps.
fn played() -> (Tab, [DocumentId; 2]) {
    let mut tab = Tab::new();
    let ids = pair(UT).map(|character| tab.create(character));
    for id in &ids {
        (0..12).for_each(|_| tab.act(id, hit(UT, 1)));
    }
    (tab, ids)
}

#[test]
fn f37_the_warning_comes_at_four_fifths_and_counts_other_sites() {
    let (tab, _) = played();
    tab.store.quota.set(Some(1_000_000));
    for (theirs, warned) in [(700_000, false), (790_000, true)] {
        tab.store.write("another-site", &"x".repeat(theirs)).unwrap();
        assert_eq!(tab.library.usage().is_nearly_full(), warned);
    }
}

#[test]
fn f37_what_takes_the_space_is_listed_largest_first() {
    let (mut tab, [_, bo]) = played();
    tab.act(&bo, hit(UT, 1));
    let shares = tab.library.shares();
    assert_eq!(
        shares.iter().map(|s| s.document.record.content.name()).collect::<Vec<_>>(),
        ["Bo", "Ann"]
    );
    assert_eq!(shares.iter().map(|share| share.size).sum::<usize>(), tab.store.used());
    assert!(shares[0].history > shares[1].history && shares[0].history < shares[0].size);
}

#[test]
fn f37_the_player_is_told_whose_history_went_and_the_log_says_so_too() {
    let (mut tab, [ann, bo]) = played();
    tab.fill(0);
    tab.act(&bo, hit(UT, 1));
    assert_eq!(tab.library.take_shortened(), ["Ann"]);
    assert!(tab.library.take_shortened().is_empty());
    let tab = tab.reopen();
    assert_eq!((tab.log(&ann)[0], tab.log(&bo).len()), (MARK, 13));
}

#[test]
fn f37_the_newest_step_of_each_can_always_be_undone() {
    let (mut tab, [ann, bo]) = played();
    tab.fill(0);
    for left in (1..28).rev() {
        tab.act(&bo, hit(UT, 1));
        let mut reloaded = tab.reopen();
        assert_eq!((tab.library.fault(), reloaded.health(&bo)), (None, left));
        reloaded.store.quota.set(Some(0));
        for (id, stamina) in [(&bo, left + 1), (&ann, 29)] {
            reloaded.undo(id);
            assert_eq!(reloaded.health(id), stamina);
        }
        tab.fill(0);
    }
}

#[test]
fn f37_history_can_be_dropped_by_hand() {
    let (mut tab, [ann, bo]) = played();
    let before = tab.store.used();
    tab.library.drop_history(&ann);
    let tab = tab.reopen();
    assert!(tab.store.used() < before - 2_000);
    assert_eq!(tab.log(&ann), [MARK, "Took 1 damage. Stamina 29 → 28"]);
    assert_eq!([&ann, &bo].map(|id| tab.doc(id).record.history.undo.len()), [1, 12]);
}

#[test]
fn f37_f38_an_import_that_does_not_fit_is_refused_and_costs_nobody_their_history() {
    let (mut tab, [ann, _]) = played();
    let mut longer = tab.reopen();
    longer.store.quota.set(Some(0));
    longer.act(&ann, set(Section::Notes, CommonField::Notes, &"long ".repeat(200)));
    let crowd: Vec<_> = (0..30).map(|_| document(DC.blank())).collect();
    let files = [export(&[longer.doc(&ann)]), export(&crowd.iter().collect::<Vec<_>>())];

    for (file, room) in files.into_iter().zip([100, 20_000]) {
        tab.fill(room);
        let before = (dump(&tab.store), tab.doc(&ann).clone());
        let refusal = tab.import_text(&file.unwrap(), Resolution::Replace).unwrap_err();
        assert_eq!(refusal.to_string(), "It does not fit in this browser's storage.");
        assert_eq!((dump(&tab.store), tab.doc(&ann).clone()), before);
        assert_eq!((tab.names(), tab.library.fault()), (vec!["Ann", "Bo"], None));
    }
}

#[test]
fn f38_one_failed_save_does_not_block_another() {
    let (mut tab, [ann, bo]) = played();
    tab.fill(1_000);
    tab.act(&ann, set(Section::Notes, CommonField::Notes, &"long ".repeat(4_000)));
    tab.act(&bo, rename("Bea"));
    let cy = tab.create(named(DC.quick_foe(), "Cy"));
    assert_eq!(tab.library.fault(), Some(StoreError::Full));
    assert_eq!(tab.library.unsaved().map(|d| &d.record.id).collect::<Vec<_>>(), [&ann]);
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
    assert_eq!(mettle::save::Document::from_text(&text).unwrap().record.history.recent, 1);
}
