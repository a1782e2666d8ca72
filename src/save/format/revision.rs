//! Which of two stored copies of a document is the newer.
//!
//! A count alone cannot tell a newer copy from one that was played apart, as it is when one store
//! is out of reach for a time. So a revision is a version vector, in which each open tab is a writer.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::id::DocumentId;

/// Every page load is a new writer, so a revision keeps only the latest.
const MAX_WRITERS: usize = 8;

/// Where a stored copy stands among the others. One from before format 3 has the default.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    /// Made as the document comes to this browser. It tells one that was erased from a later import.
    pub(crate) origin: String,
    /// For each writer, how many writes the document had had after that writer's last.
    writers: BTreeMap<String, u64>,
    /// The documents that share a step with it which the database may lack, each with its count then.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) shared_with: BTreeMap<DocumentId, u64>,
    /// For a version that was set aside, the document whose archived pages it starts with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) split_from: Option<DocumentId>,
}

impl Revision {
    pub(crate) fn new(origin: String) -> Self {
        Self { origin, ..Self::default() }
    }

    /// The revision in a stored text, without reading the rest.
    pub(crate) fn in_text(text: &str) -> Self {
        #[derive(Deserialize)]
        struct Stored {
            revision: Revision,
        }
        serde_json::from_str(text).map(|Stored { revision }| revision).unwrap_or_default()
    }

    /// How many writes the document has had.
    pub(crate) fn count(&self) -> u64 {
        self.writers.values().copied().max().unwrap_or(0)
    }

    /// Whether the document is as it was before format 3. A tab of that time changes it uncounted.
    pub(crate) fn is_uncounted(&self) -> bool {
        self.writers.is_empty()
    }

    /// The last write, as letters and digits that no other write has.
    pub(crate) fn name(&self) -> String {
        let last = self.writers.iter().max_by_key(|(_, count)| **count);
        last.map_or_else(|| "0".into(), |(writer, count)| format!("{count}w{writer}"))
    }

    /// Counts one more write.
    pub(crate) fn advance(&mut self, writer: &str) {
        self.writers.insert(writer.into(), self.count().saturating_add(1));
        self.drop_oldest_writers();
    }

    /// Counts the writes of another copy as seen.
    pub(crate) fn absorb(&mut self, other: &Self) {
        for (writer, &count) in &other.writers {
            let seen = self.writers.entry(writer.clone()).or_default();
            *seen = count.max(*seen);
        }
        self.drop_oldest_writers();
    }

    fn oldest_writer(&self) -> Option<(&String, &u64)> {
        self.writers.iter().min_by_key(|(_, count)| **count)
    }

    fn drop_oldest_writers(&mut self) {
        while self.writers.len() > MAX_WRITERS
            && let Some(oldest) = self.oldest_writer().map(|(writer, _)| writer.clone())
        {
            self.writers.remove(&oldest);
        }
    }

    /// Whether this copy has every write that the other has.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        // A writer that is no longer listed wrote before all that are.
        let oldest = self.oldest_writer().filter(|_| self.writers.len() >= MAX_WRITERS);
        let seen = |writer| self.writers.get(writer).or(oldest.map(|(_, count)| count));
        self.origin == other.origin
            && other.writers.iter().all(|(writer, count)| seen(writer) >= Some(count))
    }

    /// Whether the two copies have the same writes.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.includes(other) && other.includes(self)
    }
}
