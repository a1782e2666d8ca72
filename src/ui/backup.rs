//! Exports and backups, and what the player is told about the safety of their characters.

use leptos::prelude::*;
use mettle::play::DocumentId;
use mettle::rules::join;
use mettle::save::{Document, Library, Refusal, backup_is_due, export};

use super::state::{app, lasting, notify};
use super::widgets::{Node, all, button, card, div, link_button, live, p, when};
use crate::browser::share_sheet::{self, Shared};
use crate::browser::{clock, device, files, storage};
use mettle::route::Screen;

const LAST_BACKUP: &str = "mettle:backup";

#[derive(Clone, Copy)]
struct Safety {
    last_backup: RwSignal<Option<i64>>,
    /// When a backup's download was started, until the player says whether it arrived.
    unconfirmed: RwSignal<Option<i64>>,
    /// The browser has not promised to keep our storage.
    evictable: RwSignal<bool>,
}

/// How a file leaves the app.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// A page is never told whether a download was saved.
    Download,
    ShareSheet,
}

impl Way {
    /// In an app on an iPhone's home screen, a download can do nothing at all.
    fn usual() -> Self {
        if device::is_ios() && share_sheet::takes_files() {
            Self::ShareSheet
        } else {
            Self::Download
        }
    }
}

thread_local! {
    static SAFETY: Safety = lasting(|| Safety {
        last_backup: RwSignal::new(storage::setting(LAST_BACKUP)),
        unconfirmed: RwSignal::new(None),
        evictable: RwSignal::new(false),
    });
}

fn safety() -> Safety {
    SAFETY.with(|safety| *safety)
}

pub fn check_persistence(how: storage::Persistence) {
    storage::persistence(how, |granted| safety().evictable.set(!granted));
}

/// Hands a file over, and tells `gone` which way it went, unless it did not go.
fn hand_over(way: Way, name: &str, text: Result<String, Refusal>, gone: fn(Way)) {
    let Ok(text) = text.inspect_err(|refusal| notify(&refusal.to_string())) else { return };
    let name: String =
        name.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    let stem = format!("mettle-{}-{}", join(name.split('-'), "-"), clock::iso_today());
    let (name, contents) = (format!("{stem}.json"), text.clone());
    let download = move || match files::download(&name, &contents) {
        Some(()) => gone(Way::Download),
        None => notify("This browser would not start the download."),
    };
    match way {
        Way::Download => download(),
        Way::ShareSheet => share_sheet::share(&stem, &text, move |shared| match shared {
            Shared::Sent => gone(Way::ShareSheet),
            Shared::Cancelled => notify("Sharing was cancelled, so no file was made."),
            Shared::Failed => download(),
        }),
    }
}

pub fn save_file(name: &str, text: Result<String, Refusal>) {
    hand_over(Way::usual(), name, text, |_| ());
}

/// A character, or a table with the characters who sit at it.
pub fn export_one(id: &DocumentId) {
    let documents = app().read(|library| library.involved(id));
    let Some(first) = documents.first() else { return };
    let seated = |id: &DocumentId| {
        first.record.content.table().is_some_and(|table| table.seat_of(id).is_some())
    };
    let wanted: Vec<&Document> = documents
        .iter()
        .filter(|document| document.record.id == *id || seated(&document.record.id))
        .map(|document| &**document)
        .collect();
    save_file(first.record.content.name(), export(&wanted));
}

fn count_backup(at: i64) {
    storage::keep_setting(LAST_BACKUP, at);
    safety().last_backup.set(Some(at));
    safety().unconfirmed.set(None);
}

fn back_up_by(way: Way) {
    hand_over(way, "backup", app().read(Library::backup), |way| match way {
        Way::ShareSheet => count_backup(clock::now()),
        Way::Download => safety().unconfirmed.set(Some(clock::now())),
    });
}

pub fn back_up() {
    back_up_by(Way::usual());
}

/// The share sheet, where it takes files and is not the usual way already.
fn share_instead(label: &str) -> Node {
    when(Way::usual() == Way::Download && share_sheet::takes_files(), || {
        button(label, || back_up_by(Way::ShareSheet)).view()
    })
}

/// The buttons that say whether a downloaded backup arrived, while that is not known.
pub fn answers_awaited() -> Option<Vec<Node>> {
    let started = safety().unconfirmed.get()?;
    Some(vec![
        button("Yes, it is saved", move || count_backup(started)).view(),
        share_instead("Share it instead"),
        button("No", || safety().unconfirmed.set(None)).class("quiet").view(),
    ])
}

pub fn is_due() -> bool {
    backup_is_due(safety().last_backup.get(), clock::now())
}

pub fn last_backup() -> String {
    safety()
        .last_backup
        .get()
        .map_or("No backup yet.".into(), |last| format!("Last backup: {}.", clock::moment(last)))
}

pub fn section() -> Node {
    live(|| {
        let any = app().read(|library| library.documents().next().is_some());
        let evictable = "This browser has not promised to keep Mettle's storage, and could clear it if space runs short. A backup keeps everyone safe.";
        let install = if device::is_ios() {
            "tap Share, then Add to Home Screen"
        } else {
            "choose File, then Add to Dock"
        };
        let safari = format!(
            "Safari can erase a site's data after 7 days without a visit. An installed app is exempt: {install}. It starts empty, so back up here first, and import the file there."
        );
        let import = link_button("outline", "Import", &Screen::Import.href());
        let notes = vec![
            when(any, || p("", &last_backup())),
            when(!any, || {
                p(
                    "hint",
                    "Everything stays on this device. Bring a backup, a file or a link from another.",
                )
            }),
            when(any && safety().evictable.get(), || p("hint", evictable)),
            when(device::is_safari_tab(), || p("warning", &safari)),
        ];
        card(
            "Backups",
            vec![
                all(notes),
                div(
                    "row",
                    vec![when(any, || button("Back up everything", back_up).view()), import],
                ),
                when(any, || share_instead("Share a backup")),
            ],
        )
    })
}
