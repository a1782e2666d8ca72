//! Exports and backups, and what is known about the safety of the player's characters.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Messages, Store};
use crate::browser::share_sheet::{self, ShareResult};
use crate::browser::storage::{self, Persistence};
use crate::browser::{clock, device, files};
use crate::id::DocumentId;
use crate::save::SaveRefusal;
use crate::save::format::{Document, backup, backup_is_due, export, export_to_share, file_stem};
use crate::ui::components::LeakFreeSignal;

const LAST_BACKUP: &str = "mettle:backup";

const UNAVAILABLE: &str = "This browser's database is not answering, so the file lacks the older lines of the log, and anything else that only it holds.";
pub const LINES_CLEARED: &str = "This browser has cleared some older lines of the log. Import an earlier backup to bring them back.";

/// How a file leaves the app. Either way, a page is never sure whether it was saved.
#[derive(Clone, Copy, PartialEq)]
pub enum ExportMethod {
    Download,
    ShareSheet,
}

impl ExportMethod {
    /// In an app on an iPhone's home screen, a download can do nothing at all.
    pub fn usual() -> Self {
        if device::is_ios() && share_sheet::takes_files() {
            Self::ShareSheet
        } else {
            Self::Download
        }
    }

    /// Whether the share sheet takes files, and is not the usual way already.
    pub fn can_share_instead() -> bool {
        Self::usual() == Self::Download && share_sheet::takes_files()
    }
}

/// Who an export is for.
#[derive(Clone, Copy)]
pub enum Audience {
    /// It holds everything.
    Myself,
    /// It holds no journal, notes or log.
    Others,
}

/// Documents with all of their logs.
pub(super) struct FullDocuments {
    pub documents: Vec<Document>,
    /// False if the database has, or may have, something that it could not give.
    pub is_complete: bool,
    /// Some log's older lines are no longer in the database.
    has_gaps: bool,
}

impl FullDocuments {
    /// What the player should know that its file lacks.
    fn warning(&self) -> Option<&'static str> {
        (!self.is_complete).then_some(UNAVAILABLE).or(self.has_gaps.then_some(LINES_CLEARED))
    }
}

#[derive(Clone, Copy)]
pub struct Backups {
    last: LeakFreeSignal<Option<i64>>,
    /// When a backup was handed over, until the player says whether it arrived.
    pub unconfirmed: LeakFreeSignal<Option<i64>>,
    /// The browser has not promised to keep our storage.
    pub evictable: LeakFreeSignal<bool>,
    /// A battle has just ended, which is a good time to offer one.
    pub battle_ended: LeakFreeSignal<bool>,
    store: Store,
    messages: Messages,
}

impl Backups {
    pub fn new(store: Store, messages: Messages) -> Self {
        let backups = Self {
            last: LeakFreeSignal::new(storage::setting(LAST_BACKUP)),
            unconfirmed: LeakFreeSignal::new(None),
            evictable: LeakFreeSignal::new(false),
            battle_ended: LeakFreeSignal::new(false),
            store,
            messages,
        };
        backups.check_persistence(Persistence::Check);
        backups
    }

    pub fn check_persistence(self, how: Persistence) {
        spawn_local(async move { self.evictable.set(!storage::is_persistent(how).await) });
    }

    pub fn is_due(self) -> bool {
        backup_is_due(self.last.get(), clock::now())
    }

    pub fn last_in_words(self) -> String {
        self.last.get().map_or("No backup yet.".into(), |last| {
            format!("Last backup: {}.", clock::moment(last))
        })
    }

    async fn with_whole_logs(self, documents: Vec<Rc<Document>>) -> FullDocuments {
        let mut full = FullDocuments { documents: Vec::new(), is_complete: true, has_gaps: false };
        for document in documents {
            let (id, pages) = (&document.record.id, document.record.history.archived);
            // A database that hangs is waited for once, and not for each document.
            let wanted = if full.is_complete { 0..pages } else { 0..0 };
            let archive = self.store.database_sync.archive(id, wanted).await;
            full.is_complete &= archive.is_ok();
            let archive = archive.unwrap_or_default();
            full.has_gaps |= archive.has_gaps();
            full.documents.push(document.with_archive(&archive));
        }
        full
    }

    /// Every document, from both stores.
    pub(super) async fn everything(self) -> FullDocuments {
        let has_database = self.store.database_sync.database().await.is_ok();
        let documents = self.store.library.write_untracked().all_documents();
        let mut full = self.with_whole_logs(documents).await;
        full.is_complete &= has_database || self.store.has_room();
        full
    }

    pub(super) fn backup_text(self, full: &FullDocuments) -> Result<String, SaveRefusal> {
        backup(&full.documents, self.store.library.read_untracked().broken())
    }

    pub fn back_up(self, way: ExportMethod) {
        spawn_local(async move {
            let full = self.everything().await;
            if !self.deliver(way, "backup", self.backup_text(&full)).await {
                return;
            }
            if let Some(warning) = full.warning() {
                self.messages.say(warning);
            }
            if full.is_complete {
                // Windows reports a share as made when its sheet was only cancelled.
                self.unconfirmed.set(Some(clock::now()));
            }
        });
    }

    /// Counts a backup as made, at this time.
    pub fn count(self, at: i64) {
        storage::keep_setting(LAST_BACKUP, at);
        self.last.set(Some(at));
        self.unconfirmed.set(None);
    }

    /// Exports a document, with the party and the foes that it needs.
    pub fn export(self, id: &DocumentId, audience: Audience) {
        let documents = self.store.load_with(|library| library.with_needed(id));
        let Some(first) = documents.first().cloned() else { return };
        spawn_local(async move {
            let text = match audience {
                Audience::Others => {
                    export_to_share(&documents.iter().map(Rc::as_ref).collect::<Vec<_>>())
                }
                Audience::Myself => {
                    let full = self.with_whole_logs(documents).await;
                    if let Some(warning) = full.warning() {
                        self.messages.say(warning);
                    }
                    export(&Vec::from_iter(&full.documents))
                }
            };
            self.deliver(ExportMethod::usual(), first.record.content.name(), text).await;
        });
    }

    pub fn save_file(self, name: String, text: String) {
        spawn_local(async move { _ = self.deliver(ExportMethod::usual(), &name, Ok(text)).await });
    }

    /// Hands a file over, and says whether the browser took it.
    async fn deliver(
        self,
        way: ExportMethod,
        name: &str,
        text: Result<String, SaveRefusal>,
    ) -> bool {
        let Ok(text) = text.inspect_err(|refusal| self.messages.say(refusal)) else { return false };
        let stem = file_stem(name, &clock::iso_day(clock::now()));
        if way == ExportMethod::ShareSheet {
            match share_sheet::share(&stem, &text).await {
                ShareResult::Sent => return true,
                ShareResult::Cancelled => {
                    self.messages.say("Sharing was cancelled, so no file was made.");
                    return false;
                }
                ShareResult::Failed => {}
            }
        }
        let started = files::download(&format!("{stem}.json"), &text);
        started
            .inspect_err(|_| self.messages.say("This browser would not start the download."))
            .is_ok()
    }
}
