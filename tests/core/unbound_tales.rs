//! The rules of Unbound Tales that the cases have no words for.

use mettle::form::{CommonField, Section};
use mettle::games::unbound_tales::{self as ut, Action as Own, Hit, Rest, Status};
use mettle::games::{Action, Character};
use mettle::id::ConditionId;
use mettle::rules::abilities::{Payment, Subject, Usable};
use mettle::rules::combat::{Ignore, Part};
use mettle::rules::rolls::Answer;

use crate::support::*;

/// Holds `dice` of an ongoing condition, having taken 2 from each.
fn ongoing(name: &str, dice: usize) -> (Character, ConditionId) {
    let mut hero = UT.blank();
    let id = hero.gain(name);
    hero.take(set_in(Section::Conditions, id, CommonField::Damage, &format!("{dice}d6")));
    hero.take(faces(&vec![2; dice]));
    (hero, id)
}

fn injured(hit_points: i64) -> Character {
    let mut hero = UT.blank();
    hero.take(hit(UT, 40 + hit_points));
    hero.take(heal(UT, 30));
    hero
}

#[test]
fn u15_shaking_off_is_one_save_at_tn_12_plus_injury_that_ends_the_turn() {
    let mut hero = injured(3);
    let dazed = hero.gain("Dazed");
    assert!(hero.refusal(Own::ShakeOff(dazed)).contains("end of a turn"));
    hero.take(Action::StartTurn);
    hero.take(Own::ShakeOff(dazed));
    assert_eq!(
        said(&hero.take(faces(&[7, 7]))),
        "Shake off Dazed: 14 against 15, failure. Turn ends"
    );
    assert!(hero.refusal(Own::ShakeOff(dazed)).contains("end of a turn"));
    hero.take(Action::StartTurn);
    hero.take(Own::ShakeOff(dazed));
    hero.take(faces(&[7, 8]));
    assert!(hero.condition_labels().is_empty());
}

#[test]
fn u15_a_condition_with_no_save_cannot_be_shaken_off() {
    let mut hero = UT.blank();
    let prone = hero.gain("Prone");
    hero.take(Action::StartTurn);
    assert_eq!(hero.refusal(Own::ShakeOff(prone)), "No save shakes this condition off.");
}

#[test]
fn u15_ongoing_damage_loses_one_die_and_ends_with_the_last() {
    let (mut hero, burning) = ongoing("Burning", 2);
    for (turn, left) in [(&[3, 3][..], &["Burning 1d6"][..]), (&[3], &[])] {
        hero.take(Action::StartTurn);
        hero.take(faces(turn));
        hero.take(Own::ShakeOff(burning));
        hero.take(faces(&[6, 6]));
        assert_eq!(hero.condition_labels(), left);
    }
}

#[test]
fn u15_fatigue_loses_one_level_for_a_recovery() {
    let mut hero = UT.blank();
    hero.take(set(Section::Health, ut::Field::Recoveries, "1"));
    hero.gain("Fatigued");
    let fatigued = hero.gain("Fatigued");
    for (dice, label, recoveries) in [([8, 7], "Fatigued 2", 1), ([8, 8], "Fatigued 1", 0)] {
        hero.take(Action::StartTurn);
        hero.take(Own::ShakeOff(fatigued));
        hero.take(faces(&dice));
        assert_eq!(
            (hero.condition_labels(), hero.ut().recoveries),
            (vec![label.into()], recoveries)
        );
    }
    hero.take(Action::StartTurn);
    assert!(hero.refusal(Own::ShakeOff(fatigued)).contains("Recovery"));
}

#[test]
fn u15_the_incapacitated_may_try_except_where_it_takes_an_action() {
    let (mut hero, bleeding) = ongoing("Ongoing", 1);
    let dazed = hero.gain("Dazed");
    hero.take(set(Section::Identity, ut::Field::Level, "3"));
    hero.take(Action::StartTurn);
    hero.take(faces(&[2]));
    let (able, _) = hero.apply(&[Own::ShakeOff(bleeding).into()]).unwrap();
    assert_eq!(able.prompt().unwrap().formula.unwrap(), "2d10 +3");
    hero.take(set(Section::Health, CommonField::Status, 1));
    assert!(hero.refusal(Own::ShakeOff(bleeding)).contains("Incapacitated"));
    hero.take(Own::ShakeOff(dazed));
    assert_eq!(hero.prompt_title(), "Shake off Dazed");
}

#[test]
fn u16_a_hazard_on_demand_waits_to_be_asked_and_keeps_its_dice() {
    let mut hero = UT.blank();
    hero.add(Section::OwnConditions, "Deadly climate");
    hero.add(Section::Defences, "Cold");
    let climate = hero.gain("Deadly climate");
    hero.take(Action::StartTurn);
    assert_eq!(hero.prompt(), None);
    for (face, stamina) in [(1, 40), (8, 33)] {
        hero.take(Own::Suffer(climate));
        hero.take(faces(&[face]));
        assert_eq!(hero.ut().stamina, stamina);
    }
    assert_eq!(hero.condition_labels(), ["Deadly climate 1d8"]);
}

#[test]
fn u16_a_hazard_each_turn_falls_at_turn_start_and_not_when_gained() {
    let mut hero = UT.blank();
    hero.add(Section::OwnConditions, "Slow poison");
    hero.gain("Slow poison");
    assert_eq!(hero.prompt(), None);
    hero.take(Action::StartTurn);
    hero.take(Action::Answer(Answer::Sum(1)));
    assert_eq!((hero.ut().stamina, hero.condition_labels()), (39, vec!["Slow poison 1d4".into()]));
}

#[test]
fn u14_ongoing_dice_need_each_face_and_keep_their_type() {
    let (mut hero, _) = ongoing("Burning", 2);
    hero.take(Action::StartTurn);
    assert_eq!(hero.prompt().unwrap().formula.unwrap(), "2d6 Heat");
    assert!(hero.refusal(Action::Answer(Answer::Sum(7))).contains("Each die matters"));
}

#[test]
fn u21_revival_gives_one_stamina_keeps_hit_points_and_ends_ongoing_damage() {
    let (mut hero, _) = ongoing("Burning", 1);
    hero.gain("Dazed");
    hero.take(hit(UT, 50));
    assert_eq!(hero.refusal(Action::Revive), "Only the dead can be revived.");
    assert!(said(&hero.take(Action::EndBattle)).contains("Still held: Burning 1d6"));
    hero.take(faces(&[1, 1]));
    assert_eq!(hero.refusal(Action::StartTurn), "Unnamed is dead.");
    hero.take(rename("Late"));
    hero.take(Action::Revive);
    let sheet = hero.ut();
    assert_eq!((sheet.status, sheet.stamina, sheet.hit_points), (Status::Up, 1, 12));
    assert_eq!(hero.condition_labels(), ["Dazed"]);
}

#[test]
fn a_roll_that_is_due_admits_healing_and_goes_once_it_no_longer_applies() {
    let mut hero = injured(4);
    hero.take(Action::EndBattle);
    assert_eq!(hero.refusal(hit(UT, 1)), "First settle the roll that is due: Survival save.");
    hero.take(Own::RecoverHealth { amount: 4, payment: Payment::Paid });
    assert_eq!(hero.prompt(), None);
}

#[test]
fn a_zero_on_a_d10_is_ten_and_a_face_that_it_lacks_is_refused() {
    let mut hero = UT.blank();
    hero.take(Action::Begin(Subject::Attribute(ut::Attribute::Body.into())));
    assert_eq!(hero.refusal(faces(&[11, 1])), "A d10 has no 11.");
    assert!(hero.refusal(faces(&[1])).contains("a number for each die"));
    let events = hero.take(faces(&[0, 3]));
    assert_eq!(said(&events), "Body save: 13");
    assert!(math(&events).starts_with("Real dice: 10, 3"));
}

#[test]
fn u20_a_rest_points_out_the_survival_save_that_it_skips() {
    let mut hero = injured(2);
    assert!(said(&hero.take(Own::Rest(Rest::Short(99)))).contains("No Survival save was made"));
    assert_eq!((hero.ut().stamina, hero.ut().hit_points), (40, 2));
}

fn swing(hero: &mut Character, index: usize, dice: &[i64]) {
    hero.take(Usable::Attack(hero.entry(Section::Attacks, index).into()));
    hero.take(set(Section::Roll, CommonField::TargetNumber, "15"));
    hero.take(faces(dice));
}

#[test]
fn a_melee_hit_deals_two_dice_and_body() {
    let mut hero = UT.ready_made();
    swing(&mut hero, 0, &[4, 5]);
    assert_eq!(said(&hero.take(faces(&[6, 8]))), "17 Blunt, 2 dice");
}

#[test]
fn a_melee_miss_deals_one_die_and_body_non_lethal_and_another_miss_nothing() {
    let mut hero = UT.ready_made();
    swing(&mut hero, 0, &[4, 4]);
    assert_eq!(said(&hero.take(faces(&[6]))), "9 Blunt, 1 die, non-lethal");
    swing(&mut hero, 1, &[1, 1]);
    assert_eq!(hero.prompt(), None);
}

#[test]
fn prone_slights_attacks_only_and_pinned_forbids_them() {
    let mut hero = UT.ready_made();
    hero.gain("Prone");
    assert_eq!(hero.figure("Warhammer").note.unwrap(), "2d8+3 Blunt · worse odds (1 slight)");
    assert_eq!(hero.figure("Athletics").note, None);
    assert_eq!(hero.figure("Speed").value, "1");
    hero.gain("Pinned");
    assert_eq!(hero.figure("Speed").value, "0");
    assert!(hero.refusal(hero.attack()).contains("Pinned"));
}

#[test]
fn armour_caps_agility_defence_and_a_shield_adds_after_the_cap() {
    let mut hero = UT.ready_made();
    assert_eq!(hero.figure("Body defence").value, "15");
    assert_eq!(hero.figure("Foresight defence").value, "12");
    hero.take(set(Section::Attributes, ut::Attribute::Agility, "6"));
    assert_eq!(hero.figure("Agility defence").value, "15");
    hero.take(set_in(Section::Armour, hero.entry(Section::Armour, 0), CommonField::Worn, false));
    assert_eq!(hero.figure("Agility defence").value, "19");
}

#[test]
fn armour_hinders_acrobatics_stealth_and_a_skill_named_spellcasting() {
    let mut hero = UT.blank();
    hero.add(Section::Armour, "Bone");
    hero.take(set(Section::Attributes, ut::Attribute::Body, "1"));
    let skill = hero.add(Section::Skills, "New skill");
    hero.take(set_in(Section::Skills, skill, CommonField::Name, "spellcasting"));
    let bonuses = ["Acrobatics", "Stealth", "spellcasting", "Lore"].map(|n| hero.figure(n).value);
    assert_eq!(bonuses, ["−2", "−2", "−2", "+0"]);
}

#[test]
fn u2_a_gambeson_resists_blunt_best_and_the_gm_can_pass_it_by() {
    let mut hero = UT.blank();
    hero.add(Section::Armour, "Gambeson");
    let taken = |action| hero.apply(&[action]).unwrap().1.damage().unwrap().total();
    assert_eq!(["Blunt", "Slashing", "Heat"].map(|t| taken(typed_hit(UT, 9, 2, t))), [5, 7, 9]);
    let parts =
        vec![Part { dice: 2, ..typed_parts("9 blu", &hero.damage_types()).unwrap().remove(0) }];
    let ignore = Ignore { armour: true, resistance: false };
    assert_eq!(taken(Own::Damage(Hit { parts, ignore, non_lethal: false }).into()), 9);
}

#[test]
fn u9_load_counts_all_that_is_owned_and_hinders_checks_but_not_saves() {
    let mut hero = UT.ready_made();
    hero.add(Section::Armour, "Hide");
    hero.take(set_in(Section::Items, hero.entry(Section::Items, 2), ut::Field::Load, "1"));
    assert_eq!((hero.figure("Load").value.as_str(), hero.ut().overload()), ("8", 5));
    assert_eq!([hero.figure("Lore").value, hero.figure("Body save").value], ["−5", "+3"]);
    hero.take(set(Section::Attributes, ut::Attribute::Body, "-1"));
    assert_eq!(hero.ut().overload(), 8);
}

#[test]
fn u13_the_saves_on_paper_count_hit_points_as_the_rolls_do() {
    let mut hero = UT.blank();
    assert!(hero.ut().saves_in_words().contains("reach 10 + hit points. Survival"));
    hero.take(set(Section::Identity, ut::Field::Gnome, true));
    hero.take(set(Section::HouseRules, ut::Field::SurvivalTwice, true));
    let words = hero.ut().saves_in_words();
    assert!(words.contains("reach 10 + 2 × hit points") && words.contains("reach 4 × hit points"));
}
