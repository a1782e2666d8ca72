//! Sheets to start from.

use super::conditions::Condition;
use super::gear::{Armour, Attack, Shield};
use super::sheet::{Attribute, Defence, Feature, Sheet, Skill};
use crate::dice::Roll;
use crate::rules::{Counter, DamageRoll, DamageType, Item, Wardrobe, numbered};

fn attack(name: &str, skill: u32, sides: i64, damage_type: &str, melee: bool) -> Attack {
    Attack {
        id: 0,
        name: name.into(),
        skill,
        damage: DamageRoll::new(Roll::of(2, sides), damage_type),
        melee,
    }
}

pub fn ready_made() -> Sheet {
    let mut sheet = Sheet {
        ancestry: "Dwarf".into(),
        class: "Warrior".into(),
        level: 2,
        dwarf: true,
        armour: Wardrobe::wearing(Armour::presets().swap_remove(6)),
        shields: Wardrobe::wearing(Shield::new()),
        items: numbered(vec![
            Item::new("Rope", 1, 0),
            Item::new("Rations", 5, 0),
            Item::new("Javelins", 3, 0),
        ]),
        money: "14 silver".into(),
        defences: vec![Defence {
            id: 1,
            damage_type: DamageType::named("Heat"),
            resist: 1,
            vulnerable: 0,
        }],
        features: vec![Feature {
            id: 1,
            name: "Forge-born".into(),
            text: "Years at the anvil: Resist 1 against Heat.".into(),
        }],
        own_conditions: numbered(Condition::templates().split_off(3)),
        ..Sheet::default()
    };
    sheet.profile.name = "Brannoc".into();
    sheet.profile.notes = "A smith who owes the ferryman at the ford.".into();
    sheet.profile.counters.push(Counter { id: 3, ..Counter::new("Grit", 3, Some(3)) });
    for (score, n) in sheet.attributes.iter_mut().zip([1, 3, -1, 1, 0, 2]) {
        (score.score, score.trained) =
            (n, matches!(score.attribute, Attribute::Agility | Attribute::Body));
    }
    for skill in &mut sheet.skills {
        skill.ranks = match skill.name.as_str() {
            "Blunt Weapons" => 3,
            "Athletics" | "Crafting" | "Thrown Weapons" => 2,
            "Medicine" | "Perception" => 1,
            _ => 0,
        };
    }
    let id = |name| sheet.skill(name).map_or(1, |skill| skill.id);
    sheet.attacks = numbered(vec![
        attack("Warhammer", id("Blunt Weapons"), 8, "Blunt", true),
        attack("Javelin", id("Thrown Weapons"), 6, "Impaling", false),
    ]);
    sheet
}

/// Only the one skill, which keeps a table of many foes small.
pub fn quick_foe() -> Sheet {
    let mut sheet = Sheet {
        max_stamina: 15,
        stamina: 15,
        skills: vec![Skill {
            id: 1,
            name: "Fighting".into(),
            attribute: Attribute::Body,
            ranks: 2,
            extra: 0,
        }],
        attacks: numbered(vec![attack("Weapon", 1, 6, "Slashing", false)]),
        ..Sheet::default()
    };
    (sheet.profile.name, sheet.profile.drops) = ("Foe".into(), true);
    sheet.profile.counters.clear();
    sheet
}
