//! Messages that no Mettle would send, from a device that is linked.

use mettle::live::devices::Standing;
use mettle::nostr::Post;
use mettle::role::Outdated;
use oorandom::Rand64;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::person::*;
use crate::device::Sealed;
use crate::random_play::Chance;
use crate::support::*;
use crate::untrusted::{damage, forge};

/// Delivers the laptop's index with its one head changed, and named as a sound one would be.
fn forge_head(pair: &mut Pair, count: u64, spoil: impl FnOnce(&mut Value)) {
    forge(&pair.laptop, &mut pair.phone, "heads", count, |json| {
        let index = &mut json["message"];
        let mut head: Value = serde_json::from_str(index["heads"][0].as_str().unwrap()).unwrap();
        spoil(&mut head);
        let hash = Sha256::digest(head.to_string());
        let checksum = u64::from_be_bytes(hash[..8].try_into().unwrap()) >> 11;
        index["heads"][0] = head.to_string().into();
        index["offers"][pair.id.as_str()]["Ready"]["head"] = checksum.into();
    });
}

fn with_a_hit_unsent() -> Pair {
    let mut pair = Pair::with(UT.ready_made());
    pair.laptop.act(&pair.id, hit(UT, 9));
    pair.laptop.commit();
    pair
}

#[test]
fn a_device_on_another_protocol_is_told_to_update_and_nothing_is_taken() {
    let mut pair = with_a_hit_unsent();
    let before = pair.phone.holdings();
    for (protocol, outdated) in [(2, Outdated::Ours), (0, Outdated::Theirs)] {
        forge(&pair.laptop, &mut pair.phone, "tips", 0, |json| json["protocol"] = protocol.into());
        assert_eq!(pair.phone.standings()[0].1, Standing::Outdated(outdated));
        assert_eq!(pair.phone.holdings(), before);
    }
}

#[test]
fn a_sheet_that_no_play_could_have_made_is_not_taken_and_its_steps_are_played_instead() {
    let mut pair = with_a_hit_unsent();
    forge_head(&mut pair, 0, |head| {
        head["document"]["content"]["Character"]["UnboundTales"]["stamina"] = 9_999.into();
    });
    assert_eq!(pair.sheet(), pair.laptop.tab.character(&pair.id));
}

#[test]
fn a_part_that_names_no_other_or_is_under_another_key_changes_nothing() {
    let mut pair = with_a_hit_unsent();
    let before = pair.phone.holdings();
    forge_head(&mut pair, 0, |head| head["outline"] = json!({ "$part": 1 }));
    let (author, post) = pair.laptop.posts().last().unwrap();
    let key = post.key.derive("another");
    assert!(!pair.phone.deliver(&Sealed::new(author, &Post { key, ..post.clone() }, 1 << 61)));
    assert_eq!(pair.phone.holdings(), before);
}

#[test]
fn no_damaged_message_panics_or_leaves_a_document_that_cannot_be_read() {
    for seed in 0..150_u64 {
        let (mut pair, mut chance) = (with_a_hit_unsent(), Chance(Rand64::new(seed.into())));
        if chance.one_in(2) {
            pair.phone.act(&pair.id, hit(UT, 7));
        }
        match seed % 5 {
            0 => forge(&pair.laptop, &mut pair.phone, "tips", 0, |json| damage(json, &mut chance)),
            1 => forge(&pair.laptop, &mut pair.phone, "unlinked", 0, |json| {
                damage(json, &mut chance);
            }),
            2 => forge_head(&mut pair, 0, |head| damage(&mut head["outline"], &mut chance)),
            3 => forge_head(&mut pair, 0, |head| damage(head, &mut chance)),
            _ => forge_head(&mut pair, 0, |head| {
                let text = &mut head["outline"]["version"]["steps"][0]["deed"];
                let mut deed = serde_json::from_str(text.as_str().unwrap()).unwrap();
                damage(&mut deed, &mut chance);
                *text = deed.to_string().into();
            }),
        }
        pair.phone.commit();
        pair.phone.restart();
        assert_eq!(
            (pair.phone.tab.library.broken(), pair.phone.tab.names().is_empty()),
            (&[][..], false),
            "{seed}"
        );
        pair.phone.send(&pair.id, &mettle::history::Command::Undo).ok();
        pair.phone.commit();
    }
}

#[test]
fn a_clock_beyond_any_date_is_refused() {
    let mut pair = with_a_hit_unsent();
    let before = pair.phone.holdings();
    forge_head(&mut pair, 0, |head| {
        head["outline"]["version"]["steps"][0]["mark"][0] = u64::MAX.into();
    });
    assert_eq!(pair.phone.holdings(), before);
}
