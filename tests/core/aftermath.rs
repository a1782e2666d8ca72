//! What is owed after a fight, for the whole party at once (T5).

use mettle::encounter::{Action, Fought, Lingering, Rematch, ReportEntry, Secret, Verdict};
use mettle::form::{CommonField, Section};
use mettle::games::{self, Game, RestKind, RestPlan};
use mettle::id::SeatId;

use crate::fight::Fight;
use crate::support::*;

/// Ann, Bo and a bandit, in the first turn.
fn begun(game: Game) -> Fight {
    let mut fight = Fight::new(game, &ann_and_bo(game), 1);
    if fight.0.needs_initiative() {
        fight.initiative(&[2, 1]);
    }
    fight.pass();
    fight
}

fn fought(fight: &Fight) -> Option<Fought> {
    fight.0.encounter.aftermath.as_ref().unwrap().fought
}

fn names(held: &[Lingering]) -> Vec<&str> {
    held.iter().map(|one| &*one.chip.name).collect()
}

/// What the log would say of a step.
fn lines(fight: &Fight, action: &Action) -> Vec<String> {
    let report = fight.0.apply(action).unwrap().1;
    report.entries.iter().flat_map(ReportEntry::sentences).map(|one| one.text).collect()
}

#[test]
fn ending_a_battle_stops_the_turns_and_calls_for_no_save_yet() {
    let mut fight = begun(UT);
    fight.run(for_seats(&[2, 3], hit(UT, 49)));
    fight.run(Action::StopFighting);
    assert_eq!(fought(&fight).unwrap().to_string(), "Won in 1 round");
    assert_eq!((fight.0.roller(), fight.0.saves_owed()), (None, vec!["Bo, 72%".into()]));
    assert_eq!(fight.refusal(Action::Next(SeatId(1))), "The fight is over.");
    assert_eq!(fight.refusal(Action::StopFighting), "The fight is over.");

    fight.run(Action::EndBattle);
    assert_eq!(
        (fight.at(2).prompt_title(), fight.0.saves_owed()),
        ("Survival save".into(), vec![])
    );
}

#[test]
fn the_verdict_goes_by_who_stands_and_leaves_out_a_foe_that_is_still_hidden() {
    let verdict = |steps: &[Action]| {
        let mut fight = begun(DC);
        fight.run(Action::SeatFoes(named(DC.quick_foe(), "Lurker"), 1));
        for step in steps {
            fight.run(step);
        }
        fight.run(Action::StopFighting);
        fought(&fight).unwrap().verdict
    };
    let drop_bandit = for_seats(&[3], hit(DC, 99));
    assert_eq!(verdict(std::slice::from_ref(&drop_bandit)), Verdict::BrokenOff);
    assert_eq!(verdict(&[drop_bandit, Action::Hide(vec![SeatId(4)], Secret::Foe)]), Verdict::Won);
    assert_eq!(verdict(&[for_seats(&[1, 2], hit(DC, 10))]), Verdict::Lost);
}

#[test]
fn conditions_of_position_and_counted_ones_are_offered_as_ended_and_no_others() {
    for (game, position, lasting) in [(UT, "Grappled", "Hungry"), (DC, "Bound", "Deafened")] {
        let mut fight = begun(game);
        for name in ["Prone", position, "Blinded", lasting] {
            fight.run(for_seats(&[2, 3], gaining(fight.at(2), name)));
        }
        let blinded = id_of(fight.at(2), Section::Conditions, "Blinded");
        fight.run(for_seats(&[2], set_in(Section::Conditions, blinded, CommonField::Turns, "3")));
        fight.run(Action::StopFighting);
        assert_eq!(names(&fight.0.passing_conditions()), ["Prone", position, "Blinded"]);

        let rest = RestPlan::full(game.rests()[0]);
        for (action, left) in [
            (Action::EndPassingConditions, 1),
            (Action::Rest(rest), 1),
            (Action::Rest(RestPlan { ends_passing: false, ..rest }), 4),
        ] {
            let after = Fight(fight.0.apply(&action).unwrap().0);
            assert_eq!([2, 3].map(|seat| after.at(seat).condition_labels().len()), [left, 4]);
        }
    }
}

#[test]
fn ongoing_damage_is_played_out_by_turns_before_the_saves() {
    let mut fight = begun(UT);
    fight.run(for_seats(&[1], gaining(fight.at(1), "Burning")));
    fight.run(for_seats(&[1], faces(&[4])));
    fight.run(Action::StopFighting);
    assert_eq!(names(&fight.0.harming_conditions()), ["Burning"]);
    fight.run(for_seats(&[1], games::Action::StartTurn));
    fight.run(for_seats(&[1], faces(&[1])));
    assert_eq!((fight.at(1).health_left(), fight.0.harming_conditions()), (35, vec![]));
}

#[test]
fn a_running_clock_is_owed_until_its_holder_is_helped() {
    let mut fight = Fight::new(DC, &[DC.ready_made(), named(DC.blank(), "Bo")], 1);
    fight.pass();
    fight.run(for_seats(&[2], hit(DC, 10)));
    fight.run(Action::StopFighting);
    assert_eq!(fight.0.still_owed(), ["running clocks"]);
    let remedies = fight.0.remedies(SeatId(2));
    assert_eq!(
        remedies.iter().map(|one| (one.user.0, &*one.name)).collect::<Vec<_>>(),
        [(1, "Healing salve")]
    );
    fight.run(for_seats(&[2], heal(DC, 1)));
    assert_eq!(fight.0.still_owed(), [""; 0]);
}

#[test]
fn the_victory_goes_once_to_each_of_the_living_and_is_read_out_to_a_player_on_their_own_sheet() {
    let mut fight = begun(UT);
    fight.run(Action::SeatName("Tam".into()));
    fight.run(for_seats(&[2], hit(UT, 99)));
    fight.run(Action::StopFighting);
    fight.run(Action::EndBattle);
    fight.run(for_seats(&[2], faces(&[1, 1])));
    assert_eq!(lines(&fight, &Action::AwardVictory).last().unwrap(), "Tam: take a Victory");
    fight.run(Action::AwardVictory);
    assert_eq!([1, 2, 3].map(|seat| fight.at(seat).ut().growth.victories), [1, 0, 0]);
    assert_eq!(fight.refusal(Action::AwardVictory), "Nobody is owed a Victory.");
}

#[test]
fn a_save_that_is_skipped_is_named_first_and_logged_as_waived() {
    let mut fight = begun(UT);
    fight.run(for_seats(&[1, 3], hit(UT, 45)));
    fight.run(Action::StopFighting);
    assert_eq!(fight.0.still_owed(), ["Survival saves", "the Victory"]);
    let move_on = Action::MoveOn(Some(Rematch::AllFresh));
    assert!(lines(&fight, &move_on).contains(&"The GM waives it: Survival save".into()));
    fight.run(move_on);
    assert_eq!((fight.0.roller(), &fight.0.encounter.aftermath), (None, &None));
    assert!(!fight.at(1).turn().in_battle && fight.at(3).is_standing());
}

#[test]
fn the_partys_rest_is_each_sheets_own_and_ends_a_running_battle() {
    for (game, kind) in [(UT, RestKind::Short), (UT, RestKind::DownTime), (DC, RestKind::Rest)] {
        let mut fight = begun(game);
        fight.run(Action::SeatName("Tam".into()));
        fight.run(for_seats(&[2, 3], hit(game, 6)));
        let plan = RestPlan { regained: [Some(2), None, None], ..RestPlan::full(kind) };
        let (alone, _) = fight.at(2).apply(&fight.at(2).resting(&plan)).unwrap();
        let (hurt, foe) = (fight.at(2).health_left(), fight.at(3).clone());
        assert_eq!(lines(&fight, &Action::Rest(plan)).last().unwrap(), &format!("Tam: {plan}"));
        fight.run(Action::Rest(plan));
        assert_eq!((fight.at(2), fight.at(3)), (&alone, &foe));
        assert_eq!(alone.health_left() - hurt, if kind == RestKind::DownTime { 6 } else { 2 });
        assert!(!fight.0.has_begun() && fought(&fight).is_some());
    }
}

#[test]
fn a_fight_can_go_on_and_what_was_owed_is_owed_after_it() {
    let mut fight = begun(UT);
    fight.run(for_seats(&[1], hit(UT, 45)));
    fight.run(Action::StopFighting);
    fight.run(Action::FightOn);
    fight.initiative(&[1, 2]);
    assert_eq!(fight.pass(), (1, 3));
    fight.run(Action::StopFighting);
    assert_eq!(fight.0.still_owed(), ["Survival saves", "the Victory"]);
}
