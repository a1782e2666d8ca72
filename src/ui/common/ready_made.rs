//! A ready-made character, one tap from Play.

use leptos::prelude::*;

use super::use_create_and_open;
use crate::browser::history::Navigation;
use crate::games::Game;
use crate::history::Content;
use crate::rules::sheet::{Figure, Group};
use crate::ui::components::{Button, HealthBar, Label, Portrait};

/// It looks like the top of their sheet, which shows a first visitor what they would get.
#[component]
pub fn ReadyMade(game: Game, blurb: &'static str, unit: &'static str) -> impl IntoView {
    let create_and_open = use_create_and_open();
    let character = game.ready_made();
    let (name, emblem, glance) =
        (character.name().to_owned(), character.profile().emblem(), character.glance());
    let attacks: Vec<_> =
        character.figures().into_iter().filter(|figure| figure.group == Group::Attacks).collect();
    let attack = |Figure { name, value, note, .. }| {
        view! {
            <span class="sample">
                <span class="words">
                    <Label class="label" verbatim=true text=name />
                    <Label class="note" text=note.unwrap_or_default() />
                </span>
                <Label class="count" text=value />
            </span>
        }
    };
    let play = move || {
        create_and_open(Content::Character(character.clone()), Navigation::Push);
    };
    view! {
        <li data-game=game.name()>
            <Button class="ready-made" on_press=play>
                <span class="row">
                    <Portrait emblem=move || emblem.clone() />
                    <span class="who">
                        <Label class="name" text=format!("Try {name}") />
                        <Label class="hint" text=game.name() />
                    </span>
                    <span class="vital well">
                        <Label class="big" text=glance.health.current.to_string() />
                        <Label class="unit" text=unit />
                    </span>
                </span>
                <HealthBar health=move || glance.health />
                <span class="row">{attacks.into_iter().map(attack).collect_view()}</span>
                <Label class="hint" text=blurb />
            </Button>
        </li>
    }
}
