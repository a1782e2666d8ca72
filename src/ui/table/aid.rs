//! Who could help whom.

use leptos::prelude::*;
use mettle::games::Character;
use mettle::play::table::{Action, Aid, Healer, Scene};
use mettle::rules::{Payment, SeatId, join};

use super::steps::{of_scene, run};
use crate::ui::game::views;
use crate::ui::state::app;
use crate::ui::steps::voluntarily;
use crate::ui::widgets::{Button, Icon, Node, all, button, dialog, div, h3, nothing, p, when};

fn offer(scene: &Scene, patient: SeatId, healer: &Healer, payment: Payment) -> Button {
    let cost = scene.character(healer.seat).map(Character::aid_cost).unwrap_or_default();
    let (aid, fatal) = (Aid { healer: healer.seat, patient, payment }, cost.fatal());
    let label = format!(
        "{} {} {}",
        scene.name(healer.seat),
        views(scene.table.game).words.aids,
        scene.name(patient)
    );
    let tap = move || voluntarily(fatal, move || _ = run(Action::Aid(aid)));
    button(&label, tap)
        .note(&join([&healer.rating, &cost.price().unwrap_or_default()], ", "))
        .class(if fatal { "fatal" } else { "good" })
}

/// Every healer for one patient, best first.
pub fn offers(patient: SeatId) -> Node {
    let payment = RwSignal::new(Payment::Paid);
    of_scene(move |scene| {
        if !scene.character(patient).is_some_and(Character::needs_aid) {
            return nothing();
        }
        let (healers, price) = (scene.healers(patient), scene.table.game.rulebook().aid_price);
        let switch = |price| {
            button(price, move || payment.set(payment.get().toggled()))
                .switch(payment.get() == Payment::Paid)
                .view()
        };
        let paid = price.map_or(Payment::Free, |_| payment.get());
        let offers =
            healers.iter().map(|healer| offer(scene, patient, healer, paid).class("wide").view());
        let none = when(healers.is_empty(), || p("empty", "No ally here can act."));
        all(vec![
            h3(&format!("Help for {}", scene.name(patient))),
            price.map_or_else(nothing, switch),
            none,
            all(offers.collect()),
        ])
    })
}

pub fn open_all() {
    dialog::open("Allies", || {
        let scene = app().scene.get();
        scene.iter().flat_map(|scene| scene.characters().map(|(seat, _)| offers(seat))).collect()
    });
}

pub fn best_offer(scene: &Scene) -> Node {
    let Some((patient, best)) = scene.urgent_rescue() else { return nothing() };
    let others = button("", open_all).icon(Icon::More, "Other healers").class("outline").view();
    div("row", vec![offer(scene, patient, &best, Payment::Free).class("grow").view(), others])
}
