//! The rarer things to do with the table, and with one seat.

use std::sync::Arc;

use leptos::prelude::*;
use mettle::games::Character;
use mettle::play::table::{Action, Scene, Shift, Side};
use mettle::reference::Rule;
use mettle::rules::{Form, Group, SeatId, Section, find, join};
use strum::VariantArray;

use super::steps::{of_scene, priced};
use super::{add, aid};
use crate::ui::characters::manage_buttons;
use crate::ui::dispatch::{edit_table, to_table};
use crate::ui::editor::set_by_hand;
use crate::ui::game::with_open_views;
use crate::ui::history::log;
use crate::ui::rules::rule;
use crate::ui::sheet::figure_rows;
use crate::ui::state::app;
use crate::ui::widgets::fields::{Fields, Kind};
use crate::ui::widgets::{Node, all, button, dialog, div, folded, h3, nothing, p, when};

fn end_battle(scene: &Scene) -> Node {
    let held = |(_, character): (SeatId, &Character)| {
        character
            .unplayed_damage()
            .filter(|_| !character.is_dead())
            .map(|held| format!("{}: {held}", character.name()))
    };
    let held = join(scene.characters().filter_map(held), "; ");
    let warning = when(!held.is_empty(), || {
        p("warning", &format!("Still held, and not rolled by ending the battle. {held}."))
    });
    all(vec![warning, priced(scene, "End battle", Action::EndBattle).class("wide").view()])
}

pub fn name() -> Node {
    Fields::new(Arc::new(edit_table), Kind::Stored).live(|| {
        let Some(mut table) = app().scene.get().map(|scene| scene.table.clone()) else {
            return Vec::new();
        };
        Form::read(Section::Identity, &mut |form| table.form(form)).fields
    })
}

pub fn open_table() {
    dialog::open("Table", || {
        let log =
            button("Log", || dialog::open("The encounter", || vec![log()])).class("wide").view();
        let manage = app().screen.get().id().map_or_else(nothing, manage_buttons);
        vec![
            add::buttons(),
            of_scene(end_battle),
            log,
            name(),
            manage,
            folded("The rules", vec![rule(Rule::T1), rule(Rule::T2)]),
        ]
    });
}

fn place(scene: &Scene, seat: SeatId) -> Node {
    let Some(seated) = find(&scene.table.seats, seat) else { return nothing() };
    let shift =
        |label, shift| button(label, move || _ = to_table(Action::Move(seat, shift))).view();
    let side = |side: Side| {
        button(side.into(), move || _ = to_table(Action::Side(seat, side)))
            .pressed(seated.side == side)
            .class("outline")
            .view()
    };
    let place = scene.table.seats.iter().take_while(|other| other.id != seat).count() + 1;
    all(vec![
        h3(&format!("Place {place} of {}", scene.table.seats.len())),
        div("row", vec![shift("Earlier", Shift::Earlier), shift("Later", Shift::Later)]),
        div("row", Side::VARIANTS.iter().copied().map(side).collect()),
        priced(scene, "Remove from the table", Action::Unseat(seat)).class("outline wide").view(),
    ])
}

pub fn open_seat(seat: SeatId) {
    let name = app().scene.get().map(|scene| scene.name(seat).to_string()).unwrap_or_default();
    let is_seated =
        move || app().scene.get().is_some_and(|scene| find(&scene.table.seats, seat).is_some());
    dialog::open_about(
        &name,
        is_seated,
        &format!("{name} is no longer at the table."),
        move || {
            let sheet = || {
                let by_hand = button("Set by hand", set_by_hand).class("wide").view();
                all(vec![
                    with_open_views(|views| (views.at_table)()),
                    figure_rows(Group::Attacks),
                    aid::offers(seat),
                    by_hand,
                ])
            };
            vec![
                when(!app().targets.get().is_empty(), sheet),
                of_scene(move |scene| place(scene, seat)),
            ]
        },
    );
}
