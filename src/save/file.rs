//! Exported files, and whatever a player hands back.

use serde_json::{Value, json};

use super::document::{check_version, parse};
use super::{Broken, Document, Library, LoadError, VERSION, read_link};

pub const MAX_FILE_BYTES: usize = 10_000_000;

/// What a file or a link holds. Reading it has stored nothing.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Incoming {
    pub documents: Vec<Document>,
    /// Why each of the others cannot be read.
    pub problems: Vec<String>,
}

impl From<Document> for Incoming {
    fn from(document: Document) -> Self {
        Self { documents: vec![document], problems: Vec::new() }
    }
}

pub fn export(documents: &[&Document]) -> String {
    write_file(documents, &[])
}

impl Library {
    /// Everything, with each unreadable text as it is, since a later Mettle may read it.
    pub fn backup(&self) -> String {
        write_file(&self.documents().map(|d| &**d).collect::<Vec<_>>(), self.broken())
    }
}

fn write_file(documents: &[&Document], broken: &[Broken]) -> String {
    let documents = documents.iter().filter_map(|d| parse(&d.to_text()).ok());
    let documents: Vec<Value> =
        documents.chain(broken.iter().map(|b| Value::from(&*b.text))).collect();
    let file = json!({ "version": VERSION, "documents": documents });
    let readable = format!("{file:#}\n");
    // Indenting a full store can take it past what can be imported again.
    if readable.len() <= MAX_FILE_BYTES { readable } else { format!("{file}\n") }
}

/// Reads an export, a single stored document, or a pasted share link.
pub fn read_file(bytes: &[u8]) -> Result<Incoming, LoadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err("It is over 10 MB, which is more than Mettle reads.".into());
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
    if let Some(key) =
        value.as_object().and_then(|o| o.keys().find(|k| *k != "version" && *k != "documents"))
    {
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
    match incoming.problems.first() {
        _ if !incoming.documents.is_empty() => Ok(incoming),
        Some(problem) => Err(problem.as_str().into()),
        None => Err("It holds no character.".into()),
    }
}
