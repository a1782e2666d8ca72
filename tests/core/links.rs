//! Share links.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use mettle::form::{CommonField, Section};
use mettle::save::format::{LoadError, read_file, read_link};

use crate::support::*;

#[test]
fn a_link_carries_the_character_and_no_history() {
    let mut tab = Tab::new();
    let id = tab.create(DC.ready_made());
    tab.act(&id, hit(DC, 3));
    let read = read_link(&share_code(tab.doc(&id)).unwrap()).unwrap();
    assert_eq!(
        (&read.record.content, read.record.history.log.len()),
        (&tab.doc(&id).record.content, 0)
    );
}

#[test]
fn a_link_is_found_in_a_wrapped_message() {
    let sent = document(UT.ready_made());
    let code = share_code(&sent).unwrap();
    for (start, end) in [70, 202, 203, 204].map(|index| code.split_at(index)) {
        for after in ["", ").", " a", " is", " see", " here", ". - Tam", "\nCheers, Tam"] {
            let message = format!("Look: https://example.org/#/share/{start}\r\n{end}{after}");
            assert_eq!(read_file(message.as_bytes()).unwrap().documents[0], sent, "{after:?}");
        }
    }
}

#[test]
fn a_link_has_no_long_run_and_opens_with_or_without_its_breaks() {
    for sent in [UT, DC].map(|game| document(game.ready_made())) {
        let code = share_code(&sent).unwrap();
        assert!(code.len() > 600);
        assert_eq!(code.split('.').map(str::len).max(), Some(201));
        assert!(code.split('-').all(|run| run.len() <= 203));
        for link in [code.replace(".-", ""), code] {
            assert_eq!(read_link(&link).unwrap(), sent);
        }
    }
}

#[test]
fn a_link_cut_short_anywhere_is_incomplete() {
    let sent = document(DC.blank());
    let code = share_code(&sent).unwrap();
    for length in 0..code.len() {
        match read_link(&code[..length]) {
            Err(error) => assert!(error.to_string().starts_with("This link is incomplete")),
            // Only zero bits of the checksum were lost.
            Ok(read) => {
                assert!(read == sent && code[length..].bytes().all(|b| b".-A".contains(&b)));
            }
        }
    }
}

#[test]
fn a_newer_link_says_so() {
    assert_eq!(read_link("3.abc"), Err(LoadError::TooNew(3)));
}

#[test]
fn a_link_that_inflates_past_the_limit_is_refused_before_its_end() {
    let with_bad_checksum = |bytes| {
        let mut packed = miniz_oxide::deflate::compress_to_vec(&vec![b' '; bytes], 1);
        packed.extend([0; 4]);
        read_link(&format!("1.{}", URL_SAFE_NO_PAD.encode(packed))).unwrap_err().to_string()
    };
    // A stream that is inflated in full meets the checksum, and is reported as damaged.
    assert!(with_bad_checksum(999_000).contains("incomplete"));
    assert!(with_bad_checksum(1_100_000).contains("over 1 MB"));
}

#[test]
fn no_link_is_made_that_could_not_be_opened() {
    let mut hero = DC.quick_foe();
    for _ in 0..13 {
        let id = hero.add(Section::Features, "New ability");
        hero.take(set_in(Section::Features, id, CommonField::Text, &"🐉".repeat(20_000)));
    }
    assert!(share_code(&document(hero)).unwrap_err().to_string().contains("Use a file"));
}
