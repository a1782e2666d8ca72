//! A ready-made character or campaign, one tap from play.

use leptos::prelude::*;

use super::use_create_and_open;
use crate::browser::entropy;
use crate::browser::history::{self, Navigation};
use crate::browser::storage::Persistence;
use crate::campaign;
use crate::games::Game;
use crate::history::Content;
use crate::route::Screen;
use crate::rules::sheet::{Figure, Group};
use crate::save::campaigns::create_ready_made;
use crate::text::pluralize;
use crate::ui::components::{Button, HealthBar, Label, Portrait};
use crate::ui::state::{Backups, use_messages, use_store};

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

/// It opens in its first scene.
#[component]
pub fn ReadyMadeCampaign(game: Game) -> impl IntoView {
    let (store, messages, backups) = (use_store(), use_messages(), expect_context::<Backups>());
    let campaign = campaign::ready_made(game);
    let scenes = pluralize(campaign.scenes.len() as i64, "scene");
    let play =
        move || match store.change(|library| create_ready_made(library, game, &entropy::stamp())) {
            Ok(id) => {
                history::go(&Screen::Encounter(id).href(), Navigation::Push);
                backups.check_persistence(Persistence::Request);
            }
            Err(refusal) => messages.say(refusal),
        };
    view! {
        <li data-game=game.name()>
            <Button class="ready-made" on_press=play>
                <span class="who">
                    <Label class="name" text=format!("Run {}", campaign.name) />
                    <Label
                        class="hint"
                        text=format!("{}: a ready-made party, and {scenes}", game.name())
                    />
                </span>
            </Button>
        </li>
    }
}
