//! Typed rolls, their means, and exact odds against brute force.

use mettle::dice::{Chance, Roll, fair_face, keep_two, ranked_d20s, two_d10_reach};
use mettle::games::death_clock::{self as dc, Ally};
use mettle::rules::combat::{DamageRoll, Part};
use mettle::rules::rolls::{Answer, Source};

use crate::support::*;

/// Every way that these dice can fall.
fn throws(dice: &[i64]) -> Vec<Vec<i64>> {
    dice.iter().fold(vec![Vec::new()], |throws, &sides| {
        let with = |throw: &Vec<i64>, face| [throw, &[face][..]].concat();
        throws.iter().flat_map(|throw| (1..=sides).map(move |face| with(throw, face))).collect()
    })
}

fn share<T>(all: &[T], wanted: impl Fn(&T) -> bool) -> f64 {
    all.iter().filter(|one| wanted(one)).count() as f64 / all.len() as f64
}

#[track_caller]
fn assert_close(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-9, "{found} should be {wanted}");
}

fn rolled(text: &str, faces: &[i64]) -> Vec<String> {
    let answer = Answer::Faces(faces.into(), Source::App);
    text.parse::<DamageRoll>().unwrap().rolled(&answer).iter().map(Part::with_dice).collect()
}

#[test]
fn a_type_covers_the_terms_before_it() {
    let parts = rolled("2d6+3 slashing + 1d4 FIRE + 1", &[2, 5, 4]);
    assert_eq!(parts, ["10 Slashing, 2 dice", "4 Fire, 1 die", "1 damage, 0 dice"]);
}

#[test]
fn a_type_is_a_whole_word() {
    assert_eq!(rolled("2d6 dark", &[1, 2]), ["3 Dark, 2 dice"]);
    assert_eq!(rolled("3 wind", &[]), ["3 Wind, 0 dice"]);
}

#[test]
fn a_part_under_zero_is_zero_and_takes_nothing_from_the_next() {
    assert_eq!(rolled("1d4-3 cold + 2 fire", &[1]), ["0 Cold, 1 die", "2 Fire, 0 dice"]);
}

#[test]
fn only_the_dice_that_are_kept_count_against_resistance() {
    assert_eq!(rolled("4d6kh3 blunt", &[1, 6, 2, 3]), ["11 Blunt, 3 dice"]);
}

#[test]
fn a_refused_roll_names_the_place_and_the_cause() {
    let refusal = |text: &str| text.parse::<DamageRoll>().unwrap_err().to_string();
    assert_eq!(
        refusal("2d6*2"),
        "At character 4, “*”: multiplying and dividing are not understood."
    );
    assert_eq!(refusal("1d6 fire; cold"), "At character 9, “;”: + or - should come here.");
    assert_eq!(refusal("60d6 a + 41d6 b"), "At character 10: a roll cannot have over 100 dice.");
    assert_eq!(refusal(&"1+".repeat(101)), "At character 201: the roll is too long.");
}

#[test]
fn a_type_that_would_be_saved_as_notation_is_refused() {
    // The Kelvin sign lowers to a plain k, which would make this `1d6 Kh`.
    assert!("1d6 \u{212a}h".parse::<DamageRoll>().is_err());
}

#[test]
fn the_longest_typed_roll_reads_back_and_a_longer_stored_one_is_refused() {
    let roll: DamageRoll = format!("{}d%", "d%a+".repeat(49)).parse().unwrap();
    assert_eq!(DamageRoll::try_from(roll.to_string()), Ok(roll));
    assert!(DamageRoll::try_from(format!("{}1", "1a+".repeat(300))).is_err());
}

#[test]
fn the_range_and_mean_match_brute_force() {
    for text in ["2d6+3", "4d6kh3", "4d6dl1", "3d10dh1", "2d20kl", "1d8-2d4kh1-1", "3d1kl2", "7"] {
        let roll: Roll = text.parse().unwrap();
        let totals: Vec<_> =
            throws(&roll.dice()).into_iter().map(|t| roll.total(&mut t.into_iter())).collect();
        assert_eq!(Some(&roll.min()), totals.iter().min(), "{text}");
        assert_eq!(Some(&roll.max()), totals.iter().max(), "{text}");
        assert_close(roll.mean(), totals.iter().sum::<i64>() as f64 / totals.len() as f64);
    }
}

#[test]
fn a_range_reads_as_a_player_would_write_it() {
    let range = |text: &str| text.parse::<DamageRoll>().unwrap().range();
    assert_eq!(range("4d6kh3"), "3 to 18, mean 12.24");
    assert_eq!(range("2d6+3"), "5 to 15, mean 10");
    assert_eq!(range("1d4-3"), "-2 to 1, mean -0.5");
}

#[test]
fn the_odds_of_2d10_match_brute_force() {
    for favour in -2..=2_i64 {
        let all = throws(&vec![10; 2 + favour.unsigned_abs() as usize]);
        let sums: Vec<i64> = all.iter().map(|t| keep_two(t, favour).iter().sum()).collect();
        for need in 0..=22 {
            assert_close(two_d10_reach(need, favour).0, share(&sums, |&sum| sum >= need));
        }
    }
}

#[test]
fn the_odds_of_ranked_d20s_match_brute_force() {
    let rank = |face: i64| (face * 7 % 6) as usize;
    for favor in -2..=2_i64 {
        let counts = |throw: &Vec<i64>| {
            let ranks = throw.iter().map(|&face| rank(face));
            if favor < 0 { ranks.min() } else { ranks.max() }.unwrap()
        };
        let all = throws(&vec![20; 1 + favor.unsigned_abs() as usize]);
        let ranks: Vec<_> = all.iter().map(counts).collect();
        for wanted in [0..=0, 3..=3, 2..=5, 5..=5] {
            let counted = share(&ranks, |rank| wanted.contains(rank));
            assert_close(ranked_d20s(rank, wanted, favor).0, counted);
        }
    }
}

#[test]
fn the_odds_of_rescue_match_playing_every_try() {
    use mettle::games::{Action, Character, death_clock};

    /// Healing 8 with a kit: each face that stands for others, and how many it stands for.
    fn played(patient: &Character) -> f64 {
        if !patient.dc().is_wounded() {
            return f64::from(!patient.is_dead());
        }
        let after = |&(face, ways): &(i64, f64)| {
            let mut next = patient.clone();
            next.take(death_clock::Action::Rescue);
            next.take(faces(&[face]));
            if next.dc().is_wounded() {
                next.take(Action::StartTurn);
            }
            played(&next) * ways / 20.0
        };
        [(5, 8.0), (15, 11.0), (20, 1.0)].iter().map(after).sum()
    }

    let mut patient = DC.blank();
    patient.take(set(dc::OwnSection::Ally.into(), dc::Field::AllyHealing, "8"));
    patient.take(set(dc::OwnSection::Ally.into(), dc::Field::AllyKit, true));
    patient.take(hit(DC, 10));
    let ally = Ally { name: None, healing: Some(8), kit: true };
    assert_close(patient.dc().rescue_odds(&ally).unwrap().0, played(&patient));
}

#[test]
fn odds_never_round_to_a_certainty() {
    assert_eq!(two_d10_reach(3, 20).to_string(), ">99%");
    assert_eq!(two_d10_reach(20, -20).to_string(), "<1%");
    assert_eq!([two_d10_reach(2, -20), two_d10_reach(21, 20)], [Chance(1.0), Chance(0.0)]);
}

#[test]
fn bits_that_would_favour_low_faces_are_thrown_away() {
    // 2^32 leaves 4 over when shared among six faces.
    assert_eq!(fair_face(u32::MAX - 4, 6), Some(6));
    assert_eq!(fair_face(u32::MAX - 3, 6), None);
    assert_eq!(fair_face(u32::MAX, 8), Some(8));
}

#[test]
fn a_rolls_distribution_has_each_total_with_its_chance() {
    let hits = |text: &str| text.parse::<DamageRoll>().unwrap().distribution();
    let in_sixteenths =
        |(parts, chance): (Vec<Part>, f64)| (Part::sum(&parts), (chance * 16.0).round() as i64);
    let totals: Vec<_> = hits("1d4 - 1d4 + 3").into_iter().map(in_sixteenths).collect();
    assert_eq!(totals, [(0, 1), (1, 2), (2, 3), (3, 4), (4, 3), (5, 2), (6, 1)]);
    for (text, mean) in
        [("2d6 fire + 1d8 cold", 11.5), ("2d20kh1", 13.825), ("100d1000 + 1", 50_051.0)]
    {
        let weighed =
            hits(text).into_iter().map(|(parts, chance)| Part::sum(&parts) as f64 * chance);
        assert!((weighed.sum::<f64>() - mean).abs() < 1e-6, "{text}");
    }
}
