//! Taking in documents that may already be here.

use mettle::form::{CommonField, Section};
use mettle::history::{Command, Line};
use mettle::id::SeatId;
use mettle::save::format::{Document, export, export_to_share};
use mettle::save::import::{
    self, ImportMatch, Imported, Outcome, Resolution, Verdict, differences, import_report,
};

use crate::support::*;

/// A tab whose Ann has 35 stamina, and an older copy of her with 40.
fn with_older_copy() -> (Tab, Document) {
    let mut tab = Tab::new();
    let id = tab.create(named(UT.blank(), "Ann"));
    let older = tab.doc(&id).clone();
    assert_eq!(import::find_match(&tab.library, &older), ImportMatch::Same(older.clone().into()));
    tab.act(&id, hit(UT, 5));
    (tab, older)
}

#[test]
fn a_shared_character_is_a_copy_until_it_is_played_on_its_own_sheet() {
    let (mut tab, incoming) = (Tab::new(), document(DC.ready_made()));
    assert_eq!(import::find_match(&tab.library, &incoming), ImportMatch::New);
    tab.import(&[(incoming.clone(), Resolution::KeepMine)]);
    assert_eq!(tab.reopen().doc(&incoming.record.id).original_played_at, Some(incoming.played_at));
    tab.act(&incoming.record.id, hit(DC, 1));
    assert_eq!(tab.reopen().doc(&incoming.record.id).original_played_at, None);
}

#[test]
fn an_older_copy_is_shown_beside_mine_and_keeping_mine_writes_nothing() {
    let (mut tab, older) = with_older_copy();
    let before = dump(&tab.store);
    assert_eq!(
        import::find_match(&tab.library, &older),
        ImportMatch::Differs(tab.doc(&older.record.id).clone().into())
    );
    tab.import(&[(older, Resolution::KeepMine)]);
    assert_eq!(dump(&tab.store), before);
}

#[test]
fn replacing_mine_can_be_undone() {
    let (mut tab, older) = with_older_copy();
    let id = tab.import(&[(older, Resolution::Replace)]).remove(0);
    assert_eq!(tab.reopen().health(&id), 40);
    tab.send(&id, Command::Undo).unwrap();
    assert_eq!(tab.health(&id), 35);
}

#[test]
fn keeping_both_makes_a_named_copy() {
    let (mut tab, older) = with_older_copy();
    let copy = tab.import(&[(older.clone(), Resolution::KeepBoth)]).remove(0);
    let tab = tab.reopen();
    assert_eq!(tab.names(), ["Ann", "Ann (copy)"]);
    assert_eq!([tab.health(&older.record.id), tab.health(&copy)], [35, 40]);
}

#[test]
fn importing_a_deleted_character_brings_it_back() {
    let (mut tab, older) = with_older_copy();
    let same = tab.doc(&older.record.id).clone();
    tab.library.set_deleted(&same.record.id, Some(1));
    tab.import(&[(same, Resolution::KeepMine)]);
    assert_eq!(tab.reopen().doc(&older.record.id).record.deleted, None);
}

#[test]
fn a_copied_encounter_seats_the_copied_characters() {
    let mut tab = Tab::new();
    let (encounter, [ann]) = tab.party([DC.blank()]);
    let backup = [&encounter, &ann].map(|id| (tab.doc(id).clone(), Resolution::KeepBoth));
    tab.run(&encounter, mettle::encounter::Action::Next(SeatId(1)));
    let ids = tab.import(&backup);
    assert_eq!(tab.state(&ids[0]).encounter.seat_of(&ids[1]), Some(SeatId(1)));
    assert_eq!(tab.state(&encounter).encounter.seat_of(&ann), Some(SeatId(1)));
}

#[test]
fn an_encounter_that_does_not_differ_is_left_as_it_is() {
    let mut tab = Tab::new();
    let (encounter, [ann]) = tab.party([DC.blank()]);
    let backup = [(&encounter, Resolution::Replace), (&ann, Resolution::KeepBoth)]
        .map(|(id, resolution)| (tab.doc(id).clone(), resolution));
    tab.act(&ann, hit(DC, 1));
    tab.import(&backup);
    assert_eq!(tab.state(&encounter).encounter.seat_of(&ann), Some(SeatId(1)));
}

#[test]
fn replacing_mine_with_a_backup_brings_its_log_and_is_no_copy() {
    let (mut laptop, mut phone) = (Tab::new(), Tab::new());
    let id = laptop.create(UT.blank());
    laptop.act(&id, hit(UT, 9));
    phone.import_text(&laptop.backup(), Resolution::KeepMine).unwrap();
    phone.act(&id, rename("Ann"));
    (1..=6).for_each(|amount| laptop.act(&id, hit(UT, amount)));
    phone.import_text(&laptop.backup(), Resolution::Replace).unwrap();

    let (mut phone, theirs) = (phone.reopen(), laptop.log(&id));
    let merged =
        [&theirs[..1], &["Name: unset → Ann"], &theirs[1..], &["Replaced by an imported copy"]];
    assert_eq!(phone.log(&id), merged.concat());
    assert_eq!(
        (phone.doc(&id).played_at, phone.doc(&id).original_played_at),
        (laptop.doc(&id).played_at, None)
    );
    phone.undo(&id);
    assert_eq!((phone.health(&id), phone.names()), (31, vec!["Ann"]));
}

#[test]
fn a_sheet_that_is_the_same_still_brings_its_longer_log() {
    let (mut laptop, mut phone) = (Tab::new(), Tab::new());
    let id = laptop.create(DC.blank());
    laptop.act(&id, hit(DC, 2));
    phone.import_text(&laptop.backup(), Resolution::KeepMine).unwrap();
    laptop.act(&id, hit(DC, 3));
    laptop.act(&id, heal(DC, 3));
    phone.import_text(&laptop.backup(), Resolution::KeepMine).unwrap();
    assert_eq!(phone.log(&id), laptop.log(&id));
}

#[test]
fn age_is_that_of_the_last_play_and_not_of_the_import() {
    let (mut player, mut gm) = (Tab::new(), Tab::new());
    let id = player.create(UT.blank());
    let links = [1, 2, 3].map(|amount| {
        player.act(&id, hit(UT, amount));
        format!("#/share/{}", share_code(player.doc(&id)).unwrap())
    });
    for link in &links[..2] {
        gm.import_text(link, Resolution::Replace).unwrap();
    }
    let mine = gm.doc(&id);
    assert!(mine.played_at < player.doc(&id).played_at);
    assert_eq!((gm.health(&id), mine.original_played_at), (37, Some(mine.played_at)));
}

#[test]
fn only_a_file_that_was_made_for_others_is_a_copy() {
    let mut source = Tab::new();
    let [ann, _] = ann_and_bo(UT).map(|character| source.create(character));
    for (file, is_copy) in [
        (export_to_share(&[source.doc(&ann)]).unwrap(), true),
        (export(&[source.doc(&ann)]).unwrap(), false),
        (source.backup(), false),
    ] {
        let mut tab = Tab::new();
        tab.import_text(&file, Resolution::KeepMine).unwrap();
        assert_eq!(tab.doc(&ann).original_played_at.is_some(), is_copy);
    }
}

#[test]
fn the_differences_are_listed() {
    let mut tab = Tab::new();
    let (encounter, [id]) = tab.party([DC.ready_made()]);
    let [mine, my_encounter] = [&id, &encounter].map(|id| tab.doc(id).record.content.clone());
    tab.act(&id, set(Section::Notes, CommonField::Notes, "Owes Tam."));
    assert_eq!(
        differences(&mine, &tab.doc(&id).record.content),
        ["Notes: the text differs (51 → 9 characters)"]
    );

    tab.act(&id, hit(DC, 3));
    let [first, second] = [0, 1].map(|index| tab.character(&id).entry(Section::Items, index));
    tab.act(&id, set_in(Section::Items, first, CommonField::Quantity, "1"));
    tab.act(&id, mettle::games::Action::Edit(mettle::form::Edit::Remove(Section::Items, second)));
    let listed = differences(&mine, &tab.doc(&id).record.content);
    assert_eq!(listed[..3], ["HP: 14 → 11", "Torches, Quantity: 2 → 1", "Only mine has Bedroll"]);

    tab.run(&encounter, mettle::encounter::Action::SeatName("Cy".into()));
    assert_eq!(
        differences(&my_encounter, &tab.doc(&encounter).record.content),
        ["Only this copy has Cy"]
    );
}

#[test]
fn a_copy_that_loses_its_undo_steps_says_so() {
    let (mut tab, _) = with_older_copy();
    let hurt = (**tab.library.documents().next().unwrap()).clone();
    tab.act(&hurt.record.id, hit(UT, 1));
    let copy = tab.import(&[(hurt, Resolution::KeepBoth)]).remove(0);
    assert_eq!(tab.log(&copy)[1], "Steps from before this copy cannot be undone");
}

#[test]
fn syncing_again_and_again_logs_each_step_once() {
    let (mut laptop, mut phone) = (Tab::new(), Tab::new());
    let id = laptop.create(UT.blank());
    for amount in 1..=4 {
        laptop.act(&id, hit(UT, amount));
        for _ in 0..2 {
            phone.import_text(&laptop.backup(), Resolution::Replace).unwrap();
        }
    }
    let (replacements, hits): (Vec<_>, Vec<_>) =
        phone.log(&id).into_iter().partition(|line| line.starts_with("Replaced"));
    assert_eq!((replacements.len(), hits), (3, laptop.log(&id)));
}

#[test]
fn an_older_copy_of_a_full_log_adds_no_line_and_drops_none() {
    let mut tab = Tab::new();
    let id = tab.create(DC.quick_foe());
    (0..200).for_each(|n| tab.act(&id, rename(&n.to_string())));
    let older = tab.backup();
    (1..=3).for_each(|amount| tab.act(&id, hit(DC, amount)));
    let mine = tab.log(&id).join("|");
    tab.import_text(&older, Resolution::Replace).unwrap();
    assert_eq!(tab.log(&id).join("|"), mine + "|Replaced by an imported copy");
}

#[test]
fn an_import_does_what_its_preview_said_wherever_the_two_copies_are() {
    use Resolution::{KeepBoth, KeepMine, LeaveOut, Replace};
    // Whether mine is in the bin, whether theirs is, the choice, and then each stamina with its place.
    for (mine_deleted, theirs_deleted, choice, expected) in [
        (true, true, Replace, &[(40, true)][..]),
        (true, false, Replace, &[(40, false)]),
        (false, true, Replace, &[(40, false)]),
        (false, true, KeepBoth, &[(35, false), (40, false)]),
        (true, false, KeepBoth, &[(35, true), (40, false)]),
        (true, false, KeepMine, &[(35, true)]),
        (false, false, LeaveOut, &[(35, false)]),
    ] {
        let (mut tab, mut theirs) = with_older_copy();
        tab.library.set_deleted(&theirs.record.id, mine_deleted.then_some(1));
        theirs.record.deleted = theirs_deleted.then_some(2);
        let promised = import::outcome(&tab.library, &theirs, choice);
        let id = tab.import(&[(theirs, choice)]).remove(0);

        let tab = tab.reopen();
        let index = |one: &Document| (tab.health(&one.record.id), one.record.deleted.is_some());
        let mut found: Vec<_> = tab.library.documents().map(|one| index(one)).collect();
        found.sort_unstable();
        assert_eq!(found, expected, "{choice:?}");
        assert_eq!(promised.in_bin, index(tab.doc(&id)).1, "{choice:?}");
    }
}

#[test]
fn the_report_says_what_was_done_and_where_things_are() {
    let imported = [
        ("Ann", Verdict::Added, false, false),
        ("Bo", Verdict::KeptMine, true, false),
        ("Rat", Verdict::Added, false, true),
    ]
    .map(|(name, verdict, in_bin, in_bestiary)| Imported {
        name: name.into(),
        outcome: Outcome { verdict, in_bin },
        in_bestiary,
    });
    assert_eq!(
        import_report(&imported),
        "Added: Ann, Rat. Kept yours: Bo. Under Deleted: Bo. In the bestiary: Rat."
    );
}

#[test]
fn a_copy_that_was_kept_beside_mine_is_already_here_the_second_time() {
    let (mut tab, older) = with_older_copy();
    let chosen = [(older.clone(), Resolution::KeepBoth)];
    let copy = tab.import(&chosen);
    assert_eq!(
        import::outcome(&tab.library, &older, Resolution::KeepBoth).promise(),
        "Already here"
    );
    assert_eq!((tab.import(&chosen), tab.names()), (copy, vec!["Ann", "Ann (copy)"]));
}

#[test]
fn only_what_is_picked_is_taken() {
    let mut tab = Tab::new();
    let [ann, bo] = ann_and_bo(UT).map(document);
    tab.import(&[(ann, Resolution::LeaveOut), (bo, Resolution::KeepMine)]);
    assert_eq!(tab.reopen().names(), ["Bo"]);
}

#[test]
fn lines_from_before_a_log_begins_go_before_it() {
    let with_lines = |mut document: Document, times: std::ops::Range<i64>| {
        let line = |at: i64| Line { at: Some(at), ..Line::plain(0, at.to_string()) }.into();
        document.record.history.log = times.map(line).collect();
        [(document, Resolution::KeepMine)]
    };
    let (mut tab, ann) = (Tab::new(), document(UT.blank()));
    for times in [4..6, 1..3, 8..10] {
        tab.import(&with_lines(ann.clone(), times));
    }
    assert_eq!(tab.log(&ann.record.id), ["1", "2", "4", "5", "8", "9"]);
}
