//! Keys, signatures and relays' addresses.

use mettle::nostr::{Event, PublicKey, RelayUrlError};
use serde_json::{from_value, json};

use super::*;

#[test]
fn public_keys_are_those_of_the_bip_340_vectors() {
    let vectors = [
        (
            "0000000000000000000000000000000000000000000000000000000000000003",
            "f9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9",
        ),
        (
            "b7e151628aed2a6abf7158809cf4f3c762e7160f38b4da56a784d9045190cfef",
            "dff1d77f2a671c5f36183726db2341be58feae1da2deced843240f7b502ba659",
        ),
    ];
    for (secret, public) in vectors {
        let key: SecretKey = from_value(json!(secret)).unwrap();
        assert_eq!(key.public().to_string(), public);
        assert_eq!(json!(key), secret);
        assert_eq!(from_value::<PublicKey>(json!(public)).unwrap(), key.public());
    }
}

/// It was signed by another implementation, the `nostr-sdk` library.
#[test]
fn an_event_from_elsewhere_is_authentic_until_it_is_changed() {
    let event: Event = serde_json::from_str(include_str!("signed_elsewhere.json")).unwrap();
    assert!(event.is_authentic());

    let secret: SecretKey = from_value(json!(format!("{:064x}", 3))).unwrap();
    let ours = Event { id: [0; 32], sig: [0; 64], ..event.clone() }.signed(&secret).unwrap();
    assert_eq!(ours.id, event.id);
    assert!(ours.is_authentic());

    assert!(!Event { created_at: 1, ..event.clone() }.is_authentic());
    let other = Event { created_at: 1, ..event.clone() }.signed(&secret).unwrap();
    assert!(!Event { sig: event.sig, ..other }.is_authentic());
}

#[test]
fn what_is_no_secret_key_is_refused() {
    for text in ["00".repeat(32), "ff".repeat(32), "01".into(), "zz".repeat(32)] {
        assert!(from_value::<SecretKey>(json!(text)).is_err(), "{text}");
    }
}

#[test]
fn two_devices_agree_a_key_that_is_theirs_alone() {
    for device in 1..8 {
        let agreed = identity(0).agree(&identity(device).public()).unwrap();
        assert_eq!(identity(device).agree(&identity(0).public()).unwrap(), agreed);
        assert_ne!(identity(9).agree(&identity(0).public()).unwrap(), agreed);
    }
    assert_eq!(identity(0).agree(&PublicKey::from_bytes([0xff; 32])), None);
}

#[test]
fn what_is_derived_depends_on_the_key_and_the_label() {
    let other = key().derive("a");
    assert_ne!(other, key());
    assert_ne!(other, key().derive("b"));
    assert_ne!(key().address("a"), key().address("b"));
    assert_ne!(key().address("a"), other.address("a"));
    assert_ne!(key().number("a"), other.number("a"));
    assert!(!json!(other).to_string().contains(&key().address("a").to_string()));
    assert!((0..100).all(|label| key().number(&label.to_string()) < 1 << 53));
}

#[test]
fn secrets_are_not_printed() {
    assert_eq!(format!("{:?} {:?}", identity(0), key()), "SecretKey(..) SharedKey(..)");
}

#[test]
fn a_relay_is_taken_as_people_type_it() {
    let cases = [
        ("  Relay.Example.COM ", "wss://relay.example.com"),
        ("HTTPS://relay.example.com/", "wss://relay.example.com"),
        ("wss:// relay.example.com:443", "wss://relay.example.com"),
        ("example.com:7000/Nostr/", "wss://example.com:7000/Nostr"),
        ("ws://127.0.0.1:7000", "ws://127.0.0.1:7000"),
        ("http://localhost:7000/", "ws://localhost:7000"),
        ("ws://[::1]", "ws://[::1]"),
    ];
    for (typed, meant) in cases {
        let url: RelayUrl = typed.parse().unwrap();
        assert_eq!(url.as_str(), meant);
        assert_eq!(from_value::<RelayUrl>(json!(url)).unwrap(), url);
    }
}

#[test]
fn what_is_no_relay_is_refused_with_the_reason() {
    let long = "a".repeat(200);
    let cases = [
        (" ", RelayUrlError::Empty),
        (&long, RelayUrlError::TooLong),
        ("ws://example.com", RelayUrlError::NotEncrypted),
        ("ws://localhost.example.com", RelayUrlError::NotEncrypted),
        ("ws://127.0.0.1.example.com", RelayUrlError::NotEncrypted),
        ("ws://localhost@example.com", RelayUrlError::Malformed),
        ("ftp://example.com", RelayUrlError::Malformed),
        ("wss://", RelayUrlError::Malformed),
        ("two words", RelayUrlError::Malformed),
        ("example.com:99999", RelayUrlError::Malformed),
        ("example.com/#é", RelayUrlError::Malformed),
    ];
    for (typed, error) in cases {
        assert_eq!(typed.parse::<RelayUrl>(), Err(error), "{typed}");
        assert!(from_value::<RelayUrl>(json!(typed)).is_err());
    }
}
