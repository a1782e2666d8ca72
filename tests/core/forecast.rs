//! What the forecast's cases do not reach: an encounter in mid-fight, and what it says of itself (T4).

use mettle::dice::Chance;
use mettle::encounter::forecast::{Batch, Forecast, NoForecast, Setup, Simulator, Tally, Verdict};
use mettle::encounter::{Action, EncounterField, EncounterSection, EncounterState, Side};
use mettle::form::{Edit, FieldInput, Section};
use mettle::games::{self, death_clock as dc, unbound_tales as ut};
use mettle::id::SeatId;
use mettle::rules::abilities::Payment;
use serde_json::json;

use crate::fight::{Fight, aimed, first_attack, stock};
use crate::support::*;

pub fn played(setup: Setup, fights: u32) -> Forecast {
    let batch = Batch { setup, seed: 7, fights: 0..fights };
    Forecast::new(&batch.setup, &Simulator::default().play(batch.clone()), true)
}

pub fn results(state: &EncounterState, fights: u32) -> Forecast {
    played(Setup::from_here(state).unwrap(), fights)
}

#[track_caller]
fn assert_near(sampled: Chance, exact: Chance) {
    assert!((sampled.0 - exact.0).abs() < 0.03, "{sampled} is not near {exact}");
}

/// The forecast of 1,000 fights that went like this, for Ann and Bo.
fn of_counts([beaten, undecided, any_down, any_dies]: [u32; 4]) -> Forecast {
    let won = 1_000 - beaten - undecided;
    let whole = json!({ "fights": 1_000, "won": won, "beaten": beaten, "any_down": any_down, "any_dies": any_dies });
    let party = json!([
        { "name": "Ann", "down": any_down, "dies": any_dies / 4 },
        { "name": "Bo", "down": any_down / 2, "dies": any_dies },
    ]);
    let tally = json!({ "whole": whole, "each": [whole], "party": party, "lengths": { "4": 400, "6": 600 }, "uses": [] });
    let setup = Setup::from_here(&Fight::new(DC, &ann_and_bo(DC), 1).0).unwrap();
    Forecast::new(&setup, &serde_json::from_value::<Tally>(tally).unwrap(), true)
}

#[test]
fn the_verdict_is_the_first_that_fits_and_each_limit_counts() {
    use Verdict::{Deadly, Easy, Fair, Hard, Stalemate};
    for (counts, verdict) in [
        ([0, 0, 250, 250], Deadly),
        ([0, 0, 249, 249], Hard),
        ([100, 0, 100, 0], Deadly),
        ([99, 0, 99, 0], Easy),
        ([100, 900, 100, 0], Deadly),
        ([0, 100, 900, 249], Stalemate),
        ([0, 99, 0, 0], Easy),
        ([0, 0, 50, 50], Hard),
        ([0, 0, 49, 49], Easy),
        ([0, 0, 500, 0], Hard),
        ([0, 0, 499, 0], Fair),
        ([0, 0, 150, 0], Fair),
        ([0, 0, 149, 0], Easy),
    ] {
        assert_eq!(of_counts(counts).odds.verdict.settled(), Some(verdict), "{counts:?}");
    }
}

#[test]
fn of_two_whose_figures_read_the_same_it_names_the_one_that_it_lists_first() {
    let mut forecast = of_counts([0, 0, 900, 500]);
    (forecast.party[0].dies, forecast.party[1].dies) = (Chance(0.298), Chance(0.302));
    assert_eq!(forecast.by_danger()[0].name.as_ref(), "Ann");
    assert_eq!(forecast.danger(), "Someone dies in 50% of fights, most often Ann.");
}

#[test]
fn it_leads_with_whoever_is_in_danger_however_sure_the_win() {
    let told = |counts| {
        let forecast = of_counts(counts);
        [forecast.danger(), forecast.outcome(), forecast.danger_in_brief()]
    };
    assert_eq!(
        told([0, 0, 900, 850]),
        [
            "Someone dies in 85% of fights, most often Bo.",
            "The party wins >99% of them, in 4 to 6 rounds.",
            "Bo dies in 85%"
        ]
    );
    assert_eq!(
        told([120, 0, 300, 0]),
        [
            "Someone goes down in 30% of fights, most often Ann.",
            "The party wins 88% of them and is beaten in 12%, in 4 to 6 rounds.",
            "Ann goes down in 30%"
        ]
    );
    assert_eq!(
        told([0, 640, 0, 0]),
        [
            "Someone goes down in <1% of fights.",
            "The party wins 36% of them, and 64% are undecided after 30 rounds.",
            "64% undecided"
        ]
    );
    assert_eq!(of_counts([0, 0, 900, 850]).by_danger()[0].name.as_ref(), "Bo");
    assert!(
        of_counts([0, 0, 300, 245]).assumptions().ends_with("It is too close to tell from Deadly.")
    );
    assert_eq!(of_counts([0, 0, 300, 150]).close_to, None);
}

#[test]
fn a_forecast_needs_a_sheet_on_each_side_and_its_verdict_names_whom_it_leaves_out() {
    let refusal = |fight: &Fight| Setup::from_here(&fight.0).err();
    assert_eq!(refusal(&Fight::new(UT, &[], 1)), Some(NoForecast::NoParty));
    let mut fight = Fight::new(UT, &[UT.ready_made(), named(UT.blank(), "Bo")], 1);
    fight.run(Action::SeatName("Odo".into()));
    fight.run(Action::Side(SeatId(3), Side::Others));
    assert_eq!(refusal(&fight), Some(NoForecast::NoFoes));
    fight.run(Action::SeatFoes(stock(UT, "Mire goblin"), 1));
    let forecast = results(&fight.0, 10);
    assert_eq!(
        [forecast.without(), forecast.without_in_brief()],
        ["without Bandit and Odo", "2 left out"]
    );
    assert!(forecast.assumptions().contains("With no attack: Bo."));
}

#[test]
fn it_says_who_heals_and_casts() {
    let mut fight = Fight::new(DC, &DC.ready_made_party()[1..], 0);
    fight.run(Action::SeatFoes(stock(DC, "Gate guard"), 3));
    let said = results(&fight.0, 200).assumptions();
    assert!(
        said.starts_with("Isa uses Fire bolt and Hailstorm, and heals with Mend. Targets"),
        "{said}"
    );
    let plain = results(&Fight::new(DC, &[DC.blank()], 1).0, 10).assumptions();
    assert!(plain.starts_with("Nobody heals or casts."), "{plain}");
}

#[test]
fn what_is_only_sampled_is_never_certain_and_the_margin_narrows() {
    let mut fight = Fight::new(UT, &[UT.ready_made()], 1);
    fight.run(for_seats(&[2], hit(UT, 14)));
    let sure = results(&fight.0, 2_500);
    let shown =
        [sure.odds.party_wins, sure.party[0].down, sure.party[0].dies].map(|one| one.to_string());
    assert_eq!(shown, [">99%", "<1%", "<1%"]);
    assert_eq!(
        [results(&fight.0, 100).sample(), sure.sample()],
        ["100 fights, ± 10 points", "2,500 fights, ± 2 points"]
    );
}

#[test]
fn once_no_foe_stands_it_agrees_with_the_exact_odds_of_survival_and_of_rescue() {
    let mut fight = Fight::new(UT, &[UT.blank()], 1);
    fight.run(for_seats(&[1, 2], hit(UT, 51)));
    let treated = results(&fight.0, 4_000);
    assert_eq!(treated.outcome(), "The fight is over.");
    let death_after = |amount| {
        let treatment = ut::Action::RecoverHealth { amount, payment: Payment::Paid };
        1.0 - fight.at(1).apply(&[treatment.into()]).unwrap().0.ut().survival_odds().0
    };
    assert_near(treated.party[0].dies, Chance((1..=10).map(death_after).sum::<f64>() / 10.0));
    fight.run(for_seats(&[1], set(Section::Health, ut::Field::Recoveries, "0")));
    let untreated = results(&fight.0, 4_000).party[0].dies;
    assert_near(untreated, Chance(1.0 - fight.at(1).ut().survival_odds().0));
    assert!(untreated.0 > treated.party[0].dies.0 + 0.1);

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
    let rounds = |fight: &Fight| results(&fight.0, 4_000).usual_rounds.0;
    assert_eq!(rounds(&fight), 1);
    fight.run(aimed(1, first_attack(fight.at(1)), &[2], &[]));
    assert_eq!(rounds(&fight), 1);
    fight.run(for_seats(&[1], faces(&[19])));
    assert_eq!(rounds(&fight), 2);
}

#[test]
fn a_forecast_makes_the_attack_that_the_gm_chose() {
    let mut brannoc = UT.ready_made();
    let javelin = brannoc.entry(Section::Attacks, 1);
    set_fields(&mut brannoc, Section::Attacks, javelin, &[("Damage", "500")]);
    let mut fight = Fight::new(UT, &[brannoc], 0);
    fight.run(Action::SeatFoes(stock(UT, "Hill ogre"), 1));
    let mut wins_with = |option| {
        let section = EncounterSection::Forecast.into();
        let choice = Edit::set(section, EncounterField::Attack, FieldInput::Pick(option));
        fight.run(Action::Edit(Some(SeatId(1)), choice));
        results(&fight.0, 300).odds.party_wins.0
    };
    assert!(wins_with(1) < 0.6, "the hammer");
    assert!(wins_with(0) > 0.9, "whatever deals most");
}

#[test]
fn a_chosen_ability_is_stored_and_a_chosen_attack_is_stored_as_its_id() {
    let mut fight = Fight::new(UT, &UT.ready_made_party()[2..], 1);
    let mut stored = |option| {
        let choice = Edit::set(
            EncounterSection::Forecast.into(),
            EncounterField::Attack,
            FieldInput::Pick(option),
        );
        fight.run(Action::Edit(Some(SeatId(1)), choice));
        let json = serde_json::to_value(&fight.0.encounter).unwrap();
        assert_eq!(serde_json::from_value(json.clone()).ok().as_ref(), Some(&fight.0.encounter));
        json["seats"][0]["attack"].clone()
    };
    assert_eq!([stored(1), stored(2)], [json!(1), json!({ "Ability": [1, "Other"] })]);
}

#[test]
fn a_fight_that_nobody_can_win_is_a_stalemate_and_no_defeat() {
    let mut fight = Fight::new(UT, &[UT.blank()], 1);
    fight.run(for_seats(&[1], set(Section::Defences, ut::Field::DamageReduction, "99")));
    let stalemate = results(&fight.0, 20);
    assert_eq!(stalemate.odds.verdict.settled(), Some(Verdict::Stalemate));
    assert_eq!(
        (stalemate.usual_rounds, stalemate.odds.beaten.to_string()),
        ((30, 30), "<1%".into())
    );
}

#[test]
fn remembering_what_attacks_deal_changes_no_figure() {
    // Any condition has attacks played step by step, and one that the player made up does nothing else.
    for (game, foes) in [(UT, ["Hill ogre", "Road robber"]), (DC, ["Bridge troll", "Ash cultist"])]
    {
        let mut fight = Fight::new(game, &game.ready_made_party(), 2);
        for foe in foes {
            fight.run(Action::SeatFoes(stock(game, foe), 2));
        }
        let remembered = results(&fight.0, 400);
        let marked: games::Action = if game == UT {
            ut::Action::Gain(ut::Condition { name: "Marked".into(), ..ut::Condition::default() })
                .into()
        } else {
            dc::Action::Gain(dc::Condition { name: "Marked".into(), ..dc::Condition::default() })
                .into()
        };
        fight.run(for_seats(&[1, 2, 3, 4, 5, 6, 7, 8, 9], marked));
        assert!(fight.0.characters().all(|(_, sheet)| sheet.impairment().is_none()));
        assert_eq!(results(&fight.0, 400), remembered);
        assert!(remembered.odds.any_down.0 > 0.3, "injuries must come into it");
    }
}
