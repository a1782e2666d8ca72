//! Exported files, and whatever a player hands back.

use serde::Deserialize;
use serde_json::{Value, json};

use super::document::{parse, version_of};
use super::{Document, Library, LoadError, Refusal, VERSION, read, read_link};
use crate::rules::require;

/// The fullest storage, 5.2 million characters, at the 6 bytes that JSON can take for one.
pub const MAX_FILE_BYTES: usize = 32_000_000;
const WEEK: i64 = 7 * 24 * 60 * 60 * 1_000;

/// What a file or a link holds. Reading it has stored nothing.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Incoming {
    pub documents: Vec<Document>,
    /// Why each of the others cannot be read.
    pub problems: Vec<LoadError>,
    /// It is the player's own backup, and not a copy that someone sent.
    pub backup: bool,
}

impl From<Document> for Incoming {
    fn from(document: Document) -> Self {
        Self { documents: vec![document], ..Self::default() }
    }
}

/// A file's wrapping. Its documents are taken out first, to be read one by one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wrapping {
    #[serde(rename = "version")]
    _version: u64,
    backup: Option<bool>,
    #[serde(rename = "documents")]
    _documents: Vec<()>,
}

/// The text of a file that holds these documents.
pub fn export(documents: &[&Document]) -> Result<String, Refusal> {
    write_file(&json!({ "version": VERSION, "documents": values(documents.iter().copied()) }))
}

impl Library {
    /// Everything, with each unreadable text as it is, since a later Mettle may read it.
    pub fn backup(&mut self) -> Result<String, Refusal> {
        self.read_rest();
        let mut documents = values(self.documents().map(|document| &**document));
        documents.extend(self.broken().iter().map(|broken| Value::from(&*broken.text)));
        write_file(&json!({ "version": VERSION, "backup": true, "documents": documents }))
    }
}

/// Whether to suggest a backup. One that is dated in the future was made by a wrong clock.
pub fn backup_is_due(last: Option<i64>, now: i64) -> bool {
    last.is_none_or(|last| !(0..=WEEK).contains(&now.saturating_sub(last)))
}

fn values<'a>(documents: impl Iterator<Item = &'a Document>) -> Vec<Value> {
    // A text that will not parse goes in as it is, so that nothing is ever left out.
    let value = |text: String| parse(&text).unwrap_or(Value::String(text));
    documents.map(|document| value(document.to_text())).collect()
}

/// Refuses to write what could not be imported again.
fn write_file(file: &Value) -> Result<String, Refusal> {
    // Writing cannot fail: every key is text.
    let line = |json: serde_json::Result<String>| json.unwrap_or_default() + "\n";
    let indented = line(serde_json::to_string_pretty(file));
    let text =
        if indented.len() <= MAX_FILE_BYTES { indented } else { line(serde_json::to_string(file)) };
    require(text.len() <= MAX_FILE_BYTES, Refusal::ExportTooLarge)?;
    Ok(text)
}

/// Reads an export, a single stored document, or a pasted share link.
pub fn read_file(bytes: &[u8]) -> Result<Incoming, LoadError> {
    require(bytes.len() <= MAX_FILE_BYTES, LoadError::FileTooLarge)?;
    let text = str::from_utf8(bytes).map_err(|_| LoadError::NotUtf8)?;
    if let Some((before, code)) = text.split_once("#/share/")
        && !before.contains('{')
    {
        return read_link(code).map(Incoming::from);
    }
    let mut value = parse(text)?;
    version_of(&value)?;
    let Some(documents) = value.get_mut("documents") else {
        return Document::from_value(value).map(Incoming::from);
    };
    let entries = documents.as_array_mut().map(std::mem::take).unwrap_or_default();
    let Wrapping { backup, .. } = read(&value)?;

    let mut incoming = Incoming::default();
    for (place, entry) in (1..).zip(entries) {
        if let Err(cause) = incoming.add(entry) {
            incoming.problems.push(LoadError::Entry { place, cause: cause.into() });
        }
    }
    incoming.backup = match &incoming.documents[..] {
        [] => return Err(incoming.problems.into_iter().next().unwrap_or(LoadError::NoCharacter)),
        // Format 1 did not say, but there an export of several always began with its table.
        [first, rest @ ..] => {
            backup.unwrap_or(!rest.is_empty() && first.record.content.table().is_none())
        }
    };
    Ok(incoming)
}

impl Incoming {
    fn add(&mut self, entry: Value) -> Result<(), LoadError> {
        let document = match entry {
            // The crash page hands over a stored text as it is, where it cannot parse it.
            Value::String(text) => Document::from_text(&text)?,
            value => Document::from_value(value)?,
        };
        let is_new = self.documents.iter().all(|other| other.record.id != document.record.id);
        require(is_new, LoadError::SameId)?;
        self.documents.push(document);
        Ok(())
    }
}
