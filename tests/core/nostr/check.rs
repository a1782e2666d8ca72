//! "Check the connection".

use mettle::nostr::{MAX_PART, Problem};

use super::mock_relay::MockRelay;
use super::network::Network;

fn check(relay: MockRelay) -> Result<(), Problem> {
    let mut network = Network::new(1);
    network.relays[0] = relay;
    network.check(0)
}

#[test]
fn a_good_relay_passes_with_one_event_of_nearly_the_largest_size() {
    let mut network = Network::new(1);
    assert_eq!(network.check(0), Ok(()));
    assert_eq!(network.offered(), [1]);
    assert!(network.relays[0].stored[0].content.len() / 4 * 3 > MAX_PART * 9 / 10);
}

#[test]
fn each_fault_is_named() {
    let good = MockRelay::default;
    let cases = [
        (MockRelay { is_down: true, ..good() }, Problem::Unreachable),
        (MockRelay { is_mute: true, ..good() }, Problem::NoAnswer),
        (MockRelay { keeps_nothing: true, ..good() }, Problem::NotKept),
        (MockRelay { events_a_minute: Some(0), ..good() }, Problem::Rate),
        (MockRelay { largest_event: Some(4096), ..good() }, Problem::TooLarge),
        (MockRelay { read_refusal: Some("auth-required: who?"), ..good() }, Problem::UnknownKey),
    ];
    for (relay, problem) in cases {
        assert_eq!(check(relay), Err(problem));
    }
}

#[test]
fn a_refusal_is_put_in_plain_words_however_it_comes() {
    let cases = [
        ("pow: difficulty 26 is less than 30", Problem::ProofOfWork),
        ("restricted: payment is required", Problem::Payment),
        ("blocked: pubkey is not allowed", Problem::UnknownKey),
        ("invalid: event creation date is too far off", Problem::ClockAhead),
        ("invalid: created_at too early", Problem::ClockBehind),
        ("rejected: 20 PoW required. Found: 1", Problem::ProofOfWork),
        ("invalid: f9308a01 not allowed", Problem::UnknownKey),
        ("kind=32487 not allowed", Problem::Other("kind=32487 not allowed".into())),
        ("invalid: 280 characters should be enough for anybody", Problem::TooLarge),
        ("rate-limited: slow down", Problem::Rate),
        ("error: disk\n full", Problem::Other("error: disk full".into())),
        ("é".repeat(5000).leak(), Problem::Other("é".repeat(120))),
        ("", Problem::Unexplained),
    ];
    for (words, problem) in cases {
        for (refuses_without_id, refuses_in_notice) in
            [(false, false), (true, false), (false, true)]
        {
            let refusal = Some(words);
            let relay = MockRelay {
                refuses_without_id,
                refuses_in_notice,
                refusal,
                ..MockRelay::default()
            };
            assert_eq!(check(relay), Err(problem.clone()));
        }
    }
}
