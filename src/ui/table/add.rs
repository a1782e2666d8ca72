//! Seating characters, players on their own phones, and quick foes.

use std::rc::Rc;

use leptos::prelude::*;
use mettle::games::Character;
use mettle::play::table::Action;
use mettle::rules::{CommonField, Section, same_name};
use mettle::save::Document;

use super::steps::{of_scene, run};
use crate::ui::dispatch::to_table;
use crate::ui::glance::summary;
use crate::ui::state::{app, notify};
use crate::ui::widgets::{
    Input, Node, Number, all, button, dialog, div, draft, fields, h3, input, list, live, numbers,
    p, when,
};

fn saved() -> Node {
    of_scene(|scene| {
        let rows: Vec<_> = app().read(|library| {
            let free = library.documents().filter(|document| {
                document.record.deleted.is_none()
                    && scene.table.seat_of(&document.record.id).is_none()
            });
            let row = |document: &Rc<Document>| {
                let character = document
                    .record
                    .content
                    .character()
                    .filter(|character| character.game() == scene.table.game)?;
                let seat = Action::SeatSaved {
                    id: document.record.id.clone(),
                    character: character.clone(),
                };
                Some(
                    button("", move || _ = to_table(seat.clone()))
                        .child(summary(document))
                        .class("combatant")
                        .view(),
                )
            };
            free.filter_map(row).collect()
        });
        let none = when(rows.is_empty(), || {
            p(
                "empty",
                "No more saved characters of this game. Make or import them under Characters.",
            )
        });
        all(vec![none, list("cards", rows)])
    })
}

fn open_party() {
    dialog::open("Add to the party", || {
        let name = RwSignal::new(String::new());
        let seat = move || {
            let seated = to_table(Action::SeatName(name.get()));
            if seated {
                notify(&format!("{} has a seat.", name.get().trim()));
                name.set(String::new());
            }
            seated
        };
        let waiting = move || Some(name.get().trim().to_owned()).filter(|name| !name.is_empty());
        dialog::warn_of(move || waiting().map(|name| format!("{name} has no seat yet.")));
        let done = move || {
            if waiting().is_none() || seat() {
                dialog::close();
            }
        };
        let field = live(move || {
            let field = Input {
                placeholder: "Name".into(),
                on_enter: Some(Box::new(move || _ = seat())),
                ..input("Player's name", Some(name.get()))
            };
            field.line(Rc::new(move |typed| name.set(typed)))
        });
        vec![
            h3("Saved characters"),
            saved(),
            h3("A player on their own phone"),
            div("row", vec![field, button("Add seat", move || _ = seat()).class("fit").view()]),
            p("hint", "They keep a place in the order, and never roll here."),
            div("row foot", vec![button("Done", done).class("primary").view()]),
        ]
    });
}

/// Every foe that any table of this game has had, this one's first.
fn known_foes() -> Vec<Character> {
    let Some(scene) = app().scene.get() else { return Vec::new() };
    let mut known = scene.table.bestiary.clone();
    app().read(|library| {
        for foe in library
            .documents()
            .filter_map(|document| document.record.content.table())
            .flat_map(|table| &table.bestiary)
        {
            if foe.game() == scene.table.game
                && !known.iter().any(|other| same_name(other.name(), foe.name()))
            {
                known.push(foe.clone());
            }
        }
    });
    known
}

fn open_foes() {
    let Some(game) = app().scene.get().map(|scene| scene.table.game) else { return };
    dialog::open("Add foes", move || {
        let (foe, how_many) = (
            RwSignal::new(game.quick_foe()),
            numbers(&[Number::at_least(CommonField::HowMany, 1)]),
        );
        let reuse = |known: Character| {
            let name = known.name().to_owned();
            let fill = move || {
                fields::reset_dialog();
                foe.set(known.clone());
            };
            button(&name, fill).class("chip").view()
        };
        let known: Vec<_> = known_foes().into_iter().map(reuse).collect();
        let add = live(move || {
            let seat = move || _ = run(Action::SeatFoes(foe.get(), how_many.get(0)));
            button(&format!("Add {} × {}", foe.get().name(), how_many.get(0)), seat)
                .class("primary")
                .view()
        });
        vec![
            when(!known.is_empty(), || all(vec![h3("Used before"), div("chips", known)])),
            how_many.view(),
            draft(foe, Section::Foe, Character::form),
            div("row foot", vec![add]),
        ]
    });
}

pub fn buttons() -> Node {
    div(
        "row",
        vec![button("Add to the party", open_party).view(), button("Add foes", open_foes).view()],
    )
}
