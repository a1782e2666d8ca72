//! Loot as a GM types it, handing it out, and the party's own things (T5).

use mettle::campaign::{Action, read_loot};
use mettle::encounter;
use mettle::noun::counted;
use mettle::text::join;

use crate::evening::{Evening, held};
use crate::support::*;

fn owned(evening: &Evening) -> String {
    join(evening.campaign().goods, ", ")
}

#[test]
fn loot_is_read_as_people_write_it() {
    let evening = Evening::new(UT);
    for typed in [
        "42 sp, 2 healing salves, an iron key",
        "42sp; 2x Healing Salve; Iron key.",
        "- 42 silver pennies\r\n- healing salve ×2\r\n- iron key\r\n",
        "40 SP + 2 silver, two healing salves, and an iron key",
        "• 42\u{a0}sp • Healing salve (2) • 1 iron key",
        "42 sp and 2 healing salves, iron key",
    ] {
        let goods = evening.goods(typed);
        assert_eq!(join(&goods, ", "), "42 sp, 2 Healing salves, Iron key", "{typed}");
        assert_eq!(goods.iter().map(|one| one.is_coin).collect::<Vec<_>>(), [true, false, false]);
    }
    for (typed, read) in [
        ("1,200 gold", "1200 gold"),
        ("Maille and Plate", "Maille and Plate"),
        ("a silver ring (bent, cursed)", "Silver ring (bent, cursed)"),
        ("10-foot pole", "10-foot pole"),
        ("50 ft rope", "50 ft rope"),
        ("12gp 30sp 5cp", "12 gp | 30 sp | 5 cp"),
        ("30 silver and rope", "30 sp | Rope"),
        ("15 gp. 2 daggers. a map", "15 gp | 2 Daggers | Map"),
        ("twenty silver, cp: 40", "20 sp | 40 cp"),
        ("St. Anne's bell", "St. Anne's bell"),
    ] {
        assert_eq!(join(evening.goods(typed), " | "), read);
    }
    assert_eq!(join(Evening::new(DC).goods("9 sp"), ""), "9 silver");
}

#[test]
fn loot_that_cannot_be_counted_says_why() {
    let evening = Evening::new(UT);
    for (typed, why) in [
        (" ", "Type what it is, such as 42 sp or 2 healing salves."),
        ("42", "“42” needs a name after its number, such as sp."),
        ("2d6 sp", "“2d6 sp” needs a whole number from 1 up."),
        ("2.5 sp", "“2.5 sp” needs a whole number from 1 up."),
        ("-3 sp", "“-3 sp” needs a whole number from 1 up."),
        ("0 keys", "“0 keys” needs a whole number from 1 up."),
        ("10000 keys", "That is too much Keys: the most is 9999."),
    ] {
        assert_eq!(
            read_loot(typed, &evening.campaign(), &evening.state()).unwrap_err().to_string(),
            why
        );
    }
}

#[test]
fn names_are_counted_in_plain_english() {
    let names = [
        "Grey wolf",
        "Hedge witch",
        "Bone sentry",
        "Watchman",
        "Shaman",
        "Potion of flying",
        "Rations",
        "XK-7",
        "骸骨",
    ];
    assert_eq!(
        join(names.map(|name| counted(2, name)), ", "),
        "2 Grey wolves, 2 Hedge witches, 2 Bone sentries, 2 Watchmen, 2 Shamans, 2 Potions of flying, 2 Rations, XK-7 × 2, 骸骨 × 2"
    );
}

#[test]
fn coins_are_split_evenly_and_an_item_goes_to_one_member_or_stays() {
    let mut evening = Evening::new(UT);
    evening.step(encounter::Action::SeatName("Tam".into()));
    let forge =
        evening.scene("Forge", &[], "42 sp, 3 gold, 2 healing salves, a sword, an iron key");
    evening.run(forge);
    let (before, loot) = (evening.state(), evening.campaign().loot_left().to_vec());
    let odo = evening.seat("Odo");
    evening.act(Action::HandOut(vec![(loot[2].id, odo), (loot[3].id, odo)]));

    assert_eq!(
        ["Brannoc", "Wren", "Odo"].map(|name| held(&evening.sheet(name), "sp")),
        [24, 10, 10]
    );
    assert!(evening.tab.log(&evening.id).contains(&"Tam: take 10 sp"));
    assert_eq!(owned(&evening), "2 sp, 3 gold, Iron key");
    let odo = evening.sheet("Odo");
    assert_eq!(
        (odo.tile("Healing salve").price.starts_with("× 2"), odo.tile("Sword").has_dice),
        (true, true)
    );
    assert_eq!(evening.refusal(Action::HandOut(Vec::new())), "There is no loot left to hand out.");

    evening.undo();
    assert_eq!((evening.state(), owned(&evening)), (before, String::new()));
}

#[test]
fn the_dead_and_allies_get_no_share() {
    let mut evening = Evening::new(DC);
    let bridge = evening.scene("Bridge", &[(1, "Gate guard")], "9 gold");
    evening.run(bridge);
    evening.step(encounter::Action::Side(evening.seat("Gate guard"), encounter::Side::Party));
    while !evening.sheet("Isa").is_dead() {
        evening.on("Isa", hit(DC, 99));
    }
    evening.act(Action::HandOut(Vec::new()));
    let gold =
        ["Ysolde", "Garrick", "Isa", "Gate guard"].map(|name| held(&evening.sheet(name), "gold"));
    assert_eq!((gold, owned(&evening)), ([5, 4, 0, 0], "1 gold".into()));
}

#[test]
fn the_party_gives_and_pays_what_it_has_even_while_a_roll_is_due() {
    let mut evening = Evening::new(UT);
    evening.act(Action::Gain(evening.goods("30 sp, 3 rations")));
    let [coins, rations] = [0, 1].map(|index| evening.campaign().goods[index].id);
    evening.on("Brannoc", evening.sheet("Brannoc").attack());
    evening.act(Action::Give(rations, 3, evening.seat("Brannoc")));
    evening.act(Action::Give(coins, 5, evening.seat("Wren")));
    evening.act(Action::Pay(coins, 12, "the ferry".into()));
    assert_eq!(evening.tab.log(&evening.id).last(), Some(&"The party pays 12 sp: the ferry"));
    assert_eq!(
        (held(&evening.sheet("Brannoc"), "Rations"), held(&evening.sheet("Wren"), "sp")),
        (8, 5)
    );
    assert_eq!(owned(&evening), "13 sp");
    assert_eq!(evening.refusal(Action::Pay(coins, 14, "".into())), "The party has only 13 sp.");
    assert_eq!(evening.refusal(Action::Pay(coins, 0, "".into())), "Enter an amount.");
}
