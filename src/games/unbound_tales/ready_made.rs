//! Sheets to start from.

use super::gear::{Attack, Shield};
use super::sheet::Feature;
use super::{Armour, Attribute, BuiltInSkill, BuiltInType, Condition, Defence, Sheet, Skill};
use crate::rules::{Colour, Counter, DamageType, Item, Look, Profile, Wardrobe, numbered};

/// Brannoc, a dwarf warrior who is ready to play.
pub fn ready_made() -> Sheet {
    let blank = Sheet::default();
    let skill = |kind| blank.skill(kind).map(|skill| skill.id).unwrap_or_default();
    let hammer = Attack::new("Warhammer", skill(BuiltInSkill::BluntWeapons), 8, BuiltInType::Blunt);
    let javelin =
        Attack::new("Javelin", skill(BuiltInSkill::ThrownWeapons), 6, BuiltInType::Impaling);
    let items = [Item::new("Rope", 1, 0), Item::new("Rations", 5, 0), Item::new("Javelins", 3, 0)];
    let forge_born = Feature::new("Forge-born", "Years at the anvil: Resist 1 against Heat.");
    let mut counters = blank.profile.counters.clone();
    counters.push(Counter::new("Grit", 3, Some(3)));

    let mut last_id = blank.profile.last_id;
    let ids = &mut last_id;
    let mut sheet = Sheet {
        ancestry: "Dwarf".into(),
        class: "Warrior".into(),
        level: 2,
        dwarf: true,
        attacks: numbered([Attack { melee: true, ..hammer }, javelin], ids),
        armour: Wardrobe::wearing(Armour::brigandine(), ids),
        shields: Wardrobe::wearing(Shield::new(), ids),
        items: numbered(items, ids),
        money: "14 silver".into(),
        defences: numbered([Defence::resisting(DamageType::built_in(BuiltInType::Heat), 1)], ids),
        features: numbered([forge_born], ids),
        own_conditions: numbered(Condition::templates().split_off(3), ids),
        profile: Profile {
            name: "Brannoc".into(),
            look: Look::in_colour(Colour::Amber),
            drops: false,
            counters: numbered(counters, ids),
            notes: "A smith who owes the ferryman at the ford.".into(),
            last_id,
        },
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

/// A foe who drops at 0. It has only the one skill, which keeps a table of many foes small.
pub fn quick_foe() -> Sheet {
    let mut profile = Profile { name: "Foe".into(), drops: true, ..Profile::default() };
    let fighting = Skill { ranks: 2, ..Skill::own("Fighting", Attribute::Body) };
    let skills = numbered([fighting], &mut profile.last_id);
    let weapon = Attack::new("Weapon", skills[0].id, 6, BuiltInType::Slashing);
    let attacks = numbered([weapon], &mut profile.last_id);
    Sheet { profile, max_stamina: 15, stamina: 15, skills, attacks, ..Sheet::default() }
}
