//! A damage type's everyday name, wherever a type is typed.

use mettle::form::{Control, Edit, Section};
use mettle::games::{Action, Character, Game, unbound_tales as ut};
use mettle::id::DefenceId;
use mettle::rules::combat::{DamageRoll, DamageType};
use mettle::stat_block::{Answers, read};

use crate::support::*;

const NAMES: [(Game, &str, &str); 16] = [
    (UT, "fire", "Heat"),
    (UT, "flame", "Heat"),
    (UT, "bludgeoning", "Blunt"),
    (UT, "piercing", "Impaling"),
    (UT, "cutting", "Slashing"),
    (UT, "frost", "Cold"),
    (UT, "necrotic", "Entropic"),
    (UT, "force", "Kinetic"),
    (UT, "electric", "Lightning"),
    (UT, "psychic", "Mental"),
    (UT, "sonic", "Thunder"),
    (DC, "heat", "Fire"),
    (DC, "flame", "Fire"),
    (DC, "blunt", "Bludgeoning"),
    (DC, "crushing", "Bludgeoning"),
    (DC, "impaling", "Piercing"),
];

/// A sheet with an entry in each list that can hold a damage type.
fn full_sheet(game: Game) -> Character {
    let mut hero = game.ready_made();
    hero.gain("Burning");
    hero.add(Section::Features, "New spell");
    hero.add(Section::Defences, "Slashing");
    let salve = hero.add(Section::Items, "Healing salve");
    set_fields(&mut hero, Section::Items, salve, &[("Effect", "Damage")]);
    hero
}

#[test]
fn every_field_of_damage_on_a_sheet_takes_an_everyday_name() {
    for (game, word, meant) in NAMES {
        let (hero, mut reached) = (full_sheet(game), Vec::new());
        for section in game.sections().into_iter().chain([Section::Foe]) {
            let page = hero.page(section);
            let fields = page.fields.iter().chain(page.rows.iter().flat_map(|row| &row.fields));
            for field in fields.filter(|field| matches!(field.control, Control::Damage(_))) {
                let typed = match field.label() {
                    // Healing has no type.
                    "Roll" => continue,
                    "Damage" | "Attack damage" => format!("2d6 {word}"),
                    "Resistant to" | "Vulnerable to" if game == UT => format!("{word} 2"),
                    _ => word.into(),
                };
                let mut edited = hero.clone();
                edited.take(Action::Edit(Edit::Set(field.key, typed.as_str().into())));
                let page = edited.page(section);
                let mut after =
                    page.fields.iter().chain(page.rows.iter().flat_map(|row| &row.fields));
                let after = after.find(|one| one.key == field.key).unwrap();
                assert_eq!(
                    after.control.reading(),
                    Some(typed.replace(word, meant)),
                    "{section:?}"
                );
                reached.push(section);
            }
        }
        reached.dedup();
        for section in [
            Section::Attacks,
            Section::Items,
            Section::Defences,
            Section::Conditions,
            Section::Features,
            Section::Foe,
        ] {
            assert!(reached.contains(&section), "{game:?} {section:?}");
        }
    }
}

#[test]
fn the_pad_the_tray_and_a_stat_block_take_an_everyday_name() {
    for (game, word, meant) in NAMES {
        let (hero, meant) = (game.ready_made(), DamageType::named(meant));
        let known = hero.damage_types();
        assert_eq!(typed_parts(&format!("7 {word}"), &known).unwrap()[0].damage_type, meant);
        assert_eq!(
            hero.read_roll(&format!("2d6 {word}"), &known).unwrap().first_type(),
            meant.as_ref()
        );
        let block = format!("Imp\nHP 7\nResists {word} 2\nClaw 9, 4 {word}");
        let imp = read(&block, game, &Answers::new()).unwrap().finished().unwrap().remove(0);
        assert_eq!(imp.figure("Claw").damage_type, meant);
        assert_eq!(DamageType::named(&imp.page(Section::Defences).rows[0].title), meant);
    }
}

#[test]
fn a_type_of_the_players_own_keeps_its_meaning_though_it_is_an_everyday_word() {
    let mut sheet = UT.quick_foe().ut().clone();
    sheet.attacks[0].damage = "2d6 frost".parse::<DamageRoll>().unwrap().into();
    let mut foe = Character::from(sheet.clone());
    foe.retype(Section::Attacks, "Damage", "3d6 Frost");
    assert_eq!(foe.value(Section::Attacks, "Damage"), "3d6 Frost");

    let frost = DamageType::named("Frost").unwrap();
    sheet.defences =
        vec![ut::Defence { id: DefenceId(1), ..ut::Defence::resisting(frost.clone(), 2) }];
    let mut foe = Character::from(sheet);
    foe.retype(Section::Foe, "Resistant to", "Frost 2, fire 1");
    assert_eq!(foe.value(Section::Foe, "Resistant to"), "Frost 2, Heat 1");
    assert_eq!(typed_parts("7 frost", &foe.damage_types()).unwrap()[0].damage_type, Some(frost));
}
