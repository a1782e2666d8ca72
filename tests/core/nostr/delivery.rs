//! Posts and watches, when the relays behave.

use mettle::nostr::{KIND, Letter, MAX_RELAYS, MAX_TEXT, RelayState};

use super::mock_relay::tag;
use super::network::{LATENCY, Network};
use super::*;

/// The reader has had "one".
pub fn settled(relays: usize) -> Network {
    let mut network = Network::new(relays);
    network.write("one");
    network.run(5 * SECOND);
    assert_eq!(network.read(), ["one"]);
    network
}

#[test]
fn a_post_is_one_event_for_each_relay_and_one_letter() {
    let mut network = Network::new(3);
    let start = network.now;
    network.change(WRITER, |mail| mail.first_count = 40);
    network.write("a secret");
    assert_eq!(network.states(WRITER), vec![RelayState::Connecting; 3]);
    assert_eq!((network.status(WRITER).waiting, network.status(READER).caught_up), (1, false));

    network.run(DAY);
    let (author, text) = (identity(WRITER).public(), "a secret".into());
    let letter = Letter { author, address: address("a"), count: 40, sent_at: start, text };
    assert_eq!(network.devices[READER].letters, [letter]);
    assert_eq!(network.offered(), [1, 1, 1]);
    let status = network.status(WRITER);
    assert_eq!((status.answering(), status.waiting), (3, 0));
    assert!(network.status(READER).caught_up);

    let event = &network.relays[0].stored[0];
    assert_eq!((event.kind, tag(event, "d")), (KIND, address("a").to_string().as_str()));
    assert_eq!(tag(event, "expiration"), ((start + 30 * DAY) / 1000).to_string());
}

#[test]
fn a_quiet_slot_is_written_at_once_and_a_busy_one_once_a_second() {
    let mut network = settled(1);
    network.write("two");
    network.run(2 * LATENCY);
    assert_eq!(network.read(), ["one", "two"]);
    for number in 0..25 {
        network.write(&number.to_string());
        network.run(100);
    }
    network.run(SECOND);
    assert_eq!(network.read(), ["one", "two", "9", "19", "24"]);
    let counts: Vec<_> =
        network.devices[READER].letters.iter().map(|letter| letter.count).collect();
    assert_eq!(counts, [1, 2, 3, 4, 5]);
}

#[test]
fn the_same_text_a_reload_and_a_wake_cost_no_event() {
    let mut network = settled(2);
    network.write("one");
    network.run(MINUTE);
    network.change(WRITER, |mail| mail.first_count = 100);
    network.reload(WRITER);
    network.run(MINUTE);
    network.wake(WRITER);
    assert_eq!(network.status(WRITER).waiting, 0);
    network.run(MINUTE);
    assert_eq!(network.offered(), [1, 1]);
    assert_eq!(network.devices[WRITER].sockets_opened, 6);
}

#[test]
fn after_a_reload_the_count_and_date_go_on_from_what_a_relay_holds() {
    let mut network = settled(1);
    network.devices[WRITER].clock_error = 10 * MINUTE;
    network.write("two");
    network.run(SECOND);
    network.devices[WRITER].clock_error = 0;
    network.devices[WRITER].mail.posts = vec![post("a", "three")];
    network.reload(WRITER);
    network.run(SECOND);
    assert_eq!(network.read(), ["one", "two", "three"]);
}

#[test]
fn a_new_key_publishes_the_same_text_again() {
    let (mut network, new_key) = (settled(1), key().derive("next"));
    network.change(WRITER, |mail| mail.posts[0].key = new_key.clone());
    network.run(SECOND);
    assert_eq!(network.read(), ["one"]);
    let from = Sender::Known(identity(WRITER).public(), new_key);
    network.change(READER, |mail| mail.watches[0].from = from);
    network.run(SECOND);
    assert_eq!(network.read(), ["one", "one"]);
}

#[test]
fn a_post_that_is_no_longer_listed_is_not_published_and_keeps_its_count() {
    let mut network = settled(1);
    network.change(WRITER, |mail| mail.posts.clear());
    network.wipe(0);
    network.run(MINUTE);
    assert_eq!(network.offered(), [1]);
    network.write("");
    network.run(SECOND);
    assert_eq!(network.read(), ["one", ""]);
}

#[test]
fn a_watch_that_comes_back_is_given_its_letter_again() {
    let mut network = settled(2);
    network.wake(READER);
    network.run(SECOND);
    assert_eq!(network.read(), ["one"]);
    network.change(READER, |mail| mail.watches.clear());
    assert!(network.relays.iter().all(|relay| !relay.subscriptions.is_empty()));
    network.run(SECOND);
    assert!(network.relays.iter().all(|relay| relay.subscriptions.is_empty()));
    network.change(READER, |mail| mail.watches.push(watch("a")));
    network.run(SECOND);
    assert_eq!(network.read(), ["one", "one"]);
}

#[test]
fn many_watches_added_one_by_one_take_few_subscriptions() {
    let mut network = Network::new(1);
    for slot in (0..120).map(|number| number.to_string()) {
        network.change(WRITER, |mail| mail.posts.push(post(&slot, &slot)));
        network.change(READER, |mail| mail.watches.push(watch(&slot)));
        network.run(200);
        assert!(network.relays[0].subscriptions.len() <= 6);
    }
    assert_eq!(network.read().len(), 120);
    network.reload(READER);
    network.run(SECOND);
    assert_eq!(network.read().len(), 120);
}

#[test]
fn a_new_slot_or_watch_does_not_hold_up_a_known_slot() {
    let mut network = settled(1);
    network.relays[0].ignores_requests_for = Some(address("b").to_string());
    network.change(WRITER, |mail| {
        mail.posts = vec![post("b", "new"), post("a", "two")];
        mail.watches.push(watch("b"));
    });
    network.run(2 * LATENCY);
    assert_eq!(network.read(), ["one", "two"]);
    assert_eq!(network.status(WRITER).waiting, 1);
}

#[test]
fn a_long_text_goes_in_parts_and_can_shrink_again() {
    let (mut network, long) = (settled(1), noise(MAX_TEXT, 1));
    network.write(&long);
    network.run(10 * LATENCY);
    assert_eq!((network.read().len(), network.status(WRITER).waiting), (1, 1));
    network.run(2 * SECOND);
    assert!(network.read() == ["one", &long]);

    let events = network.offered();
    network.reload(WRITER);
    network.run(2 * SECOND);
    assert_eq!(network.offered(), events);

    network.write("short");
    network.run(SECOND);
    network.reload(READER);
    network.run(SECOND);
    assert!(network.read().last() == Some(&"short"));
}

#[test]
fn a_text_that_is_too_long_is_reported_and_holds_up_nothing() {
    let mut network = Network::new(1);
    let posts = vec![post("b", &"b".repeat(MAX_TEXT + 1)), post("a", "one")];
    network.change(WRITER, |mail| mail.posts = posts);
    network.run(MINUTE);
    assert_eq!(network.read(), ["one"]);
    assert_eq!((network.status(WRITER).waiting, network.status(WRITER).too_long), (1, 1));
}

#[test]
fn a_slot_is_published_again_before_it_expires() {
    let mut network = settled(1);
    for (days, events) in [(10, 1), (10, 2), (10, 2)] {
        network.run(days * DAY);
        network.reload(WRITER);
        network.run(SECOND);
        assert_eq!(network.offered(), [events]);
    }
    network.reload(READER);
    network.run(SECOND);
    assert_eq!(network.read(), ["one"]);
}

#[test]
fn the_relays_and_the_identity_can_change() {
    let mut network = Network::new(8);
    assert_eq!(network.states(WRITER).len(), MAX_RELAYS);
    network.change(WRITER, |mail| mail.relays = vec![url(0), url(0)]);
    network.write("one");
    network.run(SECOND);
    network.change(WRITER, |mail| mail.relays = vec![url(1), url(0)]);
    network.run(SECOND);
    assert_eq!(network.offered()[..3], [1, 1, 0]);

    network.change(WRITER, |mail| (mail.identity, mail.relays) = (identity(5), vec![url(1)]));
    network.run(SECOND);
    assert_eq!(network.offered()[..3], [1, 2, 0]);
    assert_eq!(network.relays[1].stored[1].pubkey, identity(5).public());
}
