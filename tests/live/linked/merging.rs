//! Play and edits on two devices that are apart.

use mettle::campaign;
use mettle::encounter::{self, Encounter};
use mettle::form::{CommonField, Edit, Section};
use mettle::games::unbound_tales::{self as ut, Upgrade, UpgradeKind};
use mettle::games::{Action, Character, Goods, Upkeep};
use mettle::history::{Command, Content};
use mettle::linked::{caret_after, with_typing};
use mettle::live::devices;
use mettle::rules::sheet::JournalEntry;
use mettle::save::campaigns::create_ready_made;
use mettle::save::import::Resolution;
use mettle::save::purge;
use proptest::prelude::*;

use super::person::*;
use crate::device::Device;
use crate::support::*;
use crate::table::{quantity, rolling};

const SALVE: &str = "Healing salve";
const NO_NOTICES: [&str; 0] = [];

fn notes(text: &str) -> Action {
    set(Section::Notes, CommonField::Notes, text)
}

fn set_quantity(sheet: &Character, name: &str, quantity: &str) -> Action {
    set_in(Section::Items, id_of(sheet, Section::Items, name), CommonField::Quantity, quantity)
}

/// Hurt, and with one salve.
fn with_last_salve() -> Character {
    let mut hero = UT.ready_made();
    hero.take(set_quantity(&hero, SALVE, "1"));
    hero.take(hit(UT, 30));
    hero
}

/// Uses something on oneself, with all its rolls.
fn use_up(device: &mut Device, id: &mettle::id::DocumentId, name: &str) {
    device.act(id, using_on_me(&device.tab.character(id), name));
    while device.tab.character(id).has_roll_due() {
        device.act(id, rolling(&device.tab.character(id), 3));
    }
}

#[test]
fn five_damage_here_and_seven_there_is_twelve_with_its_arithmetic_and_can_be_undone() {
    for game in [UT, DC] {
        let (mut pair, mut alone) = (Pair::with(game.blank()), Device::new(9));
        let id = alone.create(game.blank());
        alone.act(&id, hit(game, 5));
        let after_one = alone.tab.health(&id);
        alone.act(&id, hit(game, 7));

        pair.apart(hit(game, 5), hit(game, 7));
        assert_eq!(pair.sheet().glance(), alone.tab.character(&id).glance());
        assert_eq!(pair.phone.whole_log(&pair.id), alone.whole_log(&id));
        assert_eq!(pair.phone.merge_notices(), NO_NOTICES);

        pair.laptop.send(&pair.id, &Command::Undo).unwrap();
        pair.settle();
        assert_eq!(pair.health(), after_one);
    }
}

#[test]
fn the_second_to_open_has_both_sets_of_steps_at_once_whatever_it_has_written() {
    let mut hero = UT.blank();
    hero.take(journal_entry("Long", "", &"Words. ".repeat(200)));
    let mut pair = Pair::with(hero);
    let full = pair.health();
    pair.laptop.act(&pair.id, hit(UT, 5));
    pair.phone.act(&pair.id, journal_entry("More", "", "On the phone"));
    pair.phone.act(&pair.id, hit(UT, 7));
    pair.hand_over();
    assert_eq!((pair.health(), pair.sheet().profile().journal.len()), (full - 12, 2));
    pair.settle();
    assert_eq!((pair.health(), pair.sheet().profile().journal.len()), (full - 12, 2));
}

#[test]
fn a_roll_that_is_due_on_one_holds_up_no_step_from_the_other() {
    let mut pair = Pair::with(UT.ready_made());
    let (full, open) = (
        pair.health(),
        Action::Begin(mettle::rules::abilities::Subject::Skill(mettle::id::SkillId(1))),
    );
    pair.apart(open, hit(UT, 20));
    assert!(pair.health() < full && pair.sheet().has_roll_due());
    assert_eq!(pair.phone.merge_notices(), NO_NOTICES);

    pair.apart(rolling(&pair.sheet(), 3), rolling(&pair.sheet(), 4));
    let [notice] = &pair.phone.merge_notices()[..] else { panic!() };
    assert!(
        notice
            .ends_with("That roll had been made on another of your devices, or was no longer due.")
    );
}

#[test]
fn an_undo_takes_back_its_own_step_and_no_other() {
    let mut pair = Pair::with(UT.blank());
    let full = pair.health();
    pair.laptop.act(&pair.id, hit(UT, 5));
    pair.phone.act(&pair.id, hit(UT, 7));
    pair.phone.send(&pair.id, &Command::Undo).unwrap();
    pair.settle();
    assert_eq!(pair.health(), full - 5);

    for device in [&mut pair.laptop, &mut pair.phone] {
        device.send(&pair.id, &Command::Undo).unwrap();
    }
    pair.settle();
    assert_eq!((pair.health(), pair.phone.merge_notices()), (full, vec![]));

    pair.laptop.act(&pair.id, hit(UT, 2));
    pair.settle();
    pair.laptop.act(&pair.id, hit(UT, 3));
    pair.phone.clock += DAY;
    pair.phone.send(&pair.id, &Command::Undo).unwrap();
    pair.settle();
    assert_eq!(pair.health(), full - 5);
    assert!(pair.phone.merge_notices()[0].contains("Did not land: Undone:"));
}

#[test]
fn if_both_spent_the_last_salve_the_player_is_told_on_both_until_either_dismisses_it() {
    let mut pair = Pair::with(with_last_salve());
    use_up(&mut pair.laptop, &pair.id, SALVE);
    let healed = pair.laptop.tab.health(&pair.id);
    use_up(&mut pair.phone, &pair.id, SALVE);
    pair.settle();
    assert_eq!((pair.health(), quantity(&pair.sheet(), SALVE)), (healed, 0));
    let [notice] = &pair.laptop.merge_notices()[..] else {
        panic!("{:?}", pair.laptop.merge_notices())
    };
    assert!(notice.starts_with("Brannoc / Did not land:") && notice.contains(SALVE), "{notice}");
    assert_eq!(pair.phone.merge_notices(), pair.laptop.merge_notices());
    assert!(pair.phone.whole_log(&pair.id).last().unwrap().starts_with("Did not land:"));

    devices::dismiss_notices(pair.laptop.library());
    pair.apart(hit(UT, 1), hit(UT, 2));
    assert_eq!(pair.phone.merge_notices(), NO_NOTICES);
}

#[test]
fn amounts_that_both_changed_by_hand_add_up_as_far_as_they_go() {
    let mut pair = Pair::with(with_last_salve());
    pair.apart(set_quantity(&pair.sheet(), SALVE, "3"), set_quantity(&pair.sheet(), SALVE, "0"));
    assert_eq!(quantity(&pair.sheet(), SALVE), 2);
    pair.apart(set_quantity(&pair.sheet(), SALVE, "1"), set_quantity(&pair.sheet(), SALVE, "1"));
    assert_eq!(quantity(&pair.sheet(), SALVE), 1);
    assert!(pair.phone.merge_notices()[0].ends_with("had set the same number, so it counts once."));

    pair.apart(set_quantity(&pair.sheet(), SALVE, "0"), set_quantity(&pair.sheet(), SALVE, "0"));
    assert!(pair.phone.merge_notices()[1].ends_with("had spent it, and too little was left."));
}

#[test]
fn an_upgrade_at_the_desk_and_a_hit_on_the_phone_both_stand() {
    let upgrade = || ut::Action::Upgrade(Upgrade::of(UpgradeKind::Physical).into());
    let (mut pair, mut alone) = (Pair::with(UT.ready_made()), UT.ready_made());
    alone.take(hit(UT, 20));
    alone.take(upgrade());
    pair.apart(hit(UT, 20), upgrade());
    assert_eq!((pair.sheet(), pair.phone.merge_notices()), (alone, vec![]));
}

#[test]
fn two_edits_of_one_text_keep_both() {
    let merged = |old: &str, on_laptop: &[&str], on_phone: &[&str]| {
        let mut hero = UT.blank();
        hero.take(notes(old));
        let mut pair = Pair::with(hero);
        for (device, texts) in [(&mut pair.laptop, on_laptop), (&mut pair.phone, on_phone)] {
            for text in texts {
                device.act(&pair.id, notes(text));
            }
        }
        pair.settle();
        pair.sheet().profile().notes.to_string()
    };
    assert_eq!(merged("", &["One"], &["Two"]), "One\nTwo");
    assert_eq!(merged("Owes 5", &["Owes 50 gp"], &["Owes 5 sp"]), "Owes 50 gp\nOwes 5 sp");
    assert_eq!(merged("a\nb\nc", &["A\nb\nc"], &["a\nb\nc\nd"]), "A\nb\nc\nd");
    assert_eq!(merged("a", &["a x"], &["a y", "a yz"]), "a x\na yz");
    assert_eq!(merged("a\nb", &["a"], &["a\nb!"]), "a\nb!");
    assert_eq!(merged("a", &["same"], &["same"]), "same");

    let mut pair = Pair::with(UT.blank());
    pair.apart(rename("Ann"), rename("Anne"));
    assert_eq!(pair.sheet().name(), "Ann / Anne");
}

#[test]
fn a_text_that_cannot_hold_both_edits_leaves_the_second_in_the_log() {
    let mut pair = Pair::with(UT.blank());
    let texts = ["a", "b"].map(|letter| letter.repeat(15_000));
    pair.apart(notes(&texts[0]), notes(&texts[1]));
    let last = pair.phone.tab.doc(&pair.id).record.history.log.last().unwrap();
    assert_eq!((&*pair.sheet().profile().notes, last.math.as_ref()), (&*texts[0], Some(&texts[1])));
    assert!(pair.phone.merge_notices()[0].ends_with("Its text is in the log."));
}

#[test]
fn an_entry_that_one_removes_and_the_other_writes_in_is_kept() {
    for is_removed_first in [true, false] {
        let mut hero = UT.blank();
        hero.take(journal_entry("Day 1", "", "Old"));
        let entry = hero.profile().journal[0].clone();
        let remove = Action::Edit(Edit::Remove(Section::Journal, entry.id.into()));
        let write = Action::from(Upkeep::Write(JournalEntry { text: "New".into(), ..entry }));
        let mut pair = Pair::with(hero);
        if is_removed_first {
            pair.apart(remove, write);
        } else {
            pair.apart(write, remove);
        }
        assert_eq!(&*pair.sheet().profile().journal[0].text, "New");
    }
}

#[test]
fn keystrokes_are_sent_at_a_pause_and_are_one_step_there_too() {
    let mut pair = Pair::with(UT.blank());
    let type_in = |pair: &mut Pair, text| {
        let stamp = pair.laptop.stamp();
        pair.laptop
            .library()
            .perform(&pair.id, &Command::Character(vec![notes(text)]), Some(1), &stamp)
            .unwrap();
        settle(&mut pair.relay, [&mut pair.laptop, &mut pair.phone]);
        pair.sheet().profile().notes.to_string()
    };
    assert_eq!(type_in(&mut pair, "Teh"), "");
    pair.laptop.library().pause_typing();
    pair.settle();
    assert_eq!(type_in(&mut pair, "The"), "Teh");
    assert_eq!(type_in(&mut pair, "The end"), "Teh");
    pair.phone.act(&pair.id, hit(UT, 5));
    pair.laptop.library().leave_field();
    pair.settle();
    assert_eq!((&*pair.sheet().profile().notes, pair.phone.merge_notices()), ("The end", vec![]));
}

#[test]
fn hits_on_one_foe_from_two_devices_add_up_and_so_does_what_was_prepared() {
    let mut pair = Pair::with(UT.blank());
    let stamp = pair.laptop.stamp();
    let id = create_ready_made(pair.laptop.library(), UT, &stamp).unwrap();
    pair.settle();
    let state = pair.phone.tab.state(&id);
    let foe = state.encounter.seats.iter().find(|seat| seat.foe().is_some()).unwrap().id;
    let hero = state.encounter.seats.iter().find(|seat| seat.foe().is_none()).unwrap().id;
    let strike = |amount| for_seats(&[foe.0, hero.0], hit(UT, amount));
    let expected = state.apply(&strike(5)).unwrap().0.apply(&strike(7)).unwrap().0;
    let scenes =
        |pair: &Pair| pair.phone.tab.doc(&id).record.content.campaign().unwrap().scenes.len();
    let before = scenes(&pair);

    for (device, amount) in [(&mut pair.laptop, 5), (&mut pair.phone, 7)] {
        device.send(&id, &Command::Campaign(campaign::Action::AddScene)).unwrap();
        device.send(&id, &Command::Encounter(strike(amount))).unwrap();
    }
    pair.settle();
    assert_eq!((pair.phone.tab.state(&id), scenes(&pair)), (expected, before + 2));
    assert!(
        pair.phone
            .whole_log(&id)
            .last()
            .unwrap()
            .starts_with("Recounted with another device's steps")
    );
    pair.phone.send(&id, &Command::Undo).unwrap();
    assert_eq!(pair.phone.tab.state(&id), state.apply(&strike(5)).unwrap().0);
}

#[test]
fn passing_the_turn_on_both_passes_it_once() {
    let mut pair = Pair::with(DC.ready_made());
    let stamp = pair.laptop.stamp();
    let id = pair.laptop.library().create(Content::Encounter(Encounter::new(DC).into()), &stamp);
    let seat = encounter::Action::SeatSaved { id: pair.id.clone(), character: pair.sheet() };
    pair.laptop.send(&id, &Command::Encounter(seat)).unwrap();
    pair.settle();
    let next = Command::Encounter(encounter::Action::Next(pair.phone.tab.state(&id).up_next()[0]));
    pair.laptop.send(&id, &next).unwrap();
    let expected = pair.laptop.tab.state(&id);
    pair.phone.send(&id, &next).unwrap();
    pair.settle();
    assert_eq!((pair.phone.tab.state(&id), pair.phone.merge_notices()), (expected, vec![]));
}

#[test]
fn deleting_follows_and_so_does_bringing_back_but_play_on_the_other_keeps_the_character() {
    let mut pair = Pair::with(UT.blank());
    let is_deleted = |pair: &Pair| pair.phone.tab.doc(&pair.id).record.deleted.is_some();
    pair.laptop.delete(&pair.id);
    pair.settle();
    assert!(is_deleted(&pair));
    pair.laptop.library().set_deleted(&pair.id, None);
    pair.settle();
    assert!(!is_deleted(&pair));

    for deleter in 0..2 {
        let before = pair.health();
        let [one, other] = if deleter == 0 {
            [&mut pair.laptop, &mut pair.phone]
        } else {
            [&mut pair.phone, &mut pair.laptop]
        };
        one.act(&pair.id, hit(UT, 1));
        one.delete(&pair.id);
        other.act(&pair.id, hit(UT, 2));
        pair.settle();
        assert_eq!((is_deleted(&pair), pair.health()), (false, before - 3));
        assert!(pair.laptop.merge_notices()[0].contains("Not deleted"));
    }
}

#[test]
fn erasing_follows_is_not_undone_by_one_that_slept_and_allows_a_fresh_import() {
    let mut pair = Pair::with(UT.ready_made());
    let mut tablet = Device::called("Tablet", 3);
    link(&mut pair.relay, &mut pair.laptop, &mut tablet);
    pair.laptop.act(&pair.id, hit(UT, 5));
    settle(&mut pair.relay, [&mut pair.laptop, &mut pair.phone, &mut tablet]);
    let backup = pair.laptop.tab.backup();
    pair.laptop.delete(&pair.id);
    purge(pair.laptop.library(), &pair.id);
    settle(&mut pair.relay, [&mut pair.laptop, &mut pair.phone]);
    assert!(pair.phone.tab.names().is_empty() && pair.phone.database.documents.is_empty());

    // Months later, and with the device that erased it closed.
    pair.relay.slots.clear();
    tablet.restart();
    pair.phone.restart();
    settle(&mut pair.relay, [&mut tablet, &mut pair.phone]);
    assert!(tablet.tab.names().is_empty() && pair.phone.tab.names().is_empty());

    pair.laptop.restart();
    pair.laptop.tab.import_text(&backup, Resolution::Replace).unwrap();
    settle(&mut pair.relay, [&mut pair.laptop, &mut pair.phone, &mut tablet]);
    assert_eq!(tablet.tab.names(), ["Brannoc"]);
}

#[test]
fn play_that_an_erased_character_never_had_stays_in_the_bin_of_the_device_that_has_it() {
    let mut pair = Pair::with(UT.ready_made());
    pair.laptop.delete(&pair.id);
    purge(pair.laptop.library(), &pair.id);
    pair.phone.act(&pair.id, journal_entry("Unseen", "", "By the laptop"));
    settle(&mut pair.relay, [&mut pair.laptop, &mut pair.phone]);
    let kept = pair.phone.tab.library.documents().next().unwrap().record.clone();
    assert_eq!(
        (pair.phone.tab.names(), kept.deleted.is_some()),
        (vec!["Brannoc (other version)"], true)
    );
    assert!(pair.laptop.tab.names().is_empty());

    pair.phone.library().set_deleted(&kept.id, None);
    pair.settle();
    assert_eq!(pair.laptop.whole_log(&kept.id).first().unwrap(), "Wrote Unseen");
}

#[test]
fn an_undo_gives_back_only_what_was_taken_and_only_once() {
    let mut pair = Pair::with(UT.blank());
    pair.apart(gain(100), hit(UT, 1));
    pair.laptop.act(&pair.id, gain(50));
    pair.settle();
    pair.phone.clock += DAY;
    for device in [&mut pair.laptop, &mut pair.phone] {
        device.send(&pair.id, &Command::Undo).unwrap();
        device.act(&pair.id, hit(UT, 1));
    }
    pair.settle();
    assert_eq!((marks(&pair.sheet()), pair.phone.merge_notices()), (100, vec![]));

    // The phone undoes its use of the salve before it hears that this never landed.
    let mut pair = Pair::with(with_last_salve());
    for device in [&mut pair.laptop, &mut pair.phone] {
        device.act(&pair.id, set_quantity(&device.tab.character(&pair.id), SALVE, "0"));
    }
    settle(&mut pair.relay, [&mut pair.phone]);
    settle(&mut pair.relay, [&mut pair.laptop]);
    pair.laptop.act(&pair.id, hit(UT, 1));
    pair.phone.send(&pair.id, &Command::Undo).unwrap();
    pair.settle();
    assert_eq!(quantity(&pair.sheet(), SALVE), 0);
}

#[test]
fn the_words_of_an_upgrade_that_does_not_land_are_in_the_log() {
    let mut feature = Upgrade::of(UpgradeKind::ClassFeature);
    (feature.feature.name, feature.feature.text) =
        ("Shield bash".into(), "Knocks them flat".into());
    let buy = |upgrade: Upgrade| ut::Action::Upgrade(upgrade.into());
    let mut pair = Pair::with(UT.ready_made());
    pair.apart(buy(Upgrade::of(UpgradeKind::Physical)), buy(feature));
    let last = pair.phone.tab.doc(&pair.id).record.history.log.last().unwrap();
    assert_eq!(last.math.as_deref(), Some("Knocks them flat"));
}

#[test]
fn turns_and_scenes_that_both_moved_on_to_raise_no_notice_and_a_step_stays_in_its_scene() {
    let mut pair = Pair::with(DC.blank());
    let stamp = pair.laptop.stamp();
    let id = create_ready_made(pair.laptop.library(), DC, &stamp).unwrap();
    pair.settle();
    for (device, turns) in [(&mut pair.laptop, 2), (&mut pair.phone, 3)] {
        for _ in 0..turns {
            let next = encounter::Action::Next(device.tab.state(&id).up_next()[0]);
            device.send(&id, &Command::Encounter(next)).unwrap();
        }
    }
    let acting = pair.phone.tab.state(&id).encounter.acting;
    pair.settle();
    assert_eq!(
        (pair.phone.tab.state(&id).encounter.acting, pair.phone.merge_notices()),
        (acting, vec![])
    );

    let scene = pair.phone.tab.doc(&id).record.content.campaign().unwrap().scenes[1].id;
    for device in [&mut pair.laptop, &mut pair.phone] {
        let run = mettle::save::campaigns::run_command(device.library(), &id, scene).unwrap();
        device.send(&id, &run).unwrap();
    }
    pair.settle();
    assert_eq!(pair.phone.merge_notices(), NO_NOTICES);

    pair.laptop.send(&id, &Command::Campaign(campaign::Action::EndScene)).unwrap();
    let seats = pair.laptop.tab.state(&id).encounter.seats.len();
    pair.phone
        .send(&id, &Command::Encounter(encounter::Action::SeatFoes(DC.quick_foe(), 1)))
        .unwrap();
    pair.settle();
    assert_eq!(pair.phone.tab.state(&id).encounter.seats.len(), seats);
    assert!(
        pair.phone.merge_notices()[0]
            .ends_with("That scene had been ended on another of your devices.")
    );
}

#[test]
fn a_text_that_arrives_under_the_caret_keeps_its_place_and_its_spaces() {
    assert_eq!(with_typing("Typing on", "Typing on\nTheirs", "Typing on "), "Typing on \nTheirs");
    assert_eq!(with_typing("One", "One, two", "One "), "One, two");
    assert_eq!(caret_after("Alpha is\nOmega", "Fir😀\nAlpha is\nOmega", 8), 14);
    assert_eq!(caret_after("Typing on ", "Typing on \nTheirs", 10), 10);
    assert_eq!(caret_after("One", "One, two", 3), 8);
}

#[test]
fn the_steps_that_began_earlier_stay_first_even_if_they_began_by_opening_a_roll() {
    for is_laptop_first in [true, false] {
        let mut pair = Pair::with(with_last_salve());
        let [first, second] = if is_laptop_first {
            [&mut pair.laptop, &mut pair.phone]
        } else {
            [&mut pair.phone, &mut pair.laptop]
        };
        second.clock = first.clock + DAY;
        for (device, text) in [(first, "First"), (second, "Second")] {
            use_up(device, &pair.id, SALVE);
            device.act(&pair.id, notes(text));
        }
        pair.settle();
        assert_eq!(&*pair.sheet().profile().notes, "First\nSecond");
    }
}

fn gain(amount: i64) -> Upkeep {
    Upkeep::Receive(Goods::coins(amount, "marks"))
}

fn marks(sheet: &Character) -> i64 {
    sheet.profile().purse.iter().filter(|coin| &*coin.name == "marks").map(|coin| coin.amount).sum()
}

#[test]
fn months_of_play_on_one_take_in_the_few_steps_of_the_other_and_months_on_both_are_both_kept() {
    for (on_phone, names) in [(3, 1), (700, 2)] {
        let mut pair = Pair::with(UT.blank());
        (0..on_phone).for_each(|_| pair.phone.act(&pair.id, gain(1_000)));
        (0..700).for_each(|_| pair.laptop.act(&pair.id, gain(1)));
        pair.relay.slots.clear();
        pair.settle();
        let sheets =
            pair.phone.tab.library.documents().filter_map(|one| one.record.content.character());
        assert_eq!(
            (sheets.map(marks).sum::<i64>(), pair.phone.tab.names().len()),
            (700 + on_phone * 1_000, names)
        );
    }
}

#[test]
fn a_device_whose_stores_have_gone_back_loses_no_step_that_it_had_sent() {
    let mut pair = Pair::with(UT.blank());
    let earlier = (pair.phone.snapshot(), pair.phone.database.clone());
    pair.phone.act(&pair.id, gain(1));
    pair.settle();
    pair.phone.roll_back(&earlier.0);
    pair.phone.database = earlier.1;
    pair.phone.restart();
    pair.phone.act(&pair.id, gain(10));
    pair.settle();
    assert_eq!(marks(&pair.sheet()), 11);
}

fn lines() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec("[a-e]", 0..6)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: prop::test_runner::RngSeed::Fixed(27),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_line_that_either_device_wrote_is_kept(old in lines(), one in lines(), other in lines()) {
        let mut hero = UT.blank();
        hero.take(notes(&old.join("\n")));
        let mut pair = Pair::with(hero);
        pair.apart(notes(&one.join("\n")), notes(&other.join("\n")));
        let kept = pair.sheet().profile().notes.clone();
        for line in one.iter().chain(&other).filter(|line| !old.contains(line)) {
            prop_assert!(kept.contains(line), "{kept}");
        }
    }
}
