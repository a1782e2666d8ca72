//! The ways on from a fight: to the campaign or its next scene, or to another fight here.

use leptos::prelude::*;

use super::step;
use crate::campaign;
use crate::encounter::{Action, EncounterState, Rematch};
use crate::history::Command;
use crate::text::join;
use crate::ui::components::{Button, EachByIndex, Paragraph, Show};
use crate::ui::play::RunScene;
use crate::ui::state::use_session;

#[component]
pub fn MovingOn() -> impl IntoView {
    let session = use_session();
    let skipped = move || {
        join(
            session.skipped_by_moving_on().map(|parts| format!("Moving on now skips {parts}.")),
            "",
        )
    };
    view! {
        <section class="controls" aria-label="Moving on">
            <Paragraph class="hint skipping" text=skipped />
            <div class="row">
                <Show when=move || session.is_campaign() fallback=|| view! { <Rematches /> }>
                    <NextScene />
                </Show>
            </div>
        </section>
    }
}

/// Once the scene has ended, this screen gives way to the campaign's.
#[component]
fn NextScene() -> impl IntoView {
    let session = use_session();
    let next = move || {
        session
            .campaign(|campaign| campaign.next_scene().map(|scene| (scene.id, scene.name.clone())))
    };
    view! {
        <Button
            class=move || if next().is_some() { "outline" } else { "primary" }
            label="End the scene"
            on_press=move || _ = session.dispatch(&Command::Campaign(campaign::Action::EndScene))
        />
        <EachByIndex items=next let:next>
            <RunScene
                scene=move || next.read().0
                label=move || format!("Next: {}", next.read().1)
                is_after_fight=true
            />
        </EachByIndex>
    }
}

#[component]
fn Rematches() -> impl IntoView {
    let session = use_session();
    let move_on = move |rematch| step(session, Action::MoveOn(rematch));
    view! {
        <Show when=move || session.encounter(EncounterState::has_fallen_foes)>
            <Button
                class="outline"
                label="Clear the fallen foes"
                on_press=move || move_on(Some(Rematch::ClearFallen))
            />
        </Show>
        <Show when=move || session.encounter(EncounterState::has_foes_to_refresh)>
            <Button
                class="outline"
                label="All foes fresh"
                on_press=move || move_on(Some(Rematch::AllFresh))
            />
        </Show>
        <Button class="primary" label="Done" on_press=move || move_on(None) />
    }
}
