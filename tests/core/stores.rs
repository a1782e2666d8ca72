//! All that one browser has stored, as a file of `tests/frozen`.

use std::collections::BTreeMap;

use mettle::id::DocumentId;
use mettle::save::library::{IndexEntry, MemoryStore, TextStore};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::database::Database;
use crate::support::dump;

/// Each text is JSON, and is kept letter for letter.
type Text = Box<RawValue>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stores {
    /// The database's documents are the same texts.
    pub local_storage: BTreeMap<String, Text>,
    pub index: BTreeMap<DocumentId, Text>,
    /// The archived pages of each log, oldest first.
    pub log: BTreeMap<DocumentId, Vec<Text>>,
}

fn text(json: String) -> Text {
    RawValue::from_string(json).unwrap()
}

impl Stores {
    pub fn of(store: &MemoryStore, database: &Database) -> Self {
        let local = dump(store).into_iter().map(|(key, json)| (key, text(json.unwrap())));
        let index = database.index.iter().map(|(id, entry)| (id.clone(), text(entry.to_text())));
        let mut log = BTreeMap::<_, Vec<_>>::new();
        for ((id, _), page) in &database.pages {
            log.entry(id.clone()).or_default().push(text(page.clone()));
        }
        Self { local_storage: local.collect(), index: index.collect(), log }
    }

    pub fn from_file(file: &str) -> Self {
        serde_json::from_str(file).unwrap()
    }

    pub fn to_file(&self) -> String {
        serde_json::to_string_pretty(self).unwrap() + "\n"
    }

    pub fn store(&self) -> MemoryStore {
        let store = MemoryStore::default();
        for (key, json) in &self.local_storage {
            store.write(key, json.get()).unwrap();
        }
        store
    }

    pub fn database(&self) -> Database {
        let mut database = Database::default();
        for (key, json) in &self.local_storage {
            if let Some(id) = key.strip_prefix("mettle:doc:") {
                database.documents.insert(id.into(), json.get().into());
            }
        }
        for (id, entry) in &self.index {
            database.index.insert(id.clone(), IndexEntry::from_text(entry.get()));
        }
        for (id, pages) in &self.log {
            for (number, page) in pages.iter().enumerate() {
                database.pages.insert((id.clone(), number), page.get().into());
            }
        }
        database
    }
}
