//! Duplicating, deleting and bringing back, and what cannot be read.

use leptos::prelude::*;
use mettle::play::DocumentId;
use mettle::save::{Broken, Document, LoadError};

use super::share;
use crate::browser::clock;
use crate::ui::backup::{export_one, save_file};
use crate::ui::dispatch::{self, create};
use crate::ui::history::top_bar;
use crate::ui::state::app;
use crate::ui::widgets::{
    Node, all, button, card, dialog, div, link_button, list, live, main, nothing, p, region, span,
    when,
};
use mettle::route::{Screen, Tab};

fn set_deleted(id: &DocumentId, deleted: Option<i64>) {
    app().change(|library| library.set_deleted(id, deleted));
}

fn erase(id: &DocumentId, name: &str) -> Node {
    let (id, label) = (id.clone(), format!("Erase {name}"));
    let title = label.clone() + "?";
    let ask = move || {
        let id = id.clone();
        dialog::confirm(&title, "This cannot be undone.", "Erase for good", move || {
            app().change(|library| library.purge(&id));
        });
    };
    button("Erase", ask).name(&label).class("fatal").view()
}

/// Everything that can be done with a stored document as a whole.
pub fn manage_buttons(id: &DocumentId) -> Node {
    let is_character = app().read(|library| {
        library.get(id).is_some_and(|document| document.record.content.character().is_some())
    });
    let with_id = |label: &str, run: fn(&DocumentId)| {
        let id = id.clone();
        button(label, move || run(&id))
    };
    let duplicate = |id: &DocumentId| {
        let copy = app().read(|library| {
            library.get(id).map(|original| original.record.content.renamed("(copy)"))
        });
        if let Some(copy) = copy {
            dispatch::open(&create(copy));
        }
    };
    let delete = |id: &DocumentId| {
        dialog::close();
        set_deleted(id, Some(clock::now()));
    };
    let print = || link_button("", "Print", &Screen::character(id).at(Tab::Print));
    let buttons = vec![
        with_id("Export a file", export_one).view(),
        when(is_character, || all(vec![with_id("Share a link", share::open).view(), print()])),
        with_id("Duplicate", duplicate).view(),
        with_id("Delete", delete).note("It can be brought back").class("fatal").view(),
    ];
    div("grid pairs", buttons)
}

pub fn open(id: &DocumentId) {
    let name = app()
        .read(|library| library.get(id).map(|document| document.record.content.name().to_owned()));
    let id = id.clone();
    dialog::open(&name.unwrap_or_default(), move || vec![manage_buttons(&id)]);
}

fn deleted(document: &Document) -> Node {
    let (id, name) = (document.record.id.clone(), document.record.content.name());
    let restore =
        button("Bring back", move || set_deleted(&id, None)).name(&format!("Bring back {name}"));
    let when = format!("Deleted {}", clock::day(document.record.deleted.unwrap_or(0)));
    div(
        "listed",
        vec![
            div("who", vec![span("name", name), span("hint", &when)]),
            restore.view(),
            erase(&document.record.id, name),
        ],
    )
}

pub fn bin() -> Node {
    let rows: Vec<_> = app().read(|library| {
        library
            .documents()
            .filter(|document| document.record.deleted.is_some())
            .map(|document| deleted(document))
            .collect()
    });
    when(!rows.is_empty(), || card("Deleted", vec![list("cards", rows)]))
}

fn broken(Broken { id, text, error }: &Broken) -> Node {
    let what =
        if let LoadError::TooNew(_) = error { "is too new to open" } else { "cannot be read" };
    let (text, name) = (text.clone(), format!("unreadable-{id}"));
    let download =
        button("Download its text", move || save_file(&name, Ok(text.to_string()))).view();
    let message = p(
        "warning",
        &format!("A stored character or table {what}. {error} Mettle leaves it untouched."),
    );
    all(vec![message, div("row", vec![download, erase(id, "the unreadable text")])])
}

pub fn unreadable() -> Node {
    let rows: Vec<_> = app().read(|library| library.broken().iter().map(broken).collect());
    when(!rows.is_empty(), || card("Cannot be opened", vec![list("cards", rows)]))
}

/// For an address whose character or table is not here to play.
pub fn gone_screen() -> Node {
    let body = region("scroll page", "Not open", vec![live(what_is_left)]);
    main("screen", vec![top_bar(&Screen::Characters, "Not open"), body])
}

fn what_is_left() -> Node {
    let screen = app().screen.get();
    let found = app().read(|library| {
        let id = screen.id()?;
        let unreadable = library.broken().iter().find(|broken| broken.id == *id).map(broken);
        unreadable.or(library
            .get(id)
            .filter(|document| document.record.deleted.is_some())
            .map(|document| deleted(document)))
    });
    let missing =
        when(found.is_none(), || p("empty", "This character or table is not on this device."));
    let home = link_button("primary wide", "All characters", &Screen::Characters.href());
    all(vec![missing, found.unwrap_or_else(nothing), home])
}
