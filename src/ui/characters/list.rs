//! Everyone at a glance.

use mettle::games::Game;
use mettle::play::Content;
use mettle::play::table::Table;
use mettle::reference::Book;
use mettle::save::Document;
use strum::IntoEnumIterator;

use super::{awake, manage, new};
use crate::browser::page;
use crate::ui::game::views;
use crate::ui::glance::summary;
use crate::ui::state::app;
use crate::ui::widgets::{
    Icon, Node, all, button, clock, dialog, div, h1, h2, link, link_button, list, live, main, p,
    region, when,
};
use crate::ui::{backup, space};
use mettle::route::Screen;

fn row(document: &Document) -> Node {
    let (id, name) = (document.record.id.clone(), document.record.content.name().to_owned());
    let menu = button("", move || manage::open(&id))
        .icon(Icon::More, &format!("Manage {name}"))
        .class("quiet");
    let open = link(
        "button combatant",
        &Screen::of(&document.record).href(),
        false,
        vec![summary(document)],
    );
    div("listed", vec![open, menu.view()])
}

/// The documents that are `wanted`, most recently played first.
fn rows(wanted: fn(&Content) -> bool) -> Vec<Node> {
    app().read(|library| {
        let mut shown: Vec<&Document> = Vec::new();
        for document in library.documents().filter(|document| {
            document.record.deleted.is_none() && wanted(&document.record.content)
        }) {
            shown.insert(shown.partition_point(|other| other.saved >= document.saved), document);
        }
        shown.into_iter().map(row).collect()
    })
}

fn characters() -> Node {
    let rows = rows(|content| content.character().is_some());
    let intro = "A character sheet that runs the health rules of Unbound Tales and Death Clock, shows its arithmetic, and works with no signal.";
    let first_visit = rows.is_empty();
    let new = link_button("primary wide", "New character", &Screen::New.href());
    all(vec![
        when(first_visit, || all(vec![p("intro", intro), new::ready_made()])),
        when(!first_visit, || h2("Characters")),
        list("cards", rows),
        new,
    ])
}

fn new_table() {
    dialog::open("New table", || {
        let game = |game: Game| {
            let create = move || {
                new::store_and_open(
                    Content::Table(Table::new(game).into()),
                    page::Navigation::Push,
                );
            };
            button(game.name(), create).note(views(game).words.blurb).class("tile").view()
        };
        vec![p("lead", "Which game is the encounter in?"), all(Game::iter().map(game).collect())]
    });
}

fn tables() -> Node {
    let rows = rows(|content| content.table().is_some());
    let empty = when(rows.is_empty(), || p("empty", "Run a party and its foes on this device."));
    all(vec![
        h2("Tables"),
        empty,
        list("cards", rows),
        button("New table", new_table).class("outline wide").view(),
    ])
}

pub fn list_screen() -> Node {
    page::set_title("Mettle");
    let rules = link_button("quiet", "Rules", &Screen::Rules(Book::default()).href());
    let credit = p(
        "credit",
        "Unbound Tales is by Tailkinker. Mettle is unofficial. Death Clock is our own working name for its game.",
    );
    let body = vec![
        live(manage::unreadable),
        live(characters),
        live(tables),
        backup::section(),
        live(manage::bin),
        live(|| when(app().read(|library| library.documents().next().is_some()), space::section)),
        awake::switch(),
        credit,
    ];
    main(
        "screen",
        vec![
            div("top plain brand", vec![clock(4, 6), h1("Mettle"), rules]),
            region("scroll page", "Characters and tables", body),
        ],
    )
}
