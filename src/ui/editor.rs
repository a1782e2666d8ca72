//! A section of the open sheet: its fields, and its list.

use std::sync::Arc;

use mettle::rules::{Edit, Page, Row, Section};

use super::dispatch::edit;
use super::state::{app, notify};
use super::widgets::fields::Fields;
use super::widgets::{Node, all, button, dialog, div, list, live, p, when};

fn page(section: Section) -> Page {
    app().character(|character| character.page(section)).unwrap_or_default()
}

fn stored() -> Fields {
    Fields::new(Arc::new(|change, visit| edit(change, Some(visit))), false)
}

fn change(change: Edit) -> bool {
    edit(change, None).map_err(|refusal| notify(&refusal.0)).is_ok()
}

/// The fields that belong to no entry.
pub fn fields(section: Section) -> Node {
    stored().live(move || page(section).fields)
}

/// Opens one entry of a list. Every keystroke is saved, so there is nothing to submit.
///
/// A `blank` one starts with its name in hand.
pub fn open_entry(section: Section, row: &Row, blank: bool) {
    let (id, class) = (row.id, if blank { "first" } else { "" });
    dialog::open(&row.title, move || {
        let read = move || {
            page(section).rows.into_iter().find(|row| row.id == id).unwrap_or_default().fields
        };
        let remove = move || {
            if change(Edit::Remove(section, id)) {
                dialog::close();
            }
        };
        vec![
            div(class, vec![stored().live(read)]),
            div("row foot", vec![button("Remove", remove).class("fatal").view(), dialog::done()]),
        ]
    });
}

fn add(section: Section, preset: usize) {
    if change(Edit::Add(section, preset))
        && let Some(row) = page(section).rows.last()
    {
        open_entry(section, row, page(section).presets.len() == 1);
    }
}

/// Adds an entry, asking which if there are presets.
pub fn begin_adding(section: Section, title: &str) {
    let presets = page(section).presets;
    if presets.len() < 2 {
        return add(section, 0);
    }
    dialog::open(title, move || {
        let preset =
            |(place, name): (usize, &String)| button(name, move || add(section, place)).view();
        vec![div("grid", presets.iter().enumerate().map(preset).collect())]
    });
}

/// A section's list. With `inline`, each entry's first field stands beside its name.
pub fn entries(
    section: Section,
    add_label: &'static str,
    empty: &'static str,
    inline: bool,
) -> Node {
    let form = stored();
    let rows = live(move || {
        let entry = |row: Row| {
            let first =
                row.fields.first().filter(|_| inline).map(|field| form.field(field, &row.title));
            let (title, summary) = (row.title.clone(), row.summary.clone());
            let open = button(&title, move || open_entry(section, &row, false))
                .note(&summary)
                .class("entry")
                .view();
            div(if inline { "inline" } else { "" }, [open].into_iter().chain(first).collect())
        };
        let rows: Vec<_> = page(section).rows.into_iter().map(entry).collect();
        all(vec![when(rows.is_empty(), || p("empty", empty)), list("entries", rows)])
    });
    all(vec![
        rows,
        button(add_label, move || begin_adding(section, add_label)).class("outline wide").view(),
    ])
}

/// The GM is always right.
pub fn set_by_hand() {
    dialog::open("Set by hand", || {
        vec![fields(Section::Health), div("row foot", vec![dialog::done()])]
    });
}
