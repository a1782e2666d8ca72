//! Texts as ciphertext.

use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use mettle::nostr::{MAX_PART, MAX_TEXT, SealError, open, seal};
use miniz_oxide::deflate::compress_to_vec_zlib;
use sha2::{Digest, Sha256};

use super::*;

fn sealed(text: &str, count: u64) -> Vec<Vec<u8>> {
    seal(&identity(WRITER).public(), &post("a", text), count, &[1; 32]).unwrap()
}

fn opened(parts: &[Vec<u8>]) -> Result<(u64, String), SealError> {
    open(&identity(WRITER).public(), &address("a"), &key(), parts)
}

/// The format, written out a second time, as someone who holds the key could write it.
fn sealed_by_hand(bytes: &[u8], index: u8, total: u8) -> Vec<u8> {
    let hash = |pieces: &[&[u8]]| -> [u8; 32] {
        let framed =
            pieces.iter().map(|piece| [&(piece.len() as u64).to_be_bytes(), *piece].concat());
        Sha256::digest(framed.collect::<Vec<_>>().concat()).into()
    };
    let key = hash(&[b"mettle", b"shared key", &[7; 32]]);
    let cipher = XChaCha20Poly1305::new(&hash(&[b"mettle", b"cipher key", &key]).into());
    let author = identity(WRITER).public();
    let slot = hash(&[b"mettle", b"slot", author.as_bytes(), address("a").to_string().as_bytes()]);
    let compressed = compress_to_vec_zlib(bytes, 6);
    let plain = [&5_u64.to_be_bytes()[..], &[0; 16], &[index, total], &compressed].concat();
    let sealed = cipher.encrypt(&[3; 24].into(), Payload { msg: &plain, aad: &slot }).unwrap();
    [vec![3; 24], sealed].concat()
}

#[test]
fn a_text_of_any_allowed_length_comes_back() {
    for text in [String::new(), "Ærin ⚔".into(), noise(100_000, 1), noise(MAX_TEXT, 2)] {
        let mut parts = sealed(&text, 9);
        assert!(parts.iter().all(|part| part.len() <= MAX_PART));
        parts.reverse();
        assert!(opened(&parts) == Ok((9, text)));
    }
    let too_long = post("a", &"a".repeat(MAX_TEXT + 1));
    assert_eq!(seal(&identity(0).public(), &too_long, 1, &[1; 32]), Err(SealError::TooLong));
}

#[test]
fn it_opens_only_for_its_author_address_and_key_and_unchanged() {
    let (parts, author) = (sealed("hit", 1), identity(WRITER).public());
    let unreadable = Err(SealError::Unreadable);
    assert_eq!(open(&identity(5).public(), &address("a"), &key(), &parts), unreadable);
    assert_eq!(open(&author, &address("b"), &key(), &parts), unreadable);
    assert_eq!(open(&author, &address("a"), &key().derive("x"), &parts), unreadable);
    for index in 0..parts[0].len() {
        let mut changed = parts[0].clone();
        changed[index] ^= 1;
        assert_eq!(opened(&[changed]), unreadable);
        assert_eq!(opened(&[parts[0][..index].to_vec()]), unreadable);
    }
}

#[test]
fn parts_must_be_all_there_and_of_one_count() {
    let text = noise(60_000, 1);
    let (old, new) = (sealed(&text, 1), sealed(&text, 2));
    assert_eq!(old.len(), 2);
    for parts in
        [&[][..], &old[..1], &[old[0].clone(), old[0].clone()], &[old[0].clone(), new[1].clone()]]
    {
        assert_eq!(opened(parts), Err(SealError::Incomplete));
    }
}

#[test]
fn one_seed_gives_no_nonce_twice() {
    let parts =
        [sealed("a", 1), sealed("b", 1), sealed("a", 2), sealed(&noise(60_000, 1), 1)].concat();
    let nonces: std::collections::BTreeSet<_> = parts.iter().map(|part| &part[..24]).collect();
    assert_eq!(nonces.len(), 5);
}

#[test]
fn a_holder_of_the_key_cannot_send_a_zip_bomb_or_other_nonsense() {
    assert_eq!(opened(&[sealed_by_hand(b"hit", 0, 1)]), Ok((5, "hit".into())));

    let bomb = sealed_by_hand(&vec![b'a'; 20 * MAX_TEXT], 0, 1);
    assert!(bomb.len() < MAX_PART);
    let nonsense =
        [sealed_by_hand(&[0xff], 0, 1), sealed_by_hand(b"", 1, 1), sealed_by_hand(b"", 0, 255)];
    for part in nonsense.into_iter().chain([bomb]) {
        assert_eq!(opened(&[part]).err(), Some(SealError::Unreadable));
    }
}
