//! Running an encounter: order, area hits, aid and the end of the battle.

use mettle::encounter::{Action, Roller, Shift, Side};
use mettle::form::{CommonField, Section};
use mettle::games::{death_clock as dc, unbound_tales as ut};
use mettle::id::SeatId;

use crate::fight::{Fight, aid};
use crate::support::*;

#[test]
fn death_clock_follows_the_gms_order_round_after_round() {
    let mut fight = Fight::new(DC, &ann_and_bo(DC), 1);
    fight.run(Action::SeatName("Cy".into()));
    fight.run(Action::Move(SeatId(3), Shift::Earlier));
    assert_eq!(fight.refusal(Action::Next(SeatId(2))), "It is not their turn.");
    assert_eq!([(); 5].map(|()| fight.pass()), [(1, 1), (1, 3), (1, 2), (1, 4), (2, 1)]);
}

#[test]
fn passing_the_turn_ends_one_and_starts_the_next_and_shows_the_price() {
    let mut fight = Fight::new(DC, &ann_and_bo(DC), 0);
    fight.pass();
    fight.run(for_seats(&[2], hit(DC, 10)));
    assert_eq!(
        fight.0.apply(&Action::Next(SeatId(2))).unwrap().1.cost(Some(SeatId(2))).unwrap(),
        "1 tick"
    );
    fight.pass();
    assert_eq!([1, 2].map(|seat| fight.at(seat).turn().open), [false, true]);
    assert_eq!(fight.at(2).dc().ticks(), Some(4));
}

#[test]
fn unbound_sides_take_turns_to_pick_from_the_highest_d12() {
    let mut fight = Fight::new(UT, &ann_and_bo(UT), 4);
    assert_eq!(fight.refusal(Action::Next(SeatId(1))), "Roll initiative first.");
    fight.initiative(&[4, 9]);
    for (offered, picked) in [
        (&[3, 4, 5, 6][..], 5),
        (&[1, 2], 2),
        (&[3, 4, 6], 3),
        (&[1], 1),
        (&[4, 6], 6),
        (&[4], 4),
        (&[3, 4, 5, 6], 3),
    ] {
        assert_eq!(fight.0.up_next(), offered.iter().copied().map(SeatId).collect::<Vec<_>>());
        fight.run(Action::Next(SeatId(picked)));
    }
    assert_eq!(fight.acting(), (2, 3));
}

#[test]
fn a_tie_goes_to_the_party_and_a_side_that_arrives_late_goes_last() {
    let mut fight = Fight::new(UT, &ann_and_bo(UT), 1);
    fight.initiative(&[6, 6]);
    fight.run(Action::Side(SeatId(1), Side::Others));
    assert_eq!([(); 3].map(|()| fight.pass().1), [2, 3, 1]);
}

#[test]
fn removing_whoever_is_acting_passes_the_turn_on() {
    let mut fight = Fight::new(DC, &ann_and_bo(DC), 2);
    fight.pass();
    fight.pass();
    fight.run(Action::Unseat(vec![SeatId(1)]));
    assert_eq!(fight.acting(), (1, 2));
    fight.run(Action::Unseat(vec![SeatId(2)]));
    assert_eq!((fight.acting(), fight.at(3).turn().open), ((1, 3), true));
    assert!(!fight.0.saved_characters[1].1.turn().open);
}

#[test]
fn removing_the_last_in_the_order_starts_the_next_round() {
    for turns in [2, 3] {
        let mut fight = Fight::new(DC, &ann_and_bo(DC), 1);
        (0..turns).for_each(|_| _ = fight.pass());
        fight.run(Action::Unseat(vec![SeatId(3)]));
        assert_eq!(if turns == 2 { fight.pass() } else { fight.acting() }, (2, 1));
    }
}

#[test]
fn with_sides_the_turn_passes_to_the_other_side() {
    let mut fight = Fight::new(UT, &ann_and_bo(UT), 1);
    fight.initiative(&[9, 4]);
    fight.pass();
    fight.run(Action::Unseat(vec![SeatId(1)]));
    assert_eq!(fight.acting(), (1, 3));
}

#[test]
fn an_area_hit_meets_each_targets_own_defences() {
    let mut fight = Fight::new(UT, &[UT.ready_made(), UT.blank()], 1);
    fight.run(for_seats(&[1, 2, 3], typed_hit(UT, 11, 2, "Blunt")));
    assert_eq!([1, 2, 3].map(|seat| fight.at(seat).glance().health.current), [35, 29, 4]);
}

#[test]
fn a_quick_foe_drops_at_zero_and_takes_no_more_turns() {
    for game in [UT, DC] {
        let mut fight = Fight::new(game, &[], 2);
        fight.run(for_seats(&[1], hit(game, 20)));
        assert_eq!(fight.at(1).glance().status.unwrap(), "Down");
        assert_eq!([(); 2].map(|()| fight.pass()), [(1, 2), (2, 2)]);
        assert_eq!(fight.refusal(for_seats(&[1], hit(game, 1))), "Bandit 1 is down.");
    }
}

#[test]
fn a_foe_can_be_switched_to_the_full_dying_rules() {
    let mut fight = Fight::new(DC, &[], 1);
    fight.run(for_seats(&[1], set(Section::Dying, CommonField::DyingRules, true)));
    fight.run(for_seats(&[1], hit(DC, 20)));
    assert_eq!(fight.at(1).clock(), Some((5, 5)));
}

#[test]
fn more_of_a_foe_are_numbered_on() {
    let mut fight = Fight::new(DC, &[], 2);
    let bandit = named(DC.quick_foe(), "Bandit");
    fight.run(Action::SeatFoes(bandit.clone(), 1));
    assert_eq!(
        [1, 2, 3].map(|seat| fight.0.name(SeatId(seat)).to_string()),
        ["Bandit 1", "Bandit 2", "Bandit 3"]
    );
    assert_eq!(fight.refusal(Action::SeatFoes(bandit, 498)), "An encounter holds 500 at most.");
}

#[test]
fn a_seat_is_refused_to_another_game_and_to_someone_who_has_one() {
    let fight = Fight::new(DC, &ann_and_bo(DC), 0);
    let seat = |id: &str, character| fight.refusal(Action::SeatSaved { id: id.into(), character });
    assert_eq!(seat("Cy", UT.blank()), "That character belongs to another game.");
    assert_eq!(seat("Ann", DC.blank()), "That character is already here.");
}

#[test]
fn healers_are_the_patients_allies_who_can_act_best_first() {
    let [ann, bo] = ann_and_bo(DC);
    let mut stunned = named(DC.ready_made(), "Cy");
    stunned.gain("Stunned");
    let mut fight = Fight::new(DC, &[ann, bo, stunned, DC.ready_made()], 1);
    assert_eq!(fight.refusal(aid(2, 1)), "They need no such help.");
    fight.run(for_seats(&[1], hit(DC, 10)));
    let offers: Vec<_> =
        fight.0.healers(SeatId(1)).into_iter().map(|o| (o.seat.0, o.rating)).collect();
    assert_eq!(offers, [(4, "55% this try".into()), (2, "6% this try".into())]);
    assert_eq!(fight.refusal(aid(1, 1)), "Only an ally can do that.");
}

#[test]
fn a_healer_who_dies_of_the_action_still_saves_the_patient() {
    let mut fight = Fight::new(DC, &[DC.blank(), DC.ready_made()], 0);
    fight.run(for_seats(&[1, 2], hit(DC, 20)));
    fight.run(for_seats(&[2], set(Section::Health, dc::Field::TicksLeft, "3")));
    fight.run(aid(2, 1));
    fight.run(for_seats(&[2], faces(&[11])));
    assert!(fight.at(2).is_dead());
    fight.run(for_seats(&[1], faces(&[5])));
    assert_eq!((fight.at(1).dc().hp(), fight.0.active_targeting()), (5, None));
}

#[test]
fn recover_health_uses_the_healers_medicine_and_the_patients_recovery() {
    let mut fight = Fight::new(UT, &[UT.blank(), UT.ready_made()], 0);
    fight.run(for_seats(&[1], hit(UT, 50)));
    fight.run(aid(2, 1));
    fight.run(for_seats(&[2], faces(&[4])));
    let patient = fight.at(1).ut();
    assert_eq!((patient.stamina, patient.hit_points, patient.recoveries), (0, 3, 4));
    fight.run(for_seats(&[1], set(Section::Health, ut::Field::Recoveries, "0")));
    assert_eq!(fight.refusal(aid(2, 1)), "No Recovery is left.");
}

#[test]
fn ending_the_battle_walks_through_every_survival_save_once() {
    let [ann, bo] = ann_and_bo(UT);
    let mut fight = Fight::new(UT, &[ann, UT.ready_made(), bo], 0);
    fight.pass();
    fight.run(for_seats(&[1, 3], hit(UT, 50)));
    fight.run(Action::EndBattle);
    assert_eq!(
        fight.refusal(Action::Next(SeatId(1))),
        "First settle the roll that is due: Ann, Survival save."
    );
    for (seat, dice) in [(1, [5, 5]), (3, [4, 5])] {
        assert_eq!(fight.0.due().unwrap().0, Roller::Seat(SeatId(seat)));
        fight.run(for_seats(&[seat], faces(&dice)));
    }
    assert_eq!([1, 2, 3].map(|seat| fight.at(seat).is_dead()), [false, false, true]);
    fight.run(Action::EndBattle);
    assert_eq!((fight.0.due(), fight.0.encounter.round, fight.0.encounter.acting), (None, 0, None));
}
