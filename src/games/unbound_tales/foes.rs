//! Foes to start from. They are Mettle's own, and no part of the game.

use super::abilities::against;
use super::{Armour, Attack, Attribute, BuiltInType, Defence, Sheet, Skill};
use crate::dice::Roll;
use crate::id::SkillId;
use crate::list::numbered;
use crate::rules::abilities::{Effect, Formula, Payment, Power, Recipient, Uses};
use crate::rules::combat::{DamageRoll, DamageType};
use crate::rules::sheet::{Profile, Wearables};

/// A foe's one skill, which keeps an encounter of many foes small.
const FIGHTING: SkillId = SkillId(1);

/// A foe who drops at 0, with these `scores` for the attributes in order.
fn foe(name: &str, stamina: i64, scores: [i64; 6], ranks: i64, attacks: Vec<Attack>) -> Sheet {
    let profile = Profile { name: name.into(), is_quick_foe: true, ..Profile::default() };
    let fighting = Skill { ranks, ..Skill::own("Fighting", Attribute::Body) };
    let skills = numbered([fighting]);
    let attacks = numbered(attacks);
    let mut sheet =
        Sheet { profile, max_stamina: stamina, stamina, skills, attacks, ..Sheet::default() };
    for (record, score) in sheet.attributes.iter_mut().zip(scores) {
        record.score = score;
    }
    sheet
}

fn melee(name: &str, sides: i64, damage_type: BuiltInType) -> Attack {
    Attack::melee(name, FIGHTING, sides, damage_type)
}

fn ranged(name: &str, sides: i64, damage_type: BuiltInType) -> Attack {
    Attack { melee: false, ..melee(name, sides, damage_type) }
}

fn wear(sheet: &mut Sheet, name: &str, resist: i64) {
    let armour = Armour { name: name.into(), resist, ..Armour::default() };
    sheet.armour = Wearables::wearing(Some(armour));
}

/// An ability that a foe rolls against this defence of one target.
fn rolled(defence: Attribute, effect: Effect) -> Power {
    Power { skill: Some(FIGHTING), against: against(defence), ..Power::on_target(effect) }
}

fn bonesetter() -> Sheet {
    let staff = vec![melee("Staff", 4, BuiltInType::Blunt)];
    let mut healer = foe("Camp bonesetter", 20, [1, 0, 1, 1, 2, 3], 2, staff);
    let amount = Formula::from(DamageRoll::new(Roll::of(2, 6), None)).plus(1, "Foresight");
    let poultice = Power::on_target(Effect::Healing(amount, Payment::Paid));
    let poultice = Power { uses: Some(Uses::each_battle(3)), ..poultice };
    healer.profile.give_ability("Poultice", "On an ally within reach.", poultice);
    healer
}

fn ember_mage() -> Sheet {
    let heat = |dice| Effect::Damage(BuiltInType::Heat.dealt_by(Roll::of(dice, 6)).into());
    let dagger = vec![melee("Dagger", 4, BuiltInType::Impaling)];
    let mut caster = foe("Ember mage", 26, [2, 0, 1, 1, 4, 2], 4, dagger);
    let brand = rolled(Attribute::Agility, heat(2))
        .and(Effect::Condition("Burning".into(), None), Recipient::Targets);
    caster.profile.give_ability("Brand", "A thrown coal that clings.", brand);
    let blast = Power {
        uses: Some(Uses::each_battle(2)),
        targets: Some(3),
        half_on_miss: true,
        ..rolled(Attribute::Agility, heat(3))
    };
    caster.profile.give_ability("Furnace blast", "On those who stand close together.", blast);
    caster
}

/// What the short form for a foe starts from.
pub fn quick_foe() -> Sheet {
    foe("Foe", 15, [0; 6], 2, vec![ranged("Weapon", 6, BuiltInType::Slashing)])
}

/// The foes that every bestiary starts with, weakest first.
pub fn stock_foes() -> Vec<Sheet> {
    use BuiltInType::{Blunt, Impaling, Mental, Slashing};
    let knife_and_sling = vec![melee("Knife", 4, Impaling), ranged("Sling", 4, Blunt)];
    let goblin = foe("Mire goblin", 14, [3, 0, -1, 2, -1, 1], 2, knife_and_sling);

    let mut wolf = foe("Grey wolf", 18, [3, 1, -1, 0, -1, 3], 2, vec![melee("Bite", 6, Impaling)]);
    wolf.speed = 9;
    let trip = Power::on_target(Effect::Condition("Prone".into(), None));
    wolf.profile.give_ability("Drag down", "Follows a bite, when the pack is near.", trip);

    let axe_and_bow = vec![melee("Axe", 8, Slashing), ranged("Bow", 6, Impaling)];
    let mut robber = foe("Road robber", 24, [1, 1, 0, 1, 0, 0], 2, axe_and_bow);
    wear(&mut robber, "Leathers", 1);

    let spear = vec![melee("Old spear", 8, Impaling)];
    let mut skeleton = foe("Barrow skeleton", 22, [1, 1, -1, 0, -1, 0], 3, spear);
    let gaps = Defence::resisting(DamageType::built_in(Impaling), 3);
    let brittle = Defence { vulnerable: 2, ..Defence::resisting(DamageType::built_in(Blunt), 0) };
    skeleton.defences = numbered([gaps, brittle]);

    let hex = Attack { against: Some(Attribute::Foresight), ..ranged("Hex", 8, Mental) };
    let mut witch = foe("Hedge witch", 28, [1, 0, 2, 1, 2, 4], 5, vec![hex]);
    let panic = rolled(Attribute::Charisma, Effect::Condition("Panicked".into(), Some(2)));
    let panic = Power { uses: Some(Uses::each_battle(1)), ..panic };
    witch.profile.give_ability("Evil eye", "On anyone who meets her gaze.", panic);

    let club = vec![melee("Greatclub", 10, Blunt)];
    let mut ogre = foe("Hill ogre", 70, [1, 5, -1, 0, -1, 0], 2, club);
    ogre.speed = 8;
    wear(&mut ogre, "Hide", 2);
    let sweep = rolled(Attribute::Agility, Effect::Damage(Blunt.dealt_by(Roll::of(2, 6)).into()));
    let sweep = Power { uses: Some(Uses::each_battle(1)), targets: Some(3), ..sweep };
    ogre.profile.give_ability("Sweep", "Strikes everyone within reach.", sweep);

    vec![goblin, wolf, bonesetter(), robber, skeleton, witch, ember_mage(), ogre]
}
