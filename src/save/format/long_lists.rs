//! Writing a character again, without writing anew the items and entries that have not changed.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::games::Character;
use crate::rules::sheet::{Item, JournalEntry};

/// The items and the journal that were last written, each entry with its text.
#[derive(Default)]
pub(crate) struct LongLists {
    items: Vec<(Item, Box<RawValue>)>,
    journal: Vec<(JournalEntry, Box<RawValue>)>,
}

/// JSON that is put together from borrowed parts.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Json<'a> {
    Value(&'a Value),
    Object(BTreeMap<&'a str, Json<'a>>),
    Texts(Vec<&'a RawValue>),
}

impl LongLists {
    /// The JSON of a content that is this character. It is written as the content itself would be.
    pub(super) fn content_json<'a>(&'a mut self, character: &'a Character) -> Json<'a> {
        let (json, lists) = (character.short_json(), character.profile());
        let mut profile = fields(&json["profile"]);
        profile.insert("items", texts(&mut self.items, &lists.items));
        profile.insert("journal", texts(&mut self.journal, &lists.journal));
        let mut sheet = fields(json);
        sheet.insert("profile", Json::Object(profile));
        let under = |key, json| Json::Object(BTreeMap::from([(key, json)]));
        under("Character", under(character.json_key(), Json::Object(sheet)))
    }
}

fn fields(object: &Value) -> BTreeMap<&str, Json<'_>> {
    let fields = object.as_object().into_iter().flatten();
    fields.map(|(key, value)| (key.as_str(), Json::Value(value))).collect()
}

/// Brings what was `written` up to date with the list, and gives its texts.
fn texts<'a, T: Clone + PartialEq + Serialize>(
    written: &'a mut Vec<(T, Box<RawValue>)>,
    list: &[T],
) -> Json<'a> {
    let write = |entry: &T| {
        // By way of a `Value`, which sorts the keys as in the rest of a sheet. Neither can fail.
        let text = serde_json::to_value(entry).and_then(|json| to_raw_value(&json));
        (entry.clone(), text.unwrap_or_default())
    };
    written.truncate(list.len());
    for (index, entry) in list.iter().enumerate() {
        match written.get_mut(index) {
            Some((old, _)) if old == entry => {}
            Some(old) => *old = write(entry),
            None => written.push(write(entry)),
        }
    }
    Json::Texts(written.iter().map(|(_, text)| &**text).collect())
}
