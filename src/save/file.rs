//! Exported files, and whatever a player hands back.

use serde_json::{Value, json};

use super::document::{check_version, parse};
use super::{Document, Library, LoadError, VERSION, read_link};
use crate::rules::{Refusal, require};

/// The fullest storage, 5.2 million characters, at the 6 bytes that JSON can take for one.
pub const MAX_FILE_BYTES: usize = 32_000_000;
const WEEK: i64 = 7 * 24 * 60 * 60 * 1_000;

/// What a file or a link holds. Reading it has stored nothing.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Incoming {
    pub documents: Vec<Document>,
    /// Why each of the others cannot be read.
    pub problems: Vec<String>,
    /// It is the player's own backup, and not a copy that someone sent.
    pub backup: bool,
}

impl From<Document> for Incoming {
    fn from(document: Document) -> Self {
        Self { documents: vec![document], ..Self::default() }
    }
}

pub fn export(documents: &[&Document]) -> Result<String, Refusal> {
    write_file(json!({ "version": VERSION, "documents": values(documents.iter().copied()) }))
}

impl Library {
    /// Everything, with each unreadable text as it is, since a later Mettle may read it.
    pub fn backup(&self) -> Result<String, Refusal> {
        let mut documents = values(self.documents().map(|document| &**document));
        documents.extend(self.broken().iter().map(|broken| Value::from(&*broken.text)));
        write_file(json!({ "version": VERSION, "backup": true, "documents": documents }))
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
fn write_file(file: Value) -> Result<String, Refusal> {
    let indented = format!("{file:#}\n");
    let text = if indented.len() <= MAX_FILE_BYTES { indented } else { format!("{file}\n") };
    let too_large = "That is over 32 MB, more than Mettle reads. Export characters one at a time.";
    require(text.len() <= MAX_FILE_BYTES, too_large).map(|()| text)
}

/// Reads an export, a single stored document, or a pasted share link.
pub fn read_file(bytes: &[u8]) -> Result<Incoming, LoadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err("It is over 32 MB, which is more than Mettle reads.".into());
    }
    let text = str::from_utf8(bytes)
        .map_err(|_| "It is not UTF-8 text. Mettle reads its own JSON files.")?;

    if let Some((_, code)) = text.split_once("#/share/").filter(|(before, _)| !before.contains('{'))
    {
        return read_link(code).map(Incoming::from);
    }
    let mut value = parse(text)?;
    check_version(&value)?;
    let values = match value.get_mut("documents").map(Value::take) {
        None => return Document::from_value(value).map(Incoming::from),
        Some(Value::Array(values)) => values,
        Some(_) => return Err("documents: it must be a list.".into()),
    };
    let unknown = |key: &&String| !["version", "backup", "documents"].contains(&key.as_str());
    if let Some(key) = value.as_object().and_then(|file| file.keys().find(unknown)) {
        return Err(LoadError::Unreadable(format!("unknown field `{key}`.")));
    }
    let mut incoming = Incoming::default();
    for (place, value) in values.into_iter().enumerate() {
        let read = match value {
            // The crash page hands over a stored text as it is, where it cannot parse it.
            Value::String(text) => Document::from_text(&text),
            value => Document::from_value(value),
        };
        match read {
            Ok(document) if incoming.documents.iter().all(|d| d.id != document.id) => {
                incoming.documents.push(document)
            }
            Ok(_) => incoming
                .problems
                .push(format!("Entry {}: an earlier one has the same id.", place + 1)),
            Err(error) => incoming.problems.push(format!("Entry {}: {error}", place + 1)),
        }
    }
    incoming.backup = match value.get("backup") {
        Some(backup) => backup.as_bool().ok_or("backup: it must be true or false.")?,
        // Format 1 did not say, but there an export of several always began with its table.
        None => {
            matches!(&incoming.documents[..], [first, _, ..] if first.content.table().is_none())
        }
    };
    match incoming.problems.first() {
        _ if !incoming.documents.is_empty() => Ok(incoming),
        Some(problem) => Err(problem.as_str().into()),
        None => Err("It holds no character.".into()),
    }
}
