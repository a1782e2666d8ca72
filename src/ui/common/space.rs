//! How full storage is, and what takes the space.

use leptos::prelude::*;
use mettle::play::DocumentId;
use mettle::rules::{Gauge, join, listed, noted};
use mettle::save::{Library, Share};

use super::confirm;
use crate::ui::components::{Button, Each, HealthBar, Label, Maybe, Paragraph};
use crate::ui::state::{Dialogs, use_dialogs, use_store, use_whole_store};

/// Something that takes space.
#[derive(Clone, PartialEq)]
struct Taker {
    id: Option<DocumentId>,
    title: String,
    size: String,
    /// Its name, if it has history that could be dropped.
    with_history: Option<String>,
}

/// A unit of storage is about a byte of an exported file.
fn kilobytes(units: usize) -> String {
    format!("{} kB", units.div_ceil(1_000))
}

pub fn fullness_in_words(percent: usize) -> String {
    match percent {
        0 => "Storage is under 1% full.".into(),
        _ => format!("Storage is about {percent}% full."),
    }
}

fn taker(Share { document, size, history }: &Share) -> Taker {
    let (record, name) = (&document.record, document.record.content.name());
    let notes = [
        record.content.table().map(|_| "encounter"),
        record.deleted.map(|_| "deleted, but not erased"),
    ];
    Taker {
        id: Some(record.id.clone()),
        title: noted(name, listed(notes, ", ")),
        size: format!("{}, of which {} is history", kilobytes(*size), kilobytes(*history)),
        with_history: (record.history.undo.len() > 1).then(|| name.into()),
    }
}

/// Largest first.
fn takers(library: &Library) -> Vec<Taker> {
    let shares = library.shares();
    let rest = library.usage().used.saturating_sub(shares.iter().map(|share| share.size).sum());
    let mut takers: Vec<_> = shares.iter().map(taker).collect();
    if rest >= 1_000 {
        let title = "Other sites at this address, or unreadable text".into();
        let others = Taker { id: None, title, size: kilobytes(rest), with_history: None };
        takers.insert(shares.partition_point(|share| share.size > rest), others);
    }
    takers
}

#[component]
pub fn StorageMeter() -> impl IntoView {
    let usage = use_store().usage;
    view! {
        <div
            class="stack"
            data-tone=move || if usage.get().is_nearly_full() { "danger" } else { "fine" }
        >
            <Paragraph text=move || fullness_in_words(usage.get().percent()) />
            <HealthBar health=move || Gauge {
                current: usage.get().percent() as i64,
                max: 100,
            } />
        </div>
    }
}

#[component]
fn Space() -> impl IntoView {
    let (store, dialogs) = (use_whole_store(), use_dialogs());
    let ask = move |(id, name): (DocumentId, String)| {
        let warning =
            "The log and undo go for good, all but the latest step. The sheet stays as it is.";
        confirm(dialogs, format!("Drop {name}'s history?"), warning, "Drop it", move || {
            store.change(|library| library.drop_history(&id));
            open_space(dialogs);
        });
    };
    view! {
        <StorageMeter />
        <p class="hint">
            "When it is full, the oldest history is dropped to make room. To free more, back up, then delete and erase what you no longer play."
        </p>
        <ul class="stack">
            <Each items=move || store.read(takers) key=|taker| join(&taker.id, "") let:taker>
                <li class="listed">
                    <span class="who">
                        <Label class="name" text=move || taker.get().title />
                        <Label class="hint" text=move || taker.get().size />
                    </span>
                    <Maybe value=move || taker.get().id.zip(taker.get().with_history) let:owner>
                        <Button
                            class="outline"
                            label="Drop history"
                            name=move || format!("Drop history of {}", owner.read().1)
                            on_press=move || ask(owner.get())
                        />
                    </Maybe>
                </li>
            </Each>
        </ul>
    }
}

pub fn open_space(dialogs: Dialogs) {
    dialogs.open("What takes the space", || view! { <Space /> });
}
