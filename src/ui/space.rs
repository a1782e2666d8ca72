//! How full storage is, and what takes the space.

use mettle::rules::{listed, noted};
use mettle::save::{Library, Share};

use super::state::app;
use super::widgets::{Node, bar, button, card, dialog, div, list, live, nothing, p, span, when};

/// A unit of storage is about a byte of an exported file.
fn kilobytes(units: usize) -> String {
    format!("{} kB", units.div_ceil(1_000))
}

pub fn percent_in_words(percent: usize) -> String {
    match percent {
        0 => "Storage is under 1% full.".into(),
        _ => format!("Storage is about {percent}% full."),
    }
}

fn meter() -> Node {
    let usage = app().read(Library::usage);
    let tone = if usage.is_nearly_full() { "meter danger" } else { "meter fine" };
    div(tone, vec![p("", &percent_in_words(usage.percent())), bar(usage.percent() as i64, 100)])
}

fn row(name: &str, size: &str, action: Node) -> Node {
    div("listed", vec![div("who", vec![span("name", name), span("hint", size)]), action])
}

fn share(Share { document, size, history }: &Share) -> Node {
    let (id, name) = (document.record.id.clone(), document.record.content.name());
    let kind = document.record.content.table().map(|_| "table");
    let state = document.record.deleted.map(|_| "deleted, but not erased");
    let title = format!("Drop {name}'s history?");
    let ask = move || {
        let id = id.clone();
        let warning =
            "The log and undo go for good, all but the latest step. The sheet stays as it is.";
        dialog::confirm(&title, warning, "Drop it", move || {
            app().change(|library| library.drop_history(&id));
            open();
        });
    };
    let drop = when(document.record.history.undo.len() > 1, || {
        button("Drop history", ask).name(&format!("Drop history of {name}")).class("outline").view()
    });
    let size = format!("{}, of which {} is history", kilobytes(*size), kilobytes(*history));
    row(&noted(name, listed([kind, state], ", ")), &size, drop)
}

fn shares() -> Node {
    let (shares, usage) = app().read(|library| (library.shares(), library.usage()));
    let rest = usage.used.saturating_sub(shares.iter().map(|share| share.size).sum());
    let mut rows: Vec<_> = shares.iter().map(share).collect();
    if rest >= 1_000 {
        let others =
            row("Other sites at this address, or unreadable text", &kilobytes(rest), nothing());
        rows.insert(shares.partition_point(|share| share.size > rest), others);
    }
    list("cards", rows)
}

pub fn open() {
    dialog::open("What takes the space", || {
        let advice = "When it is full, the oldest history is dropped to make room. To free more, back up, then delete and erase what you no longer play.";
        vec![live(meter), p("hint", advice), live(shares)]
    });
}

pub fn section() -> Node {
    card(
        "Storage",
        vec![live(meter), button("See what takes the space", open).class("outline").view()],
    )
}
