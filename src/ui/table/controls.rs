//! Under the rows: passing the turn, or the pad for whoever is picked.

use leptos::prelude::*;
use mettle::play::table::{Action, Scene};
use mettle::rules::{SeatId, join};

use super::steps::{of_scene, priced};
use super::{aid, menu};
use crate::browser::dom;
use crate::ui::conditions::open_catalogue;
use crate::ui::dispatch::{deselect, due};
use crate::ui::game::with_open_views;
use crate::ui::pad::pad_view;
use crate::ui::pad_state;
use crate::ui::state::app;
use crate::ui::widgets::{
    Button, Icon, Node, all, button, dialog, div, link_button, live, p, region, when,
};
use mettle::route::Screen;

/// How much room the controls leave for the last step.
pub fn marker() -> &'static str {
    match app().scene.get() {
        _ if !app().targets.get().is_empty() => "marker tall",
        Some(scene) if scene.urgent_rescue().is_some() => "marker crowded",
        _ => "marker",
    }
}

pub fn key() -> String {
    format!("{} {}", app().selection.read().is_empty(), app().targets.get().is_empty())
}

fn next(scene: &Scene, seat: SeatId) -> Button {
    priced(scene, &format!("Next: {}", scene.name(seat)), Action::Next(seat))
}

fn pick_next() {
    dialog::open("Who acts next?", || {
        vec![of_scene(|scene| {
            all(scene
                .up_next()
                .into_iter()
                .map(|seat| next(scene, seat).class("wide").view())
                .collect())
        })]
    });
}

fn turn(scene: &Scene) -> Node {
    let able = scene.up_next();
    let first = match able.first() {
        _ if scene.needs_initiative() => priced(scene, "Roll initiative", Action::CallInitiative),
        Some(&seat) => next(scene, seat),
        None => button("Add combatants", menu::open_table),
    };
    let pick = when(able.len() > 1 && !scene.needs_initiative(), || {
        button("Pick…", pick_next).name("Pick who acts next").class("fit").view()
    });
    let more = button("", menu::open_table).icon(Icon::More, "Table menu").class("outline").view();
    all(vec![
        aid::best_offer(scene),
        div("row", vec![first.class("primary grow").view(), pick, more]),
    ])
}

fn selection(scene: &Scene) -> Node {
    let picked = app().selection.get();
    let clear = || {
        deselect();
        dom::keep_focus();
    };
    let targets = app().targets.get();
    let seats: Vec<SeatId> = if targets.is_empty() {
        picked.clone()
    } else {
        targets.iter().filter_map(|target| target.seat).collect()
    };
    let names = p("targets", &join(seats.iter().map(|&seat| scene.name(seat)), ", "));
    let only = picked.first().copied().filter(|_| picked.len() == 1);
    let sheet = only.filter(|_| !targets.is_empty()).and_then(|seat| {
        let sheet = Screen::Sheet { id: app().screen.get().id()?.clone(), seat: Some(seat) };
        Some(link_button("outline fit", "Sheet", &sheet.href()))
    });
    let condition = (targets.len() > 1).then(|| {
        button("+ Condition", open_catalogue).name("Add a condition").class("outline fit").view()
    });
    let more =
        only.map(|seat| button("More…", move || menu::open_seat(seat)).class("outline fit").view());
    let clear = button("", clear).icon(Icon::Close, "Clear the selection").class("quiet").view();
    div("row", [Some(names), condition, sheet, more, Some(clear)].into_iter().flatten().collect())
}

pub fn controls() -> Node {
    if app().selection.read().is_empty() {
        return region("controls", "Turn", vec![of_scene(turn)]);
    }
    let pad =
        when(!app().targets.get().is_empty(), || with_open_views(|views| pad_view(&views.pad)));
    // The pad stands in for a Survival save, and this is the last chance to treat anyone.
    let allies = live(|| {
        let before_the_save = pad_state::pad().read().interrupting
            && due().is_some_and(|(_, ask)| ask.demand.aid_first);
        when(before_the_save, || button("Treat with Medicine…", aid::open_all).class("good").view())
    });
    all(vec![region("controls", "Selection", vec![allies, of_scene(selection)]), pad])
}
