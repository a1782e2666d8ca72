//! U24, where the cases have no words for it.

use mettle::encounter;
use mettle::form::Section;
use mettle::games::unbound_tales::{self as ut, Upgrade, UpgradeKind};
use mettle::games::{Action, Character};
use mettle::id::SkillId;

use crate::support::*;

fn buying(upgrade: Upgrade) -> Action {
    ut::Action::Upgrade(upgrade.into()).into()
}

fn skill(hero: &Character, name: &str) -> SkillId {
    id_of(hero, Section::Skills, name).into()
}

#[test]
fn the_checklist_shows_each_price_and_what_it_changes() {
    let hero = UT.ready_made();
    let list = hero.ut().checklist();
    assert_eq!(
        (list[1].price.as_str(), list[1].gives.as_str(), list[1].affordable),
        ("6 Milestones", "+13 maximum stamina, or +8 and a Recovery", true)
    );
    assert_eq!((list[4].price.as_str(), list[4].affordable), ("Bought", false));
    let physical = Upgrade { extra_recovery: true, ..Upgrade::of(UpgradeKind::Physical) };
    assert_eq!(
        hero.cost(buying(physical)),
        "Milestones 6 → 0, Maximum stamina 40 → 48, Maximum Recoveries 5 → 6"
    );
}

#[test]
fn only_what_is_not_above_the_level_is_offered_or_accepted() {
    let mut hero = UT.ready_made();
    let offered = |kind| -> Vec<_> {
        hero.ut().toggles(&Upgrade::of(kind)).into_iter().map(|toggle| toggle.label).collect()
    };
    assert_eq!(
        offered(UpgradeKind::Attributes).join(" "),
        "Agility Charisma Dexterity Education Foresight"
    );
    assert!(!offered(UpgradeKind::Skills).contains(&"Blunt Weapons".into()));

    hero.take(set(Section::Identity, ut::Field::Level, "1"));
    let training = |names: &[&str]| {
        let skills = names.iter().map(|name| skill(&hero, name)).collect();
        buying(Upgrade { skills, ..Upgrade::of(UpgradeKind::Skills) })
    };
    assert_eq!(hero.refusal(training(&[])), "Pick at least one skill.");
    assert!(hero.refusal(training(&["Lore", "Athletics"])).starts_with("Athletics is above"));
    assert_eq!(
        hero.cost(training(&["Medicine", "Lore", "Lore"])),
        "Milestones 6 → 1, Medicine ranks 1 → 2, Lore ranks 0 → 1"
    );
}

#[test]
fn a_feature_joins_the_sheet_in_the_player_s_words() {
    let (mut hero, mut upgrade) = (UT.ready_made(), Upgrade::of(UpgradeKind::ClassFeature));
    upgrade.feature.name = "Shield wall".into();
    hero.take(buying(upgrade));
    assert_eq!(hero.page(Section::Features).rows.last().unwrap().title, "Shield wall");
}

#[test]
fn an_encounter_s_victory_goes_to_the_party_alone() {
    let mut tab = Tab::new();
    let (encounter, [hero]) = tab.party([UT.blank()]);
    tab.run(&encounter, encounter::Action::SeatFoes(UT.quick_foe(), 1));
    tab.run(&encounter, for_seats(&[1, 2], hit(UT, 1)));
    tab.run(&encounter, encounter::Action::StopFighting);
    tab.run(&encounter, encounter::Action::AwardVictory);
    let state = tab.state(&encounter);
    let victories: Vec<_> = state.characters().map(|(_, one)| one.ut().growth.victories).collect();
    assert_eq!(victories, [1, 0]);
    tab.undo(&encounter);
    assert_eq!(tab.character(&hero).ut().growth.victories, 0);
}
