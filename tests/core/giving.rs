//! C4: handing gear to another character.

use mettle::form::Section;
use mettle::games::{Character, Gift};
use mettle::history::Command;
use mettle::id::DocumentId;

use crate::support::*;

/// Brannoc and a blank sheet.
fn two(tab: &mut Tab) -> [DocumentId; 2] {
    [UT.ready_made(), named(UT.blank(), "Bo")].map(|character| tab.create(character))
}

fn quantities(hero: &Character, name: &str) -> Vec<i64> {
    let items = hero.profile().items.iter().filter(|item| &*item.name == name);
    items.map(|item| item.quantity).collect()
}

#[test]
fn part_of_a_stack_changes_hands_in_one_step_that_either_can_undo() {
    let mut tab = Tab::new();
    let [giver, receiver] = two(&mut tab);
    let rations = id_of(&tab.character(&giver), Section::Items, "Rations").into();
    let give = |count| Command::Give(Gift::Items(rations, count), receiver.clone());
    let held = |tab: &Tab| [&giver, &receiver].map(|id| quantities(&tab.character(id), "Rations"));

    tab.send(&giver, give(2)).unwrap();
    assert_eq!(held(&tab.reopen()), [[3], [2]]);
    assert_eq!(tab.log(&giver), ["Gave Rations × 2 to Bo"]);
    assert_eq!(tab.log(&receiver), ["Got Rations × 2 from Brannoc"]);
    assert_eq!(tab.send(&giver, give(4)).unwrap_err().to_string(), "Only 3 Rations left.");

    tab.send(&giver, give(3)).unwrap();
    assert_eq!(held(&tab), [vec![], vec![5]]);
    let mut tab = tab.reopen_at(&receiver);
    tab.undo(&receiver);
    assert_eq!(held(&tab.reopen()), [[3], [2]]);
}

#[test]
fn a_gift_keeps_its_price_in_a_coin_that_the_receiver_has_never_held() {
    let mut giver = UT.ready_made();
    let rations = id_of(&giver, Section::Items, "Rations");
    set_fields(&mut giver, Section::Items, rations, &[("Price", "7")]);
    let coin = giver.profile().purse[0].id.into();
    set_fields(&mut giver, Section::Purse, coin, &[("Name", "crowns")]);
    let give = |receiver: &Character| {
        let [_, (got, _)] =
            giver.give(Gift::Items(rations.into(), 1), receiver, stamp().ids).unwrap();
        got
    };

    let once = give(&UT.blank());
    let mut unpriced = once.clone();
    let stack = id_of(&once, Section::Items, "Rations");
    set_fields(&mut unpriced, Section::Items, stack, &[("Price", "")]);
    for (got, quantity) in [(once.clone(), 1), (give(&once), 2), (give(&unpriced), 2)] {
        let (purse, items) = (&got.profile().purse, &got.profile().items);
        let coins: Vec<&str> = purse.iter().map(|coin| &*coin.name).collect();
        assert_eq!(coins, ["sp", "cp", "crowns"]);
        assert_eq!((items[0].quantity, items[0].price), (quantity, Some((7, purse[2].id))));
        assert_eq!((purse[2].amount, got.validate()), (0, Ok(())));
    }
}

#[test]
fn a_weapon_rolls_the_receivers_own_skill() {
    let (giver, mut receiver) = (DC.ready_made(), DC.blank());
    let (weapon, name) = giver.attacks().remove(0);
    let [(gave, _), (got, _)] = giver.give(Gift::Weapon(weapon), &receiver, stamp().ids).unwrap();
    assert_eq!(gave.attacks(), giver.attacks()[1..]);
    assert_eq!(got.figure(&name).note.unwrap(), "1d8+2 Slashing · 25%");
    let skill_of = |hero: &Character| hero.value(Section::Attacks, "Skill");
    assert_eq!((skill_of(&got), got.validate()), (skill_of(&giver), Ok(())));

    let skill = id_of(&receiver, Section::Skills, &skill_of(&giver));
    set_fields(&mut receiver, Section::Skills, skill, &[("Name", "Knitting")]);
    let refusal =
        giver.give(Gift::Weapon(weapon), &named(receiver, "Bo"), stamp().ids).unwrap_err();
    assert_eq!(refusal.to_string(), format!("Bo has no {}, which it needs.", skill_of(&giver)));
}

#[test]
fn nothing_is_given_to_oneself_to_the_deleted_or_to_another_game() {
    let mut tab = Tab::new();
    let [giver, deleted] = two(&mut tab);
    let stranger = tab.create(DC.blank());
    tab.library.set_deleted(&deleted, Some(1));
    let gift = Gift::Weapon(tab.character(&giver).attacks()[0].0);
    let before = dump(&tab.store);
    for receiver in [giver.clone(), deleted, stranger, "nobody".into()] {
        assert!(tab.send(&giver, Command::Give(gift, receiver)).is_err());
    }
    assert_eq!(dump(&tab.store), before);
}
