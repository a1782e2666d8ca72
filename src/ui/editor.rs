//! A section of the open sheet: its fields, and its list.

use std::sync::Arc;

use mettle::rules::{Edit, EntryId, Page, Row, Section};

use super::dispatch::edit;
use super::state::{app, notify};
use super::widgets::fields::{Fields, Kind};
use super::widgets::{Node, all, button, dialog, div, list, live, p, when};

fn page(section: Section) -> Page {
    app().character(|character| character.page(section)).unwrap_or_default()
}

/// One entry of a section's list, unless it has gone.
pub fn row(section: Section, id: EntryId) -> Option<Row> {
    page(section).rows.into_iter().find(|row| row.id == id)
}

fn stored() -> Fields {
    Fields::new(Arc::new(|change, visit| edit(change, Some(visit))), Kind::Stored)
}

fn change(change: Edit) -> bool {
    edit(change, None).map_err(|refusal| notify(&refusal)).is_ok()
}

/// The fields that belong to no entry.
pub fn fields(section: Section) -> Node {
    stored().live(move || page(section).fields)
}

/// Where the focus is when an entry's dialog opens.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Heading,
    Name,
}

/// Opens one entry of a list. Every keystroke is saved, so there is nothing to submit.
pub fn open_entry(section: Section, entry: &Row, focus: Focus) {
    let (id, class) = (entry.id, if focus == Focus::Name { "first" } else { "" });
    let gone = format!("{} is no longer on the sheet.", entry.title);
    dialog::open_about(
        &entry.title,
        move || row(section, id).is_some(),
        &gone,
        move || {
            let read = move || row(section, id).map(|row| row.fields).unwrap_or_default();
            let remove = move || {
                if change(Edit::Remove(section, id)) {
                    dialog::close();
                }
            };
            vec![
                div(class, vec![stored().live(read)]),
                div(
                    "row foot",
                    vec![button("Remove", remove).class("fatal").view(), dialog::done()],
                ),
            ]
        },
    );
}

fn add(section: Section, preset: usize) {
    if change(Edit::Add(section, preset))
        && let Some(row) = page(section).rows.last()
    {
        let is_blank = page(section).presets.len() == 1;
        open_entry(section, row, if is_blank { Focus::Name } else { Focus::Heading });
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

/// What a list shows of each entry.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Name,
    NameAndFirstField,
}

/// A section's list.
pub fn entries(
    section: Section,
    add_label: &'static str,
    empty: &'static str,
    layout: Layout,
) -> Node {
    let (form, inline) = (stored(), layout == Layout::NameAndFirstField);
    let rows = live(move || {
        let entry = |row: Row| {
            let first =
                row.fields.first().filter(|_| inline).map(|field| form.field(field, &row.title));
            let (title, summary) = (row.title.clone(), row.summary.clone().unwrap_or_default());
            let open = button(&title, move || open_entry(section, &row, Focus::Heading))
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
