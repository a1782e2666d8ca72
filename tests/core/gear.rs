//! C4, C5 and U25: items, the purse and the presets.

use mettle::form::{Edit, Section};
use mettle::games::{Action, Character, Upkeep, unbound_tales as ut};
use mettle::id::CoinId;
use mettle::rules::sheet::Transaction;
use mettle::rules::{Weight, WeightError};

use crate::support::*;

fn buying(hero: &Character, section: Section, name: &str, price: Option<i64>) -> Upkeep {
    let presets = hero.presets(section);
    let preset = presets.iter().position(|preset| preset.title == name).unwrap();
    Upkeep::Acquire { section, preset, price: price.or(presets[preset].price), count: 1 }
}

#[test]
fn weights_are_read_as_people_write_them() {
    for text in ["0.5", "0,5", ".5", "1/2", " 1 / 2 ", "½", "0.50", "0.500", "０．５"] {
        assert_eq!(text.parse(), Ok(Weight(50)), "{text}");
    }
    for text in ["1 1/4", "1¼", "5/4", "1,25"] {
        assert_eq!(text.parse(), Ok(Weight(125)), "{text}");
    }
    for (text, error) in [
        ("1/3", WeightError::TooFine),
        ("0.125", WeightError::TooFine),
        ("1,000", WeightError::TooFine),
        ("-1", WeightError::OutOfRange),
        ("10000", WeightError::OutOfRange),
        ("1/0", WeightError::NotAWeight),
        ("/2", WeightError::NotAWeight),
        (".", WeightError::NotAWeight),
        ("2 kg", WeightError::NotAWeight),
    ] {
        assert_eq!(text.parse::<Weight>(), Err(error), "{text}");
    }
}

#[test]
fn load_is_exact_and_only_its_whole_points_hinder() {
    let mut hero = UT.blank();
    let arrows = hero.add(Section::Items, "New item");
    let mut carrying = |fields: &[(&str, &str)]| {
        set_fields(&mut hero, Section::Items, arrows, fields);
        format!("{} {}", hero.figure("Load").value, hero.figure("Lore").value)
    };
    assert_eq!(carrying(&[("Load", "0.1"), ("Quantity", "9")]), "0.9 +0");
    assert_eq!(carrying(&[("Quantity", "10")]), "1 −1");
    assert_eq!(carrying(&[("Quantity", "29")]), "2.9 −2");
    assert_eq!(carrying(&[("Left at camp", "10")]), "1.9 −1");
    assert_eq!(carrying(&[("Left at camp", "29")]), "0 +0");
}

#[test]
fn what_is_left_at_camp_is_not_worn_or_used() {
    let mut hero = UT.ready_made();
    let (armour, salve) =
        (hero.entry(Section::Armour, 0), id_of(&hero, Section::Items, "Healing salve"));
    set_fields(&mut hero, Section::Armour, armour, &[("Left at camp", "on")]);
    set_fields(&mut hero, Section::Items, salve, &[("Left at camp", "2")]);
    assert_eq!((hero.ut().armour.worn, hero.figure("Load").value.as_str()), (None, "1.75"));
    assert!(hero.powers().iter().all(|power| power.name != "Healing salve"));
    set_fields(&mut hero, Section::Armour, armour, &[("Worn", "on")]);
    assert_eq!(hero.figure("Load").value, "3.75");
}

#[test]
fn the_presets_have_the_wiki_s_prices_or_provisional_ones() {
    let prices = |section| -> Vec<_> {
        UT.blank().presets(section).iter().filter_map(|preset| preset.price).collect()
    };
    assert_eq!(prices(Section::Armour), [20, 40, 30, 40, 20, 45, 60, 90, 70, 80, 90, 140, 10]);
    assert_eq!(prices(ut::OwnSection::Shields.into()), [5, 15, 20, 25, 40, 10]);
    assert_eq!(prices(Section::Items), [10, 4, 10]);
    assert_eq!(prices(Section::Attacks), [0, 5, 20, 12, 15, 8, 4, 15, 10]);
    let kite = UT.blank().presets(ut::OwnSection::Shields.into()).remove(2);
    assert_eq!(kite.details.unwrap(), "+4 defence · Load 1");
}

#[test]
fn two_hands_add_a_die_to_a_hit_and_none_to_a_miss() {
    let mut hero = UT.ready_made();
    let hammer = hero.entry(Section::Attacks, 0);
    set_fields(&mut hero, Section::Attacks, hammer, &[("In two hands", "on")]);
    assert_eq!(hero.figure("Warhammer").note.unwrap(), "3d8+3 Blunt");
    hero.take(ut::Action::Missed(hammer.into()));
    assert_eq!(hero.prompt().unwrap().formula.unwrap(), "1d8+3 Blunt");
}

#[test]
fn buying_pays_in_the_same_step_or_does_nothing() {
    let mut hero = UT.start_creation();
    let events = hero.take(buying(&hero, Section::Armour, "Brigandine", None));
    assert_eq!(said(&events), "Added Brigandine. Spent 60 sp");
    assert_eq!(hero.refusal(buying(&hero, Section::Armour, "Scale", None)), "Only 40 sp left.");
    let unpriced = Upkeep::Acquire { section: Section::Items, preset: 0, price: None, count: 1 };
    assert_eq!(hero.refusal(unpriced), "Enter an amount.");

    hero.take(buying(&hero, Section::Items, "Healing salve", Some(7)));
    hero.take(buying(&hero, Section::Items, "Healing salve", Some(0)));
    hero.take(Upkeep::Restock(hero.entry(Section::Items, 0).into(), 1));
    let profile = hero.profile();
    assert_eq!(
        (profile.items.len(), profile.items[0].quantity, profile.purse[0].amount),
        (1, 3, 26)
    );
}

#[test]
fn the_purse_logs_its_reasons_keeps_its_limits_and_converts_nothing() {
    let mut hero = UT.ready_made();
    let (sp, cp) = (CoinId(1), CoinId(2));
    let events = hero
        .take(Upkeep::Spend(Transaction { reason: "the ferry".into(), ..Transaction::of(4, sp) }));
    assert_eq!(
        (said(&events).as_str(), math(&events).as_str()),
        ("Spent 4 sp: the ferry", "sp 14 → 10")
    );
    assert_eq!(hero.refusal(Upkeep::Spend(Transaction::of(31, cp))), "Only 30 cp left.");
    hero.take(Upkeep::Gain(Transaction::of(999_999_989, sp)));
    assert!(hero.refusal(Upkeep::Gain(Transaction::of(1, sp))).contains("999,999,999"));
    let removal = Action::Edit(Edit::Remove(Section::Purse, sp.into()));
    assert_eq!(hero.refusal(removal), "Rations needs it. Change or remove that first.");
}

#[test]
fn money_is_read_with_or_without_marks_for_thousands() {
    let hero = UT.blank();
    let held = |text| {
        let edit = set_by_label(
            &hero,
            Section::Purse,
            hero.entry(Section::Purse, 0),
            "In the purse",
            text,
        );
        hero.apply(&[edit]).ok().map(|(hero, _)| hero.profile().purse[0].amount)
    };
    for text in ["1234567", "1,234,567", "1.234.567", "1 234 567", "1'234'567", "1,234,000+567"] {
        assert_eq!(held(text), Some(1_234_567), "{text}");
    }
    for text in ["1.5", "0.250", "1234,567", "12,34", "1000000000", "-1"] {
        assert_eq!(held(text), None, "{text}");
    }
}

/// How many of an item are carried, and how many are at camp.
fn stack(hero: &Character, name: &str) -> (i64, i64) {
    let item = hero.profile().items.iter().find(|item| &*item.name == name).expect(name);
    (item.quantity, item.at_camp)
}

#[test]
fn several_are_bought_in_one_step_and_what_is_bought_is_carried() {
    let mut hero = UT.ready_made();
    hero.take(Upkeep::Gain(Transaction::of(16, CoinId(1))));
    let rations = id_of(&hero, Section::Items, "Rations");
    set_fields(&mut hero, Section::Items, rations, &[("Left at camp", "5")]);
    assert_eq!(stack(&hero, "Rations"), (0, 5));

    assert!(said(&hero.take(Upkeep::Restock(rations.into(), 5))).ends_with("Spent 20 sp"));
    hero.take(Upkeep::Restock(rations.into(), 1));
    assert_eq!(stack(&hero, "Rations"), (6, 5));
    assert_eq!(hero.refusal(Upkeep::Restock(rations.into(), 2)), "Only 6 sp left.");
    assert_eq!(hero.refusal(Upkeep::Restock(rations.into(), 0)), "Enter an amount.");
}

#[test]
fn camp_takes_part_of_a_stack_and_never_more_than_is_owned() {
    let mut hero = UT.ready_made();
    let rations = id_of(&hero, Section::Items, "Rations");
    for (at_camp, expected) in [("2", (3, 2)), ("+1", (2, 3)), ("0", (5, 0))] {
        set_fields(&mut hero, Section::Items, rations, &[("Left at camp", at_camp)]);
        assert_eq!(stack(&hero, "Rations"), expected);
    }
    let six = set_by_label(&hero, Section::Items, rations, "Left at camp", "6");
    assert_eq!(hero.refusal(six), "It cannot be over 5.");
}

#[test]
fn a_weapon_at_camp_is_off_play_and_comes_back_whole() {
    for game in [UT, DC] {
        let mut hero = game.ready_made();
        let weapon = hero.entry(Section::Attacks, 0);
        set_fields(&mut hero, Section::Attacks, weapon, &[("Left at camp", "on")]);
        assert_eq!(hero.attacks(), game.ready_made().attacks()[1..]);
        assert_eq!(hero.figures().len(), game.ready_made().figures().len() - 1);
        set_fields(&mut hero, Section::Attacks, weapon, &[("Left at camp", "off")]);
        assert_eq!(hero, game.ready_made());
    }
}

#[test]
fn the_shop_keeps_to_its_coin_whatever_becomes_of_the_purse() {
    let mut hero = UT.blank();
    let [sp, cp] = [0, 1].map(|index| hero.entry(Section::Purse, index));
    for coin in [sp, cp] {
        set_fields(&mut hero, Section::Purse, coin, &[("In the purse", "100")]);
    }
    let brigandine = buying(&hero, Section::Armour, "Brigandine", None);
    let mut renamed = hero.clone();
    set_fields(&mut renamed, Section::Purse, sp, &[("Name", "crowns")]);
    assert!(said(&renamed.take(brigandine.clone())).ends_with("Spent 60 crowns"));

    hero.take(Action::Edit(Edit::Remove(Section::Purse, sp)));
    assert_eq!(hero.refusal(brigandine.clone()), "The purse has no sp to pay with.");
    hero.take(buying(&hero, Section::Items, "Rations, a week's", Some(0)));
    assert_eq!(hero.profile().items[0].price, None);

    let again = hero.add(Section::Purse, "New coin");
    set_fields(&mut hero, Section::Purse, again, &[("Name", "SP"), ("In the purse", "60")]);
    assert!(said(&hero.take(brigandine)).ends_with("Spent 60 SP"));
}

#[test]
fn armour_that_is_better_against_blunt_says_so() {
    let mut hero = UT.blank();
    let gambeson = hero.add(Section::Armour, "Gambeson");
    set_fields(&mut hero, Section::Armour, gambeson, &[("Worn", "on")]);
    assert!(hero.glance().defences.unwrap().contains("Gambeson 1 (2 against Blunt)"));
}

#[test]
fn everything_in_the_shop_has_a_price_and_an_item_keeps_the_one_that_was_paid() {
    for mut hero in [UT.start_creation(), DC.start_creation()] {
        for section in [Section::Attacks, Section::Armour, Section::Items] {
            for preset in hero.presets(section) {
                assert_eq!(preset.price.unwrap() == 0, preset.title == "Unarmed");
            }
        }
        hero.take(buying(&hero, Section::Attacks, "Sword", None));
        hero.take(buying(&hero, Section::Items, "Healing salve", Some(7)));
        hero.take(buying(&hero, Section::Items, "Healing salve", None));
        assert_eq!(hero.profile().purse[0].amount, 100 - 20 - 7 - 7);
    }
}
