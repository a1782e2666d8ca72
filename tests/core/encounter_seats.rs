//! Keeping an encounter: moving and removing seats, players' notes, raising foes, the next encounter.

use mettle::encounter::{Action, EncounterField, EncounterSection, Notes, Rematch, Shift};
use mettle::form::{CommonField, Edit, FieldInput, Section};
use mettle::games::{Game, death_clock as dc, unbound_tales as ut};
use mettle::id::SeatId;
use mettle::rules::combat::Wellbeing;

use crate::fight::Fight;
use crate::support::*;

fn order(fight: &Fight) -> Vec<u64> {
    fight.0.order().iter().map(|seat| seat.id.0).collect()
}

fn note(seat: u64, wellbeing: Wellbeing) -> Action {
    let edit = Edit::set(
        EncounterSection::Player.into(),
        EncounterField::Wellbeing,
        FieldInput::Pick(wellbeing as usize),
    );
    Action::Edit(Some(SeatId(seat)), edit)
}

#[test]
fn a_seat_moves_to_anothers_place_and_where_sides_take_turns_only_within_its_own() {
    let mut fight = Fight::new(DC, &ann_and_bo(DC), 2);
    fight.run(Action::MoveTo(SeatId(4), SeatId(1)));
    fight.run(Action::MoveTo(SeatId(1), SeatId(3)));
    assert_eq!(order(&fight), [4, 2, 3, 1]);

    let mut fight = Fight::new(UT, &ann_and_bo(UT), 2);
    fight.run(Action::SeatName("Cy".into()));
    fight.run(Action::Move(SeatId(5), Shift::Earlier));
    assert_eq!(order(&fight), [1, 5, 2, 3, 4]);
    assert_eq!(
        fight.refusal(Action::Move(SeatId(3), Shift::Earlier)),
        "They are at that end already."
    );
    assert!(fight.refusal(Action::MoveTo(SeatId(3), SeatId(1))).contains("within a side"));
}

#[test]
fn several_leave_as_one_and_the_turn_passes_to_someone_who_stays() {
    let mut fight = Fight::new(DC, &ann_and_bo(DC), 2);
    fight.pass();
    fight.run(Action::Unseat([1, 2, 3].map(SeatId).into()));
    assert_eq!((order(&fight), fight.acting()), (vec![4], (1, 4)));
    assert_eq!(fight.0.saved_characters[1].1.turn().turns_started, 0, "Bo had no turn on the way");
}

#[test]
fn one_more_of_a_foe_who_came_alone_is_the_second() {
    let mut fight = Fight::new(DC, &[], 1);
    fight.run(Action::SeatFoes(named(DC.quick_foe(), "Bandit"), 1));
    assert_eq!(
        (fight.0.names(&[SeatId(1), SeatId(2)]).as_str(), fight.0.count_of(None, "Bandit")),
        ("Bandit, Bandit 2", 2)
    );
}

#[test]
fn a_foe_who_is_down_is_raised_by_healing_or_by_hand_and_the_dead_are_not() {
    let by_hand = |game| match game {
        Game::UnboundTales => set(Section::Health, ut::Field::Stamina, "4"),
        Game::DeathClock => set(Section::Health, dc::Pool::Hp, "4"),
    };
    for game in [UT, DC] {
        let mut fight = Fight::new(game, &[game.blank()], 3);
        fight.run(for_seats(&[2, 3, 4], hit(game, 99)));
        fight.run(for_seats(&[1, 2], heal(game, 4)));
        fight.run(for_seats(&[3], by_hand(game)));
        fight.run(for_seats(&[4], heal(game, 0)));
        let state = |seat| (fight.at(seat).is_standing(), fight.at(seat).health_left());
        assert_eq!([2, 3, 4].map(state), [(true, 4), (true, 4), (false, 0)]);

        fight.run(for_seats(&[4], set(Section::Dying, CommonField::DyingRules, true)));
        assert_eq!(fight.refusal(for_seats(&[4], heal(game, 4))), "Bandit 3 is dead.");
    }
}

#[test]
fn the_next_encounter_keeps_the_party_as_it_is_and_clears_or_refreshes_the_foes() {
    for game in [UT, DC] {
        let mut fight = Fight::new(game, &ann_and_bo(game), 2);
        if fight.0.needs_initiative() {
            fight.initiative(&[2, 1]);
        }
        fight.pass();
        fight.run(for_seats(&[1, 3], hit(game, 3)));
        fight.run(for_seats(&[3], gaining(fight.at(3), "Prone")));
        fight.run(for_seats(&[4], hit(game, 99)));
        let next = |rematch| Fight(fight.0.apply(&Action::MoveOn(Some(rematch))).unwrap().0);
        let (cleared, fresh) = (next(Rematch::ClearFallen), next(Rematch::AllFresh));

        assert_eq!(
            (order(&cleared), cleared.at(3).condition_labels()),
            (vec![1, 2, 3], vec!["Prone".into()])
        );
        assert_eq!([3, 4].map(|seat| fresh.at(seat).wellbeing()), [Wellbeing::Unhurt; 2]);
        assert!(fresh.at(3).condition_labels().is_empty());
        for next in [cleared, fresh] {
            assert!(!next.0.has_begun() && !next.at(1).turn().in_battle);
            assert_eq!(next.at(1).health_left(), fight.at(1).health_left());
        }
    }
}

#[test]
fn a_players_link_gives_the_notes_and_one_noted_as_dead_has_no_turn() {
    let mut theirs = DC.ready_made();
    theirs.gain("Prone");
    theirs.take(hit(DC, 14));
    let mut fight = Fight::new(DC, &[DC.blank()], 0);
    fight.run(Action::SeatName("Odo".into()));
    fight.run(Action::NoteFrom(SeatId(2), theirs));
    let notes = Notes {
        defence: Some(5),
        wellbeing: Wellbeing::AtRisk,
        conditions: "Prone".into(),
        known_unhurt: false,
    };
    assert_eq!(fight.0.encounter.seats[1].notes, notes);
    assert_eq!(
        fight.refusal(Action::NoteFrom(SeatId(2), UT.blank())),
        "That character belongs to another game."
    );

    fight.run(note(2, Wellbeing::Dead));
    assert_eq!([(); 2].map(|()| fight.pass()), [(1, 1), (2, 1)]);
}

#[test]
fn ending_the_battle_names_who_owes_a_save_and_whose_clock_runs() {
    let mut fight = Fight::new(DC, &ann_and_bo(DC), 0);
    fight.run(Action::SeatName("Odo".into()));
    fight.pass();
    fight.run(for_seats(&[2], hit(DC, 10)));
    fight.run(note(3, Wellbeing::AtRisk));
    fight.run(Action::StopFighting);
    assert_eq!((fight.0.running_clocks(), fight.0.to_remind()), (vec![SeatId(2)], vec![SeatId(3)]));

    let mut fight = Fight::new(UT, &ann_and_bo(UT), 0);
    fight.run(Action::SeatName("Odo".into()));
    fight.run(for_seats(&[2], hit(UT, 50)));
    fight.run(note(3, Wellbeing::AtRisk));
    let (_, report) = fight.0.apply(&Action::EndBattle).unwrap();
    assert_eq!(report.cost(None).unwrap(), "Bo: Survival save 64%");
    let last = &report.entries.last().unwrap().sentences()[0];
    assert_eq!((last.text.as_str(), last.aloud), ("Odo: a Survival save is due", true));
}

#[test]
fn a_fresh_foe_has_all_that_it_came_with_or_was_given_before_the_fight() {
    let mut fight = Fight::new(UT, &[], 0);
    let chief = UT.ready_made();
    let salve = id_of(&chief, Section::Items, "Healing salve");
    fight.run(Action::SeatFoes(chief.clone(), 1));
    fight.run(for_seats(&[1], set_in(Section::Items, salve, CommonField::Quantity, "4")));
    let stocked = fight.at(1).clone();
    fight.pass();
    for action in [
        using(&chief, "Healing salve"),
        faces(&[1, 1]),
        set_in(Section::Items, salve, CommonField::Quantity, "-1"),
    ] {
        fight.run(for_seats(&[1], action));
    }
    assert!(fight.0.has_foes_to_refresh());
    fight.run(Action::MoveOn(Some(Rematch::AllFresh)));
    assert_eq!(fight.at(1), &stocked);
}

#[test]
fn an_unhurt_foe_stays_unhurt_as_its_maximum_rises_and_a_hurt_one_keeps_its_figure() {
    for (game, maximum) in [
        (UT, set(Section::Health, ut::Field::MaxStamina, "18")),
        (DC, set(Section::Attributes, dc::Attribute::Con, "18")),
    ] {
        let mut fight = Fight::new(game, &[game.blank()], 2);
        fight.run(for_seats(&[3], hit(game, 1)));
        let hurt = fight.at(3).health_left();
        fight.run(for_seats(&[2, 3], maximum));
        assert_eq!([2, 3].map(|seat| fight.at(seat).health_left()), [18, hurt]);
        assert_eq!(fight.at(2).wellbeing(), Wellbeing::Unhurt);
    }
}

#[test]
fn whoever_is_seated_shares_a_victory_though_no_turn_has_passed_since() {
    for turns_before in [0, 1] {
        let mut fight = Fight::new(UT, &[named(UT.blank(), "Ann")], 1);
        if turns_before > 0 {
            fight.initiative(&[2, 1]);
            fight.pass();
        }
        let character = named(UT.blank(), "Bo");
        fight.0.saved_characters.push(("Bo".into(), character.clone()));
        fight.run(Action::SeatSaved { id: "Bo".into(), character });
        fight.run(for_seats(&[2], hit(UT, 99)));
        fight.run(Action::StopFighting);
        fight.run(Action::AwardVictory);
        assert_eq!([1, 3].map(|seat| fight.at(seat).ut().growth.victories), [1, 1]);
    }
}

#[test]
fn a_target_who_keeps_their_own_sheet_gets_a_line_to_read_aloud() {
    for game in [UT, DC] {
        let mut fight = Fight::new(game, &[], 1);
        fight.run(Action::SeatName("Cy".into()));
        for (action, line) in [
            (typed_hit(game, 9, 0, "Slashing"), "Cy: 9 Slashing"),
            (heal(game, 4), "Cy: 4 healing"),
            (gaining(fight.at(1), "Prone"), "Cy: Prone"),
        ] {
            let (_, report) = fight.0.apply(&for_seats(&[1, 2], action)).unwrap();
            let last = &report.entries.last().unwrap().sentences()[0];
            assert!(last.aloud && last.text.starts_with(line), "{}", last.text);
        }
    }
}

#[test]
fn two_of_one_name_are_told_apart_wherever_they_move() {
    let mut fight = Fight::new(DC, &[], 2);
    fight.run(for_seats(&[1, 2], rename("Guard")));
    fight.run(Action::MoveTo(SeatId(2), SeatId(1)));
    assert_eq!(fight.0.names(&[SeatId(1), SeatId(2)]), "Guard (1), Guard (2)");
}

#[test]
fn foes_are_counted_by_what_they_are_copies_of_and_not_by_name() {
    let mut fight = Fight::new(DC, &[], 0);
    let (guard, other) = ("guard".into(), "other".into());
    fight.run(Action::SeatFromBestiary("guard".into(), named(DC.quick_foe(), "Guard"), 2));
    let counts = [(Some(&guard), "Guard"), (Some(&other), "Guard 2"), (None, "Guard")];
    assert_eq!(counts.map(|(source, name)| fight.0.count_of(source, name)), [2, 0, 0]);
}

#[test]
fn what_a_foe_spends_by_hand_after_a_hit_comes_back_even_with_no_initiative_rolled() {
    let (mut fight, foe) = (Fight::new(UT, &[], 0), UT.ready_made());
    fight.run(Action::SeatFoes(foe.clone(), 1));
    fight.run(for_seats(&[1], hit(UT, 1)));
    let rations = id_of(&foe, Section::Items, "Rations");
    fight.run(for_seats(&[1], set_in(Section::Items, rations, CommonField::Quantity, "1")));
    fight.run(Action::MoveOn(Some(Rematch::AllFresh)));
    assert_eq!(fight.at(1).profile().items, foe.profile().items);
}
