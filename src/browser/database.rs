//! `IndexedDB`, which has every document and the whole of every log. `public/rescue.js` reads it too.

use std::ops::Range;

use futures::channel::oneshot;
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{
    Transaction, TransactionDurability, TransactionMode, TransactionOptions,
};
use indexed_db_futures::{database, error};
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use crate::history::Archive;
use crate::id::DocumentId;
use crate::save::format::read_page;
use crate::save::library::{Commit, Conflict, Index, IndexEntry, Update};

const NAME: &str = "mettle";
const INDEX: &str = "index";
const DOCUMENTS: &str = "documents";
const LOG: &str = "log";
const SETTINGS: &str = "settings";

/// The database is blocked, full or closed. Whichever it is, the cure is to open it again.
#[derive(Debug, Clone, Copy)]
pub struct Unavailable;

impl From<error::Error> for Unavailable {
    fn from(_: error::Error) -> Self {
        Self
    }
}

/// Keys are sorted as text, so a page's number is padded.
fn page_key(id: &DocumentId, page: usize) -> String {
    format!("{id}/{page:07}")
}

/// One connection. Its clones share it.
#[derive(Clone)]
pub struct Database(database::Database);

impl Database {
    /// `closed` runs if the browser or another tab ends the connection.
    pub async fn open(closed: impl FnOnce() + 'static) -> Result<Self, Unavailable> {
        // In a task of its own: a request that was given up must still make the stores, if it wakes.
        let (send, opened) = oneshot::channel();
        spawn_local(async move {
            let Ok(connection) = connect().await else { return };
            let changes = connection.version_changes();
            if let (Ok(mut changes), Ok(())) = (changes, send.send(Self(connection.clone()))) {
                changes.recv().await;
                closed();
            }
            // An open connection would hold up a newer Mettle's upgrade.
            connection.close();
        });
        opened.await.or(Err(Unavailable))
    }

    pub fn close(self) {
        self.0.close();
    }

    /// A transaction that is not over until it is on the disk.
    fn writing(&self, stores: &[&str]) -> Result<Transaction<'_>, Unavailable> {
        let mut options = TransactionOptions::new();
        options.set_durability(TransactionDurability::Strict);
        let transaction = self.0.transaction(stores).with_mode(TransactionMode::Readwrite);
        Ok(transaction.with_options(options).build()?)
    }

    pub async fn index(&self) -> Result<Index, Unavailable> {
        let transaction = self.0.transaction(INDEX).build()?;
        let index = transaction.object_store(INDEX)?;
        let ids = index.get_all_keys::<String>().primitive()?.await?;
        let entries = index.get_all::<String>().primitive()?.await?;
        let read = |(id, entry): (Result<String, _>, Result<String, _>)| {
            Some((id.ok()?.as_str().into(), IndexEntry::from_text(&entry.ok()?)))
        };
        Ok(ids.zip(entries).filter_map(read).collect())
    }

    /// The texts of these documents, all as they stood at one moment.
    pub async fn documents(
        &self,
        ids: Vec<DocumentId>,
    ) -> Result<Vec<(DocumentId, String)>, Unavailable> {
        let transaction = self.0.transaction(DOCUMENTS).build()?;
        let documents = transaction.object_store(DOCUMENTS)?;
        let mut texts = Vec::new();
        for id in ids {
            let text: Option<String> = documents.get(id.to_string()).primitive()?.await?;
            texts.extend(text.map(|text| (id, text)));
        }
        Ok(texts)
    }

    /// The lines of these pages of a log, as far as they are here.
    pub async fn archive(
        &self,
        id: &DocumentId,
        pages: Range<usize>,
    ) -> Result<Archive, Unavailable> {
        let transaction = self.0.transaction(LOG).build()?;
        let log = transaction.object_store(LOG)?;
        let keys = page_key(id, pages.start)..page_key(id, pages.end);
        let texts = log.get_all::<String>().with_query::<String, _>(keys).primitive()?.await?;
        let lines = texts.flatten().flat_map(|text| read_page(&text)).collect();
        Ok(Archive { pages: pages.len(), lines })
    }

    /// Writes all of a commit, or none of it.
    pub async fn commit(&self, commit: &Commit) -> Result<Result<(), Conflict>, Unavailable> {
        let transaction = self.writing(&[INDEX, DOCUMENTS, LOG])?;
        let entries = entries_for(&transaction, commit).await?;
        for (update, entry) in commit.updates.iter().zip(&entries) {
            if let Some((source, pages)) = update.pages_to_copy(entry) {
                copy_pages(&transaction, source, &update.id, pages).await?;
            }
        }
        for (update, entry) in commit.updates.iter().zip(entries) {
            if let Err(conflict) = write(&transaction, update, entry)? {
                transaction.abort().await.ok();
                return Ok(Err(conflict));
            }
        }
        Ok(Ok(transaction.commit().await?))
    }

    /// Deletes what a commit erases, and writes nothing, so that even a full database takes it.
    pub async fn delete_erased(&self, commit: &Commit) -> Result<(), Unavailable> {
        let transaction = self.writing(&[INDEX, DOCUMENTS, LOG])?;
        for (update, entry) in commit.updates.iter().zip(entries_for(&transaction, commit).await?) {
            if update.erases(&entry) {
                delete(&transaction, &update.id)?;
            }
        }
        Ok(transaction.commit().await?)
    }

    /// Something that localStorage cannot hold, since it is not text.
    pub async fn setting(&self, key: &str) -> Result<Option<JsValue>, Unavailable> {
        let transaction = self.0.transaction(SETTINGS).build()?;
        Ok(transaction.object_store(SETTINGS)?.get(key.to_owned()).primitive()?.await?)
    }

    pub async fn keep_setting(&self, key: &str, value: JsValue) -> Result<(), Unavailable> {
        let transaction = self.writing(&[SETTINGS])?;
        transaction
            .object_store(SETTINGS)?
            .put(value)
            .with_key(key.to_owned())
            .primitive()?
            .await?;
        Ok(transaction.commit().await?)
    }
}

async fn connect() -> Result<database::Database, error::OpenDbError> {
    let request = database::Database::open(NAME).with_version(1_u8);
    let make_stores = |_, new: database::Database| {
        for store in [INDEX, DOCUMENTS, LOG, SETTINGS] {
            new.create_object_store(store).build()?;
        }
        Ok(())
    };
    request.with_on_upgrade_needed(make_stores).await
}

/// What the index has for each update. All are asked for at once, so a step waits for one answer.
async fn entries_for(
    transaction: &Transaction<'_>,
    commit: &Commit,
) -> Result<Vec<IndexEntry>, Unavailable> {
    let index = transaction.object_store(INDEX)?;
    let request = |update: &Update| index.get::<String, _, _>(update.id.to_string()).primitive();
    let requests: Vec<_> = commit.updates.iter().map(request).collect::<Result<_, _>>()?;
    let mut entries = Vec::new();
    for stored in requests {
        entries.push(stored.await?.as_deref().map(IndexEntry::from_text).unwrap_or_default());
    }
    Ok(entries)
}

async fn copy_pages(
    transaction: &Transaction<'_>,
    from: &DocumentId,
    to: &DocumentId,
    pages: usize,
) -> Result<(), Unavailable> {
    let log = transaction.object_store(LOG)?;
    for page in 0..pages {
        let text: Option<String> = log.get(page_key(from, page)).primitive()?.await?;
        if let Some(text) = text {
            log.put(text).with_key(page_key(to, page)).primitive().map(drop)?;
        }
    }
    Ok(())
}

/// Asks for all that is kept under an id to be deleted.
fn delete(transaction: &Transaction, id: &DocumentId) -> Result<(), Unavailable> {
    // A colon sorts after every digit.
    let pages = page_key(id, 0)..format!("{id}/:");
    transaction.object_store(LOG)?.delete::<String, _>(pages).primitive().map(drop)?;
    for store in [DOCUMENTS, INDEX] {
        transaction.object_store(store)?.delete(id.to_string()).primitive().map(drop)?;
    }
    Ok(())
}

/// Makes the requests for one update. None is awaited, since any that fails aborts the transaction.
fn write(
    transaction: &Transaction,
    update: &Update,
    mut entry: IndexEntry,
) -> Result<Result<(), Conflict>, Unavailable> {
    let id = &update.id;
    let put = |store, key: String, text: &str| {
        let store = transaction.object_store(store)?;
        store.put(text).with_key(key).primitive().map(drop)
    };
    let Ok(is_erased) = update.apply_to(&mut entry) else { return Ok(Err(Conflict)) };
    if is_erased {
        delete(transaction, id)?;
    }
    if let Some(write) = &update.write {
        put(DOCUMENTS, id.to_string(), &write.text)?;
        for (page, text) in &write.pages {
            put(LOG, page_key(id, *page), text)?;
        }
    }
    put(INDEX, id.to_string(), &entry.to_text())?;
    Ok(Ok(()))
}
