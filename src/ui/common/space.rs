//! Where things are kept, how full localStorage is, and what takes its space.

use std::cmp::Reverse;

use leptos::prelude::*;

use crate::rules::combat::Gauge;
use crate::save::library::{DocumentSize, Library};
use crate::text::{join_some, with_note};
use crate::ui::components::{Button, EachByIndex, HealthBar, Label, Paragraph, Show};
use crate::ui::state::{Dialogs, Store, use_dialogs, use_fully_loaded_store, use_store};

/// Something that takes space.
#[derive(Clone, PartialEq)]
struct UsageRow {
    title: String,
    size: usize,
}

pub fn fullness_in_words(percent: usize) -> String {
    match percent {
        0 => "Storage is under 1% full.".into(),
        _ => format!("Storage is about {percent}% full."),
    }
}

fn row(DocumentSize { document, size }: &DocumentSize) -> UsageRow {
    let record = &document.record;
    let notes = [
        record.content.is_lone_encounter().then_some("encounter"),
        record.content.campaign().map(|_| "campaign"),
        record.deleted.map(|_| "deleted, but not erased"),
    ];
    UsageRow { title: with_note(record.content.name(), join_some(notes, ", ")), size: *size }
}

/// Largest first.
fn rows(library: &Library) -> Vec<UsageRow> {
    let mut rows: Vec<_> = library.sizes().iter().map(row).collect();
    let rest = library.usage().used.saturating_sub(rows.iter().map(|row| row.size).sum());
    if rest >= 1_000 {
        let title = "Other sites at this address, or unreadable text".into();
        rows.push(UsageRow { title, size: rest });
        rows.sort_by_key(|row| Reverse(row.size));
    }
    rows
}

fn where_it_is_kept(store: Store) -> &'static str {
    match (store.blocked, store.database_sync.is_unavailable()) {
        (_, false) => "Every step is saved on this device as you take it, with the whole log.",
        (false, true) => {
            "This browser's database is not answering, so Mettle is using its smaller storage alone. The older lines of a log are out of reach, and a browser that is killed may lose the last minute."
        }
        (true, true) => "This browser blocks storage, so nothing is kept.",
    }
}

/// The room in localStorage matters only while there is no database.
#[component]
pub fn StorageStatus() -> impl IntoView {
    let (store, dialogs) = (use_store(), use_dialogs());
    view! {
        <Paragraph text=move || where_it_is_kept(store) />
        <Show when=move || store.database_sync.is_unavailable() && !store.blocked>
            <StorageMeter />
            <Button
                class="outline"
                label="See what takes the space"
                on_press=move || open_space(dialogs)
            />
        </Show>
    }
}

#[component]
fn StorageMeter() -> impl IntoView {
    let usage = use_store().usage;
    let tone = move || if usage.get().is_nearly_full() { "danger" } else { "fine" };
    let fullness = move || Gauge { current: usage.get().percent() as i64, max: 100 };
    view! {
        <div class="stack" data-tone=tone>
            <Paragraph text=move || fullness_in_words(usage.get().percent()) />
            <HealthBar health=fullness />
        </div>
    }
}

#[component]
fn Space() -> impl IntoView {
    let store = use_fully_loaded_store();
    view! {
        <StorageMeter />
        <p class="hint">"To make room, back up, then delete and erase what you no longer play."</p>
        <ul class="stack">
            <EachByIndex items=move || store.read(rows) let:row>
                <li class="listed">
                    <span class="who">
                        <Label class="name" text=move || row.get().title />
                        // A unit of storage is about a byte of an exported file.
                        <Label
                            class="hint"
                            text=move || format!("{} kB", row.read().size.div_ceil(1_000))
                        />
                    </span>
                </li>
            </EachByIndex>
        </ul>
    }
}

pub fn open_space(dialogs: Dialogs) {
    dialogs.open("What takes the space", || view! { <Space /> });
}
