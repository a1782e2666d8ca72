//! A relay that allows eight events a minute.

use mettle::nostr::RelayState;

use super::network::{LATENCY, Network};
use super::*;

/// The writer has no posts yet. The reader watches "a", and slots named by numbers.
fn limited(slots: usize) -> Network {
    let mut network = Network::new(1);
    network.relays[0].events_a_minute = Some(8);
    network.change(READER, |mail| {
        mail.watches.extend((0..slots).map(|slot| watch(&slot.to_string())));
    });
    network
}

fn numbered(slots: usize) -> Vec<Post> {
    (0..slots).map(|slot| post(&slot.to_string(), &slot.to_string())).collect()
}

#[test]
fn everything_arrives_most_urgent_first_and_then_speed_returns() {
    for without_id in [false, true] {
        let mut network = limited(30);
        network.relays[0].refuses_without_id = without_id;
        network.change(WRITER, |mail| mail.posts = numbered(30));
        network.run(SECOND);
        assert_eq!(network.states(WRITER), [RelayState::Slowed]);
        assert_eq!(network.status(WRITER).waiting, 22);

        network.run(5 * MINUTE);
        let in_order: Vec<_> = (0..30).map(|slot| slot.to_string()).collect();
        assert_eq!(network.read(), in_order);
        assert!(network.offered()[0] < 60, "{:?}", network.offered());
        assert_eq!(network.states(WRITER), [RelayState::Answering]);

        network.run(4 * MINUTE);
        network
            .change(WRITER, |mail| mail.posts[..5].iter_mut().for_each(|post| post.text.clear()));
        network.run(2 * LATENCY);
        assert_eq!(network.read().len(), 35);
    }
}

#[test]
fn a_busy_urgent_slot_starves_no_other_and_waits_behind_few() {
    let mut network = limited(10);
    for second in 0..300 {
        let posts = [vec![post("a", &format!("at {second}"))], numbered(10)].concat();
        network.change(WRITER, |mail| mail.posts = posts);
        network.run(SECOND);
    }
    let is_urgent: Vec<_> = network.read().iter().map(|text| text.starts_with("at")).collect();
    assert_eq!(is_urgent.iter().filter(|&&urgent| !urgent).count(), 10);
    assert!(is_urgent[8..].windows(2).all(|pair| pair.contains(&true)));
    network.run(2 * MINUTE);
    assert_eq!(network.read().last(), Some(&"at 299"));
}

#[test]
fn a_table_that_shares_one_allowance_gets_everything_through() {
    let mut network = limited(0);
    let writers = 2..8;
    for device in writers.clone() {
        network.join(mail(device, 1));
        let from = Sender::Known(identity(device).public(), key());
        network.change(READER, |mail| mail.watches.push(Watch { address: address("a"), from }));
    }
    for round in 0..20 {
        for device in writers.clone() {
            network.change(device, |mail| mail.posts = vec![post("a", &round.to_string())]);
        }
        network.run(10 * SECOND);
    }
    network.run(3 * MINUTE);
    assert_eq!(network.read().iter().filter(|&&text| text == "19").count(), 6);
}

#[test]
fn a_long_text_that_keeps_changing_still_arrives_whole() {
    let mut network = limited(0);
    let body = noise(450_000, 1);
    for round in 0..30 {
        network.write(&format!("{round} {body}"));
        network.run(10 * SECOND);
    }
    assert!(network.read().len() >= 2);
    network.run(6 * MINUTE);
    assert!(network.read().last() == Some(&format!("29 {body}").as_str()));
}

#[test]
fn no_more_parts_go_under_a_key_that_was_given_up() {
    let mut network = limited(0);
    network.write(&noise(450_000, 1));
    network.run(10 * SECOND);
    network.change(WRITER, |mail| mail.posts[0].key = key().derive("next"));
    network.run(6 * MINUTE);
    assert_eq!((network.read().len(), network.status(WRITER).waiting), (0, 0));
}
