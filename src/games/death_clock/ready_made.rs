//! Sheets to start from.

use super::armor::Armor;
use super::conditions::Condition;
use super::sheet::{Ability, Ally, Attack, Defence, DefenceKind, Sheet};
use crate::dice::Roll;
use crate::rules::{Counter, DamageRoll, DamageType, Item, Wardrobe, numbered};

const MELEE: u32 = 1;
const RANGED: u32 = 2;

fn attack(name: &str, skill: u32, roll: Roll, damage_type: &str) -> Attack {
    Attack { id: 0, name: name.into(), skill, damage: DamageRoll::new(roll, damage_type) }
}

pub fn ready_made() -> Sheet {
    let defence = |name, kind| Defence { id: 0, damage_type: DamageType::named(name), kind };
    let mut sheet = Sheet {
        attacks: numbered(vec![
            attack("Longsword", MELEE, Roll::of(1, 8).plus(2), "Slashing"),
            attack("Short bow", RANGED, Roll::of(1, 6), "Piercing"),
        ]),
        suits: Wardrobe::wearing(Armor::suits().swap_remove(1)),
        helmets: Wardrobe::wearing(Armor::helmets().swap_remove(0)),
        items: numbered(vec![
            Item::new("Torches", 2, 1),
            Item::new("Bedroll", 1, 1),
            Item::new("Arrows", 12, 0),
        ]),
        kit: true,
        defences: numbered(vec![
            defence("Slashing", DefenceKind::Resistant),
            defence("Fire", DefenceKind::Vulnerable),
        ]),
        abilities: vec![Ability {
            id: 1,
            name: "Ward".into(),
            wp: 2,
            text: "An ally has Favor on their next Evade.".into(),
        }],
        own_conditions: numbered(vec![Condition::templates().swap_remove(1)]),
        ally: Ally { name: "Tam".into(), healing: Some(12), kit: true },
        ..Sheet::default()
    };
    sheet.profile.name = "Ysolde".into();
    sheet.profile.notes = "A warden of the old wood, with bark under her skin.".into();
    sheet.profile.counters = numbered(vec![Counter::new("Luck", 2, Some(3))]);
    for (score, n) in sheet.attributes.iter_mut().zip([13, 14, 11, 12, 10, 9]) {
        score.score = n;
    }
    for (skill, level) in sheet.skills.iter_mut().zip([13, 10, 11, 9, 8, 12, 10, 11]) {
        skill.level = Some(level);
    }
    sheet.fill_pools();
    sheet
}

pub fn quick_foe() -> Sheet {
    let attacks = numbered(vec![attack("Weapon", MELEE, Roll::of(1, 6), "Slashing")]);
    let mut sheet = Sheet { attacks, ..Sheet::default() };
    sheet.skills.truncate(1);
    sheet.skills[0].level = Some(10);
    (sheet.profile.name, sheet.profile.drops) = ("Foe".into(), true);
    sheet
}
