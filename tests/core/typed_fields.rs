//! Sums in number fields, and text that is too long.

use mettle::form::{CommonField, Section};
use mettle::games::{Character, death_clock as dc, unbound_tales as ut};

use crate::support::*;

#[test]
fn a_sign_changes_a_current_amount_and_the_sum_is_shown() {
    let (hero, _) = UT.blank().apply(&[hit(UT, 10)]).unwrap();
    for (typed, stamina, sum) in [
        ("+5", 35, "30 + 5 = 35"),
        ("-5", 25, "30 − 5 = 25"),
        ("32-4", 28, "32 − 4 = 28"),
        (" − 1 + 3", 32, "30 − 1 + 3 = 32"),
    ] {
        let mut hero = hero.clone();
        let events = hero.take(set(Section::Health, ut::Field::Stamina, typed));
        assert_eq!((hero.ut().stamina, math(&events).as_str()), (stamina, sum));
    }
    let refusal = |typed| hero.refusal(set(Section::Health, ut::Field::Stamina, typed));
    assert_eq!(refusal("+15"), "30 + 15 = 45. It cannot be over 40.");
    assert_eq!(refusal("-31"), "30 − 31 = −1. It cannot be under 0.");
    assert_eq!(["5+", "5--1", "2*3"].map(refusal), ["Use a whole number, in digits only."; 3]);
}

#[test]
fn a_sign_changes_the_amount_in_every_field_for_a_current_amount() {
    let wounded = DC.ready_made().apply(&[hit(DC, 14)]).unwrap().0;
    let of_brannoc = [
        "Stamina",
        "Maximum stamina",
        "Temporary stamina",
        "Hit points",
        "Strain",
        "Recoveries",
        "Maximum Recoveries",
    ];
    let of_ysolde = ["HP", "WP", "SP", "Maximum HP", "Maximum WP", "Maximum SP"];
    let mut fields: Vec<(Character, Section, &str)> =
        vec![(wounded, Section::Health, "Ticks left")];
    fields.extend(of_brannoc.map(|label| (UT.ready_made(), Section::Health, label)));
    fields.extend(of_ysolde.map(|label| (DC.ready_made(), Section::Health, label)));
    for game in [UT, DC] {
        fields.push((game.ready_made(), Section::Counters, "Value"));
        fields.push((game.ready_made(), Section::Items, "Quantity"));
    }
    for (mut hero, section, label) in fields {
        for (typed, value) in [("3", "3"), ("-2", "1"), ("+1", "2")] {
            hero.retype(section, label, typed);
            assert_eq!(hero.value(section, label), value, "{label} {typed}");
        }
    }
}

#[test]
fn where_a_negative_is_a_value_it_stays_one() {
    let mut hero = UT.ready_made();
    for (typed, value) in [("-1", "-1"), ("+2", "2"), ("2-3", "-1")] {
        hero.take(set(Section::Attributes, ut::Attribute::Body, typed));
        assert_eq!(hero.value(Section::Attributes, "Body"), value);
    }
}

#[test]
fn a_stepper_takes_a_counter_under_zero_one_at_a_time() {
    let mut hero = UT.blank();
    hero.add(Section::Counters, "New counter");
    for value in ["-1", "-2", "-3"] {
        let lowered = hero.field(Section::Counters, "Value").stepped(-1).unwrap();
        hero.take(set_in(
            Section::Counters,
            hero.entry(Section::Counters, 0),
            CommonField::Value,
            lowered,
        ));
        assert_eq!(hero.value(Section::Counters, "Value"), value);
    }
}

#[test]
fn only_the_excess_is_refused_wherever_it_was_added() {
    let (head, tail) = ("a".repeat(9_000), "語".repeat(8_999));
    let mut hero = UT.blank();
    hero.take(set(Section::Notes, CommonField::Notes, &format!("{head}{tail}")));
    let notes = hero.field(Section::Notes, "Notes");
    let (fits, too_much) = ("x".repeat(2_001), "x".repeat(2_001) + "yz");
    assert_eq!(notes.fit(&format!("{head}{tail}{fits}")), None);
    for pattern in ["{added}{head}{tail}", "{head}{added}{tail}", "{head}{tail}{added}"] {
        let with = |added| {
            pattern.replace("{head}", &head).replace("{tail}", &tail).replace("{added}", added)
        };
        let (kept, refusal) = notes.fit(&with(&too_much)).unwrap();
        assert!(kept == with(&fits), "{pattern}");
        assert!(refusal.to_string().contains("the last 2 characters"));
    }
}

#[test]
fn no_old_text_is_cut_or_replaced_for_a_draft_that_is_too_long() {
    let notes = UT.ready_made().field(Section::Notes, "Notes");
    let long = "x".repeat(20_001);
    for draft in [format!("{long}{}.", notes.control.reading().unwrap_or_default()), long] {
        let (kept, refusal) = notes.fit(&draft).unwrap();
        assert_eq!(kept, notes.control.reading().unwrap_or_default());
        assert!(refusal.to_string().contains("Take out "));
    }
}

#[test]
fn a_number_that_cannot_be_0_or_less_is_changed_by_a_sign_too() {
    let (mut brannoc, mut ysolde) = (UT.ready_made(), DC.ready_made());
    brannoc.gain("Fatigued");
    for (label, typed) in [("Levels", "+2"), ("Lasts for turns", "4"), ("Lasts for turns", "-1")] {
        brannoc.retype(Section::Conditions, label, typed);
    }
    brannoc.take(set(Section::Identity, ut::Field::Level, "+1"));
    ysolde.take(set(Section::Attributes, dc::Attribute::Con, "+1"));
    assert_eq!(
        (brannoc.condition_labels(), brannoc.ut().level),
        (vec!["Fatigued 3 (3 turns)".into()], 3)
    );
    assert_eq!(ysolde.figure("HP").value, "14 / 15");
}

#[test]
fn a_counter_that_is_under_0_can_be_retyped() {
    let mut hero = UT.blank();
    hero.add(Section::Counters, "New counter");
    for (typed, value) in [("-3", "-3"), ("-4", "-4"), ("+1", "-3"), ("-3-2", "-5")] {
        hero.retype(Section::Counters, "Value", typed);
        assert_eq!(hero.value(Section::Counters, "Value"), value);
    }
}

#[test]
fn an_edit_that_changes_nothing_is_no_step() {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    let before = dump(&tab.store);
    tab.act(&id, set(Section::Health, ut::Field::Stamina, "+0"));
    assert_eq!(dump(&tab.store), before);
}
