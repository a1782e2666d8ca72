//! Importing by file, drop, paste or link. Nothing is stored before the player has seen it.

use std::cmp::Ordering;
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use mettle::play::differences;
use mettle::save::{
    Arrival, Document, Incoming, LoadError, MAX_FILE_BYTES, Resolution, read_file, read_link,
};
use strum::VariantArray;
use wasm_bindgen::JsValue;

use crate::browser::{clock, device, entropy, files, page, storage};
use crate::ui::backup::check_persistence;
use crate::ui::dispatch;
use crate::ui::glance::summary;
use crate::ui::history::{copy, top_bar};
use crate::ui::state::{app, lasting, notify};
use crate::ui::widgets::{
    Input, Node, all, button, div, file_picker, folded, h2, h3, input, list, live, main, nothing,
    p, region, spoken, when,
};
use mettle::route::Screen;

/// More than this many are folded away.
const MOST_DIFFERENCES: usize = 8;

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
        show(bytes.map_or(Err(LoadError::Inaccessible), |bytes| read_file(&bytes)));
        dispatch::open(&Screen::Import);
    });
}

fn dated(whose: &str, document: &Document) -> Node {
    let deleted = if document.record.deleted.is_some() { ", and deleted" } else { "" };
    all(vec![
        p("hint", &format!("{whose} played {}{deleted}", clock::moment(document.saved))),
        div("combatant", vec![summary(document)]),
    ])
}

fn resolutions(chosen: Option<Resolution>, choose: impl Fn(Resolution) + Clone + 'static) -> Node {
    let option = |resolution: Resolution| {
        let choose = choose.clone();
        let option = button(resolution.into(), move || choose(resolution));
        option.pressed(chosen == Some(resolution)).class("outline").view()
    };
    div("row", Resolution::VARIANTS.iter().copied().map(option).collect())
}

fn what_differs(mine: &Document, theirs: &Document) -> Node {
    let mut lines = differences(&mine.record.content, &theirs.record.content);
    let more = lines.split_off(lines.len().min(MOST_DIFFERENCES));
    let listed =
        |lines: &[String]| list("differences", lines.iter().map(|line| p("", line)).collect());
    all(vec![
        h3("From mine to this copy"),
        listed(&lines),
        when(!more.is_empty(), || folded(&format!("{} more", more.len()), vec![listed(&more)])),
    ])
}

fn both(mine: &Document, theirs: &Document) -> Node {
    let (our_age, their_age) = match theirs.saved.cmp(&mine.saved) {
        Ordering::Less => ("Mine, newer:", "This copy, older:"),
        Ordering::Equal => ("Mine:", "This copy:"),
        Ordering::Greater => ("Mine, older:", "This copy, newer:"),
    };
    all(vec![
        p("warning", &format!("{} is already here, in another state.", mine.record.content.name())),
        dated(our_age, mine),
        dated(their_age, theirs),
        what_differs(mine, theirs),
    ])
}

/// Imports with the choices that have been made, and `otherwise` for any that has not.
fn store(otherwise: Option<Resolution>) {
    let Preview { read: Some(Ok(incoming)), choices } = preview().get() else { return };
    app().sync(None);
    let mut chosen = Vec::new();
    for (document, choice) in incoming.documents.iter().zip(choices) {
        let differs =
            matches!(app().read(|library| library.arrival(document)), Arrival::Differs(_));
        match choice.or(otherwise) {
            None if differs => {
                return notify(&format!(
                    "Choose what to do with {}.",
                    document.record.content.name()
                ));
            }
            choice => chosen.push(choice.unwrap_or(Resolution::KeepMine)),
        }
    }
    let ids = match app().change(|library| library.import(&incoming, &chosen, &entropy::stamp())) {
        Ok(ids) => ids,
        Err(refusal) => return notify(&format!("Nothing was imported. {refusal}")),
    };
    let only = app().read(|library| {
        ids.first()
            .filter(|_| ids.len() == 1)
            .and_then(|id| library.get(id))
            .map(|document| Screen::of(&document.record))
    });
    page::go(&only.unwrap_or(Screen::Characters).href(), page::Navigation::Replace);
    check_persistence(storage::Persistence::Request);
}

/// One tap settles everyone, and imports.
fn for_all(differing: usize) -> Node {
    let option = |(label, resolution)| {
        let choose = move || {
            preview().update(|preview| preview.choices.fill(None));
            store(Some(resolution));
        };
        button(label, choose).class("outline").view()
    };
    let options = [
        ("Keep all of mine", Resolution::KeepMine),
        ("Replace all of mine", Resolution::Replace),
        ("Keep both of each", Resolution::KeepBoth),
    ];
    let lead = format!(
        "{differing} are already here, in another state. Choose for all, or one by one below."
    );
    div("card", vec![p("", &lead), div("row", options.map(option).into())])
}

fn result() -> Node {
    let Preview { read: Some(Ok(incoming)), choices } = preview().get() else { return nothing() };
    let arrivals: Vec<Arrival> = app().read(|library| {
        incoming.documents.iter().map(|document| library.arrival(document)).collect()
    });
    let differing =
        arrivals.iter().filter(|arrival| matches!(arrival, Arrival::Differs(_))).count();
    let card = |(place, (document, arrival)): (usize, (&Document, &Arrival))| {
        // With only one choice to make, making it is the whole import.
        let choose = move |resolution| match differing {
            1 => store(Some(resolution)),
            _ => preview().update(|preview| preview.choices[place] = Some(resolution)),
        };
        let body = match arrival {
            Arrival::New => vec![dated("New here,", document)],
            Arrival::Same => vec![dated("Already here, and the same,", document)],
            Arrival::Differs(mine) => {
                vec![both(mine, document), resolutions(choices[place], choose)]
            }
        };
        div("card", body)
    };
    let cards = incoming.documents.iter().zip(&arrivals).enumerate().map(card);
    let problem = |problem: &LoadError| p("wrong", &format!("Left out. {problem}"));
    let replacing = "Replacing adds this copy's log to yours, up to the log's limit, but not its undo steps. One Undo brings your sheet back.";
    all(vec![
        h2("Preview"),
        all(incoming.problems.iter().take(20).map(problem).collect()),
        when(differing > 1, || for_all(differing)),
        list("cards", cards.collect()),
        when(differing > 0, || p("hint", replacing)),
        when(differing != 1, || button("Import", || store(None)).class("primary wide").view()),
    ])
}

/// A link opens in Safari, whose storage is not that of an app on the home screen or in the Dock.
fn other_storage(code: &str) -> Node {
    let link = page::address() + &Screen::Share(code.into()).href();
    let advice = "Do you use Mettle as an installed app? This is Safari, which keeps its own characters. Copy this link, open the app, and paste it under Import.";
    div("card", vec![p("", advice), button("Copy the link", move || copy("link", &link)).view()])
}

fn sources() -> Node {
    let pasted = |text: String| {
        if text.trim().is_empty() {
            preview().set(Preview::default());
        } else {
            show(read_file(text.as_bytes()));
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
    let source = match code {
        Some(code) => when(device::is_safari_tab(), || other_storage(code)),
        None => sources(),
    };
    let body = vec![source, spoken("", "alert", problem), live(result)];
    main("screen", vec![top_bar(&Screen::Characters, title), region("scroll page", title, body)])
}

/// A preview belongs to one visit to the screen.
pub fn forget_preview() {
    preview().set(Preview::default());
}
