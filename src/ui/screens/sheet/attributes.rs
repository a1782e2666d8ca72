//! A tile for each attribute, with its roll and its defence.

use leptos::prelude::*;

use crate::rules::sheet::Figure;
use crate::ui::common::explain_figure;
use crate::ui::components::{Button, EachByIndex, Icon, Label, LeakFreeMemo, ShowLet};
use crate::ui::play::{AttributeTile, use_game_views};
use crate::ui::state::use_session;

#[component]
pub fn Attributes() -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    view! {
        <ul class="attributes" aria-label="Attributes">
            <EachByIndex items=move || (views.attribute_tiles)(&session.figures.read()) let:tile>
                <Tile tile />
            </EachByIndex>
        </ul>
    }
}

#[component]
fn Tile(tile: LeakFreeMemo<AttributeTile>) -> impl IntoView {
    let session = use_session();
    let roll = move || tile.with(|tile| tile.save.as_ref().unwrap_or(&tile.score).clone());
    let is_a_save = tile.read_untracked().save.is_some();
    // A tile is narrow, so each part of its note gets a line.
    let note = move || roll().note.unwrap_or_default().replace(" · ", "\n");
    view! {
        <li>
            <Button
                class="score"
                on_press=move || _ = roll().subject().map(|subject| session.open_roll(subject))
            >
                <Label class="caption" text=move || tile.get().score.name />
                <Label class="big" text=move || tile.get().score.value />
                <Label class="note" text=note />
            </Button>
            <Button
                class="quiet"
                icon=Icon::Die
                on_press=move || _ = roll().subject().map(|subject| session.roll_now(subject))
            >
                <Label class="unseen" text=move || format!("Roll {}", roll().name) />
                {is_a_save.then(|| view! { <Label class="label" text=move || roll().value /> })}
                <span class:note=is_a_save aria-hidden="true">
                    {if is_a_save { "save" } else { "Roll" }}
                </span>
            </Button>
            <ShowLet some=move || tile.get().defence let:defence>
                <DefenceButton defence />
            </ShowLet>
        </li>
    }
}

#[component]
fn DefenceButton(defence: Figure) -> impl IntoView {
    let dialogs = use_session().dialogs();
    let (name, value) = (defence.name.clone(), defence.value.clone());
    view! {
        <Button class="quiet" icon=Icon::Shield on_press=move || explain_figure(dialogs, &defence)>
            <Label class="unseen" text=name />
            <Label class="label" text=value />
            <span class="note" aria-hidden="true">
                "defence"
            </span>
        </Button>
    }
}
