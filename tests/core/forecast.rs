//! What the forecast's cases do not reach: an encounter in mid-fight, and what it says of itself (T4).

use mettle::dice::Chance;
use mettle::encounter::{
    Action, EncounterField, EncounterSection, EncounterState, Forecast, ForecastRefusal,
    ForecastResult, Side,
};
use mettle::form::{Edit, FieldInput, Section};
use mettle::games::{death_clock as dc, unbound_tales as ut};
use mettle::id::SeatId;

use crate::fight::{Fight, aimed, first_attack, stock};
use crate::support::*;

pub fn results(state: &EncounterState, fights: u32) -> ForecastResult {
    let mut forecast = Forecast::new(state, 7).unwrap();
    while forecast.fights() < fights {
        forecast.play_turn();
    }
    forecast.results().unwrap()
}

#[track_caller]
fn assert_near(sampled: Chance, exact: Chance) {
    assert!((sampled.0 - exact.0).abs() < 0.03, "{sampled} is not near {exact}");
}

#[test]
fn a_forecast_needs_a_sheet_on_each_side_and_names_whom_it_leaves_out() {
    let refusal = |fight: &Fight| Forecast::new(&fight.0, 1).err();
    assert_eq!(refusal(&Fight::new(UT, &[], 1)), Some(ForecastRefusal::NoParty));
    let mut fight = Fight::new(UT, &[UT.ready_made(), named(UT.blank(), "Bo")], 1);
    fight.run(Action::SeatName("Odo".into()));
    fight.run(Action::Side(SeatId(3), Side::Others));
    assert_eq!(refusal(&fight), Some(ForecastRefusal::NoFoes));
    assert!(fight.0.forecast_assumptions().ends_with("Left out: Bandit, Odo. With no attack: Bo."));
}

#[test]
fn a_seed_gives_the_same_figures_and_one_more_foe_worse_ones() {
    let mut fight = Fight::new(DC, &[DC.ready_made()], 2);
    let before = results(&fight.0, 500);
    assert_eq!(results(&fight.0, 500), before);
    fight.run(Action::SeatFoes(stock(DC, "Gate guard"), 1));
    assert!(results(&fight.0, 500).party_wins.0 < before.party_wins.0 - 0.2);
}

#[test]
fn what_is_only_sampled_is_never_certain_and_the_margin_narrows() {
    let mut fight = Fight::new(UT, &[UT.ready_made()], 1);
    fight.run(for_seats(&[2], hit(UT, 14)));
    let sure = results(&fight.0, 2_500);
    let shown =
        [sure.party_wins, sure.party[0].down, sure.party[0].dies].map(|one| one.to_string());
    assert_eq!(shown, [">99%", "<1%", "<1%"]);
    assert_eq!([results(&fight.0, 100).margin, sure.margin], [10, 2]);
}

#[test]
fn once_no_foe_stands_it_agrees_with_the_exact_odds_of_survival_and_of_rescue() {
    let mut fight = Fight::new(UT, &[UT.blank()], 1);
    fight.run(for_seats(&[1, 2], hit(UT, 51)));
    let over = results(&fight.0, 4_000);
    assert_eq!(over.rounds, []);
    assert_near(over.party[0].dies, Chance(1.0 - fight.at(1).ut().survival_odds().0));

    // The healer is first in the order, as D20 assumes.
    let mut fight = Fight::new(DC, &ann_and_bo(DC), 1);
    fight.run(for_seats(&[2, 3], hit(DC, 10)));
    let rescue =
        fight.at(2).dc().rescue_odds(&dc::Ally { name: None, healing: Some(5), kit: false });
    let patient = results(&fight.0, 4_000).party.remove(1);
    assert_near(patient.dies, Chance(1.0 - rescue.unwrap().0));
    assert_eq!(patient.down, Chance(1.0), "which is so already, and not sampled");
}

#[test]
fn whoever_is_acting_still_has_their_attack_until_they_make_it() {
    // Any hit drops the bandit, whose own turn is the last of the round.
    let mut fight = Fight::new(DC, &[DC.ready_made()], 1);
    fight.run(for_seats(&[2], hit(DC, 9)));
    fight.pass();
    let first_round = |fight: &Fight| results(&fight.0, 4_000).rounds[0].chance;
    assert_near(first_round(&fight), Chance(0.65));
    fight.run(aimed(1, first_attack(fight.at(1)), &[2], &[]));
    assert_near(first_round(&fight), Chance(0.65));
    fight.run(for_seats(&[1], faces(&[19])));
    assert_near(first_round(&fight), Chance(0.0));
}

#[test]
fn a_forecast_makes_the_attack_that_the_gm_chose() {
    let mut brannoc = UT.ready_made();
    let javelin = brannoc.entry(Section::Attacks, 1);
    set_fields(&mut brannoc, Section::Attacks, javelin, &[("Damage", "500")]);
    let mut fight = Fight::new(UT, &[brannoc], 0);
    fight.run(Action::SeatFoes(stock(UT, "Hill ogre"), 1));
    assert!(results(&fight.0, 300).party_wins.0 < 0.5);
    let choice =
        Edit::set(EncounterSection::Forecast.into(), EncounterField::Attack, FieldInput::Pick(1));
    fight.run(Action::Edit(Some(SeatId(1)), choice));
    assert!(results(&fight.0, 300).party_wins.0 > 0.9);
}

#[test]
fn a_fight_that_nobody_can_win_stops_after_30_rounds() {
    let mut fight = Fight::new(UT, &[UT.blank()], 1);
    fight.run(for_seats(&[1], set(Section::Defences, ut::Field::DamageReduction, "99")));
    let stalemate = results(&fight.0, 20);
    assert_eq!(
        (stalemate.usual_rounds, stalemate.party_wins.to_string().as_str()),
        ((30, 30), "<1%")
    );
}
