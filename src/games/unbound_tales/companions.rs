//! Those who travel with the ready-made character, in the ready-made campaign.

use super::presets::salve;
use super::ready_made::preset;
use super::{Armour, Attribute, BuiltInSkill, Sheet, Skill};
use crate::list::numbered;
use crate::rules::sheet::{Colour, Look, Wearables};

/// A first-level human, with these `scores` for the attributes in order.
fn companion(name: &str, colour: Colour, scores: [i64; 6], ranks: &[(BuiltInSkill, i64)]) -> Sheet {
    let mut sheet = Sheet { ancestry: "Human".into(), ..Sheet::default() };
    (sheet.profile.name, sheet.profile.look) = (name.into(), Look::in_colour(colour));
    for (record, score) in sheet.attributes.iter_mut().zip(scores) {
        record.score = score;
    }
    for &(kind, ranks) in ranks {
        if let Some(skill) = sheet.skill_mut(kind) {
            skill.ranks = ranks;
        }
    }
    sheet
}

fn equip(sheet: &mut Sheet, weapons: &[&str], armour: &str) {
    let weapons = weapons.iter().filter_map(|name| preset(sheet.weapon_presets(), name));
    sheet.attacks = numbered(weapons.collect::<Vec<_>>());
    sheet.armour = Wearables::wearing(preset(Armour::presets(), armour));
}

/// An archer who knows some medicine, and a mage.
pub fn companions() -> Vec<Sheet> {
    use BuiltInSkill::{Arcana, Blades, Bows, Medicine, Spellcasting, Stealth};
    let skills = [(Bows, 2), (Blades, 1), (Medicine, 2), (Stealth, 1)];
    let mut wren = companion("Wren", Colour::Green, [2, 1, 0, 3, -1, 1], &skills);
    wren.class = "Scout".into();
    equip(&mut wren, &["Bow", "Dagger"], "Boiled Leather");
    wren.profile.items = numbered([salve()]);

    let mut odo = companion("Odo", Colour::Violet, [1, 0, 0, 1, 3, 1], &[(Arcana, 2)]);
    let casting = Skill { ranks: 2, ..Skill::of_kind(Spellcasting, Attribute::Education) };
    odo.skills = numbered(std::mem::take(&mut odo.skills).into_iter().chain([casting]));
    (odo.class, odo.max_stamina, odo.stamina) = ("Mage".into(), 30, 30);
    equip(&mut odo, &["Dagger"], "Heavy Robes");
    odo.profile.abilities = numbered(odo.example_spells());
    vec![wren, odo]
}
