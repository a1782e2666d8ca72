//! One character: tabs on a phone, and columns side by side on a desktop.

mod edit;
mod gear;
mod print;
mod skills;

use leptos::prelude::*;
use mettle::games::Character;
use strum::VariantArray;

use super::dispatch::due;
use super::dock::{dock, marker};
use super::game::with_open_views;
use super::history::{latest, log, play_bar, round_name};
use super::pad::pad_view;
use super::state::app;
use super::steps::of_character;
use super::widgets::{
    Node, all, div, keyed, link, live, main, nav, nothing, p, region, span, when,
};
use mettle::route::{Screen, Tab};

pub use skills::figure_rows;

fn play() -> Node {
    let usual =
        || if is_dead() { epitaph() } else { with_open_views(|views| pad_view(&views.pad)) };
    let top = div(
        "upper",
        vec![
            with_open_views(|views| (views.play)()),
            latest("Each step shows here, with its arithmetic."),
        ],
    );
    div("column docked", vec![marker(|| "marker"), top, dock(|| is_dead().to_string(), usual)])
}

fn epitaph() -> Node {
    of_character(|character| {
        let line = format!("{} is {}", character.name(), character.profile().fate().adjective());
        div(
            "epitaph",
            vec![
                p("big", &line),
                p("hint", "Undo takes back the last step. The sheet can still be edited."),
            ],
        )
    })
}

fn is_dead() -> bool {
    app().character(Character::is_dead) == Some(true)
}

fn pane(tab: Tab) -> Node {
    let scrolling = |body| region("scroll page", tab.into(), vec![body]);
    match tab {
        Tab::Play | Tab::Print => play(),
        // On a phone a roll is answered where it was asked for.
        Tab::Skills if !app().wide.get() => div(
            "column docked",
            vec![
                marker(|| "marker"),
                scrolling(skills::skills()),
                latest(""),
                dock(String::new, nothing),
            ],
        ),
        Tab::Skills => scrolling(skills::skills()),
        Tab::Gear => scrolling(with_open_views(gear::gear)),
        Tab::Log => scrolling(log()),
        Tab::Sheet => scrolling(with_open_views(edit::edit)),
    }
}

/// On a desktop Play and Log are always in view, so they have no tab.
fn has_tab(tab: Tab) -> bool {
    tab != Tab::Print && !(app().wide.get() && matches!(tab, Tab::Play | Tab::Log))
}

fn shown_tab() -> Tab {
    Some(app().tab.get()).filter(|&tab| has_tab(tab)).unwrap_or(Tab::Skills)
}

fn tabs() -> Node {
    let screen = app().screen.get();
    let tab = |tab: Tab| {
        let class = if tab == Tab::Play && due().is_some() { "tab waiting" } else { "tab" };
        link(class, &screen.at(tab), tab == shown_tab(), vec![span("", tab.into())])
    };
    nav("Tabs", Tab::VARIANTS.iter().copied().filter(|&tab| has_tab(tab)).map(tab).collect())
}

fn titles() -> (String, String) {
    let titles =
        |character: &Character| (character.name().into(), round_name(character.turn().round));
    app().character(titles).unwrap_or_default()
}

fn in_play() -> Node {
    let up = match app().screen.get() {
        Screen::Sheet { id, seat: Some(_) } => Screen::Table(id),
        _ => Screen::Characters,
    };
    let tabbed = keyed(|| <&str>::from(shown_tab()).into(), || pane(shown_tab()));
    let body = if app().wide.get() {
        div("columns", vec![play(), div("column", vec![live(tabs), tabbed]), pane(Tab::Log)])
    } else {
        all(vec![tabbed, live(tabs)])
    };
    main(
        if app().wide.get() { "screen desk" } else { "screen tabbed" },
        vec![play_bar(&up, titles), body],
    )
}

pub fn screen() -> Node {
    let printing = || app().tab.get() == Tab::Print;
    keyed(
        move || printing().to_string(),
        move || if printing() { print::print() } else { in_play() },
    )
}

/// The paper that takes the screen's place while the browser prints any tab of a sheet.
pub fn for_the_printer() -> Node {
    let on_a_tab = || {
        let on_a_sheet = matches!(app().screen.get(), Screen::Sheet { .. });
        on_a_sheet && app().tab.get() != Tab::Print && app().character(|_| ()).is_some()
    };
    when(app().printing.get() && on_a_tab(), || div("printed", vec![print::paper()]))
}
