//! What is entered on the pad, and what takes its place.

use mettle::games::Action;
use mettle::pad::{Pad, PadRules, Purpose};
use mettle::rules::combat::{DamageType, Part};
use mettle::rules::rolls::{Answer, Source};

use crate::support::*;

fn roll(pad: &mut Pad, text: &str, faces: &[i64]) {
    let roll = pad.amount.read_roll(text, &[]).unwrap();
    pad.amount.take_roll(text, roll, Answer::Faces(faces.into(), Source::App));
}

fn entered(pad: &Pad) -> Vec<Part> {
    pad.parts(&[]).unwrap().0
}

/// The parts of the hit, and how many rolls would be logged with it.
fn entered_parts(pad: &Pad) -> (Vec<String>, usize) {
    let parts = [pad.earlier(), entered(pad)].concat();
    (parts.iter().map(Part::with_dice).collect(), pad.actions(&Action::EndTurn).len() - 1)
}

fn rolled_in_two_parts() -> Pad {
    let mut pad = Pad::default();
    roll(&mut pad, "1d8+2 slashing + 1d6 heat", &[5, 3]);
    pad
}

#[test]
fn a_second_roll_replaces_every_part_of_the_first() {
    let mut pad = rolled_in_two_parts();
    roll(&mut pad, "1d8+2 slashing + 1d6 heat", &[1, 6]);
    assert_eq!(entered_parts(&pad), (vec!["3 Slashing, 1 die".into(), "6 Heat, 1 die".into()], 1));
    roll(&mut pad, "2d4", &[1, 1]);
    assert_eq!(entered_parts(&pad), (vec!["2 damage, 2 dice".into()], 1));
}

#[test]
fn an_amount_that_is_typed_or_tapped_over_a_roll_keeps_none_of_its_parts_or_dice() {
    let overwrites: [fn(&mut Pad); 2] =
        [|pad| pad.amount.retype("9".into()), |pad| pad.amount.press('9')];
    for overwrite in overwrites {
        let mut pad = rolled_in_two_parts();
        overwrite(&mut pad);
        assert_eq!(
            (entered_parts(&pad), pad.amount.dice),
            ((vec!["9 damage, 0 dice".into()], 0), None)
        );
    }
}

#[test]
fn a_part_that_was_set_aside_stays_while_the_next_is_replaced() {
    let mut pad = Pad::default();
    roll(&mut pad, "2d6 blunt", &[2, 2]);
    pad.set_aside(entered(&pad));
    roll(&mut pad, "3d4 cold", &[1, 1, 1]);
    roll(&mut pad, "1d4 cold", &[4]);
    assert_eq!(entered_parts(&pad), (vec!["4 Blunt, 2 dice".into(), "4 Cold, 1 die".into()], 2));
    pad.amount.retype("7".into());
    assert_eq!(entered_parts(&pad), (vec!["4 Blunt, 2 dice".into(), "7 Cold, 0 dice".into()], 1));
    (0..2).for_each(|_| pad.backspace());
    assert_eq!(entered_parts(&pad), (vec!["4 Blunt, 2 dice".into()], 1));
}

#[test]
fn a_type_that_is_picked_wins_over_one_that_was_typed_or_rolled() {
    let mut pad = rolled_in_two_parts();
    pad.amount.choose_type(DamageType::named("Cold"));
    assert_eq!(entered_parts(&pad).0, ["7 Slashing, 1 die", "3 Cold, 1 die"]);
    pad.amount.retype("8 [acid] damage.".into());
    pad.amount.choose_type(DamageType::named("Blunt"));
    assert_eq!(entered_parts(&pad).0, ["8 Blunt, 0 dice"]);
}

#[test]
fn the_amount_is_damage_in_words() {
    let known = UT.blank().damage_types();
    let read = |text| typed_parts(text, &known).map(|parts| mettle::text::join(parts, " + "));
    assert_eq!(read("12 piercing"), Ok("12 Impaling".into()));
    assert_eq!(read("10+2 slash damage, 3 fire."), Ok("12 Slashing + 3 Heat".into()));
    assert_eq!(read("7 (2d6) slashing"), Err("Roll 2d6 Slashing first.".into()));
    assert_eq!(read("5-8 heat"), Ok("0 Heat".into()));
    assert_eq!(read("-4 fire"), Err("It cannot be under 0.".into()));
    assert_eq!(read("12 slashing - 3"), Err("It cannot be under 0.".into()));
}

#[test]
fn the_picked_type_goes_to_a_last_part_with_no_words_whether_or_not_it_has_dice() {
    let picked = |text: &str| {
        let mut pad = Pad::default();
        pad.amount.choose_type(DamageType::named("Cold"));
        pad.amount.retype(text.into());
        mettle::text::join(
            pad.amount
                .types(&[])
                .iter()
                .map(|kind| kind.as_ref().map_or("No type", DamageType::as_str)),
            ", ",
        )
    };
    for amount in ["12", "10+2", "2d6"] {
        assert_eq!(picked(amount), "Cold");
        assert_eq!(picked(&format!("{amount} acid")), "Acid");
        assert_eq!(picked(&format!("{amount} untyped")), "No type");
        assert_eq!(picked(&format!("3 acid + {amount}")), "Acid, Cold");
    }
}

#[test]
fn a_roll_with_no_type_keeps_the_picked_one_unless_it_says_untyped() {
    let mut pad = Pad::default();
    pad.amount.choose_type(DamageType::named("Blunt"));
    roll(&mut pad, "1d6", &[4]);
    assert_eq!(entered_parts(&pad).0, ["4 Blunt, 1 die"]);
    roll(&mut pad, "1d8 untyped", &[3]);
    assert_eq!(entered_parts(&pad).0, ["3 damage, 1 die"]);
}

#[test]
fn an_amount_that_is_erased_takes_its_count_of_dice_with_it() {
    let mut pad = Pad::default();
    pad.amount.press('9');
    pad.amount.dice = Some(3);
    pad.backspace();
    assert_eq!(pad.amount.dice, None);
}

fn typed(text: &str) -> Pad {
    let mut pad = Pad::default();
    pad.amount.retype(text.into());
    pad
}

fn buttons(pad: &Pad, game: mettle::games::Game) -> Result<Vec<String>, String> {
    let offers = pad.offers(&[&game.ready_made()]).map_err(|refusal| refusal.to_string())?;
    Ok(offers.into_iter().map(|offer| offer.label).collect())
}

#[test]
fn each_purpose_has_its_game_s_buttons() {
    let by_purpose = |game: mettle::games::Game| {
        let labels = |purpose: Purpose| {
            let mut pad = typed("9");
            pad.choose_purpose(purpose);
            format!("{}: {}", purpose.label(), buttons(&pad, game).unwrap().join(", "))
        };
        (PadRules::of(game).purposes)().into_iter().map(labels).collect::<Vec<_>>()
    };
    assert_eq!(
        by_purpose(UT),
        [
            "Damage: Take",
            "Non-lethal: Take",
            "Heal: Heal stamina, Mend hit points, Temporary stamina"
        ]
    );
    assert_eq!(
        by_purpose(DC),
        ["Damage: Half, Full", "Heal: Heal", "Spend or move: Move, Spend WP, Spend SP"]
    );
}

#[test]
fn the_dice_are_asked_for_only_while_they_matter_and_are_unknown() {
    let mut pad = typed("9 blunt");
    assert_eq!(buttons(&pad, UT).unwrap(), ["1 die", "2 dice", "3 dice"]);
    pad.amount.dice = Some(2);
    assert_eq!(buttons(&pad, UT).unwrap(), ["Take"]);
    assert_eq!(buttons(&typed("9 blunt + 2 cold"), UT).unwrap(), ["1 die", "2 dice", "3 dice"]);
    assert_eq!(
        buttons(&typed("9 blunt + 2 slashing"), UT).unwrap_err(),
        "9 Blunt needs its dice. Write them after it, as in “9 Blunt, 2 dice”."
    );
}

#[test]
fn the_parts_that_were_set_aside_do_not_heal_and_are_there_again_for_damage() {
    let mut pad = typed("4 cold");
    pad.set_aside(entered(&pad));
    pad.amount.press('7');
    pad.choose_purpose(Purpose::Heal);
    assert_eq!((pad.earlier().len(), pad.amount.text()), (0, "7"));
    pad.choose_purpose(Purpose::default());
    assert_eq!(entered_parts(&pad).0, ["4 Cold, 0 dice", "7 damage, 0 dice"]);
}

#[test]
fn a_key_corrects_the_last_face_and_a_backspace_takes_a_whole_one() {
    let (mut entered, dice) = (mettle::rules::rolls::RealDice::default(), [10, 10]);
    for key in ["4 ", "9 ", "10 "] {
        assert_eq!(entered.keyed_die(&dice), Some(10));
        entered.press(key, &dice);
    }
    assert_eq!(
        entered.answer(),
        Ok(mettle::rules::rolls::Answer::Faces(
            vec![4, 10],
            mettle::rules::rolls::Source::RealDice
        ))
    );
    entered.backspace();
    assert_eq!((entered.text.as_str(), entered.keyed_die(&[6, 100])), ("4 ", None));
}

#[test]
fn a_hit_with_no_type_says_what_it_would_skip() {
    let skipped = |hero: &mettle::games::Character, text: &str| {
        let mut pad = Pad::default();
        pad.amount.retype(text.into());
        pad.skipped_for_want_of_type(&[hero])
    };
    let (brannoc, ysolde) = (UT.ready_made(), DC.ready_made());
    for text in ["11", "11, non-lethal", "8 blunt, 2 dice + 3"] {
        assert_eq!(skipped(&brannoc, text), Some("armour"), "{text}");
    }
    assert_eq!(skipped(&brannoc, "11, ignoring armour"), Some("resistances"));
    assert_eq!(skipped(&ysolde, "11"), Some("resistances"));
    assert_eq!(skipped(&brannoc, "11 cold"), None);
    assert_eq!([UT, DC].map(|game| skipped(&game.blank(), "11")), [None, None]);
}
