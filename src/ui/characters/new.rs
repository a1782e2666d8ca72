//! A new character: the game, the name, and all that health depends on.

use leptos::prelude::*;
use mettle::games::{Character, Game};
use mettle::play::Content;
use mettle::rules::Section;
use strum::IntoEnumIterator;

use crate::browser::page::{self, Navigation};
use crate::browser::storage::Persistence;
use crate::ui::backup::check_persistence;
use crate::ui::dispatch::create;
use crate::ui::game::views;
use crate::ui::history::top_bar;
use crate::ui::state::notify;
use crate::ui::widgets::{Node, all, button, div, draft, fields, h2, live, main, p, region};
use mettle::route::Screen;

pub fn store_and_open(content: Content, navigation: Navigation) {
    page::go(&create(content).href(), navigation);
    check_persistence(Persistence::Request);
}

pub fn ready_made() -> Node {
    let offer = |game: Game| {
        let character = game.ready_made();
        let label = format!("Try {}", character.name());
        let play = move || store_and_open(Content::Character(character.clone()), Navigation::Push);
        button(&label, play)
            .note(&format!("{}. {}", game.name(), views(game).words.blurb))
            .class("tile")
            .view()
    };
    div("tiles", Game::iter().map(offer).collect())
}

pub fn new_screen() -> Node {
    let character = RwSignal::new(Game::default().blank());
    let games = live(move || {
        let chosen = character.get().game();
        let choose = |game: Game| {
            let switch = move || {
                if game != chosen {
                    fields::reset();
                    character.update(|old| *old = game.blank().named(old.name()));
                }
            };
            button(game.name(), switch).pressed(game == chosen).class("outline").view()
        };
        all(vec![
            div("row", Game::iter().map(choose).collect()),
            p("hint", views(chosen).words.blurb),
        ])
    });
    let submit = move || match fields::complaint() {
        Some(complaint) => notify(&complaint),
        // Back must not return to the form that made it.
        None => store_and_open(Content::Character(character.get()), Navigation::Replace),
    };
    let form = vec![
        games,
        div("card", vec![draft(character, Section::Start, Character::form)]),
        button("Create", submit).note("Skills and gear can wait").class("primary wide").view(),
        h2("Or start ready-made"),
        ready_made(),
    ];
    main(
        "screen",
        vec![
            top_bar(&Screen::Characters, "New character"),
            region("scroll page", "New character", form),
        ],
    )
}
