//! What a hostile relay, or a stranger, can send.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mettle::nostr::{Event, KIND, RelayState, seal};
use serde_json::{Value, json};

use super::delivery::settled;
use super::network::Network;
use super::*;

/// An event for the slot "a", as `device` would make it.
fn event(device: usize, text: &str, count: u64) -> Event {
    let pubkey = identity(device).public();
    let parts = seal(&pubkey, &post("a", text), count, &[1; 32]).unwrap();
    let (tags, content) =
        (vec![vec!["d".into(), address("a").to_string()]], STANDARD.encode(&parts[0]));
    let event =
        Event { id: [0; 32], pubkey, created_at: 1, kind: KIND, tags, content, sig: [0; 64] };
    event.signed(&identity(device)).unwrap()
}

fn offer(network: &mut Network, event: &Event) {
    network.inject(READER, &json!(["EVENT", "1", event]).to_string());
}

#[test]
fn a_forgery_is_dropped_and_does_not_shut_out_the_real_event() {
    let (mut network, real) = (settled(1), event(WRITER, "real", 2));
    // The forger even has the slot's key, as every player has that of the players' view.
    let forged = event(WRITER, "forged", 3);
    let forgeries = [
        Event { content: forged.content.clone(), ..real.clone() },
        Event { sig: real.sig, ..forged.clone() },
        Event { pubkey: real.pubkey, ..forged.signed(&identity(5)).unwrap() },
        event(5, "another author", 4),
    ];
    for forgery in &forgeries {
        offer(&mut network, forgery);
    }
    offer(&mut network, &real);
    assert_eq!(network.read(), ["one", "real"]);
}

#[test]
fn a_signed_event_of_the_wrong_kind_size_date_or_slot_is_dropped() {
    let (mut network, real) = (settled(1), event(WRITER, "real", 2));
    network.change(READER, |mail| mail.watches.push(watch("b")));
    let padding = vec!["padding".into(), "a".repeat(64 * 1024)];
    let wrong = [
        Event { kind: 1, ..real.clone() },
        Event { tags: vec![real.tags[0].clone(), padding], ..real.clone() },
        Event { created_at: i64::MAX, ..real.clone() },
        Event { tags: vec![vec!["d".into(), address("b").to_string()]], ..real.clone() },
        Event { tags: vec![vec![], vec!["d".into()]], ..real.clone() },
        Event { content: "not base64".into(), ..real.clone() },
    ];
    for event in wrong {
        offer(&mut network, &event.signed(&identity(WRITER)).unwrap());
    }
    assert_eq!(network.read(), ["one"]);
    offer(&mut network, &real);
    assert_eq!(network.read(), ["one", "real"]);
}

#[test]
fn a_replay_is_not_delivered() {
    let mut network = settled(1);
    for (text, count) in [("five", 5), ("five", 5), ("four", 4), ("also five", 5), ("six", 6)] {
        offer(&mut network, &event(WRITER, text, count));
    }
    assert_eq!(network.read(), ["one", "five", "six"]);
}

#[test]
fn a_relay_cannot_pass_off_a_forged_date_as_ours() {
    let mut network = settled(1);
    network.relays[0].stored[0].created_at += 500;
    network.reload(WRITER);
    network.run(SECOND);
    assert_eq!(network.relays[0].offered[1].1.created_at, network.now / 1000 - 1);
}

#[test]
fn a_watch_for_anyone_takes_ten_authors_while_it_lasts() {
    let mut network = Network::new(2);
    let open = Watch { address: address("door"), from: Sender::AnyoneBut(Vec::new()) };
    network.change(READER, |mail| mail.watches = vec![open.clone()]);
    for device in 2..16 {
        let key = identity(device).agree(&identity(READER).public()).unwrap();
        let posts = vec![Post { key, ..post("door", "let me in") }];
        network.join(Mail { posts, ..mail(device, 2) });
        network.run(2 * SECOND);
    }
    network.change(2, |mail| mail.posts[0].text = "please".into());
    network.run(SECOND);
    assert_eq!(network.read(), [vec!["let me in"; 10], vec!["please"]].concat());
    assert_eq!(network.devices[READER].letters[0].author, identity(2).public());

    network.change(READER, |mail| mail.watches.clear());
    network.change(READER, |mail| mail.watches.push(open));
    network.run(SECOND);
    let again = &network.devices[READER].letters[11..];
    assert_eq!(again.len(), 10);
    assert!(again.iter().any(|letter| letter.author == identity(15).public()));
}

#[test]
fn authors_who_are_passed_over_or_unreadable_take_none_of_that_room() {
    let mut network = Network::new(2);
    let passed_over = (2..13).map(|device| identity(device).public()).collect();
    let open = Watch { address: address("door"), from: Sender::AnyoneBut(passed_over) };
    network.change(READER, |mail| mail.watches = vec![open]);
    for device in 2..25 {
        let reader = if (13..24).contains(&device) { WRITER } else { READER };
        let key = identity(device).agree(&identity(reader).public()).unwrap();
        let posts = vec![Post { key, ..post("door", &device.to_string()) }];
        network.join(Mail { posts, ..mail(device, 2) });
        network.run(2 * SECOND);
    }
    assert_eq!(network.read(), ["24"]);
}

#[test]
fn garbage_changes_nothing() {
    let mut network = settled(1);
    let whole = json!(["EVENT", "1", event(5, "x", 9)]).to_string();
    let mut frames: Vec<String> = (0..whole.len()).map(|end| whole[..end].into()).collect();
    frames.extend(["[".repeat(60_000), "é".repeat(1_000_000), "[]".into(), "{}".into()]);
    let values =
        [json!(null), json!(""), json!(-1e300), json!(true), json!([[]]), json!({"id": 1})];
    for name in ["EVENT", "OK", "EOSE", "CLOSED", "NOTICE", "AUTH", "COUNT"] {
        for (first, second) in
            values.iter().flat_map(|first| values.iter().map(move |it| (first, it)))
        {
            frames.push(json!([name, first, second, second]).to_string());
        }
    }
    for field in ["id", "pubkey", "created_at", "kind", "tags", "content", "sig"] {
        for value in &values {
            let mut event: Value = json!(event(WRITER, "x", 9));
            event[field] = value.clone();
            frames.push(json!(["EVENT", "1", event]).to_string());
        }
    }
    for frame in &frames {
        network.inject(WRITER, frame);
        network.inject(READER, frame);
    }
    network.write("two");
    network.run(SECOND);
    assert_eq!(network.read(), ["one", "two"]);
    assert_eq!(network.states(WRITER), [RelayState::Answering]);
}
