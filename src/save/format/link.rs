//! A character in a link's fragment: `2.` and its document, deflated, with zlib's checksum.
//!
//! Field names would be most of a link. So the stream starts with a primer that holds them, and
//! since both ends know the primer, the link carries only the rest of the stream.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::document::parse;
use super::pasted::unwrapped;
use super::{Document, LoadError};
use crate::history::Content;
use crate::text::join;

/// The primer of each version of the wrapping, from 1 up. A released one can never change.
///
/// The document inside has a version of its own. Each primer has the field names of its time.
const PRIMERS: [&[u8]; 2] = [
    include_bytes!("link_primer_v1.txt").trim_ascii_end(),
    include_bytes!("link_primer_v2.txt").trim_ascii_end(),
];
/// The version that is written.
const LINK_VERSION: usize = PRIMERS.len();
const MAX_INFLATED_BYTES: usize = 1_000_000;
/// Some chat apps end a link at an unbroken run of about 300 characters.
const LONGEST_RUN: usize = 200;
/// The hyphen breaks the run, and the stop tells it from a hyphen of base64url's own.
const BREAK: &str = ".-";

/// Whether a link holds the journal and the notes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PrivateWriting {
    LeftOut,
    Included,
}

/// What follows `#/share/`. It carries no history and no portrait.
pub fn share_code(document: &Document, writing: PrivateWriting) -> Result<String, LoadError> {
    let mut content = match writing {
        PrivateWriting::LeftOut => document.record.content.without_private_writing(),
        PrivateWriting::Included => document.record.content.clone(),
    };
    if let Content::Character(character) = &mut content {
        character.set_portrait(None);
    }
    let stored = Document::new(document.record.id.clone(), content, document.played_at).to_text();
    // This puts the fields in alphabetical order, as they are in the primer.
    let text = parse(&stored)?.to_string();
    if text.len() > MAX_INFLATED_BYTES {
        return Err(LoadError::LinkTooLarge);
    }
    let (mut zlib, mut packed) = (Box::<CompressorOxide>::default(), Vec::new());
    zlib.set_compression_level_raw(9);
    let primer = PRIMERS[LINK_VERSION - 1];
    for (bytes, flush) in [(primer, TDEFLFlush::Sync), (text.as_bytes(), TDEFLFlush::Finish)] {
        packed.clear();
        compress_to_output(&mut zlib, bytes, flush, |output| {
            packed.extend_from_slice(output);
            true
        });
    }
    Ok(format!("{LINK_VERSION}.{}", to_letters(&packed)))
}

/// Reads the document in a link, from what follows `#/share/`.
pub fn read_link(code: &str) -> Result<Document, LoadError> {
    let code = unwrapped(code);
    let (version, rest) = code.split_once('.').ok_or(LoadError::LinkIncomplete)?;
    let primer = match version.parse() {
        Ok(known @ 1..=LINK_VERSION) => PRIMERS[known - 1],
        Ok(newer) if newer > LINK_VERSION => return Err(LoadError::TooNew(newer as u64)),
        _ => return Err(LoadError::LinkIncomplete),
    };
    let packed = from_letters(rest).ok_or(LoadError::LinkIncomplete)?;
    // zlib's header, and the primer as a block that is not compressed.
    let length = primer.len() as u16;
    let start = [[0x78, 0x9c, 0].as_slice(), &length.to_le_bytes(), &(!length).to_le_bytes()];
    let stream = [&start.concat(), primer, &packed].concat();
    let bytes = decompress_to_vec_zlib_with_limit(&stream, primer.len() + MAX_INFLATED_BYTES)
        .map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => LoadError::LinkTooLarge,
            _ => LoadError::LinkIncomplete,
        })?;
    let text = str::from_utf8(&bytes[primer.len()..]).map_err(|_| LoadError::LinkIncomplete)?;
    Ok(Document { role: None, ..Document::from_text(text)? })
}

/// Bytes as a link holds them.
pub(crate) fn to_letters(packed: &[u8]) -> String {
    join(packed.chunks(LONGEST_RUN / 4 * 3).map(|bytes| URL_SAFE_NO_PAD.encode(bytes)), BREAK)
}

/// The zlib stream that a link holds, perhaps with more after it.
pub(crate) fn from_letters(text: &str) -> Option<Vec<u8>> {
    // A sentence may go on after the link. The stream knows its own end, so words that were taken
    // for more of it do no harm once they are padded to whole bytes.
    let letters = text.split(BREAK).flat_map(str::bytes);
    let mut letters: Vec<u8> =
        letters.take_while(|b| b.is_ascii_alphanumeric() || b"-_".contains(b)).collect();
    letters.resize(letters.len().next_multiple_of(4), b'A');
    URL_SAFE_NO_PAD.decode(letters).ok()
}
