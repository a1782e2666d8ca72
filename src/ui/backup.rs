//! Exports and backups, and what the player is told about the safety of their characters.

use leptos::prelude::*;
use mettle::rules::join;
use mettle::save::{Document, export};

use super::route::Screen;
use super::state::{app, lasting, notify};
use super::widgets::{Node, all, button, card, div, link_button, live, p, when};
use crate::browser::{clock, files, page, storage};

const LAST_BACKUP: &str = "mettle:backup";
const STALE_AFTER: i64 = 7 * 24 * 60 * 60 * 1_000;

#[derive(Clone, Copy)]
struct Safety {
    last_backup: RwSignal<Option<i64>>,
    /// The browser has not promised to keep our storage.
    evictable: RwSignal<bool>,
}

thread_local! {
    static SAFETY: Safety =
        lasting(|| Safety { last_backup: RwSignal::new(storage::setting(LAST_BACKUP)), evictable: RwSignal::new(false) });
}

fn safety() -> Safety {
    SAFETY.with(|safety| *safety)
}

/// Some browsers prompt the player, so `ask` only once there is something to keep.
pub fn check_persistence(ask: bool) {
    storage::persistence(ask, |granted| safety().evictable.set(!granted));
}

pub fn save_file(name: &str, text: &str) -> bool {
    let name: String =
        name.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    let name = join(name.split('-'), "-");
    let saved =
        files::download(&format!("mettle-{name}-{}.json", clock::iso_today()), text).is_some();
    if !saved {
        notify("This browser would not start the download.");
    }
    saved
}

/// A character, or a table with the characters who sit at it.
pub fn export_one(id: &str) {
    let documents = app().read(|library| library.involved(id));
    let Some(first) = documents.first() else { return };
    let seated = |id: &str| first.content.table().is_some_and(|table| table.seat_of(id).is_some());
    let wanted: Vec<&Document> =
        documents.iter().filter(|d| d.id == id || seated(&d.id)).map(|d| &**d).collect();
    save_file(first.content.name(), &export(&wanted));
}

pub fn back_up() {
    let text = app().read(|library| library.backup());
    if save_file("backup", &text) {
        storage::keep_setting(LAST_BACKUP, clock::now());
        safety().last_backup.set(Some(clock::now()));
    }
}

pub fn is_stale() -> bool {
    safety().last_backup.get().is_none_or(|last| clock::now().saturating_sub(last) > STALE_AFTER)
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
        let safari = "Safari can erase a site's data after 7 days without a visit. An app on the home screen is exempt: tap Share, then Add to Home Screen. It starts empty, so back up here first, and import the file there.";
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
            when(page::is_ios_browser_tab(), || p("warning", safari)),
        ];
        card(
            "Backups",
            vec![
                all(notes),
                div(
                    "row",
                    vec![when(any, || button("Back up everything", back_up).view()), import],
                ),
            ],
        )
    })
}
