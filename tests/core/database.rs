//! A database in memory, and the app's part in keeping it level with a tab.

use std::collections::BTreeMap;

use mettle::history::Archive;
use mettle::id::DocumentId;
use mettle::save::format::{Document, read_page};
use mettle::save::library::{Commit, Conflict, Index, MemoryStore};

use crate::support::Tab;

#[derive(Clone, Default)]
pub struct Database {
    pub index: Index,
    pub documents: BTreeMap<DocumentId, String>,
    pub pages: BTreeMap<(DocumentId, usize), String>,
}

impl Database {
    /// One transaction.
    pub fn commit(&mut self, commit: &Commit) -> Result<(), Conflict> {
        let mut next = self.clone();
        for update in &commit.updates {
            let entry = self.index.get(&update.id).cloned().unwrap_or_default();
            if let Some((source, pages)) = update.pages_to_copy(&entry) {
                let copy = |page| {
                    Some((
                        (update.id.clone(), page),
                        self.pages.get(&(source.clone(), page))?.clone(),
                    ))
                };
                next.pages.extend((0..pages).filter_map(copy));
            }
        }
        for update in &commit.updates {
            let id = &update.id;
            if update.apply_to(next.index.entry(id.clone()).or_default())? {
                next.documents.remove(id);
                next.pages.retain(|(owner, _), _| owner != id);
            }
            if let Some(write) = &update.write {
                next.documents.insert(id.clone(), write.text.to_string());
                next.pages
                    .extend(write.pages.iter().map(|(n, text)| ((id.clone(), *n), text.clone())));
            }
        }
        *self = next;
        Ok(())
    }

    fn recover(&self, tab: &mut Tab) {
        let wanted = tab.library.compare(&self.index);
        let texts: Vec<_> =
            wanted.into_iter().map(|id| (id.clone(), self.documents[&id].clone())).collect();
        tab.library.recover(&texts);
    }

    /// Commits all that the tab has changed.
    #[track_caller]
    pub fn normalize(&mut self, tab: &mut Tab) {
        for _ in 0..3 {
            let Some(commit) = tab.library.next_commit() else { return };
            match self.commit(&commit) {
                Ok(()) => tab.library.committed(&commit),
                Err(Conflict) => self.recover(tab),
            }
        }
        panic!("the tab and the database never agree");
    }

    /// What a tab does as its connection opens.
    pub fn connect(&mut self, tab: &mut Tab) {
        self.recover(tab);
        self.normalize(tab);
    }

    /// A new tab on both stores.
    pub fn open(&mut self, store: &MemoryStore) -> Tab {
        let mut tab = Tab::on(store);
        self.connect(&mut tab);
        tab
    }

    pub fn archive(&self, document: &Document) -> Archive {
        let pages = document.record.history.archived;
        let texts =
            (0..pages).filter_map(|page| self.pages.get(&(document.record.id.clone(), page)));
        Archive { pages, lines: texts.flat_map(|text| read_page(text)).collect() }
    }

    /// A document with all of its log.
    pub fn whole(&self, tab: &Tab, id: &DocumentId) -> Document {
        tab.doc(id).with_archive(&self.archive(tab.doc(id)))
    }
}
