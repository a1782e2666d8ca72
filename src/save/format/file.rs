//! Exported files, and whatever a player hands back.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::document::{parse, version_of, without_role};
use super::pasted::{code_after, split_at_json, unbroken, unquoted};
use super::{Broken, Document, LoadError, VERSION, read, read_link};
use crate::save::SaveRefusal;
use crate::text::join;
use crate::util::require;

/// Over a million lines of log, and little enough for a browser to hold as one text.
pub const MAX_FILE_BYTES: usize = 200_000_000;
const WEEK: i64 = 7 * 24 * 60 * 60 * 1_000;

/// What a file or a link holds. Reading it has stored nothing.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Incoming {
    pub documents: Vec<Document>,
    /// Why each of the others cannot be read.
    pub problems: Vec<LoadError>,
    /// It was made to be sent to someone else, and is not the player's own export or backup.
    pub is_from_another: bool,
}

impl Incoming {
    /// The character in a share link, from what follows `#/share/`.
    pub fn of_link(code: &str) -> Result<Self, LoadError> {
        Ok(Self { documents: vec![read_link(code)?], problems: Vec::new(), is_from_another: true })
    }
}

/// A file's wrapping. It is read with no documents, which are then read one by one.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Wrapping<D> {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    backup: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shared: Option<bool>,
    documents: Vec<D>,
}

/// One of a backup's documents.
#[derive(Serialize)]
#[serde(untagged)]
enum Backed<'a, D> {
    Sound(D),
    /// It goes in as it is but for any keys, since a later Mettle may read it.
    Unreadable(Cow<'a, str>),
}

/// The text of a file that holds these documents, whole.
pub fn export(documents: &[&Document]) -> Result<String, SaveRefusal> {
    let documents = documents.iter().map(|document| document.stored(None)).collect();
    let file = Wrapping { version: VERSION, backup: None, shared: None, documents };
    checked(serde_json::to_string_pretty(&file))
}

/// The text of a file for someone else: these documents without their private parts, or any deleted.
pub fn export_to_share(documents: &[&Document]) -> Result<String, SaveRefusal> {
    let live = documents.iter().filter(|one| one.record.deleted.is_none());
    let public: Vec<_> = live.map(|one| one.without_private_parts()).collect();
    let documents = public.iter().map(|document| document.stored(None)).collect();
    let file = Wrapping { version: VERSION, backup: None, shared: Some(true), documents };
    checked(serde_json::to_string_pretty(&file))
}

/// The text of a backup. It is not indented, since it is the largest file and the least read.
pub fn backup(documents: &[Document], broken: &[Broken]) -> Result<String, SaveRefusal> {
    let sound = documents.iter().map(|document| Backed::Sound(document.stored(None)));
    let documents =
        sound.chain(broken.iter().map(|one| Backed::Unreadable(without_role(&one.text)))).collect();
    let file = Wrapping { version: VERSION, backup: Some(true), shared: None, documents };
    checked(serde_json::to_string(&file))
}

/// The name of a file that is made on this `day`, without its ending.
pub fn file_stem(name: &str, day: &str) -> String {
    // No file system objects to anything beyond ASCII, so marks and emoji stay.
    let divides = |c: char| c.is_whitespace() || c.is_control() || c.is_ascii_punctuation();
    // A name takes 255 bytes at most.
    let name = &name[..name.floor_char_boundary(180)];
    join(["mettle"].into_iter().chain(name.split(divides)).chain([day]), "-")
}

/// Whether to suggest a backup. One that is dated in the future was made by a wrong clock.
pub fn backup_is_due(last: Option<i64>, now: i64) -> bool {
    last.is_none_or(|last| !(0..=WEEK).contains(&now.saturating_sub(last)))
}

/// Refuses to write what could not be imported again.
fn checked(json: serde_json::Result<String>) -> Result<String, SaveRefusal> {
    // Writing cannot fail: every key is text.
    let text = json.unwrap_or_default() + "\n";
    require(text.len() <= MAX_FILE_BYTES, SaveRefusal::ExportTooLarge)?;
    Ok(text)
}

/// Reads an export, a single stored document or a share link, with any words around it.
pub fn read_file(bytes: &[u8]) -> Result<Incoming, LoadError> {
    require(bytes.len() <= MAX_FILE_BYTES, LoadError::FileTooLarge)?;
    let text = str::from_utf8(bytes).map_err(|_| LoadError::NotUtf8)?;
    require(!text.trim_start_matches('\u{feff}').trim().is_empty(), LoadError::Empty)?;
    // A link inside a file is only part of somebody's notes.
    let (words, json) = split_at_json(text).unwrap_or((text, ""));
    if let Some(code) = code_after("#/share/", words) {
        return Incoming::of_link(&code);
    }
    let json = unquoted(json);
    let is_sound =
        |read: &Result<Incoming, _>| read.as_ref().is_ok_and(|all| all.problems.is_empty());
    let mut read = read_json(&json);
    // A player's own text may have such breaks, so they go only where that mends the file.
    if !is_sound(&read) {
        read = unbroken(&json).map(|json| read_json(&json)).filter(is_sound).unwrap_or(read);
    }
    read.map_err(|cause| if cause == LoadError::CutShort { LoadError::FileCutShort } else { cause })
}

/// Only one document is a JSON tree at a time, since a tree takes many times the room of its text.
fn read_json(json: &str) -> Result<Incoming, LoadError> {
    let first = serde_json::Deserializer::from_str(json).into_iter().next();
    let fields: BTreeMap<String, &RawValue> = first.ok_or(LoadError::NotFromMettle)??;
    let (mut wrapping, mut entries) = (Map::new(), None);
    for (name, raw) in fields {
        let value = if name == "documents" && raw.get().starts_with('[') {
            entries = Some(serde_json::from_str::<Vec<&RawValue>>(raw.get())?);
            Value::Array(Vec::new())
        } else {
            parse(raw.get())?
        };
        wrapping.insert(name, value);
    }
    let wrapping = Value::Object(wrapping);
    version_of(&wrapping)?;
    let mut incoming = Incoming::default();
    if wrapping.get("documents").is_none() {
        return incoming.add(wrapping).map(|()| incoming);
    }
    incoming.is_from_another = read::<Wrapping<()>>(&wrapping)?.shared == Some(true);
    for (number, entry) in (1..).zip(entries.unwrap_or_default()) {
        if let Err(cause) = parse(entry.get()).and_then(|entry| incoming.add(entry)) {
            incoming.problems.push(LoadError::Entry { number, cause: cause.into() });
        }
    }
    if incoming.documents.is_empty() {
        return Err(incoming.problems.into_iter().next().unwrap_or(LoadError::NoCharacter));
    }
    Ok(incoming)
}

impl Incoming {
    fn add(&mut self, entry: Value) -> Result<(), LoadError> {
        let mut document = match entry {
            // The crash page hands over a stored text as it is.
            Value::String(text) => Document::from_text(&text)?,
            value => Document::from_value(value)?,
        };
        // Archived pages, a place at a live table and links stay in the browser that has them.
        document.record.history.detach_archive();
        (document.role, document.version) = (None, None);
        let is_new = self.documents.iter().all(|other| other.record.id != document.record.id);
        require(is_new, LoadError::SameId)?;
        self.documents.push(document);
        Ok(())
    }
}
