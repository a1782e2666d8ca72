//! Who could help whom.

use leptos::prelude::*;
use mettle::games::Character;
use mettle::play::table::{Action, Aid, Offer, Scene};
use mettle::rules::join;

use super::steps::{of_scene, run};
use crate::ui::game::views;
use crate::ui::state::app;
use crate::ui::steps::voluntarily;
use crate::ui::widgets::{Button, Node, all, button, dialog, div, h3, nothing, p, when};

fn offer(scene: &Scene, patient: u32, Offer { healer, rating }: &Offer, recovery: bool) -> Button {
    let cost = scene.character(*healer).map(Character::aid_cost).unwrap_or_default();
    let (aid, fatal) = (Aid { healer: *healer, patient, recovery }, cost.fatal());
    let label = format!(
        "{} {} {}",
        scene.name(*healer),
        views(scene.table.game).words.aids,
        scene.name(patient)
    );
    let tap = move || voluntarily(fatal, move || _ = run(Action::Aid(aid)));
    button(&label, tap).note(&join([rating, &cost.price()], ", ")).class(if fatal {
        "fatal"
    } else {
        "good"
    })
}

/// Every healer for one patient, best first.
pub fn offers(patient: u32) -> Node {
    let recovery = RwSignal::new(true);
    of_scene(move |scene| {
        if !scene.character(patient).is_some_and(|character| character.needs_aid()) {
            return nothing();
        }
        let (healers, costs) = (scene.healers(patient), scene.table.game.has_recoveries());
        let switch = || {
            button("Costs a Recovery", move || recovery.set(!recovery.get()))
                .switch(recovery.get())
                .view()
        };
        let offers = healers.iter().map(|healer| {
            offer(scene, patient, healer, costs && recovery.get()).class("wide").view()
        });
        let none = when(healers.is_empty(), || p("empty", "No ally here can act."));
        all(vec![
            h3(&format!("Help for {}", scene.name(patient))),
            when(costs, switch),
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
    let others = button("", open_all).icon("more", "Other healers").class("outline").view();
    div("row", vec![offer(scene, patient, &best, false).class("grow").view(), others])
}
