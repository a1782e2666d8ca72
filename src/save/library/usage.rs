//! How full the store is, and what takes the space.

use std::cmp::Reverse;
use std::rc::Rc;

use super::store::units;
use super::{Library, key};
use crate::save::format::Document;

/// From this percentage on, the player is warned.
const NEARLY_FULL: usize = 80;

/// How much of storage is taken, in UTF-16 units, as browsers count.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Usage {
    pub used: usize,
    pub capacity: usize,
}

impl Usage {
    /// How full it is, from 0 to 100.
    pub fn percent(self) -> usize {
        (self.used / (self.capacity / 100).max(1)).min(100)
    }

    /// Whether the player should be warned.
    pub fn is_nearly_full(self) -> bool {
        self.percent() >= NEARLY_FULL
    }
}

/// What one character or encounter takes, in UTF-16 units.
#[derive(Debug, Clone, PartialEq)]
pub struct DocumentSize {
    pub document: Rc<Document>,
    pub size: usize,
}

impl Library {
    /// How full storage is. It counts other sites on the same origin too, since they share the room.
    pub fn usage(&self) -> Usage {
        Usage { used: self.store.used(), capacity: self.store.capacity() }
    }

    /// What each stored document takes, largest first.
    pub fn sizes(&self) -> Vec<DocumentSize> {
        let size_of = |document: &Rc<Document>| {
            let id = &document.record.id;
            let size = units(&key(id)) + units(self.texts.get(id)?);
            Some(DocumentSize { document: document.clone(), size })
        };
        let mut sizes: Vec<_> = self.documents().filter_map(size_of).collect();
        sizes.sort_by_key(|size_of| Reverse(size_of.size));
        sizes
    }
}
