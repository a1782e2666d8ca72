//! One character or table as it is stored, and the one path by which it is read.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::play::{Content, History, Line, Record, read};
use crate::rules::Refusal;

/// Any change of shape raises it, additions included, so an old build cannot strip a new field.
///
/// Format 2 adds only fields that have a default, so a document of format 1 reads as it stands.
pub const VERSION: u64 = 2;

/// The furthest from 1970, either way, that a browser can show as a date.
const MAX_TIME: i64 = 8_640_000_000_000_000;
/// Play nests a history about 20 deep. The JSON parser stops at 128, and a file adds levels.
const MAX_HISTORY_DEPTH: usize = 64;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum LoadError {
    #[error("It was saved by a newer Mettle (format {0}). Update Mettle to open it.")]
    TooNew(u64),
    #[error("{0}")]
    Unreadable(String),
}

impl From<Refusal> for LoadError {
    fn from(refusal: Refusal) -> Self {
        Self::Unreadable(refusal.0)
    }
}

impl From<&str> for LoadError {
    fn from(cause: &str) -> Self {
        Self::Unreadable(cause.into())
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Document {
    pub record: Record,
    /// When it was last played or edited, on any device. Milliseconds since 1970.
    pub saved: i64,
    /// For a copy of someone else's, when that was last played.
    pub copied: Option<i64>,
}

impl Deref for Document {
    type Target = Record;

    fn deref(&self) -> &Record {
        &self.record
    }
}

/// It is read with `()` for the last two, which are each read by their own rule.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<C, H> {
    version: u64,
    id: String,
    saved: i64,
    deleted: Option<i64>,
    copied: Option<i64>,
    content: C,
    #[serde(default)]
    history: H,
}

pub(super) fn parse(text: &str) -> Result<Value, LoadError> {
    let text = text.trim_start_matches('\u{feff}');
    serde_json::from_str(text).map_err(|error| {
        LoadError::Unreadable(match error.is_eof() {
            true if text.trim().is_empty() => "It is empty.".into(),
            true => "It is cut short.".into(),
            false => format!("It is not JSON: {error}."),
        })
    })
}

/// Comes before anything else, since a newer format may have any shape.
pub(super) fn check_version(value: &Value) -> Result<(), LoadError> {
    match value.get("version").map(Value::as_u64) {
        Some(Some(1..=VERSION)) => Ok(()),
        Some(Some(newer)) if newer > VERSION => Err(LoadError::TooNew(newer)),
        Some(_) => Err("Its version must be a number such as 1, with no point or quotes.".into()),
        None => Err("It is not from Mettle: it has no version.".into()),
    }
}

impl Document {
    pub fn new(id: String, content: Content, saved: i64) -> Self {
        Self {
            record: Record { id, content, history: History::default(), deleted: None },
            saved,
            copied: None,
        }
    }

    pub fn to_text(&self) -> String {
        let readable = |time: i64| time.clamp(-MAX_TIME, MAX_TIME);
        let stored = Stored {
            version: VERSION,
            id: self.id.clone(),
            saved: readable(self.saved),
            deleted: self.deleted.map(readable),
            copied: self.copied.map(readable),
            content: self.content.to_value(),
            history: &self.history,
        };
        // Cannot fail: every key is a field's name.
        serde_json::to_string(&stored).unwrap_or_default()
    }

    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        Self::from_value(parse(text)?)
    }

    pub(super) fn from_value(mut value: Value) -> Result<Self, LoadError> {
        check_version(&value)?;
        let [content, history] = ["content", "history"]
            .map(|key| value.get_mut(key).map(Value::take).unwrap_or_default());
        let Stored::<(), ()> { id, saved, deleted, copied, .. } = read(&value)?;
        if !(1..=64).contains(&id.len()) || !id.bytes().all(|b| b.is_ascii_alphanumeric()) {
            return Err("id: it must be from 1 to 64 letters and digits.".into());
        }
        if ![Some(saved), deleted, copied]
            .iter()
            .flatten()
            .all(|time| (-MAX_TIME..=MAX_TIME).contains(time))
        {
            return Err("saved, deleted or copied: that is not a time.".into());
        }
        let content = Content::from_value(&content)?;
        Ok(Self {
            record: Record { id, content, history: read_history(&history), deleted },
            saved,
            copied,
        })
    }
}

/// History is expendable, so it never stands in the way of a sheet.
fn read_history(value: &Value) -> History {
    let (mut history, mut lines) = (History::default(), Vec::new());
    if !value.is_null() {
        match read(value) {
            Ok(read) if depth(value) <= MAX_HISTORY_DEPTH => history = read,
            _ => lines.push(Line::plain(0, "Earlier history could not be read".into())),
        }
    }
    history.write(lines);
    history
}

/// How many lists and objects deep the deepest part is.
fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}
