//! Steps that an encounter shares with its saved characters.

use mettle::encounter::{Action, EncounterField, EncounterSection, Roller};
use mettle::form::{Edit, FieldInput};
use mettle::history::Command::{Redo, Undo};
use mettle::id::SeatId;
use mettle::save::purge;

use crate::support::*;

#[test]
fn an_area_hit_is_logged_everywhere_and_undone_as_one_from_anywhere() {
    let mut tab = Tab::new();
    let (encounter, [ann, bo]) = tab.party(ann_and_bo(UT));
    tab.run(&encounter, for_seats(&[1, 2], hit(UT, 5)));
    let mut tab = tab.reopen();
    assert_eq!(
        tab.doc(&encounter).record.history.latest()[1].text,
        "Bo: Took 5 damage. Stamina 40 → 35"
    );
    assert_eq!(tab.doc(&bo).record.history.latest()[0].text, "Took 5 damage. Stamina 40 → 35");
    for (id, command, stamina) in [(&encounter, Undo, 40), (&ann, Redo, 35), (&bo, Undo, 40)] {
        tab.send(id, command).unwrap();
        assert_eq!([tab.health(&ann), tab.health(&bo)], [stamina; 2]);
    }
}

#[test]
fn undo_says_who_has_changed_since_and_erases_nothing() {
    let mut tab = Tab::new();
    let (encounter, [ann, bo]) = tab.party(ann_and_bo(UT));
    tab.run(&encounter, for_seats(&[1, 2], hit(UT, 5)));
    tab.act(&bo, heal(UT, 1));
    let before = stored(&tab.store);
    let refusal = tab.send(&encounter, Undo).unwrap_err().to_string();
    assert_eq!(refusal, "Cannot undo “Hit: 2 targets”: Bo has changed since.");
    assert_eq!(stored(&tab.store), before);
    tab.send(&bo, Undo).unwrap();
    tab.send(&encounter, Undo).unwrap();
    assert_eq!([tab.health(&ann), tab.health(&bo)], [40, 40]);
}

#[test]
fn a_roll_answered_on_the_characters_own_sheet_is_the_encounters_step() {
    let mut tab = Tab::new();
    let (encounter, [ann, _]) = tab.party(ann_and_bo(UT));
    tab.run(&encounter, for_seats(&[1], hit(UT, 45)));
    let before = tab.state(&encounter);
    tab.run(&encounter, Action::Next(SeatId(1)));
    tab.act(&ann, faces(&[1, 1]));
    assert_eq!(tab.state(&encounter).character(SeatId(1)).unwrap().condition_labels(), ["Prone"]);
    tab.undo(&encounter);
    assert_eq!(tab.character(&ann).prompt_title(), "Capacity save");
    tab.undo(&encounter);
    assert_eq!(tab.state(&encounter), before);
}

#[test]
fn a_character_deleted_mid_fight_is_skipped_until_brought_back() {
    let mut tab = Tab::new();
    let (encounter, [ann, _]) = tab.party(ann_and_bo(DC));
    tab.run(&encounter, Action::Next(SeatId(1)));
    tab.library.set_deleted(&ann, Some(1));
    tab.run(&encounter, Action::Next(SeatId(2)));
    let state = tab.state(&encounter);
    assert_eq!(
        (state.name(SeatId(1)), state.character(SeatId(1)), state.up_next()),
        ("Ann".into(), None, vec![SeatId(2)])
    );
    tab.library.set_deleted(&ann, None);
    assert_eq!(tab.state(&encounter).up_next(), [SeatId(1)]);
}

#[test]
fn a_step_can_be_undone_after_one_of_its_characters_is_erased() {
    let mut tab = Tab::new();
    let (encounter, [ann, bo]) = tab.party(ann_and_bo(DC));
    tab.run(&encounter, for_seats(&[1, 2], hit(DC, 5)));
    tab.library.set_deleted(&ann, Some(1));
    purge(&mut tab.library, &ann);
    tab.send(&encounter, Undo).unwrap();
    assert_eq!((tab.health(&bo), tab.reopen().names()), (10, vec!["Bo", "New encounter"]));
}

#[test]
fn undo_takes_back_one_survival_save_at_a_time() {
    let mut tab = Tab::new();
    let (encounter, _) = tab.party([(); 3].map(|()| UT.blank()));
    tab.run(&encounter, for_seats(&[1, 2, 3], hit(UT, 50)));
    tab.run(&encounter, Action::EndBattle);
    (1..=3).for_each(|seat| tab.run(&encounter, for_seats(&[seat], faces(&[1, 1]))));
    tab.undo(&encounter);
    let state = tab.state(&encounter);
    assert_eq!(state.due().unwrap().0, Roller::Seat(SeatId(3)));
    assert_eq!(
        [1, 2, 3].map(|seat| state.character(SeatId(seat)).unwrap().is_dead()),
        [true, true, false]
    );
}

#[test]
fn a_roll_that_an_encounter_opened_leaves_no_trace_wherever_it_is_cancelled() {
    let mut tab = Tab::new();
    let (encounter, [_, bo]) = tab.party(ann_and_bo(UT));
    tab.run(&encounter, Action::SeatFoes(UT.quick_foe(), 1));
    tab.run(&encounter, for_seats(&[1, 2], hit(UT, 45)));
    tab.run(&encounter, for_seats(&[1, 2], heal(UT, 1)));
    tab.undo(&encounter);
    let before = stored(&tab.store);

    tab.run(&encounter, Action::CallInitiative);
    tab.run(&encounter, Action::Initiative(mettle::rules::rolls::Answer::Waive));
    assert_eq!(stored(&tab.store), before);
    tab.run(&encounter, crate::fight::aid(2, 1));
    tab.run(&encounter, for_seats(&[2], CANCEL));
    assert_eq!(stored(&tab.store), before);
    tab.run(&encounter, crate::fight::aid(2, 1));
    tab.act(&bo, CANCEL);
    assert_eq!(stored(&tab.store), before);
}

#[test]
fn a_player_can_undo_their_own_answer_after_someone_else_has_made_theirs() {
    let mut tab = Tab::new();
    let (encounter, [ann, bo]) = tab.party(ann_and_bo(UT));
    tab.run(&encounter, for_seats(&[1, 2], hit(UT, 50)));
    tab.run(&encounter, Action::EndBattle);
    for id in [&ann, &bo] {
        tab.act(id, faces(&[1, 1]));
    }
    tab.undo(&ann);
    assert_eq!(tab.character(&ann).prompt_title(), "Survival save");
    assert!(tab.character(&bo).is_dead());
    (0..3).for_each(|_| tab.undo(&encounter));
    assert_eq!([tab.health(&ann), tab.health(&bo)], [40, 40]);
}

#[test]
fn a_mere_roll_on_someones_sheet_does_not_block_the_encounters_undo() {
    let mut tab = Tab::new();
    let (encounter, [ann, bo]) = tab.party(ann_and_bo(UT));
    tab.run(&encounter, for_seats(&[1, 2], hit(UT, 5)));
    tab.act(
        &ann,
        mettle::games::Action::FreeRoll(
            "1d6".parse().unwrap(),
            mettle::rules::rolls::Answer::Sum(3),
        ),
    );
    for (command, stamina) in [(Undo, 40), (Redo, 35)] {
        tab.send(&encounter, command).unwrap();
        assert_eq!([tab.health(&ann), tab.health(&bo)], [stamina; 2]);
    }
}

#[test]
fn undoing_a_change_to_a_foes_seat_keeps_the_foe() {
    let mut tab = Tab::new();
    let (encounter, _) = tab.party(ann_and_bo(UT));
    tab.run(&encounter, Action::SeatFoes(named(UT.ready_made(), "Chief"), 1));
    let before = tab.state(&encounter).encounter;
    let choice =
        Edit::set(EncounterSection::Forecast.into(), EncounterField::Attack, FieldInput::Pick(1));
    tab.run(&encounter, Action::Edit(Some(SeatId(3)), choice));
    let after = tab.state(&encounter).encounter;
    assert_ne!(after, before);
    for (command, state) in [(Undo, before), (Redo, after)] {
        tab.send(&encounter, command).unwrap();
        assert_eq!(tab.state(&encounter).encounter, state);
    }
}
