//! One scene: its notes, foes and loot, and the button that runs it.

use leptos::prelude::*;

use super::Place;
use super::forecast::SceneForecast;
use super::scene_foes::SceneFoes;
use crate::campaign::{Action, Scene, Subject};
use crate::form::CommonField;
use crate::games::Goods;
use crate::history::Command;
use crate::id::SceneId;
use crate::list::find;
use crate::route::Screen;
use crate::ui::components::{
    Button, Each, Glyph, Icon, Label, LeakFreeMemo, Paragraph, Scroller, Show,
};
use crate::ui::play::{CampaignFields, GoodsEntry, RunScene};
use crate::ui::state::{Layout, Viewport, use_session};

#[component]
pub fn ScenePage(id: SceneId) -> impl IntoView {
    let (session, layout) = (use_session(), expect_context::<Viewport>().layout);
    let scene = LeakFreeMemo::new(move || {
        session.campaign(|campaign| find(&campaign.scenes, id).cloned()).unwrap_or_default()
    });
    let is_running =
        move || session.campaign(|campaign| campaign.running.is_some_and(|now| now.scene == id));
    let label =
        move || if scene.read().played.is_some() { "Run it again" } else { "Run this scene" };
    let run = move || view! { <RunScene scene=id label /> };
    view! {
        <div class="column">
            <Scroller class="page" aria_label="Scene">
                <About scene />
                <SceneFoes scene />
                <Show when=is_running>
                    <p class="hint">"The fight has these foes as they were when it started."</p>
                    <RunScene scene=id label="Start it again" class="outline" />
                </Show>
                <Show when=move || layout.get() != Layout::Desktop>
                    <SceneForecast id />
                </Show>
                <Loot scene />
            </Scroller>
            <div class="row running">
                <Show when=is_running fallback=run>
                    <GoToScene />
                </Show>
            </div>
        </div>
    }
}

/// The way back to the scene that is being played.
#[component]
pub fn GoToScene() -> impl IntoView {
    let session = use_session();
    let label = move || session.encounter(|state| format!("Go on with {}", state.encounter.name));
    view! {
        <a class="button primary grow" href=Screen::Encounter(session.id.get_value()).href()>
            <Label class="label" text=label />
        </a>
    }
}

/// The name and the notes, which are edited where they are shown.
#[component]
fn About(scene: LeakFreeMemo<Scene>) -> impl IntoView {
    let (session, place) = (use_session(), expect_context::<Place>());
    let id = scene.read_untracked().id;
    let step = move |action| _ = session.dispatch(&Command::Campaign(action));
    let copy = move || {
        if session.dispatch(&Command::Campaign(Action::CopyScene(id))) {
            session.say_latest();
        }
    };
    let done = move || match session.screen_invalid_fields().first_error() {
        Some(error) => session.messages().say(error),
        None => place.editing.set(None),
    };
    let shown = move || {
        view! {
            <div class="heading">
                <h2>
                    <Label verbatim=true text=move || scene.read().name.to_string() />
                </h2>
                <Button
                    class="link"
                    icon=Icon::Pencil
                    label="Edit"
                    aria_label="Edit the scene"
                    on_press=move || place.editing.set(Some(id))
                />
            </div>
            <Paragraph class="scene-notes" text=move || scene.read().notes.to_string() />
            <Show when=move || scene.read().notes.is_empty()>
                <p class="empty">"No notes yet."</p>
            </Show>
        }
    };
    view! {
        <div class="card about-scene">
            <Show when=move || place.editing.get() == Some(id) fallback=shown>
                <CampaignFields subject=Subject::Scene(id) focus=CommonField::Name.into() />
                <div class="row">
                    <Button
                        class="fatal"
                        label="Remove"
                        aria_label="Remove the scene"
                        on_press=move || step(Action::RemoveScene(id))
                    />
                    <Button class="outline" label="Duplicate" on_press=copy />
                    <Button label="Done" on_press=done />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Loot(scene: LeakFreeMemo<Scene>) -> impl IntoView {
    let (session, id) = (use_session(), scene.read_untracked().id);
    let add = move |goods: Vec<Goods>| {
        session.dispatch_and_close(&Command::Campaign(Action::AddLoot(id, goods)))
    };
    let open = move || {
        session.dialogs().open("Add loot", move || {
            let typed = session.draft(&format!("loot {id}"), String::new());
            view! { <GoodsEntry typed on_add=add autofocus=true /> }
        });
    };
    let remove =
        move |goods| _ = session.dispatch(&Command::Campaign(Action::RemoveLoot(id, goods)));
    view! {
        <h2 class="caption">"Loot"</h2>
        <div class="chips" role="group" aria-label="Loot">
            <Each items=move || scene.read().loot.clone() key=|goods| goods.id let:goods>
                <Button
                    class="chip"
                    label=move || goods.read().to_string()
                    aria_label=move || format!("Remove {}", *goods.read())
                    on_press=move || remove(goods.get().id)
                >
                    <Glyph icon=Icon::Close />
                </Button>
            </Each>
            <Button
                class="chip ask"
                icon=Icon::Plus
                label="Add"
                aria_label="Add loot"
                on_press=open
            />
        </div>
    }
}
