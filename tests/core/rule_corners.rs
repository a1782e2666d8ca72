//! Rules that meet each other.

use mettle::form::Section;
use mettle::games::{Action, Character, death_clock as dc, unbound_tales as ut};
use mettle::rules::combat::{DamageType, HitKind, Ignore, Part};

use crate::support::*;

fn ysolde_wounded() -> Character {
    DC.ready_made().apply(&[hit(DC, 14)]).unwrap().0
}

#[test]
fn poisoned_and_a_poison_of_ones_own_are_one_slight() {
    let mut hero = UT.blank();
    let own = hero.add(Section::OwnConditions, "Slow poison");
    hero.take(set_in(Section::OwnConditions, own, ut::Field::SlightsBodySaves, true));
    hero.gain("Slow poison");
    assert_eq!(hero.figure("Body save").note.unwrap(), "worse odds (1 slight)");
    hero.gain("Poisoned");
    assert_eq!(hero.figure("Body save").note.unwrap(), "worse odds (1 slight)");
}

#[test]
fn the_bleeding_that_was_opened_is_the_one_that_an_action_ends() {
    let mut hero = DC.blank();
    let [first, second] = [(); 2].map(|()| hero.gain("Bleeding"));
    hero.take(dc::Action::Remove(second));
    assert_eq!(hero.glance().conditions.iter().map(|chip| chip.id).collect::<Vec<_>>(), [first]);
}

#[test]
fn immunity_holds_against_a_hit_that_ignores_resistance() {
    let mut hero = DC.quick_foe();
    hero.take(set(Section::Foe, dc::Field::ImmuneTo, "Fire"));
    let parts = vec![Part { amount: 6, dice: 0, damage_type: DamageType::named("Fire") }];
    let ignore = Ignore { armour: true, resistance: true };
    hero.take(dc::Action::Damage(dc::Hit { parts, ignore, ..dc::Hit::default() }));
    assert_eq!(hero.dc().hp(), 10);
}

#[test]
fn an_ability_asks_the_wounded_whether_it_is_their_action() {
    let mut read_prompt = ysolde_wounded();
    read_prompt.take(read_prompt.ability());
    assert_eq!((read_prompt.prompt_title().as_str(), read_prompt.validate()), ("Use Ward", Ok(())));
    for (answer, wp, ticks) in [
        (choose(dc::Intent::MyAction), 8, 3),
        (choose(dc::Intent::NoAction), 8, 6),
        (CANCEL, 10, 6),
    ] {
        let mut hero = read_prompt.clone();
        hero.take(answer);
        assert_eq!((hero.dc().wp, hero.dc().ticks(), hero.prompt()), (wp, Some(ticks), None));
    }
}

#[test]
fn an_ability_that_cannot_be_paid_for_is_refused_before_it_asks() {
    let mut hero = ysolde_wounded();
    hero.gain("Drained");
    assert_eq!(hero.refusal(hero.ability()), "WP cannot be spent while Drained.");
}

#[test]
fn a_trade_ends_with_the_battle_or_the_rest() {
    for ending in [Action::EndBattle, dc::Action::Rest(dc::Rest::default()).into()] {
        for turns in [1, 5] {
            let mut hero = DC.blank();
            let condition = hero.gain("Blinded");
            hero.take(dc::Action::Trade { condition, pool: dc::Pool::Sp, price: 1, turns });
            assert!(said(&hero.take(ending.clone())).contains("Blinded returns"));
            assert_eq!(hero.condition_labels(), ["Blinded"]);
        }
    }
}

#[test]
fn full_says_that_it_covers_an_ace_or_a_bullseye() {
    let mut hero = DC.ready_made();
    assert_eq!(hit_offers(&[&hero], None)[1], ("roll 6+, Ace, Bullseye".into(), HitKind::Full));
    let offered = |roll| hit_offers(&[&hero], Some(roll)).into_iter().map(|(_, hit_kind)| hit_kind);
    assert!(offered(1).eq([HitKind::Full]));
    assert!(offered(5).eq([HitKind::AttackRoll(5), HitKind::Full]));
    assert!(offered(6).eq([HitKind::AttackRoll(6)]));

    hero.take(set_in(Section::Armour, hero.entry(Section::Armour, 0), dc::Field::Rating, "25"));
    let bands = hit_offers(&[&hero], None).into_iter().map(|(case, _)| case);
    assert!(bands.eq(["roll ≤ 19", "Ace, Bullseye"]));
}

#[test]
fn an_attack_roll_of_20_or_more_is_refused() {
    for roll in [20, 21, 9_999] {
        let parts = vec![Part { amount: 5, ..Part::default() }];
        let hit = dc::Hit { parts, hit_kind: HitKind::AttackRoll(roll), ..dc::Hit::default() };
        assert!(DC.blank().refusal(dc::Action::Damage(hit)).contains("a 20 is a Botch"));
    }
}
