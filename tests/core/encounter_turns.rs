//! One turn a round, and help for those who need it, however the GM and the players go about it.

use mettle::encounter::{Action, Roller, Side};
use mettle::form::{CommonField, Section};
use mettle::games::Action::{EndTurn, StartTurn};
use mettle::games::{Character, death_clock as dc};
use mettle::history::Content;
use mettle::id::SeatId;

use crate::fight::{Fight, aid};
use crate::support::*;

/// Ann, who is Wounded with 5 ticks, and Bo.
fn wounded_ann() -> Fight {
    let mut fight = Fight::new(DC, &ann_and_bo(DC), 0);
    fight.run(for_seats(&[1], hit(DC, 10)));
    fight
}

fn ann(fight: &mut Fight) -> &mut Character {
    &mut fight.0.saved_characters[0].1
}

#[test]
fn a_seat_that_has_acted_and_is_seated_again_waits_for_the_next_round() {
    let mut fight = wounded_ann();
    fight.run(Action::SeatName("Cy".into()));
    (0..2).for_each(|_| _ = fight.pass());
    fight.run(Action::Unseat(vec![SeatId(1)]));
    let character = ann(&mut fight).clone();
    fight.run(Action::SeatSaved { id: "Ann".into(), character });
    assert_eq!([(); 4].map(|()| fight.pass()), [(1, 3), (2, 2), (2, 3), (2, 1)]);
    assert_eq!(fight.at(1).dc().ticks(), Some(3));
}

#[test]
fn a_player_on_their_own_phone_who_has_acted_and_is_seated_again_waits_for_the_next_round() {
    let mut fight = Fight::new(DC, &[], 0);
    for name in ["Cy", "Di", "Ed"] {
        fight.run(Action::SeatName(name.into()));
    }
    (0..2).for_each(|_| _ = fight.pass());
    fight.run(Action::Unseat(vec![SeatId(1)]));
    fight.run(Action::SeatName("cy".into()));
    assert_eq!([(); 2].map(|()| fight.pass()), [(1, 3), (2, 2)]);
}

#[test]
fn a_turn_that_was_started_on_its_own_sheet_is_not_started_again() {
    for rounds_before in [0, 1] {
        for own in [&[StartTurn][..], &[StartTurn, EndTurn]] {
            let mut fight = wounded_ann();
            (0..2 * rounds_before).for_each(|_| _ = fight.pass());
            for action in own.iter().cloned() {
                ann(&mut fight).take(action);
            }
            let price =
                fight.0.preview(&Action::Next(SeatId(1))).unwrap().cost(Some(SeatId(1))).unwrap();
            assert_eq!(price, "already started on their sheet");
            assert_eq!(fight.pass(), (rounds_before + 1, 1));
            assert_eq!(fight.at(1).dc().ticks(), Some(4 - rounds_before));
            (0..2).for_each(|_| _ = fight.pass());
            assert_eq!(fight.at(1).dc().ticks(), Some(3 - rounds_before));
        }
    }
}

#[test]
fn turns_of_an_earlier_fight_do_not_cost_a_seat_its_first_turn() {
    for earlier in [&[StartTurn, StartTurn][..], &[StartTurn, StartTurn, EndTurn]] {
        let (veteran, _) = DC.blank().apply(&[earlier, &[hit(DC, 10)]].concat()).unwrap();
        let seated_after = Fight::new(DC, &[named(DC.blank(), "Bo"), veteran.clone()], 0);
        let mut seated_before = Fight::new(DC, &ann_and_bo(DC), 0);
        seated_before.0.saved_characters[1].1 = veteran;
        for mut fight in [seated_after, seated_before] {
            (0..2).for_each(|_| _ = fight.pass());
            assert_eq!(fight.at(2).dc().ticks(), Some(4));
        }
    }
}

#[test]
fn a_turn_on_its_own_sheet_counts_after_the_battle_was_ended_there_too() {
    let mut fight = wounded_ann();
    (0..4).for_each(|_| _ = fight.pass());
    for action in [mettle::games::Action::EndBattle, StartTurn, EndTurn] {
        ann(&mut fight).take(action);
    }
    fight.pass();
    assert_eq!(fight.at(1).dc().ticks(), Some(2));
}

#[test]
fn a_roll_to_help_that_is_answered_on_the_healers_sheet_reaches_the_patient() {
    let mut tab = Tab::new();
    let (encounter, [patient, healer]) = tab.party([DC.blank(), DC.ready_made()]);
    tab.act(&patient, hit(DC, 10));
    tab.run(&encounter, aid(2, 1));
    tab.act(&healer, rename("Tam"));
    let mut tab = tab.reopen();
    tab.act(&healer, faces(&[5]));
    assert_eq!(tab.character(&patient).glance().status.unwrap(), "Stabilized");
    tab.undo(&healer);
    assert_eq!(tab.character(&patient).glance().status.unwrap(), "Wounded");
    assert_eq!(tab.character(&healer).prompt_title(), "Stabilize an ally");
}

#[test]
fn the_partys_rescue_is_offered_while_a_foe_is_dying_faster() {
    for bandits in [1, 2] {
        let mut fight = Fight::new(DC, &ann_and_bo(DC), bandits);
        fight.run(for_seats(&[3], set(Section::Dying, CommonField::DyingRules, true)));
        fight.run(for_seats(&[1, 3], hit(DC, 10)));
        fight.run(for_seats(&[3], hit(DC, 1)));
        let (patient, offer) = fight.0.urgent_rescue().unwrap();
        assert_eq!((patient.0, offer.seat.0), (1, 2));
    }
}

#[test]
fn sides_that_join_after_the_battle_has_begun_go_last_with_no_roll() {
    let mut fight = Fight::new(UT, &ann_and_bo(UT), 0);
    fight.pass();
    fight.run(Action::SeatName("Owl".into()));
    fight.run(Action::Side(SeatId(3), Side::Others));
    fight.run(Action::SeatFoes(UT.quick_foe(), 1));
    assert!(!fight.0.needs_initiative());
    assert_eq!(fight.0.encounter.initiative, [Side::Party, Side::Others, Side::Foes]);
    assert_eq!([(); 4].map(|()| fight.pass()), [(1, 3), (1, 4), (1, 2), (2, 1)]);
}

#[test]
fn an_area_hit_passes_over_a_foe_who_is_down_and_says_so() {
    for game in [UT, DC] {
        let mut fight = Fight::new(game, &[], 3);
        let full = fight.at(2).glance().health.current;
        fight.run(for_seats(&[1], hit(game, 20)));
        let (after, report) = fight.0.apply(&for_seats(&[1, 2, 3], hit(game, 4))).unwrap();
        let left =
            [1, 2, 3].map(|seat| after.character(SeatId(seat)).unwrap().glance().health.current);
        assert_eq!(left, [0, full - 4, full - 4]);
        let mut tab = Tab::new();
        let encounter =
            tab.library.create(Content::Encounter(fight.0.encounter.clone().into()), &stamp());
        tab.run(&encounter, for_seats(&[1, 2, 3], hit(game, 4)));
        assert_eq!(tab.doc(&encounter).record.history.undo[0].label, "Hit: 2 targets");
        assert_eq!(
            report.entries[2].sentences()[0].text,
            "Passed over, as out of the fight: Bandit 1"
        );
    }
}

#[test]
fn allies_who_owe_a_survival_save_can_first_treat_each_other_and_themselves() {
    let party = ["Ann", "Bo", "Cy"].map(|name| named(UT.blank(), name));
    let mut fight = Fight::new(UT, &party, 0);
    fight.run(for_seats(&[1, 2, 3], hit(UT, 48)));
    let before = fight.0.healers(SeatId(1));
    fight.run(Action::EndBattle);
    assert_eq!((before.len(), fight.0.healers(SeatId(1))), (3, before));
    for (healer, patient, face) in [(2, 1, 3), (3, 3, 8), (1, 2, 1)] {
        fight.run(aid(healer, patient));
        assert_eq!(fight.0.due().unwrap().0, Roller::Seat(SeatId(healer)));
        fight.run(for_seats(&[healer], faces(&[face])));
    }
    assert_eq!([1, 2, 3].map(|seat| fight.at(seat).ut().hit_points), [5, 7, 0]);
    assert_eq!(
        [1, 2, 3].map(|seat| fight.at(seat).prompt_title()),
        ["Survival save", "Survival save", ""]
    );
}

#[test]
fn nobody_treats_an_ally_before_their_own_capacity_save() {
    let mut fight = Fight::new(UT, &ann_and_bo(UT), 0);
    fight.run(for_seats(&[1, 2], hit(UT, 48)));
    fight.pass();
    assert_eq!(
        fight.0.healers(SeatId(2)).iter().map(|offer| offer.seat.0).collect::<Vec<_>>(),
        [2]
    );
}

#[test]
fn passing_the_turn_or_removing_a_seat_is_marked_fatal_with_the_name_of_who_dies() {
    let mut fight = Fight::new(DC, &ann_and_bo(DC), 0);
    fight.pass();
    fight.run(for_seats(&[2], hit(DC, 10)));
    fight.run(for_seats(&[2], set(Section::Health, dc::Field::TicksLeft, "1")));
    let removal = fight.0.preview(&Action::Unseat(vec![SeatId(1)])).unwrap();
    assert_eq!((removal.fatal(), removal.cost(None)), (true, Some("Bo: 1 tick, fatal".into())));

    fight.run(for_seats(&[2], set(Section::Health, dc::Field::TicksLeft, "3")));
    assert!(!fight.0.preview(&Action::Next(SeatId(2))).unwrap().fatal());
    fight.0.saved_characters[1].1.gain("Bleeding");
    assert!(fight.0.preview(&Action::Next(SeatId(2))).unwrap().fatal());
}

#[test]
fn only_a_foe_can_do_without_the_dying_rules() {
    const REFUSAL: &str = "Only a foe in an encounter can do without the dying rules.";
    let off = || set(Section::Dying, CommonField::DyingRules, false);
    let mut tab = Tab::new();
    let (encounter, [ann]) = tab.party([DC.blank()]);
    let in_the_encounter = mettle::history::Command::Encounter(for_seats(&[1], off()));
    assert_eq!(tab.send(&encounter, in_the_encounter).unwrap_err().to_string(), REFUSAL);
    assert_eq!(
        tab.send(&ann, mettle::history::Command::Character(vec![off()])).unwrap_err().to_string(),
        REFUSAL
    );
}

#[test]
fn switching_the_dying_rules_off_changes_later_steps_only() {
    for (game, status) in [(UT, "5 hit points"), (DC, "Wounded")] {
        let mut fight = Fight::new(game, &[], 1);
        fight.run(for_seats(&[1], set(Section::Dying, CommonField::DyingRules, true)));
        fight.run(for_seats(&[1], hit(game, 20)));
        fight.run(for_seats(&[1], set(Section::Dying, CommonField::DyingRules, false)));
        fight.run(for_seats(&[1], rename("Grub")));
        assert_eq!(
            (&*fight.at(1).glance().status.unwrap_or_default(), fight.at(1).validate()),
            (status, Ok(()))
        );
        fight.run(for_seats(&[1], hit(game, 1)));
        assert_eq!(fight.at(1).glance().status.unwrap(), "Down");
    }
}

#[test]
fn someone_who_was_deleted_on_their_turn_and_brought_back_starts_their_next() {
    let mut tab = Tab::new();
    let (encounter, [ann, _]) = tab.party(ann_and_bo(DC));
    tab.act(&ann, hit(DC, 10));
    let pass =
        |tab: &mut Tab| tab.run(&encounter, Action::Next(tab.state(&encounter).up_next()[0]));
    pass(&mut tab);
    tab.library.set_deleted(&ann, Some(1));
    pass(&mut tab);
    tab.library.set_deleted(&ann, None);
    pass(&mut tab);
    assert_eq!(tab.character(&ann).dc().ticks(), Some(3));
}

#[test]
fn a_turn_that_was_left_open_in_one_encounter_is_not_the_first_of_another() {
    let mut first = wounded_ann();
    first.pass();
    let mut second = Fight::new(DC, &[ann(&mut first).clone()], 0);
    second.pass();
    assert_eq!(second.at(1).dc().ticks(), Some(3));
}

#[test]
fn someone_who_left_with_a_save_due_is_called_for_another_on_their_next_turn() {
    let mut fight = Fight::new(UT, &ann_and_bo(UT), 0);
    fight.run(for_seats(&[1], hit(UT, 42)));
    fight.pass();
    assert_eq!(fight.at(1).prompt_title(), "Capacity save");
    fight.run(Action::Unseat(vec![SeatId(1)]));
    ann(&mut fight).take(faces(&[10, 10]));
    let character = ann(&mut fight).clone();
    fight.run(Action::SeatSaved { id: "Ann".into(), character });
    while fight.at(fight.acting().1).name() != "Ann" {
        fight.pass();
    }
    assert_eq!(fight.at(fight.acting().1).prompt_title(), "Capacity save");
}

#[test]
fn the_logs_of_a_healer_and_a_patient_say_who_did_what_to_whom() {
    let mut tab = Tab::new();
    let (encounter, [ann, bo]) = tab.party(ann_and_bo(DC));
    tab.act(&ann, hit(DC, 10));
    tab.act(&bo, mettle::games::Action::from(mettle::rules::abilities::Usable::Aid));
    tab.act(&bo, faces(&[2, 2, 2][..tab.character(&bo).request().unwrap().dice().len()]));
    assert_eq!(tab.log(&bo), ["Stabilize an ally: Success. For the ally: Stabilized"]);

    tab.run(&encounter, aid(2, 1));
    tab.run(
        &encounter,
        for_seats(&[2], faces(&[2, 2, 2][..tab.character(&bo).request().unwrap().dice().len()])),
    );
    assert!(tab.log(&bo).last().unwrap().contains("Ann"), "{:?}", tab.log(&bo));
    assert!(tab.log(&ann).last().unwrap().starts_with("Tended by Bo"));
}

#[test]
fn of_two_who_are_as_urgent_the_first_in_the_order_is_offered_help() {
    let mut fight = Fight::new(DC, &ann_and_bo(DC), 0);
    fight.run(for_seats(&[1, 2], hit(DC, 10)));
    fight.run(Action::MoveTo(SeatId(2), SeatId(1)));
    assert_eq!(fight.0.urgent_rescue().unwrap().0, SeatId(2));
}
