//! Sheets to start from.

use super::abilities::{for_wp, salve};
use super::sheet::Attack;
use super::{Ally, Armor, BuiltInSkill, BuiltInType, Condition, Defence, DefenceKind, Sheet};
use crate::dice::Roll;
use crate::list::numbered;
use crate::rules::Weight;
use crate::rules::abilities::{Ability, Counter};
use crate::rules::combat::DamageType;
use crate::rules::sheet::{Coin, Colour, Item, JournalEntry, Look, Profile, Wearables};

/// Ysolde, a warden who is ready to play.
pub fn ready_made() -> Sheet {
    use BuiltInType::{Fire, Piercing, Slashing};
    let blank = Sheet::default();
    let skill = |kind| blank.skill(kind).map(|skill| skill.id).unwrap_or_default();
    let attacks = [
        Attack::new("Longsword", skill(BuiltInSkill::Melee), Roll::of(1, 8).plus(2), Slashing),
        Attack::new("Short bow", skill(BuiltInSkill::Ranged), Roll::of(1, 6), Piercing),
    ];
    let items = [
        Item::new("Torches", 2, Weight::whole(1)),
        Item::new("Bedroll", 1, Weight::whole(1)),
        Item::new("Arrows", 12, Weight(0)),
        Item { quantity: 2, ..salve() },
    ];
    let defences = [
        Defence::new(DefenceKind::Resistant, DamageType::built_in(Slashing)),
        Defence::new(DefenceKind::Vulnerable, DamageType::built_in(Fire)),
    ];
    let ward = Ability::new("Ward", "Favor on an ally's next Evade.", Some(for_wp(2)));
    let thorns = Piercing.dealt_by(Roll::of(2, 6));
    let abilities = [ward, blank.spell("Thorn lash", 3, thorns)];
    let oak = "Someone has cut the boundary oak, and left no tracks.";

    let mut sheet = Sheet {
        ancestry: "Human".into(),
        profession: "Warden".into(),
        attacks: numbered(attacks),
        suits: Wearables::wearing(Some(Armor::medium())),
        helmets: Wearables::wearing(Some(Armor::open_helmet())),
        kit: true,
        defences: numbered(defences),
        own_conditions: numbered([Condition::poison()]),
        ally: Ally { name: None, healing: Some(12), kit: true },
        profile: Profile {
            name: "Ysolde".into(),
            look: Look::in_colour(Colour::Teal),
            abilities: numbered(abilities),
            items: numbered(items),
            purse: numbered([Coin::new("silver", 22), Coin::new("gold", 1)]),
            background: "Raised by the wardens, after the fire.".into(),
            languages: "Common, Old Sylvan".into(),
            journal: numbered([JournalEntry::new("The oak", "First frost", oak)]),
            counters: numbered([Counter::new("Luck", 2, Some(3))]),
            notes: "A warden of the old wood, with bark under her skin.".into(),
            ..Profile::default()
        },
        ..blank
    };
    for (score, n) in sheet.attributes.iter_mut().zip([13, 14, 11, 12, 10, 9]) {
        score.score = n;
    }
    for (skill, level) in sheet.skills.iter_mut().zip([13, 10, 11, 9, 8, 12, 10, 11]) {
        skill.level = Some(level);
        skill.pinned = skill.built_in == Some(BuiltInSkill::Evade);
    }
    sheet.fill_pools();
    sheet
}
