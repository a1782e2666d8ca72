//! Those who travel with the ready-made character, in the ready-made campaign.

use super::{Armor, BuiltInSkill, Sheet};
use crate::list::numbered;
use crate::rules::sheet::{Coin, Colour, Look, Wearables};

/// A human in light armour, with these `scores` for the attributes in order.
fn companion(name: &str, scores: [i64; 6], levels: &[(BuiltInSkill, i64)], weapon: &str) -> Sheet {
    let mut sheet = Sheet { ancestry: "Human".into(), ..Sheet::default() };
    sheet.profile.name = name.into();
    sheet.profile.purse = numbered([Coin::new("silver", 8)]);
    for (record, score) in sheet.attributes.iter_mut().zip(scores) {
        record.score = score;
    }
    for skill in &mut sheet.skills {
        let trained = levels.iter().find(|(kind, _)| skill.built_in == Some(*kind));
        skill.level = trained.map(|&(_, level)| level);
    }
    sheet.attacks = numbered(sheet.weapon_presets().into_iter().find(|one| *one.name == *weapon));
    sheet.suits = Wearables::wearing(Armor::suits().into_iter().next());
    sheet.fill_pools();
    sheet
}

/// A soldier, and a caster who can heal.
pub fn companions() -> Vec<Sheet> {
    use BuiltInSkill::{Athletics, Evade, Healing, Melee, Spellcasting};
    let levels = [(Melee, 14), (Athletics, 12), (Evade, 10)];
    let mut garrick = companion("Garrick", [15, 16, 10, 9, 10, 11], &levels, "Mace");
    garrick.profession = "Soldier".into();
    garrick.profile.look = Look::in_colour(Colour::Blue);

    let levels = [(Melee, 9), (Healing, 13), (Spellcasting, 13)];
    let mut isa = companion("Isa", [9, 12, 11, 14, 15, 12], &levels, "Spear");
    (isa.profession, isa.kit) = ("Hedge mage".into(), true);
    isa.profile.look = Look::in_colour(Colour::Violet);
    isa.profile.abilities = numbered(isa.example_spells());
    vec![garrick, isa]
}
