//! What a button says before a step, and what the log says after it.

use mettle::form::{CommonField, Section};
use mettle::games::{Action, Character, death_clock as dc, unbound_tales as ut};
use mettle::rules::abilities::{Payment, Subject};

use crate::support::*;

fn wounded(ticks: &str) -> Character {
    DC.ready_made()
        .apply(&[hit(DC, 14), set(Section::Health, dc::Field::TicksLeft, ticks)])
        .unwrap()
        .0
}

#[test]
fn a_turn_whose_bleeding_must_kill_is_marked_fatal() {
    for (ticks, price) in [("4", "1 tick, Bleeding: 1d4"), ("3", "1 tick, Bleeding: 1d4, fatal")] {
        let mut hero = wounded(ticks);
        hero.gain("Bleeding");
        assert_eq!(hero.cost(Action::StartTurn), price);
    }
}

#[test]
fn a_turn_is_not_marked_fatal_if_one_fall_of_the_dice_does_no_damage() {
    for (damage, fatal) in [("1d4 slashing", false), ("1d4+1 slashing", true), ("4-1d4", false)] {
        let mut hero = wounded("3");
        let id = hero.gain("Bleeding");
        hero.take(set_in(Section::Conditions, id, CommonField::Damage, damage));
        assert_eq!(hero.preview(&[Action::StartTurn]).unwrap().fatal(), fatal, "{damage}");
    }
}

#[test]
fn a_battle_whose_survival_save_cannot_be_made_is_marked_fatal() {
    for (damage, price) in [(60, "Survival save 1%"), (61, "Survival save 0%, fatal")] {
        let (hero, _) = UT.blank().apply(&[hit(UT, damage)]).unwrap();
        assert_eq!(hero.cost(Action::EndBattle), price);
    }
}

#[test]
fn the_higher_grant_is_kept_unless_the_player_says_otherwise() {
    let grant = |amount, swap| ut::Action::TempStamina { amount, swap };
    let mut hero = UT.blank();
    hero.take(grant(12, false));
    assert_eq!(hero.cost(grant(3, false)), "keeps temp 12");
    assert_eq!(hero.cost(grant(3, true)), "temp 12 → 3");
    for (action, held) in [(grant(3, false), 12), (grant(13, false), 13), (grant(3, true), 3)] {
        hero.take(action);
        assert_eq!(hero.ut().temp_stamina, held);
    }
}

#[test]
fn a_rest_that_gives_nothing_back_says_so() {
    let (mut hero, _) = UT.blank().apply(&[hit(UT, 40)]).unwrap();
    assert_eq!(hero.cost(ut::Action::Rest(ut::Rest::Long(0))), "no stamina regained");
    assert_eq!(
        said(&hero.take(ut::Action::Rest(ut::Rest::Long(0)))),
        "Long Rest. No stamina regained"
    );
    assert_eq!(DC.blank().cost(dc::Action::Rest(dc::Rest::default())), "nothing regained");
}

#[test]
fn the_log_says_how_much_was_healed() {
    for game in [UT, DC] {
        let mut hero = game.blank();
        assert_eq!(said(&hero.take(heal(game, 5))), "Healed 0 of 5: nothing to heal");
        hero.take(hit(game, 7));
        assert!(said(&hero.take(heal(game, 5))).starts_with("Healed 5. "));
        assert!(said(&hero.take(heal(game, 5))).starts_with("Healed 2 of 5. "));
    }
    let treated = UT.blank().take(ut::Action::RecoverHealth { amount: 4, payment: Payment::Paid });
    assert_eq!(said(&treated), "Recover Health 0 of 4: nothing to heal. 4 Recoveries left");
}

#[test]
fn a_bullseye_cannot_be_cancelled_and_with_its_d6_waived_still_brings_them_back() {
    let mut hero = wounded("3");
    hero.take(dc::Action::Aided(dc::Outcome::Bullseye));
    assert!(hero.request().unwrap().forced);
    assert_eq!(
        said(&hero.take(CANCEL)),
        "The GM waives it: HP regained. HP 0 → 1. Back up: the clock is discarded"
    );
}

#[test]
fn a_save_with_no_tn_says_what_injury_adds_to_it() {
    for (damage, aloud) in [(44, "Body save: 11, injury makes it 4 harder"), (40, "Body save: 11")]
    {
        let roll = [
            hit(UT, damage),
            Action::Begin(Subject::Attribute(ut::Attribute::Body.into())),
            faces(&[5, 6]),
        ];
        let (_, events) = UT.blank().apply(&roll).unwrap();
        assert_eq!(events.sentences().find(|sentence| sentence.aloud).unwrap().text, aloud);
    }
}

#[test]
fn an_edit_by_hand_logs_what_follows_from_it() {
    let fall = [hit(UT, 45), Action::StartTurn, faces(&[1, 1])];
    let (mut hero, _) = UT.blank().apply(&fall).unwrap();
    let events = hero.take(set(Section::Health, ut::Field::Stamina, "5"));
    assert_eq!(said(&events), "Stamina: 0 → 5. No longer Incapacitated");
    let events = DC.blank().take(set(Section::Health, dc::Pool::Hp, "0"));
    assert_eq!(said(&events), "HP: 10 → 0. Status: Up → Wounded");
}

#[test]
fn paper_has_the_figures_before_injury_and_conditions() {
    let mut hero = UT.ready_made();
    hero.take(hit(UT, 45));
    hero.gain("Fatigued");
    let athletics = [&hero, &hero.unhindered()].map(|sheet| sheet.figure("Athletics").value);
    assert_eq!(athletics, ["−2", "+5"]);
    assert_eq!(hero.injury().unwrap(), "5 hit points: −5 on skill checks, saves are 5 harder");
}

/// The chance of being up after every roll that is due, over every fall of the dice.
fn chance_of_staying_up(hero: &Character) -> f64 {
    let Some(request) = hero.request() else { return f64::from(hero.is_standing()) };
    let mut falls = vec![Vec::new()];
    for &sides in request.dice() {
        falls = falls
            .iter()
            .flat_map(|fall| (1..=sides).map(move |face| [fall, &[face][..]].concat()))
            .collect();
    }
    let after = |fall: &Vec<i64>| chance_of_staying_up(&hero.apply(&[faces(fall)]).unwrap().0);
    falls.iter().map(after).sum::<f64>() / f64::from(u32::try_from(falls.len()).unwrap())
}

#[test]
fn the_odds_on_start_turn_count_the_burn_that_comes_before_the_save() {
    for damage in [38, 40, 45] {
        let mut hero = UT.blank();
        hero.take(hit(UT, damage));
        hero.gain("Burning");
        hero.take(CANCEL);
        let price = hero.cost(Action::StartTurn);
        hero.take(Action::StartTurn);
        let odds = mettle::dice::Chance(chance_of_staying_up(&hero));
        assert!(
            price.ends_with(&format!("then a Capacity save: {odds} to stay up")),
            "{odds}: {price}"
        );
    }
}
