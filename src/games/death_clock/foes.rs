//! Foes to start from. They are Mettle's own, and no part of the game.

use super::abilities::for_wp;
use super::{Armor, Attack, BuiltInSkill, BuiltInType, Defence, DefenceKind, Sheet, Skill};
use crate::dice::Roll;
use crate::list::numbered;
use crate::rules::abilities::{Effect, Payment, Power, Recipient, Uses};
use crate::rules::combat::{DamageRoll, DamageType};
use crate::rules::sheet::Wearables;

/// An attack's name, damage and type.
type Weapon = (&'static str, Roll, BuiltInType);

/// A foe who drops at 0, with these `scores` for the attributes in order.
///
/// It starts with only one skill, which keeps an encounter of many foes small.
fn foe(name: &str, scores: [i64; 6], skill: i64, (weapon, roll, damage_type): Weapon) -> Sheet {
    let mut sheet = Sheet::default();
    sheet.profile.name = name.into();
    sheet.profile.is_quick_foe = true;
    sheet.profile.purse.clear();
    sheet.skills.retain(|skill| skill.built_in == Some(BuiltInSkill::Melee));
    sheet.skills[0].level = Some(skill);
    let attack = Attack::new(weapon, sheet.skills[0].id, roll, damage_type);
    sheet.attacks = numbered([attack]);
    for (record, score) in sheet.attributes.iter_mut().zip(scores) {
        record.score = score;
    }
    sheet.fill_pools();
    sheet
}

fn wear(sheet: &mut Sheet, name: &str, rating: i64) {
    let suit = Armor::new(name, rating, 0);
    sheet.suits = Wearables::wearing(Some(suit));
}

fn defend(sheet: &mut Sheet, kind: DefenceKind, damage_type: BuiltInType) {
    let defence = Defence::new(kind, DamageType::built_in(damage_type));
    sheet.defences = numbered([defence]);
}

fn herbalist() -> Sheet {
    let staff = ("Staff", Roll::of(1, 4), BuiltInType::Bludgeoning);
    let mut healer = foe("Fen herbalist", [9, 10, 10, 13, 12, 11], 8, staff);
    let amount = DamageRoll::new(Roll::of(1, 6).plus(2), None).into();
    let knit = for_wp(4).and(Effect::Healing(amount, Payment::Free), Recipient::Targets);
    healer.profile.give_ability("Knit flesh", "On an ally within reach.", knit);
    healer
}

fn storm_caller() -> Sheet {
    let knife = ("Knife", Roll::of(1, 4), BuiltInType::Piercing);
    let mut caster = foe("Storm caller", [8, 10, 11, 13, 15, 12], 7, knife);
    let spellcasting =
        Skill::starting().find(|one| one.built_in == Some(BuiltInSkill::Spellcasting));
    caster.skills.extend(spellcasting.map(|skill| Skill { level: Some(13), ..skill }));
    caster.skills = numbered(std::mem::take(&mut caster.skills));
    let skill = caster.skill(BuiltInSkill::Spellcasting).map(|skill| skill.id);
    let gust = for_wp(2)
        .and(
            Effect::Damage(BuiltInType::Bludgeoning.dealt_by(Roll::of(1, 6)).into()),
            Recipient::Targets,
        )
        .and(Effect::Condition("Prone".into(), None), Recipient::Targets);
    caster.profile.give_ability("Gust", "Throws one foe down.", Power { skill, ..gust });
    let hail = for_wp(5).and(
        Effect::Damage(BuiltInType::Piercing.dealt_by(Roll::of(2, 6)).into()),
        Recipient::Targets,
    );
    let hail = Power { skill, targets: Some(3), half_on_miss: true, ..hail };
    caster.profile.give_ability("Hail", "On those who stand close together.", hail);
    caster
}

/// What the short form for a foe starts from.
pub fn quick_foe() -> Sheet {
    foe("Foe", [10; 6], 10, ("Weapon", Roll::of(1, 6), BuiltInType::Slashing))
}

/// The foes that every bestiary starts with, weakest first.
pub fn stock_foes() -> Vec<Sheet> {
    use BuiltInType::{Bludgeoning, Fire, Piercing, Slashing};
    let cutpurse = foe("Cutpurse", [9, 7, 14, 11, 9, 12], 9, ("Dagger", Roll::of(1, 4), Piercing));

    let mut hound =
        foe("Marsh hound", [12, 8, 14, 4, 8, 5], 11, ("Bite", Roll::of(1, 6), Piercing));
    hound.movement = 16;
    let rend = Power::on_target(Effect::Condition("Bleeding".into(), None));
    hound.profile.give_ability("Rend", "Follows a bite that deals full damage.", rend);

    let sickle = ("Sickle", Roll::of(1, 6), Slashing);
    let mut cultist = foe("Ash cultist", [9, 9, 10, 12, 14, 11], 9, sickle);
    defend(&mut cultist, DefenceKind::Resistant, Fire);
    let flames = Fire.dealt_by(Roll::of(1, 6));
    let cinders = for_wp(4).and(Effect::Damage(flames.into()), Recipient::Targets);
    let cinders = Power { targets: Some(2), ..cinders };
    cultist.profile.give_ability("Cinders", "Burns everyone in a doorway's width.", cinders);

    let blade = ("Rusted blade", Roll::of(1, 8), Slashing);
    let mut sentry = foe("Bone sentry", [11, 10, 9, 5, 6, 3], 10, blade);
    wear(&mut sentry, "Rotten mail", 2);
    defend(&mut sentry, DefenceKind::Resistant, Piercing);

    let halberd = ("Halberd", Roll::of(1, 10), Slashing);
    let mut guard = foe("Gate guard", [13, 12, 10, 9, 10, 9], 12, halberd);
    wear(&mut guard, "Mail", 5);

    let stone = ("Kerbstone", Roll::of(2, 6).plus(2), Bludgeoning);
    let mut troll = foe("Bridge troll", [18, 32, 7, 6, 9, 5], 12, stone);
    wear(&mut troll, "Stony hide", 4);
    defend(&mut troll, DefenceKind::Vulnerable, Fire);
    let roar = Power::on_target(Effect::Condition("Fearful".into(), Some(1)));
    let roar = Power { uses: Some(Uses::each_battle(1)), targets: None, ..roar };
    troll.profile.give_ability("Bellow", "On everyone who is on the bridge.", roar);

    vec![cutpurse, hound, herbalist(), cultist, sentry, storm_caller(), guard, troll]
}
