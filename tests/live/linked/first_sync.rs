//! What follows from one device to another, what it costs, and copies that have never been linked.

use mettle::form::{CommonField, Section};
use mettle::games::Character;
use mettle::history::Content;
use mettle::id::DocumentId;
use mettle::live::devices::Standing;
use mettle::save::campaigns::create_ready_made;
use mettle::save::format::{export, export_to_share};
use mettle::save::import::Resolution;

use super::person::*;
use crate::device::{Device, Relay};
use crate::random_play::Chance;
use crate::support::*;
use crate::table::set_portrait;

/// Letters that do not compress.
fn noise(chance: &mut Chance, length: usize) -> String {
    (0..length).map(|_| char::from(b'a' + chance.below(26) as u8)).collect()
}

/// Gives a character a portrait, so many entries, and about twice as many other lines.
fn age(device: &mut Device, id: &DocumentId, entries: usize) {
    let mut chance = Chance(oorandom::Rand64::new(entries as u128));
    device.act(id, set_portrait(&format!("data:image/jpeg;base64,{}", noise(&mut chance, 12_000))));
    for _ in 0..entries {
        device.act(id, journal_entry("Day", "", &noise(&mut chance, 600)));
    }
    for _ in 0..entries {
        device.act(id, hit(UT, 5));
        device.act(id, heal(UT, 5));
    }
    device.commit();
}

#[test]
fn characters_campaigns_encounters_and_foes_follow_both_ways_with_portraits_journals_and_logs() {
    let (mut laptop, mut phone, mut relay) = (Device::new(1), Device::new(2), Relay::default());
    let (veteran, stamp) = (laptop.create(UT.ready_made()), laptop.stamp());
    age(&mut laptop, &veteran, 120);
    create_ready_made(laptop.library(), UT, &stamp).unwrap();
    phone.create(DC.quick_foe().with_bestiary_mark(true));
    let stamp = phone.stamp();
    phone
        .library()
        .create(Content::Encounter(mettle::encounter::Encounter::new(DC).into()), &stamp);
    let before = [laptop.holdings(), phone.holdings()].concat();
    assert!(laptop.tab.doc(&veteran).record.history.archived > 0);

    link(&mut relay, &mut laptop, &mut phone);
    laptop.assert_holds_the_same_as(&phone);
    assert!(
        phone.holdings().iter().all(|one| before.contains(one))
            && phone.holdings().len() == before.len()
    );
}

#[test]
fn the_character_in_use_is_sent_first_and_progress_is_counted() {
    let (mut laptop, mut phone, mut relay) = (Device::new(1), Device::new(2), Relay::default());
    let ids: Vec<_> = (0..6).map(|_| laptop.create(UT.ready_made())).collect();
    laptop.exchange.devices.in_use = Some(ids[2].clone());
    phone.ask(&laptop.show_code()).unwrap();
    settle(&mut relay, [&mut laptop, &mut phone]);
    laptop.confirm().unwrap();
    laptop.commit();
    // A greeting, the index and two bundles.
    let mut sent = 0;
    laptop.publish(&mut relay, || {
        sent += 1;
        sent > 4
    });
    settle(&mut relay, [&mut phone]);
    let arrived: Vec<_> = ids.iter().map(|id| phone.tab.library.get(id).is_some()).collect();
    assert_eq!(arrived, [false, false, true, false, false, true]);
    assert_eq!(phone.standings()[0].1, Standing::Ahead { lacking: 4, taken: 2 });
    // Its greeting, and then its index.
    for _ in 0..2 {
        laptop.fetch(&relay);
        laptop.commit();
    }
    assert_eq!(laptop.standings()[0].1, Standing::Behind(4));
}

/// The events and the bytes that the laptop sends for each of 60 hits and heals, on average.
fn cost_of_a_step(entries: usize, is_phone_open: bool) -> (f64, usize) {
    let mut pair = Pair::with(UT.ready_made());
    age(&mut pair.laptop, &pair.id, entries);
    pair.settle();
    let (mut events, mut bytes) = (0, 0);
    for step in 0..60 {
        let since = pair.relay.sent.len();
        pair.laptop.act(&pair.id, if step % 2 == 0 { hit(UT, 5) } else { heal(UT, 5) });
        settle(&mut pair.relay, [&mut pair.laptop]);
        events += pair.relay.sent.len() - since;
        bytes += pair.relay.sent[since..].iter().map(|sealed| sealed.bytes()).sum::<usize>();
        if is_phone_open {
            settle(&mut pair.relay, [&mut pair.phone, &mut pair.laptop]);
        }
    }
    pair.settle();
    (events as f64 / 60.0, bytes / 60)
}

#[test]
fn a_hit_costs_no_more_with_a_long_journal_and_log() {
    for is_phone_open in [true, false] {
        let [(_, short), (events, long)] =
            [20, 200].map(|entries| cost_of_a_step(entries, is_phone_open));
        assert!(events < 1.2 && long < short * 11 / 10 && long < 6_000, "{events}: {short} {long}");
    }
}

#[test]
fn a_reload_and_a_second_devices_first_hit_send_no_parts_again() {
    let mut pair = Pair::with(UT.ready_made());
    age(&mut pair.laptop, &pair.id, 100);
    pair.settle();
    let since = pair.relay.sent.len();
    pair.hand_over();
    assert!(pair.relay.sent[since..].iter().all(|sealed| sealed.bytes() < 500));

    pair.relay.slots.clear();
    pair.phone.act(&pair.id, hit(UT, 5));
    pair.settle();
    assert!(pair.relay.sent[since..].iter().map(|sealed| sealed.bytes()).sum::<usize>() < 8_000);
}

#[test]
fn the_two_need_not_be_open_at_once() {
    let mut pair = Pair::with(UT.ready_made());
    age(&mut pair.laptop, &pair.id, 120);
    let new = pair.laptop.create(DC.ready_made());
    pair.hand_over();
    pair.phone.assert_holds_the_same_as(&pair.laptop);
    assert!(pair.phone.tab.library.get(&new).is_some());
}

#[test]
fn if_the_relay_has_forgotten_each_says_so_and_they_catch_up_when_both_are_open() {
    let mut pair = Pair::with(UT.ready_made());
    pair.laptop.act(&pair.id, hit(UT, 5));
    settle(&mut pair.relay, [&mut pair.laptop]);
    assert_eq!(pair.laptop.standings(), [("Phone".into(), Standing::Behind(1))]);

    pair.relay.slots.clear();
    pair.phone.restart();
    settle(&mut pair.relay, [&mut pair.phone]);
    assert_eq!(pair.phone.standings(), [("Laptop".into(), Standing::Silent)]);
    pair.laptop.restart();
    pair.settle();
    assert_eq!(pair.phone.whole_log(&pair.id).len(), 1);
}

/// A laptop with a character who has been played, and a phone that has imported them.
fn after_export(is_for_others: bool) -> Pair {
    let (mut laptop, mut phone) = (Device::called("Laptop", 1), Device::called("Phone", 2));
    let id = laptop.create(UT.ready_made());
    laptop.act(&id, journal_entry("Mine", "", "Kept"));
    laptop.act(&id, hit(UT, 5));
    let write = if is_for_others { export_to_share } else { export };
    phone.tab.import_text(&write(&[laptop.tab.doc(&id)]).unwrap(), Resolution::Replace).unwrap();
    (laptop.clock, phone.clock) = (laptop.clock + DAY, laptop.clock + 2 * DAY);
    Pair { laptop, phone, relay: Relay::default(), id }
}

fn link_pair(pair: &mut Pair) {
    link(&mut pair.relay, &mut pair.laptop, &mut pair.phone);
    pair.settle();
}

#[test]
fn a_character_from_an_earlier_export_is_recognised_whichever_has_been_played_since() {
    for is_for_others in [false, true] {
        for played_on in [None, Some(0), Some(1)] {
            let mut pair = after_export(is_for_others);
            let Pair { laptop, phone, id, .. } = &mut pair;
            let device = played_on.map(|index| if index == 0 { laptop } else { phone });
            let expected = device.map(|device| {
                device.act(id, hit(UT, 7));
                device.tab.health(id)
            });
            let expected = expected.unwrap_or(pair.health());
            link_pair(&mut pair);
            assert_eq!(pair.phone.tab.names(), ["Brannoc"], "{is_for_others} {played_on:?}");
            assert_eq!((pair.health(), pair.phone.merge_notices()), (expected, vec![]));
            assert_eq!(&*pair.sheet().profile().journal.last().unwrap().text, "Kept");
            let hits =
                pair.phone.whole_log(&pair.id).into_iter().filter(|line| line.starts_with("Took"));
            assert_eq!(hits.count(), 1 + usize::from(played_on.is_some()));
        }
    }
}

#[test]
fn one_that_was_played_on_both_since_the_export_is_kept_twice_with_what_differs() {
    let mut pair = after_export(false);
    age(&mut pair.laptop, &pair.id, 120);
    pair.laptop.act(&pair.id, hit(UT, 3));
    pair.phone.act(&pair.id, hit(UT, 7));
    pair.phone.act(&pair.id, set(Section::Notes, CommonField::Notes, "On the phone"));
    let sheets = [pair.phone.tab.character(&pair.id), pair.laptop.tab.character(&pair.id)];
    let lines = pair.laptop.whole_log(&pair.id).len();
    link_pair(&mut pair);

    assert_eq!(pair.phone.tab.names(), ["Brannoc", "Brannoc (other version)"]);
    let other =
        &pair.phone.tab.library.documents().find(|one| one.record.id != pair.id).unwrap().record.id;
    let kept: [Character; 2] = [pair.sheet(), named(pair.phone.tab.character(other), "Brannoc")];
    assert_eq!((kept, pair.phone.whole_log(other).len()), (sheets, lines + 1));
    let [notice] = &pair.laptop.merge_notices()[..] else { panic!() };
    assert!(notice.contains("both are kept") && notice.contains("Stamina"), "{notice}");
}

#[test]
fn a_copy_in_the_bin_on_one_does_not_put_the_others_there() {
    for is_played_apart in [false, true] {
        for deleter in 0..2 {
            let mut pair = after_export(false);
            let Pair { laptop, phone, id, .. } = &mut pair;
            let [binned, kept] = if deleter == 0 { [laptop, phone] } else { [phone, laptop] };
            if is_played_apart {
                binned.act(id, hit(UT, 7));
                kept.act(id, hit(UT, 9));
            }
            let health = kept.tab.health(id);
            binned.delete(id);
            link_pair(&mut pair);
            assert_eq!(
                (pair.phone.tab.doc(&pair.id).record.deleted, pair.health()),
                (None, health)
            );
        }
    }
}

#[test]
fn a_shared_copy_that_the_other_never_was_is_kept() {
    let mut pair = after_export(true);
    let mut player = Device::new(3);
    player.tab.import_text(&pair.laptop.tab.backup(), Resolution::Replace).unwrap();
    player.clock = pair.laptop.clock - DAY / 2;
    player.act(&pair.id, hit(UT, 20));
    pair.phone = Device::called("Phone", 2);
    pair.phone
        .tab
        .import_text(&export_to_share(&[player.tab.doc(&pair.id)]).unwrap(), Resolution::Replace)
        .unwrap();
    pair.laptop.act(&pair.id, hit(UT, 1));
    link_pair(&mut pair);
    assert_eq!(pair.phone.tab.names(), ["Brannoc", "Brannoc (other version)"]);
}
