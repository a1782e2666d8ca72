//! The task that keeps the database in step with the library, and opens it again when it fails.

use std::convert::Infallible;
use std::ops::Range;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Store;
use crate::browser::database::{Database, Unavailable};
use crate::browser::tabs::OtherTabs;
use crate::browser::timer;
use crate::history::Archive;
use crate::id::DocumentId;
use crate::ui::components::LeakFreeSignal;

/// How long the database has to answer. Each failure doubles it, since it may only be slow.
const FIRST_TIMEOUT: Duration = Duration::from_secs(3);
const MAX_TIMEOUT: Duration = Duration::from_mins(2);
/// Another tab can get in first now and then, but not every time.
const MAX_CONFLICTS: u32 = 5;
const POLL_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, PartialEq)]
pub enum DatabaseStatus {
    /// It may yet turn out to have something that the library lacks.
    Opening,
    Ready,
    Unavailable,
}

#[derive(Clone, Copy)]
pub struct DatabaseSync {
    pub status: LeakFreeSignal<DatabaseStatus>,
    connection: StoredValue<Option<Database>, LocalStorage>,
    /// The database may have something that this tab has not seen.
    must_recover: StoredValue<bool>,
    /// The same, until the reading has ended.
    is_behind: StoredValue<bool>,
    /// Notified after each reading and each commit.
    answers: LeakFreeSignal<()>,
    waker: StoredValue<mpsc::Sender<()>>,
}

/// The task's own state.
struct Task {
    database_sync: DatabaseSync,
    store: Store,
    wakes: mpsc::Receiver<()>,
    other_tabs: Option<OtherTabs>,
    failures: u32,
}

impl DatabaseSync {
    /// The handle, and what starts its task once there is a store.
    pub(super) fn new() -> (Self, impl FnOnce(Store)) {
        let (sender, wakes) = mpsc::channel(0);
        let database_sync = Self {
            status: LeakFreeSignal::new(DatabaseStatus::Opening),
            connection: StoredValue::new_local(None),
            must_recover: StoredValue::new(true),
            is_behind: StoredValue::new(true),
            answers: LeakFreeSignal::new(()),
            waker: StoredValue::new(sender),
        };
        let start = move |store| {
            let other_tabs = OtherTabs::listen(move || database_sync.reload());
            spawn_local(Task { database_sync, store, wakes, other_tabs, failures: 0 }.run());
        };
        (database_sync, start)
    }

    /// Wakes the task, to commit whatever has changed.
    pub(super) fn wake(self) {
        // If the channel is full, the task will wake anyway.
        self.waker.write_value().try_send(()).ok();
    }

    /// Asks the task to read the database again, and to reopen it if need be.
    pub fn reload(self) {
        self.must_recover.set_value(true);
        self.is_behind.set_value(true);
        self.wake();
    }

    /// Whether the library has all that the database can give it, since the last [`Self::reload`].
    pub(super) fn has_been_read(self) -> bool {
        !self.is_behind.get_value() || self.status.get_untracked() == DatabaseStatus::Unavailable
    }

    /// Follows each reading, each commit and each failure.
    pub(super) fn track(self) {
        self.answers.track();
        self.status.track();
    }

    pub fn is_unavailable(self) -> bool {
        self.status.get() == DatabaseStatus::Unavailable
    }

    /// Waits until the library has all that the database can give it.
    pub async fn opened(self) {
        while self.status.get_untracked() == DatabaseStatus::Opening {
            timer::sleep(POLL_INTERVAL).await;
        }
    }

    pub async fn database(self) -> Result<Database, Unavailable> {
        self.opened().await;
        self.connection.get_value().ok_or(Unavailable)
    }

    /// These pages of a document's log.
    pub async fn archive(
        self,
        id: &DocumentId,
        pages: Range<usize>,
    ) -> Result<Archive, Unavailable> {
        if pages.is_empty() {
            return Ok(Archive::default());
        }
        let database = self.database().await?;
        answer_within(FIRST_TIMEOUT * 5, database.archive(id, pages)).await
    }

    fn set_status(self, status: DatabaseStatus) {
        if self.status.get_untracked() != status {
            self.status.set(status);
        }
    }
}

async fn answer_within<T>(
    time: Duration,
    request: impl Future<Output = Result<T, Unavailable>>,
) -> Result<T, Unavailable> {
    timer::with_timeout(time, request).await.unwrap_or(Err(Unavailable))
}

impl Task {
    fn timeout(&self) -> Duration {
        FIRST_TIMEOUT.saturating_mul(2_u32.saturating_pow(self.failures)).min(MAX_TIMEOUT)
    }

    async fn run(mut self) {
        loop {
            let Err(Unavailable) = self.serve().await;
            self.database_sync.set_status(DatabaseStatus::Unavailable);
            // A connection that was only lost opens again at once. Otherwise the next step tries.
            if self.failures > 0 {
                timer::with_timeout(self.timeout(), self.wakes.next()).await;
            }
            self.failures = self.failures.saturating_add(1);
        }
    }

    /// Opens the database, and commits to it until it fails.
    async fn serve(&mut self) -> Result<Infallible, Unavailable> {
        let database_sync = self.database_sync;
        let database =
            answer_within(self.timeout(), Database::open(move || database_sync.reload())).await?;
        // The last one was kept until now, since a database that is full can still be read.
        if let Some(last) = database_sync.connection.write_value().replace(database.clone()) {
            last.close();
        }
        // It may have been wiped since this tab last saw it.
        database_sync.must_recover.set_value(true);
        let mut conflicts = 0;
        while conflicts < MAX_CONFLICTS {
            if std::mem::take(&mut *database_sync.must_recover.write_value()) {
                self.recover(&database).await?;
                database_sync.is_behind.set_value(database_sync.must_recover.get_value());
                database_sync.answers.notify();
            }
            let next = self.store.library.read_untracked().next_commit();
            let Some(commit) = next else {
                database_sync.set_status(DatabaseStatus::Ready);
                self.failures = 0;
                self.wakes.next().await;
                continue;
            };
            let written = answer_within(self.timeout(), database.commit(&commit)).await;
            if written.is_err() && commit.has_erasures() {
                answer_within(self.timeout(), database.delete_erased(&commit)).await?;
            }
            if written?.is_ok() {
                conflicts = 0;
                self.store.committed(&commit);
                database_sync.answers.notify();
                self.other_tabs
                    .iter()
                    .filter(|_| commit.is_only_in_database)
                    .for_each(OtherTabs::tell);
            } else {
                conflicts += 1;
                database_sync.must_recover.set_value(true);
            }
        }
        Err(Unavailable)
    }

    async fn recover(&self, database: &Database) -> Result<(), Unavailable> {
        let index = answer_within(self.timeout(), database.index()).await?;
        let wanted = self.store.library.write_untracked().compare(&index);
        let texts = answer_within(self.timeout(), database.documents(wanted)).await;
        self.store.library.write_untracked().recover(texts.as_deref().unwrap_or_default());
        self.store.notify();
        texts.map(drop)
    }
}
