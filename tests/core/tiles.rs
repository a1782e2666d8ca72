//! What Play's tiles say: their figures, their whole price, and what stands in their way.

use mettle::form::Section;
use mettle::games::{Action, Character, unbound_tales as ut};
use mettle::rules::abilities::Aim;

use crate::abilities::sorcerer;
use crate::support::*;

fn names(hero: &Character) -> Vec<String> {
    hero.tiles(&hero.figures()).into_iter().map(|tile| tile.name).collect()
}

fn refusal(hero: &Character, name: &str) -> Option<String> {
    hero.tile(name).refusal.map(|refusal| refusal.to_string())
}

#[test]
fn attacks_come_first_and_treating_an_ally_is_a_tile() {
    let expected = [
        "Warhammer",
        "Javelin",
        "Second wind",
        "Healing salve",
        "Treat an ally",
        "Athletics",
        "Perception",
    ];
    assert_eq!(names(&UT.ready_made()), expected);
}

#[test]
fn a_tile_keeps_its_figures_while_it_cannot_be_paid_for() {
    let (mut hero, _) = sorcerer(&[]);
    let figures = |hero: &Character| {
        let tile = hero.tile("Bolt");
        [tile.value, tile.price, tile.figures]
    };
    assert_eq!(figures(&hero), ["+2", "1 Æther", "2d8+2 Heat · against Agility"]);
    assert_eq!(refusal(&hero, "Bolt").unwrap(), "No Æther left.");
    let before = figures(&hero);
    hero.take(Action::StartTurn);
    assert_eq!((figures(&hero), refusal(&hero, "Bolt")), (before, None));
}

#[test]
fn a_salve_shows_its_recovery_and_asks_for_whom() {
    let mut hero = UT.ready_made();
    let salve = hero.tile("Healing salve");
    assert_eq!((salve.price.as_str(), salve.aims), ("× 2 · a Recovery", vec![Aim::Me, Aim::Other]));
    assert_eq!(hero.tile("Second wind").aims, []);

    hero.take(set(Section::Health, ut::Field::Recoveries, "0"));
    assert_eq!(hero.refusal(using_on_me(&hero, "Healing salve")), "No Recovery is left.");
    assert_eq!(refusal(&hero, "Healing salve"), None, "an ally may have one");
}

#[test]
fn every_action_is_refused_while_stunned_and_a_skill_is_not() {
    let mut hero = DC.ready_made();
    hero.gain("Stunned");
    for name in ["Longsword", "Ward", "Healing salve", "Stabilize an ally"] {
        assert_eq!(refusal(&hero, name).unwrap(), "Not while Stunned.");
    }
    assert_eq!(refusal(&hero, "Evade"), None);
}

#[test]
fn the_wounded_see_healing_first_and_the_ticks_on_every_tile() {
    let mut hero = DC.ready_made();
    let price = |hero: &Character, name| {
        let tile = hero.tile(name);
        (tile.action_price, tile.is_fatal)
    };
    assert_eq!(price(&hero, "Longsword"), (String::new(), false));
    hero.take(hit(DC, 14));
    assert_eq!(names(&hero)[0], "Healing salve");
    assert_eq!(price(&hero, "Longsword"), ("3 ticks".into(), false));

    hero.take(Action::StartTurn);
    hero.take(hit(DC, 1));
    for name in ["Longsword", "Ward", "Thorn lash", "Stabilize an ally"] {
        assert_eq!(price(&hero, name), ("3 ticks, fatal".into(), true));
    }
    assert_eq!(
        price(&hero, "Healing salve"),
        ("3 ticks, fatal, unless it heals you".into(), false)
    );
}

#[test]
fn healing_oneself_on_the_last_ticks_is_not_asked_about_as_fatal() {
    let mut hero = DC.ready_made();
    for action in [hit(DC, 14), Action::StartTurn, hit(DC, 1)] {
        hero.take(action);
    }
    let as_action = |using: Action| {
        let choice = hero.apply(&[using]).unwrap().0.prompt().unwrap().choices.remove(0);
        (choice.note.unwrap(), choice.fatal)
    };
    assert_eq!(as_action(using(&hero, "Healing salve")), ("3 ticks, fatal".into(), true));
    assert_eq!(
        as_action(using_on_me(&hero, "Healing salve")),
        ("3 ticks, fatal, unless it heals you".into(), false)
    );
}

#[test]
fn a_spell_shows_its_odds_and_an_ability_with_no_effect_its_text() {
    let hero = DC.ready_made();
    assert_eq!(hero.tile("Thorn lash").figures, "2d6 Piercing · 25% to work");
    let ward = hero.tile("Ward");
    assert_eq!([ward.gist, ward.figures], ["Favor on an ally's next Evade.", ""]);
    assert_eq!(hero.cost(using(&hero, "Ward")), "WP 10 → 8");
}

#[test]
fn a_condition_that_the_sheet_does_not_apply_says_so() {
    let unapplied = |hero: &Character| -> Vec<String> {
        let all = hero.catalogue().into_iter().map(|(_, condition)| condition);
        let labels = all.filter(|condition| {
            let says_so = condition.effects_on(hero).unwrap().contains("applies no effect");
            assert_eq!(says_so, !condition.is_applied());
            says_so
        });
        labels.map(|condition| condition.name().into()).collect()
    };
    assert_eq!(
        unapplied(&UT.blank()),
        ["Blinded", "Dazed", "Charmed", "Dazzled", "Frightened", "Hungry", "Slowed", "Stunned"]
    );
    assert_eq!(unapplied(&DC.blank()), ["Charmed"]);
}
