//! Sheets to start from.

use super::abilities::{LEVEL, VICTORIES};
use super::gear::Shield;
use super::growth::{Growth, UpgradeKind};
use super::presets::salve;
use super::{Ancestry, Armour, Attribute, BuiltInSkill, BuiltInType, Condition, Defence, Sheet};
use crate::dice::Roll;
use crate::id::Labelled;
use crate::list::{Entry, numbered};
use crate::rules::Weight;
use crate::rules::abilities::{
    Ability, CostSource, Counter, Effect, Formula, Power, Recipient, Refill,
};
use crate::rules::combat::{DamageRoll, DamageType};
use crate::rules::sheet::{Colour, Item, JournalEntry, Look, Profile, Wearables};

/// The preset that has this title.
pub(super) fn preset<T: Entry>(presets: Vec<T>, title: &str) -> Option<T> {
    presets.into_iter().find(|preset| preset.title() == title)
}

fn brannoc(blank: Profile) -> Profile {
    let mut purse = blank.purse;
    purse[0].amount = 14;
    purse[1].amount = 30;
    let grit = Counter {
        max: Some(Formula::number(1).plus(1, LEVEL)),
        refill: Some(Refill::Rest),
        ..Counter::new("Grit", 3, None)
    };
    let counters = numbered([grit]);
    let wind = Formula::from(DamageRoll::new(Roll::of(1, 6), None));
    let wind = wind.plus(1, Attribute::Body.label()).plus(1, VICTORIES);
    let second_wind = Power {
        cost: Some((1, CostSource::Counter(counters[0].id))),
        ..Power::default().and(Effect::TempStamina(wind), Recipient::User)
    };
    let abilities = [
        Ability::new("Forge-born", "Years at the anvil: Resist 1 against Heat.", None),
        Ability::new("Second wind", "Grit your teeth, and stay in the fight.", Some(second_wind)),
    ];
    let items = [
        Item { at_camp: 1, ..Item::new("Anvil", 0, Weight::whole(4)) },
        Item { price: Some((4, purse[0].id)), ..Item::new("Rations", 5, Weight(0)) },
        Item::new("Javelins", 3, Weight(25)),
        Item { quantity: 2, ..salve() },
    ];
    let ford = "We crossed at night, and the ferryman would take no silver.";
    Profile {
        name: "Brannoc".into(),
        look: Look::in_colour(Colour::Amber),
        counters,
        abilities: numbered(abilities),
        items: numbered(items),
        purse,
        background: "A smith whose forge went cold.".into(),
        languages: "Common, Dwarvish".into(),
        journal: numbered([JournalEntry::new("The ford", "Midwinter", ford)]),
        notes: "A smith who owes the ferryman at the ford.".into(),
        ..Profile::default()
    }
}

/// Brannoc, a dwarf warrior who is ready to play.
pub fn ready_made() -> Sheet {
    let blank = Sheet::default();
    let weapons = ["Warhammer", "Javelin"].map(|name| preset(blank.weapon_presets(), name));
    let shield = preset(Shield::presets(), "Custom shield");
    let shield = shield.map(|shield| Shield { name: "Shield".into(), ..shield });
    let profile = brannoc(blank.profile.clone());
    let mut sheet = Sheet {
        ancestry: "Dwarf".into(),
        class: "Warrior".into(),
        level: 2,
        growth: Growth { victories: 0, milestones: 6, bought: vec![UpgradeKind::Skills] },
        dwarf: true,
        speed: Ancestry::Dwarf.speed().unwrap_or(blank.speed),
        attacks: numbered(weapons.into_iter().flatten()),
        armour: Wearables::wearing(preset(Armour::presets(), "Brigandine")),
        shields: Wearables::wearing(shield),
        defences: numbered([Defence::resisting(DamageType::built_in(BuiltInType::Heat), 1)]),
        own_conditions: numbered(Condition::templates().split_off(3)),
        profile,
        ..blank
    };
    for (score, n) in sheet.attributes.iter_mut().zip([1, 3, -1, 1, 0, 2]) {
        score.score = n;
        score.trained = matches!(score.attribute, Attribute::Agility | Attribute::Body);
    }
    for skill in &mut sheet.skills {
        use BuiltInSkill::{
            Athletics, BluntWeapons, Crafting, Medicine, Perception, ThrownWeapons,
        };
        skill.pinned = matches!(skill.built_in, Some(Athletics | Perception));
        skill.ranks = match skill.built_in {
            Some(BluntWeapons) => 3,
            Some(Athletics | Crafting | ThrownWeapons) => 2,
            Some(Medicine | Perception) => 1,
            _ => 0,
        };
    }
    sheet
}
