//! Damage as stat blocks and other tools write it, in every field that takes it.

use mettle::form::{CommonField, Section};
use mettle::games::Game;
use mettle::rules::combat::{DamageRoll, DamageType};

use crate::support::*;

fn read(game: Game, text: &str) -> String {
    DamageRoll::read(text, &game.blank().damage_types())
        .map_or_else(|refusal| refusal.to_string(), |roll| roll.to_string())
}

#[test]
fn damage_is_read_as_stat_blocks_write_it() {
    for (typed, understood) in [
        ("7 (2d6) slashing", "2d6 Slashing"),
        ("2d6+3 slashing damage", "2d6+3 Slashing"),
        ("2d6 slashing plus 1d6 heat", "2d6 Slashing + 1d6 Heat"),
        ("1d8[heat]", "1d8 Heat"),
        ("1d8 [Cold damage] + 2[acid] damage.", "1d8 Cold + 2 Acid"),
        ("10 (2d6 + 3) Slashing damage plus 3 (1d6) fire damage.", "2d6+3 Slashing + 1d6 Heat"),
        ("1d6 cold, 1d4 acid, and 2 vital", "1d6 Cold + 1d4 Acid + 2 Vital"),
        ("2d6,1d4 AND 1 blunt", "2d6+1d4+1 Blunt"),
        ("2d6 damage", "2d6"),
        ("12.", "12"),
        ("２ｄ６　ｆｉｒｅ，１ cold", "2d6 Heat + 1 Cold"),
    ] {
        assert_eq!(read(UT, typed), understood, "{typed}");
    }
}

#[test]
fn a_word_is_a_type_then_the_other_games_word_then_the_start_of_just_one() {
    for (game, word, meant) in [
        (UT, "fire", "Heat"),
        (UT, "piercing", "Impaling"),
        (UT, "bludgeoning", "Blunt"),
        (DC, "heat", "Fire"),
        (DC, "impaling", "Piercing"),
        (DC, "BLUNT", "Bludgeoning"),
        (UT, "slash", "Slashing"),
        (UT, "blu", "Blunt"),
        (UT, "pierc", "Impaling"),
        (UT, "sl", "Sl"),
        (UT, "cold  IRON", "Cold iron"),
    ] {
        assert_eq!(read(game, &format!("2d6 {word}")), format!("2d6 {meant}"));
    }
    let known = ["Heat", "Fire", "Cold", "Cold iron"].map(|name| DamageType::named(name).unwrap());
    let meant =
        ["fire", "cold", "col", "cold ir"].map(|w| DamageType::named(w).unwrap().among(&known));
    assert_eq!(meant, ["Fire", "Cold", "Col", "Cold iron"].map(DamageType::named));
}

#[test]
fn a_refusal_names_what_was_not_understood() {
    for (typed, named) in [
        ("2d8 + Bdoy", "“Bdoy”"),
        ("1,000 fire", "“,”"),
        ("2,5", "“,”"),
        ("1d8[heat", "should end with ]"),
        ("7 (2d6 fire", "“fire”"),
        ("2 (3)", "“(”"),
        ("2d6. fire", "“.”"),
        ("2d6 fire and", "a number or dice should come here"),
        ("1d6[d]", "“d”"),
        ("2d6 untyped + 1d4 cold", "no type last"),
    ] {
        assert!(read(UT, typed).contains(named), "{typed}: {}", read(UT, typed));
    }
}

#[test]
fn every_field_that_takes_damage_reads_it_and_warns_of_a_new_type() {
    const NEW: &str = "Cold iron is a new damage type: no armour or resistance applies to it.";
    for (game, fire) in [(UT, "Heat"), (DC, "Fire")] {
        let mut hero = game.ready_made();
        hero.gain("Burning");
        let resisted = if game == UT { "heat 2" } else { "heat" };
        for (section, label, typed) in [
            (Section::Attacks, "Damage", "7 (2d6) heat damage"),
            (Section::Conditions, "Damage", "2d6[heat]"),
            (Section::OwnConditions, "Damage", "2d6 heat."),
            (Section::Foe, "Attack damage", "2d6 heat"),
            (Section::Foe, "Resistant to", resisted),
            (Section::Defences, "Damage type", "heat damage"),
        ] {
            let after = |word: &str| {
                let mut hero = hero.clone();
                hero.retype(section, label, &typed.replace("heat", word));
                assert_eq!(hero.validate(), Ok(()));
                hero.field(section, label)
            };
            for field in ["heat", "fire"].map(after) {
                assert!(
                    field.control.reading().unwrap_or_default().contains(fire)
                        && field.warning.is_none(),
                    "{field:?}"
                );
            }
            assert!(after("cold iron").warning.unwrap().starts_with(NEW), "{game:?} {label}");
        }
    }
}

#[test]
fn a_type_of_several_words_is_resisted() {
    let mut hero = DC.ready_made();
    hero.take(set_in(
        Section::Defences,
        hero.entry(Section::Defences, 0),
        CommonField::DamageType,
        "Cold iron",
    ));
    let part = typed_parts("8 cold iron damage", &hero.damage_types()).unwrap().remove(0);
    hero.take(typed_hit(DC, part.amount, 0, part.damage_type.unwrap().as_str()));
    assert_eq!(hero.dc().hp(), 10);
}

#[test]
fn a_stored_type_is_never_reinterpreted() {
    for stored in ["1d6 Fire", "1d6 Damage", "1d6 And + 2 Plus", "1d6 Untyped", "1d6 Sla + -1d4"] {
        assert_eq!(DamageRoll::try_from(stored.to_owned()).unwrap().to_string(), stored);
    }
}

#[test]
fn retyping_only_the_dice_keeps_the_type() {
    for game in [UT, DC] {
        let mut hero = game.ready_made();
        hero.gain("Burning");
        let own = hero.add(Section::OwnConditions, "Deadly climate");
        for (section, entry) in [Section::Attacks, Section::Conditions]
            .map(|section| (section, hero.entry(section, 0)))
            .into_iter()
            .chain([(Section::OwnConditions, own)])
        {
            let retype = |hero: &mut mettle::games::Character, text| {
                said(&hero.take(set_in(section, entry, CommonField::Damage, text)))
            };
            retype(&mut hero, "1d4 Poison");
            assert!(retype(&mut hero, "2d4").ends_with("1d4 Poison → 2d4 Poison"));
            assert!(retype(&mut hero, "2d4 untyped").ends_with("2d4 Poison → 2d4"));
        }
    }
    let old: DamageRoll = "1d8 Slashing + 1d4 Cold".parse().unwrap();
    for (typed, understood) in [
        ("2d8", "2d8 Slashing"),
        ("2d8+1 + 2d6", "2d8+1 Slashing + 2d6 Cold"),
        ("2d8 blunt + 3d4", "2d8 Blunt + 3d4 Cold"),
        ("1d8[slashing]+3", "1d8 Slashing + 3"),
        ("1d6 cold + 1d8", "1d6 Cold + 1d8"),
    ] {
        assert_eq!(old.retyped(typed, &[]).unwrap().to_string(), understood);
    }
}
