//! Sheets to start from.

use super::sheet::{Ability, Attack};
use super::{Ally, Armor, BuiltInSkill, BuiltInType, Condition, Defence, DefenceKind, Sheet};
use crate::dice::Roll;
use crate::rules::{Colour, Counter, DamageType, Item, Look, Profile, Wardrobe, numbered};

/// Ysolde, a warden who is ready to play.
pub fn ready_made() -> Sheet {
    use BuiltInType::{Fire, Piercing, Slashing};
    let blank = Sheet::default();
    let skill = |kind| blank.skill(kind).map(|skill| skill.id).unwrap_or_default();
    let attacks = [
        Attack::new("Longsword", skill(BuiltInSkill::Melee), Roll::of(1, 8).plus(2), Slashing),
        Attack::new("Short bow", skill(BuiltInSkill::Ranged), Roll::of(1, 6), Piercing),
    ];
    let items =
        [Item::new("Torches", 2, 1), Item::new("Bedroll", 1, 1), Item::new("Arrows", 12, 0)];
    let defences = [
        Defence::new(DefenceKind::Resistant, DamageType::built_in(Slashing)),
        Defence::new(DefenceKind::Vulnerable, DamageType::built_in(Fire)),
    ];
    let ward = Ability::new("Ward", 2, "An ally has Favor on their next Evade.");

    let mut last_id = blank.profile.last_id;
    let ids = &mut last_id;
    let mut sheet = Sheet {
        attacks: numbered(attacks, ids),
        suits: Wardrobe::wearing(Armor::medium(), ids),
        helmets: Wardrobe::wearing(Armor::open_helmet(), ids),
        items: numbered(items, ids),
        kit: true,
        defences: numbered(defences, ids),
        abilities: numbered([ward], ids),
        own_conditions: numbered([Condition::poison()], ids),
        ally: Ally { name: Some("Tam".into()), healing: Some(12), kit: true },
        profile: Profile {
            name: "Ysolde".into(),
            look: Look::in_colour(Colour::Teal),
            drops: false,
            counters: numbered([Counter::new("Luck", 2, Some(3))], ids),
            notes: "A warden of the old wood, with bark under her skin.".into(),
            last_id,
        },
        ..blank
    };
    for (score, n) in sheet.attributes.iter_mut().zip([13, 14, 11, 12, 10, 9]) {
        score.score = n;
    }
    for (skill, level) in sheet.skills.iter_mut().zip([13, 10, 11, 9, 8, 12, 10, 11]) {
        skill.level = Some(level);
        skill.pinned =
            matches!(skill.built_in, Some(BuiltInSkill::Evade | BuiltInSkill::Awareness));
    }
    sheet.fill_pools();
    sheet
}

/// A foe who drops at 0. It has only the one skill, which keeps a table of many foes small.
pub fn quick_foe() -> Sheet {
    let mut sheet = Sheet::default();
    sheet.profile.name = "Foe".into();
    sheet.profile.drops = true;
    sheet.skills.retain(|skill| skill.built_in == Some(BuiltInSkill::Melee));
    sheet.skills[0].level = Some(10);
    let weapon = Attack::new("Weapon", sheet.skills[0].id, Roll::of(1, 6), BuiltInType::Slashing);
    sheet.attacks = numbered([weapon], &mut sheet.profile.last_id);
    sheet
}
