//! Relays that are down, dead, forgetful or unwilling, and clocks that are wrong.

use mettle::nostr::Problem;
use mettle::nostr::RelayState::{Answering, Refusing, Unreachable};

use super::delivery::settled;
use super::network::Network;
use super::*;

#[test]
fn one_relay_of_three_is_enough_and_the_others_catch_up() {
    let mut network = Network::new(3);
    network.relays[0].is_down = true;
    network.relays[1].is_mute = true;
    network.write("one");
    network.run(SECOND);
    assert_eq!((network.read(), network.status(WRITER).waiting), (vec!["one"], 0));

    network.run(10 * MINUTE);
    assert_eq!(network.states(WRITER), [Unreachable, Unreachable, Answering]);
    assert!((30..60).contains(&network.devices[WRITER].sockets_opened));

    (network.relays[0].is_down, network.relays[1].is_mute) = (false, false);
    network.run(MINUTE);
    assert_eq!((network.status(WRITER).answering(), network.offered()), (3, vec![1, 1, 1]));
    assert_eq!(network.read(), ["one"]);
}

#[test]
fn only_a_wiped_relay_is_sent_the_slot_again() {
    let mut network = settled(2);
    network.wipe(0);
    network.run(5 * SECOND);
    assert_eq!(network.offered(), [2, 1]);

    network.wipe(0);
    network.change(WRITER, |mail| mail.first_count = 100);
    network.reload(WRITER);
    network.run(5 * SECOND);
    assert_eq!(network.offered(), [3, 1]);
}

#[test]
fn a_socket_that_looks_open_but_is_dead_is_replaced() {
    let mut network = settled(1);
    network.relays[0].is_mute = true;
    network.write("two");
    network.run(9 * SECOND);
    assert_eq!(network.status(WRITER).waiting, 1);
    network.relays[0].is_mute = false;
    network.run(3 * SECOND);
    assert_eq!(network.read(), ["one", "two"]);
    assert_eq!(network.devices[WRITER].sockets_opened, 2);
}

#[test]
fn old_versions_on_several_relays_do_no_harm() {
    let mut network = settled(3);
    network.relays[1].keeps_old_versions = true;
    network.change(WRITER, |mail| mail.relays = vec![url(1), url(2)]);
    network.write("two");
    network.run(2 * SECOND);

    // The first relay holds this very text, but under a count that the reader is past.
    network.devices[WRITER].mail = Mail { posts: vec![post("a", "one")], ..mail(WRITER, 3) };
    network.relays[0].is_down = true;
    network.reload(WRITER);
    network.run(5 * SECOND);
    network.relays[0].is_down = false;
    network.wake(READER);
    network.run(5 * SECOND);
    assert_eq!(network.read(), ["one", "two", "one"]);
    assert_eq!(network.offered(), [2, 3, 3]);

    let events = network.offered();
    network.reload(WRITER);
    network.run(5 * SECOND);
    assert_eq!(network.offered(), events);
}

#[test]
fn a_refusal_is_shown_and_seldom_retried_until_it_ends() {
    for (without_id, in_notice) in [(false, false), (true, false), (false, true)] {
        let mut network = Network::new(1);
        network.relays[0].refusal = Some("pow: 28 bits needed");
        network.relays[0].refuses_without_id = without_id;
        network.relays[0].refuses_in_notice = in_notice;
        network.write("one");
        network.run(10 * MINUTE);
        assert_eq!(network.states(WRITER), [Refusing(Problem::ProofOfWork)]);
        assert_eq!(network.status(WRITER).answering(), 0);
        assert!(network.offered()[0] < 20);

        network.relays[0].refusal = None;
        network.run(5 * MINUTE);
        assert_eq!((network.read(), network.states(WRITER)), (vec!["one"], vec![Answering]));
    }
}

#[test]
fn a_slot_that_is_too_large_for_a_relay_does_not_hold_up_the_others() {
    let mut network = Network::new(1);
    network.relays[0].largest_event = Some(4096);
    network.relays[0].refuses_without_id = true;
    network.change(WRITER, |mail| mail.posts = vec![post("b", &noise(9000, 1)), post("a", "one")]);
    network.run(SECOND);
    assert_eq!(network.read(), ["one"]);
    assert_eq!(network.states(WRITER), [Refusing(Problem::TooLarge)]);
    assert_eq!(network.status(WRITER).waiting, 1);
}

#[test]
fn a_closed_subscription_is_shown_and_made_again() {
    let mut network = Network::new(1);
    network.relays[0].read_refusal = Some("auth-required: members only");
    network.write("one");
    network.run(MINUTE);
    for device in [WRITER, READER] {
        assert_eq!(network.states(device), [Refusing(Problem::UnknownKey)]);
    }
    assert!(!network.status(READER).caught_up);
    network.relays[0].read_refusal = None;
    network.run(2 * MINUTE);
    assert_eq!((network.read(), network.states(READER)), (vec!["one"], vec![Answering]));
}

#[test]
fn a_wrong_clock_is_reported_and_the_post_still_arrives() {
    for error in [60 * MINUTE, -120 * MINUTE, DAY, -40 * DAY, 3650 * DAY, -7300 * DAY] {
        let mut network = Network::new(1);
        network.devices[WRITER].clock_error = error;
        network.write("one");
        network.run(500);
        let problem = if error > 0 { Problem::ClockAhead } else { Problem::ClockBehind };
        assert_eq!(network.states(WRITER), [Refusing(problem)]);

        network.run(MINUTE);
        assert_eq!(network.read(), ["one"], "{error}");
        assert!(network.status(WRITER).clock_is_wrong);
        let events = network.offered()[0];
        network.write("two");
        network.run(SECOND);
        assert_eq!((network.read(), network.offered()[0]), (vec!["one", "two"], events + 1));
    }
}

#[test]
fn a_clock_that_is_put_back_stops_no_timer() {
    let mut network = settled(1);
    network.write("two");
    network.devices[WRITER].clock_error = -30 * MINUTE;
    network.write("three");
    network.run(2 * SECOND);
    assert_eq!(network.read(), ["one", "two", "three"]);
}
