//! Importing by file, drop, paste or link. Nothing is stored before the player has seen it.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use mettle::save::{
    Arrival, Document, Incoming, LoadError, MAX_FILE_BYTES, Resolution, read_file, read_link,
};
use strum::IntoEnumIterator;
use wasm_bindgen::JsValue;

use crate::browser::{clock, entropy, files, page};
use crate::ui::backup::check_persistence;
use crate::ui::dispatch;
use crate::ui::glance::summary;
use crate::ui::history::top_bar;
use crate::ui::route::Screen;
use crate::ui::state::{app, lasting, notify};
use crate::ui::widgets::{
    Input, Node, all, button, div, file_picker, h2, input, list, live, main, nothing, p, region,
    spoken, when,
};

#[derive(Clone, Default)]
struct Preview {
    read: Option<Result<Arc<Incoming>, LoadError>>,
    /// For each document, once the player has said.
    choices: Vec<Option<Resolution>>,
}

thread_local! {
    static PREVIEW: RwSignal<Preview> = lasting(RwSignal::default);
}

fn preview() -> RwSignal<Preview> {
    PREVIEW.with(|preview| *preview)
}

fn show(read: Result<Incoming, LoadError>) {
    let choices = vec![None; read.as_ref().map_or(0, |incoming| incoming.documents.len())];
    preview().set(Preview { read: Some(read.map(Arc::new)), choices });
}

/// Previews the file that was picked or dropped.
pub fn take_file(event: &JsValue) {
    // One byte over the limit is enough for the core to refuse it.
    files::read(event, MAX_FILE_BYTES + 1, |bytes| {
        show(bytes.map_or(Err("The browser could not read it.".into()), |bytes| read_file(&bytes)));
        dispatch::open(&Screen::Import);
    });
}

fn dated(whose: &str, document: &Document) -> Node {
    let deleted = if document.deleted.is_some() { ", and deleted" } else { "" };
    all(vec![
        p("hint", &format!("{whose} {}{deleted}", clock::moment(document.saved))),
        div("combatant", vec![summary(document)]),
    ])
}

fn arrival(place: usize, document: &Document, chosen: Option<Resolution>) -> Node {
    let mine = match app().read(|library| library.arrival(document)) {
        Arrival::New => return dated("New here. Saved", document),
        Arrival::Same => return dated("Already here, and the same. Saved", document),
        Arrival::Differs(mine) => mine,
    };
    let option = |resolution: Resolution| {
        let choose = move || preview().update(|preview| preview.choices[place] = Some(resolution));
        button(resolution.into(), choose)
            .pressed(chosen == Some(resolution))
            .class("outline")
            .view()
    };
    let (theirs, ours) =
        if document.saved < mine.saved { ("older", "newer") } else { ("newer", "older") };
    all(vec![
        p("warning", &format!("{} is already here, in another state.", mine.content.name())),
        dated(&format!("Mine, {ours}: saved"), &mine),
        dated(&format!("This copy, {theirs}: saved"), document),
        div("row", Resolution::iter().map(option).collect()),
    ])
}

fn store(incoming: &Incoming) {
    app().sync(None);
    let mut chosen = Vec::new();
    for (document, choice) in incoming.documents.iter().zip(preview().get().choices) {
        if choice.is_none()
            && matches!(app().read(|library| library.arrival(document)), Arrival::Differs(_))
        {
            return notify(&format!("Choose what to do with {}.", document.content.name()));
        }
        chosen.push((document.clone(), choice.unwrap_or(Resolution::KeepMine)));
    }
    let ids = app().change(|library| library.import(&chosen, &entropy::stamp()));
    let only = app().read(|library| {
        ids.first().filter(|_| ids.len() == 1).and_then(|id| library.get(id)).map(|d| Screen::of(d))
    });
    page::go(&only.unwrap_or(Screen::Characters).href(), true);
    check_persistence(true);
}

fn result() -> Node {
    let Preview { read: Some(Ok(incoming)), choices } = preview().get() else { return nothing() };
    let rows = incoming
        .documents
        .iter()
        .zip(choices)
        .enumerate()
        .map(|(place, (d, chosen))| div("card", vec![arrival(place, d, chosen)]));
    let problems = incoming
        .problems
        .iter()
        .take(20)
        .map(|problem| p("wrong", &format!("Left out. {problem}")));
    let (rows, problems) = (list("cards", rows.collect()), all(problems.collect()));
    all(vec![
        h2("Preview"),
        rows,
        problems,
        button("Import", move || store(&incoming)).class("primary wide").view(),
    ])
}

fn sources() -> Node {
    let pasted = |text: String| {
        if text.trim().is_empty() {
            preview().set(Preview::default())
        } else {
            show(read_file(text.as_bytes()))
        }
    };
    let paste = Input {
        placeholder: "Or paste a file's text, or a link".into(),
        ..input("Paste a file's text or a link", None)
    };
    div(
        "card",
        vec![
            file_picker("Choose a file", take_file),
            p("hint", "Or drop one anywhere on this page."),
            paste.area(Rc::new(pasted)),
        ],
    )
}

/// With the `code` of a share link, or else with the ways to give a file.
pub fn import_screen(code: Option<&str>) -> Node {
    if let Some(code) = code {
        show(read_link(code).map(Incoming::from));
    }
    let problem = live(|| match preview().get().read {
        Some(Err(error)) => p("wrong card", &format!("Nothing was imported. {error}")),
        _ => nothing(),
    });
    let title = if code.is_some() { "A shared character" } else { "Import" };
    let body = vec![when(code.is_none(), sources), spoken("", "alert", problem), live(result)];
    main("screen", vec![top_bar(&Screen::Characters, title), region("scroll page", title, body)])
}

/// A preview belongs to one visit to the screen.
pub fn forget_preview() {
    preview().set(Preview::default());
}
