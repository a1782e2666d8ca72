//! R2: damage reads alike wherever it is entered, and the pad reads every hit that Mettle writes.

use mettle::encounter;
use mettle::form::Section;
use mettle::games::{Action, Character, Game};
use mettle::pad::{AmountRefusal, Pad, Purpose};
use mettle::rules::combat::Part;
use mettle::rules::rolls::{Answer, Source};

use crate::support::*;

fn typed(text: &str) -> Pad {
    let mut pad = Pad::default();
    pad.amount.retype(text.into());
    pad
}

/// The same text, entered under the pad's die.
fn rolled(text: &str, faces: &[i64]) -> Pad {
    let mut pad = Pad::default();
    let roll = pad.amount.read_roll(text, &UT.ready_made().damage_types()).unwrap();
    pad.amount.take_roll(text, roll, Answer::Faces(faces.into(), Source::App));
    pad
}

/// Each of the pad's buttons, with the health that it would cost the game's ready-made character.
fn costs(pad: &Pad, game: Game) -> Vec<String> {
    let hero = game.ready_made();
    let cost = |action: Action| hero.health_left() - hero.apply(&[action]).unwrap().0.health_left();
    let offers = pad.offers(&[&hero]).unwrap();
    offers.into_iter().map(|offer| format!("{} {}", offer.label, cost(offer.action))).collect()
}

#[test]
fn armour_counts_against_a_flat_part_wherever_it_is_typed_and_whatever_follows_it() {
    let read_prompt = ["1 die 10", "2 dice 7", "3 dice 4"];
    assert_eq!(costs(&typed("10 slashing and 3 acid"), UT), read_prompt);
    assert_eq!(costs(&rolled("10 slashing and 3 acid", &[]), UT), read_prompt);
    assert_eq!(costs(&rolled("10 slashing + 1d4 acid", &[3]), UT), read_prompt);
    assert_eq!(costs(&rolled("1d4 acid + 10 slashing", &[3]), UT), read_prompt);
}

#[test]
fn a_count_of_dice_is_no_damage() {
    for text in [
        "17 blunt, 2 dice",
        "17 Blunt (2 dice)",
        "17 blunt 2 dice.",
        "Deals 17 Blunt, 2 dice",
        "Cy: 17 Blunt, 2 dice",
    ] {
        assert_eq!(costs(&typed(text), UT), ["Take 11"], "{text}");
        assert_eq!(costs(&rolled(text, &[]), UT), ["Take 11"], "{text}");
    }
    for text in ["9 Blunt + 8 Slashing, 2 dice + 1 die", "9 blunt, 2 dice + 8 slashing, 1 die"] {
        assert_eq!(costs(&typed(text), UT), ["Take 8"], "{text}");
    }
}

#[test]
fn a_weapons_damage_cannot_hold_a_count_of_dice() {
    let hero = UT.ready_made();
    let edit = set_by_label(
        &hero,
        Section::Attacks,
        hero.entry(Section::Attacks, 0),
        "Damage",
        "17 blunt, 2 dice",
    );
    assert!(hero.refusal(edit).starts_with("A count of dice belongs to a hit"));
}

/// The last line that these actions give the attacker, as it would be read to the target.
fn line(attacker: &Character, actions: &[Action]) -> String {
    attacker.apply(actions).unwrap().1.sentences().last().unwrap().text
}

#[test]
fn a_miss_that_is_read_out_is_taken_as_non_lethal() {
    let hero = UT.ready_made();
    let miss = mettle::games::unbound_tales::Action::Missed(hero.attacks()[0].0);
    let pad = typed(&line(&hero, &[miss.into(), faces(&[8])]));
    let (mut target, _) = UT.blank().apply(&[hit(UT, 39)]).unwrap();
    target.take(pad.offers(&[&target]).unwrap().remove(0).action);
    assert_eq!((target.health_left(), target.ut().hit_points), (0, 0));
}

#[test]
fn a_death_clock_line_brings_its_attack_roll() {
    let hero = DC.ready_made();
    for attack_roll in [2, 9] {
        let said = line(&hero, &[hero.attack(), faces(&[attack_roll]), faces(&[6])]);
        let mut by_hand = typed(said.split(',').next().unwrap());
        by_hand.choices.death_clock.attack_roll = Some(attack_roll);
        assert_eq!(costs(&typed(&said), DC), costs(&by_hand, DC), "{said}");
        assert!(costs(&by_hand, DC)[0].starts_with(&format!("Attack roll {attack_roll} ")));
    }
}

#[test]
fn what_a_hit_ignores_is_read_out_and_read_back() {
    // Ysolde is not offered Half, and is still Resistant to Slashing.
    for (game, cost) in [(UT, "Take 9"), (DC, "Full 4")] {
        let mut pad = typed("9 Slashing");
        pad.ignore.armour = true;
        let mut fight = crate::fight::Fight::new(game, &[], 1);
        fight.run(encounter::Action::SeatName("Cy".into()));
        let action = pad.offers(&[fight.at(1)]).unwrap().remove(0).action;
        let (_, report) = fight.0.apply(&for_seats(&[1, 2], action)).unwrap();
        let line = report.entries.last().unwrap().sentences().remove(0).text;
        assert_eq!(line, "Cy: 9 Slashing, ignoring armour");
        assert_eq!(costs(&typed(&line), game), [cost]);
    }
}

#[test]
fn the_dice_of_a_hit_are_asked_for_if_it_will_be_read_to_someone_who_may_have_armour() {
    let mut pad = typed("9 Slashing");
    assert_eq!(pad.offers(&[&UT.blank()]).unwrap().len(), 1);
    pad.is_read_aloud = true;
    assert_eq!(costs(&pad, UT), ["1 die 6", "2 dice 3", "3 dice 0"]);
}

#[test]
fn healing_that_is_read_out_is_never_offered_as_damage() {
    let hero = UT.ready_made();
    for text in ["7 healing", "Cy: 7 healing, for a Recovery", "7 temporary stamina"] {
        let mut pad = typed(text);
        assert_eq!(pad.offers(&[&hero]).err(), Some(AmountRefusal::Healing), "{text}");
        pad.choose_purpose(Purpose::Heal);
        assert_eq!(Part::sum(&pad.parts(&[&hero]).unwrap().0), 7, "{text}");
    }
}

#[test]
fn what_was_said_with_one_part_holds_once_another_is_added() {
    for (game, said, cost) in
        [(UT, "8 Slashing, ignoring armour", "Take 12"), (DC, "8 Piercing, a half hit", "Half 6")]
    {
        let mut pad = typed(said);
        pad.set_aside(pad.parts(&[&game.ready_made()]).unwrap().0);
        pad.amount.retype("4".into());
        assert_eq!(costs(&pad, game), [cost]);
    }
}
