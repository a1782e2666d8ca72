//! The table: a row for each combatant, and the same pad as a single sheet.

mod add;
mod aid;
mod controls;
mod menu;
mod rows;
mod steps;

use leptos::prelude::*;
use mettle::rules::join;

use super::dock::{dock, marker};
use super::history::{latest, log, play_bar, round_name};
use super::state::app;
use super::widgets::{Node, div, main, region};
use mettle::route::Screen;

fn titles() -> (String, String) {
    let Some(scene) = app().scene.get() else { return Default::default() };
    let first = match &scene.table.initiative[..] {
        [side, _, ..] => Some(format!("{} first", <&str>::from(side))),
        _ => None,
    };
    (
        scene.table.name.to_string(),
        join([round_name(scene.table.round)].into_iter().chain(first), " · "),
    )
}

pub fn screen() -> Node {
    let rows = region("scroll seats", "Combatants", vec![rows::rows()]);
    let dock = dock(controls::key, controls::controls);
    let body = if app().wide.get() {
        let middle = div(
            "column docked",
            vec![
                div("upper", vec![latest("Pick combatants to hit, heal or give a condition.")]),
                dock,
            ],
        );
        div("columns table", vec![rows, middle, region("scroll page", "Log", vec![log()])])
    } else {
        div(
            "column table",
            vec![rows, div("lower", vec![marker(controls::marker), latest(""), dock])],
        )
    };
    main(
        if app().wide.get() { "screen desk" } else { "screen" },
        vec![play_bar(&Screen::Characters, titles), body],
    )
}
