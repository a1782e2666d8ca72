//! Where texts are kept.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Why something that is open is not in storage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("This browser's storage is full.")]
    Full,
    #[error("This browser refuses to store it.")]
    Blocked,
    #[error("A text that cannot be read is stored in its place.")]
    Unreadable,
}

/// Texts under keys, as the browser keeps them.
pub trait TextStore {
    /// Every key, ours or not.
    fn keys(&self) -> Vec<String>;
    /// The text under a key, if there is one.
    fn read(&self, key: &str) -> Option<String>;
    /// Whether this is the text under a key. It is asked before every step, of all who take part.
    fn holds(&self, key: &str, text: &Rc<str>) -> bool {
        self.read(key).as_deref() == Some(text)
    }
    /// Keeps a text under a key. A write that fails leaves the old text as it was.
    fn write(&self, key: &str, text: &str) -> Result<(), StoreError>;
    /// The same, for a text that [`Self::holds`] will be asked about.
    fn write_shared(&self, key: &str, text: &Rc<str>) -> Result<(), StoreError> {
        self.write(key, text)
    }
    /// Takes away a key and its text.
    fn remove(&self, key: &str);
    /// The size of every key and text, ours or not, in UTF-16 units.
    fn used(&self) -> usize;
    /// About how many units it holds.
    fn capacity(&self) -> usize;
}

/// Serves the tests. Clones share their texts, as tabs do.
#[derive(Debug, Clone, Default)]
pub struct MemoryStore {
    texts: Rc<RefCell<Vec<(String, String)>>>,
    /// In UTF-16 units, as browsers count.
    pub quota: Rc<Cell<Option<usize>>>,
}

/// Stands in for a store that the browser forbids.
#[derive(Debug, Clone, Copy)]
pub struct BlockedStore;

impl TextStore for BlockedStore {
    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn read(&self, _: &str) -> Option<String> {
        None
    }

    fn write(&self, _: &str, _: &str) -> Result<(), StoreError> {
        Err(StoreError::Blocked)
    }

    fn remove(&self, _: &str) {}

    fn used(&self) -> usize {
        0
    }

    fn capacity(&self) -> usize {
        0
    }
}

/// The size of a text, as browsers count it.
pub(super) fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

impl TextStore for MemoryStore {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().iter().map(|(key, _)| key.clone()).collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.texts.borrow().iter().find(|(k, _)| k == key).map(|(_, text)| text.clone())
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StoreError> {
        let size = |text: &str| units(key) + units(text);
        let freed = || self.read(key).map_or(0, |old| size(&old));
        if self.quota.get().is_some_and(|quota| self.used() - freed() + size(text) > quota) {
            return Err(StoreError::Full);
        }
        self.remove(key);
        self.texts.borrow_mut().push((key.into(), text.into()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().retain(|(k, _)| k != key);
    }

    fn used(&self) -> usize {
        self.texts.borrow().iter().map(|(key, text)| units(key) + units(text)).sum()
    }

    fn capacity(&self) -> usize {
        self.quota.get().unwrap_or(usize::MAX)
    }
}
