//! Automatic backups into a folder that the player has picked: a file for each day of play.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::{Backups, DatabaseStatus, Store};
use crate::browser::database::{Database, Unavailable};
use crate::browser::folder::Folder;
use crate::browser::{clock, page, storage};
use crate::id::DocumentId;
use crate::save::format::file_stem;
use crate::ui::components::LeakFreeSignal;

/// In localStorage, so that a database that has lost the folder is noticed.
const IS_ON: &str = "mettle:folder";
const FOLDER: &str = "folder";
const LAST_FILE: &str = "last-file";
/// A backup waits for a pause in play this long, or for the page to be hidden.
const PAUSE: Duration = Duration::from_secs(10);

const NO_DATABASE: &str = "This browser's database is not answering.";
const FORGOTTEN: &str = "This browser has forgotten the folder. Resume to choose it again.";

#[derive(Clone, PartialEq)]
pub enum FolderStatus {
    Off,
    /// It holds the folder's name.
    On(String),
    /// It holds the reason.
    Paused(String),
}

/// The file that was written last. Only that one is ever written again.
#[derive(Default, Serialize, Deserialize)]
struct LastFile {
    name: String,
    /// Each document in it, with when that was last played.
    holds: Vec<(DocumentId, i64)>,
}

#[derive(Clone, Copy)]
pub struct FolderBackups {
    pub status: LeakFreeSignal<FolderStatus>,
    folder: StoredValue<Option<Folder>, LocalStorage>,
    /// The timer of the backup that is waiting, if one is.
    waiting: StoredValue<Option<TimeoutHandle>>,
    is_writing: StoredValue<bool>,
    store: Store,
    backups: Backups,
}

impl FolderBackups {
    /// Finds the folder of an earlier visit, and backs up after each change from now on.
    pub fn start(store: Store, backups: Backups) -> Self {
        let this = Self {
            status: LeakFreeSignal::new(FolderStatus::Off),
            folder: StoredValue::new_local(None),
            waiting: StoredValue::new(None),
            is_writing: StoredValue::new(false),
            store,
            backups,
        };
        Effect::new(move || {
            if store.database_sync.status.get() != DatabaseStatus::Opening {
                spawn_local(this.restore());
            }
        });
        Effect::new(move || {
            store.library.track();
            this.back_up_soon();
        });
        page::on_hidden(move || {
            if this.stop_waiting() {
                spawn_local(this.back_up());
            }
        });
        this
    }

    /// Carries on from an earlier visit, or from a time without the database.
    async fn restore(self) {
        if let Some(folder) = self.find_folder().await {
            self.show(&folder, check_allowed(&folder).await);
            self.back_up_soon();
        }
    }

    /// Asks afresh, since another tab may have changed the folder or stopped the backups.
    async fn find_folder(self) -> Option<Folder> {
        let kept = self.kept_folder().await;
        let is_on = storage::setting(IS_ON).map(|setting| setting == 1);
        let why = if kept.is_ok() { FORGOTTEN } else { NO_DATABASE };
        let folder = kept.unwrap_or(self.folder.get_value()).filter(|_| is_on != Some(false));
        if folder.is_none() {
            let is_paused = is_on == Some(true);
            self.status.set(if is_paused {
                FolderStatus::Paused(why.into())
            } else {
                FolderStatus::Off
            });
        }
        self.folder.set_value(folder.clone());
        folder
    }

    async fn kept_folder(self) -> Result<Option<Folder>, Unavailable> {
        let database = self.store.database_sync.database().await?;
        if let Some(handle) = database.setting(FOLDER).await? {
            return Ok(Folder::from_handle(handle));
        }
        // One that is in use outlasts a wipe of the database.
        let in_use = self.folder.get_value();
        if let Some(folder) = &in_use {
            database.keep_setting(FOLDER, folder.handle()).await?;
        }
        Ok(in_use)
    }

    /// Shows how the backups stand, unless they have been stopped meanwhile.
    fn show(self, folder: &Folder, outcome: Result<(), String>) {
        if self.folder.read_value().is_some() {
            let status =
                outcome.map_or_else(FolderStatus::Paused, |()| FolderStatus::On(folder.name()));
            self.status.set(status);
        }
    }

    pub fn pick(self) {
        spawn_local(async move {
            let Some(folder) = Folder::pick().await else { return };
            self.remember(folder.handle()).await;
            storage::keep_setting(IS_ON, 1);
            self.folder.set_value(Some(folder));
            self.back_up().await;
        });
    }

    pub fn resume(self) {
        self.store.database_sync.reload();
        match self.folder.get_value() {
            Some(folder) => spawn_local(async move {
                folder.ask_again().await;
                self.back_up().await;
            }),
            None if self.store.database_sync.is_unavailable() => {}
            None => self.pick(),
        }
    }

    /// The files stay where they are.
    pub fn stop(self) {
        storage::keep_setting(IS_ON, 0);
        self.folder.set_value(None);
        self.status.set(FolderStatus::Off);
        spawn_local(self.remember(JsValue::FALSE));
    }

    /// With no database, the next backup says that it is paused.
    async fn remember(self, handle: JsValue) {
        if let Ok(database) = self.store.database_sync.database().await {
            database.keep_setting(FOLDER, handle).await.ok();
            database.keep_setting(LAST_FILE, JsValue::NULL).await.ok();
        }
    }

    /// Says whether a backup was waiting.
    fn stop_waiting(self) -> bool {
        self.waiting.write_value().take().inspect(TimeoutHandle::clear).is_some()
    }

    fn back_up_soon(self) {
        if self.folder.read_value().is_some() {
            self.stop_waiting();
            let timer = set_timeout_with_handle(move || spawn_local(self.back_up()), PAUSE);
            self.waiting.set_value(timer.ok());
        }
    }

    async fn back_up(self) {
        self.stop_waiting();
        let Some(folder) = self.find_folder().await else { return };
        if std::mem::replace(&mut *self.is_writing.write_value(), true) {
            return self.back_up_soon();
        }
        let written = self.write_into(&folder).await;
        self.is_writing.set_value(false);
        self.show(&folder, written);
    }

    /// The error is the reason, for the player.
    async fn write_into(self, folder: &Folder) -> Result<(), String> {
        check_allowed(folder).await?;
        let database = self.store.database_sync.database().await.or(Err(NO_DATABASE))?;
        let whole = self.backups.everything().await;
        if !whole.is_complete {
            return Err(NO_DATABASE.into());
        }
        if whole.documents.is_empty() {
            return Ok(());
        }
        let text = self.backups.backup_text(&whole).map_err(|refusal| refusal.to_string())?;
        let holds: Vec<_> =
            whole.documents.iter().map(|one| (one.record.id.clone(), one.played_at)).collect();
        let name = file_name(folder, &last_file(&database).await, &holds).await;
        if folder.write(&name, &text).await.is_err() {
            return Err(format!(
                "{} cannot be written to. It may be gone, or full.",
                folder.name()
            ));
        }
        self.backups.count(clock::now());
        let last = serde_json::to_string(&LastFile { name, holds }).unwrap_or_default();
        database.keep_setting(LAST_FILE, last.into()).await.or(Err(NO_DATABASE.into()))
    }
}

async fn check_allowed(folder: &Folder) -> Result<(), String> {
    let is_allowed = folder.is_allowed().await;
    is_allowed.then_some(()).ok_or_else(|| {
        format!("The browser needs your permission again to write to {}.", folder.name())
    })
}

async fn last_file(database: &Database) -> LastFile {
    let text = database.setting(LAST_FILE).await.ok().flatten().and_then(|text| text.as_string());
    text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

/// Today's file, if the new backup `holds` all that it does. Otherwise a name that no file has.
async fn file_name(folder: &Folder, last: &LastFile, holds: &[(DocumentId, i64)]) -> String {
    let stem = file_stem("backup", &clock::iso_day(clock::now()));
    let is_still_held = |(id, saved): &(DocumentId, i64)| {
        holds.iter().any(|(other, since)| other == id && since >= saved)
    };
    if last.name.starts_with(&stem) && last.holds.iter().all(is_still_held) {
        return last.name.clone();
    }
    let (mut name, mut number) = (format!("{stem}.json"), 1);
    while folder.has(&name).await {
        number += 1;
        name = format!("{stem}-{number}.json");
    }
    name
}
