//! Everyone's health, status, conditions and odds at a glance.

use leptos::prelude::*;
use mettle::play::table::{Occupant, Scene, Seat, Side};
use mettle::rules::{SeatId, Tone, join};

use super::steps::of_scene;
use super::{add, menu};
use crate::ui::dispatch::deselect;
use crate::ui::glance;
use crate::ui::state::app;
use crate::ui::widgets::{Node, all, button, div, keyed, list, p, span};

fn toggle(seat: SeatId) {
    if *app().selection.read() == [seat] {
        return deselect();
    }
    app().selection.update(|picked| match picked.iter().position(|&other| other == seat) {
        Some(place) => drop(picked.remove(place)),
        None => picked.push(seat),
    });
}

fn row(scene: &Scene, seat: &Seat, picked: bool) -> Node {
    let (id, acting) = (seat.id, scene.table.acting == Some(seat.id));
    let mark = if acting {
        "acting"
    } else if seat.acted && scene.in_play(seat) {
        "done"
    } else {
        ""
    };
    let (details, right, tone) = match (scene.character(id), &seat.occupant) {
        (Some(character), occupant) => {
            let glance = character.glance();
            let copied = match occupant {
                Occupant::Saved(id) => {
                    glance::copy_date(app().read(|library| library.get(id)?.copied))
                }
                Occupant::NameOnly | Occupant::Foe(_) => String::new(),
            };
            // The table knows the healers who are really here, so it gives their chance and not the sheet's.
            let odds = match glance.countdown {
                Some(_) if character.needs_aid() => {
                    scene.healers(id).first().map(|best| best.rating.clone()).unwrap_or_default()
                }
                _ => glance.odds.clone().unwrap_or_default(),
            };
            (
                join(
                    [
                        &odds,
                        &glance::conditions(&glance),
                        &copied,
                        &glance.defences.clone().unwrap_or_default(),
                    ],
                    " · ",
                ),
                glance::health(&glance),
                glance.tone,
            )
        }
        (None, Occupant::NameOnly) => {
            (String::new(), span("hint", "on their own phone"), Tone::Fine)
        }
        (None, _) => (String::new(), span("hint", "deleted"), Tone::Dead),
    };
    let side = <&str>::from(seat.side);
    let class = join(["combatant", tone.into(), mark, side], " ");
    let side = match seat.side {
        Side::Party => "",
        Side::Foes => "foe",
        Side::Others => "third side",
    };
    let mark = join([side, mark], ", ");
    button("", move || toggle(id))
        .child(glance::row(&scene.name(id), &mark, &details, right))
        .class(&class)
        .pressed(picked)
        .view()
}

fn seats(scene: &Scene) -> Node {
    let picked = app().selection.get();
    let rows = scene.table.seats.iter().map(|seat| row(scene, seat, picked.contains(&seat.id)));
    list("cards tight", rows.collect())
}

pub fn rows() -> Node {
    let empty = || app().scene.get().is_some_and(|scene| scene.table.seats.is_empty());
    keyed(
        move || empty().to_string(),
        move || {
            if !empty() {
                return of_scene(seats);
            }
            let hint = p("empty", "Nobody is here yet. Seat the party and its foes.");
            all(vec![div("card", vec![menu::name()]), hint, add::buttons()])
        },
    )
}
