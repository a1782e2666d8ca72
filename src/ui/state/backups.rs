//! Exports and backups, and what is known about the safety of the player's characters.

use leptos::prelude::*;
use leptos::task::spawn_local;
use mettle::play::DocumentId;
use mettle::rules::join;
use mettle::save::{Document, Library, Refusal, backup_is_due, export};

use super::{Messages, Store};
use crate::browser::share_sheet::{self, Shared};
use crate::browser::storage::{self, Persistence};
use crate::browser::{clock, device, files};
use crate::ui::components::SharedSignal;

const LAST_BACKUP: &str = "mettle:backup";

/// How a file leaves the app.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    /// A page is never told whether a download was saved.
    Download,
    ShareSheet,
}

impl Way {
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

#[derive(Clone, Copy)]
pub struct Backups {
    last: SharedSignal<Option<i64>>,
    /// When a backup's download was started, until the player says whether it arrived.
    pub unconfirmed: SharedSignal<Option<i64>>,
    /// The browser has not promised to keep our storage.
    pub evictable: SharedSignal<bool>,
    /// A battle has just ended, which is a good time to offer one.
    pub battle_ended: SharedSignal<bool>,
    store: Store,
    messages: Messages,
}

impl Backups {
    pub fn new(store: Store, messages: Messages) -> Self {
        let backups = Self {
            last: SharedSignal::new(storage::setting(LAST_BACKUP)),
            unconfirmed: SharedSignal::new(None),
            evictable: SharedSignal::new(false),
            battle_ended: SharedSignal::new(false),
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

    pub fn back_up(self, way: Way) {
        self.hand_over(way, "backup", self.store.change(Library::backup), move |way| match way {
            Way::ShareSheet => self.count(clock::now()),
            Way::Download => self.unconfirmed.set(Some(clock::now())),
        });
    }

    /// Counts a backup as made, at this time.
    pub fn count(self, at: i64) {
        storage::keep_setting(LAST_BACKUP, at);
        self.last.set(Some(at));
        self.unconfirmed.set(None);
    }

    /// Exports a character, or an encounter with the characters who are in it.
    pub fn export(self, id: &DocumentId) {
        let documents = self.store.read(|library| library.involved(id));
        let Some(first) = documents.first() else { return };
        let is_wanted = |document: &&Document| {
            let seat =
                first.record.content.table().and_then(|table| table.seat_of(&document.record.id));
            document.record.id == *id || seat.is_some()
        };
        let wanted: Vec<&Document> =
            documents.iter().map(|document| &**document).filter(is_wanted).collect();
        self.save_file(first.record.content.name(), export(&wanted));
    }

    pub fn save_file(self, name: &str, text: Result<String, Refusal>) {
        self.hand_over(Way::usual(), name, text, |_| ());
    }

    /// Hands a file over, and tells `gone` which way it went, unless it did not go.
    fn hand_over(
        self,
        way: Way,
        name: &str,
        text: Result<String, Refusal>,
        gone: impl FnOnce(Way) + 'static,
    ) {
        let Ok(text) = text.inspect_err(|refusal| self.messages.say(refusal)) else { return };
        let name: String =
            name.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
        let stem = format!("mettle-{}-{}", join(name.split('-'), "-"), clock::iso_today());
        spawn_local(async move {
            if way == Way::ShareSheet {
                match share_sheet::share(&stem, &text).await {
                    Shared::Sent => return gone(Way::ShareSheet),
                    Shared::Cancelled => {
                        return self.messages.say("Sharing was cancelled, so no file was made.");
                    }
                    Shared::Failed => {}
                }
            }
            match files::download(&format!("{stem}.json"), &text) {
                Ok(()) => gone(Way::Download),
                Err(_) => self.messages.say("This browser would not start the download."),
            }
        });
    }
}
