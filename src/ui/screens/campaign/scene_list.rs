//! The scenes in order. Those that were played long ago are folded away.

use leptos::html;
use leptos::prelude::*;

use super::Place;
use super::forecast::SceneVerdict;
use crate::browser::history::{self, Navigation};
use crate::browser::{clock, visibility};
use crate::campaign::{Action, Campaign, Scene};
use crate::encounter::Shift;
use crate::history::Command;
use crate::id::SceneId;
use crate::route::Page;
use crate::text::{Text, pluralize};
use crate::ui::components::{
    Button, Destination, Each, Glyph, Icon, Label, LeakFreeMemo, LeakFreeSignal, Reorder,
    ReorderHandle, Show,
};
use crate::ui::state::use_session;

/// How many played scenes stay in the list, until the rest are asked for.
const PLAYED_SHOWN: usize = 3;

#[derive(Clone, PartialEq)]
struct Row {
    id: SceneId,
    name: Text,
    foes: String,
    played: Option<i64>,
    is_running: bool,
}

/// The played scenes that are folded away: all but the latest few, and the one that is `open`.
fn folded(campaign: &Campaign, open: Page) -> Vec<SceneId> {
    let mut played: Vec<&Scene> =
        campaign.scenes.iter().filter(|scene| scene.played.is_some()).collect();
    played.sort_by_key(|scene| scene.played);
    played.truncate(played.len().saturating_sub(PLAYED_SHOWN));
    played.iter().map(|scene| scene.id).filter(|&id| open != Page::Scene(id)).collect()
}

#[component]
pub fn SceneList() -> impl IntoView {
    let (session, place) = (use_session(), expect_context::<Place>());
    let shows_all = LeakFreeSignal::new(false);
    let folded = LeakFreeMemo::new(move || {
        if shows_all.get() {
            Vec::new()
        } else {
            session.campaign(|campaign| folded(campaign, place.page.get()))
        }
    });
    let rows = move || {
        let folded = folded.read();
        session.campaign(|campaign| {
            let row = |scene: &Scene| Row {
                id: scene.id,
                name: scene.name.clone(),
                foes: scene.foes_in_words(),
                played: scene.played,
                is_running: campaign.running.is_some_and(|now| now.scene == scene.id),
            };
            campaign
                .scenes
                .iter()
                .filter(|scene| !folded.contains(&scene.id))
                .map(row)
                .collect::<Vec<_>>()
        })
    };
    let on_move = move |scene, destination| {
        session.dispatch(&Command::Campaign(match destination {
            Destination::Up => Action::ShiftScene(scene, Shift::Earlier),
            Destination::Down => Action::ShiftScene(scene, Shift::Later),
            Destination::PlaceOf(other) => Action::MoveScene(scene, other),
        }));
    };
    let reorder = Reorder::new(on_move, move |hint| session.messages().say(hint));
    let add = move || {
        if session.dispatch(&Command::Campaign(Action::AddScene))
            && let Some(id) = session.campaign(|campaign| Some(campaign.scenes.last()?.id))
        {
            place.editing.set(Some(id));
            history::go(&Page::Scene(id).href(&session.id.read_value()), Navigation::Push);
        }
    };
    view! {
        <h2 class="caption">"Scenes"</h2>
        <Show when=move || !folded.read().is_empty()>
            <Button
                class="quiet"
                label=move || {
                    format!("Show {}", pluralize(folded.read().len() as i64, "earlier scene"))
                }
                on_press=move || shows_all.set(true)
            />
        </Show>
        <ul class="seats scenes" aria-label="Scenes">
            <Each items=rows key=|row| row.id let:row>
                <SceneRow row reorder />
            </Each>
        </ul>
        <Button
            class="outline"
            icon=Icon::Plus
            label="Scene"
            aria_label="Add a scene"
            on_press=add
        />
    }
}

#[component]
fn SceneRow(row: LeakFreeMemo<Row>, reorder: Reorder<SceneId>) -> impl IntoView {
    let (session, place) = (use_session(), expect_context::<Place>());
    let id = row.read_untracked().id;
    let details = move || match row.get() {
        Row { is_running: true, .. } => "being played".into(),
        Row { played: Some(at), .. } => format!("played {}", clock::day(at)),
        Row { foes, .. } if foes.is_empty() => "no foes".into(),
        Row { foes, .. } => foes,
    };
    let is_over = move || row.with(|row| row.played.is_some() && !row.is_running);
    // A long campaign has hundreds of foes, which are read and played only as their scenes come into view.
    let (element, is_in_view) = (NodeRef::<html::Li>::new(), LeakFreeSignal::new(false));
    visibility::watch(move || Some((element.get()?.into(), None)), move |now| is_in_view.set(now));
    view! {
        <li
            node_ref=element
            class:played=is_over
            data-drag=move || reorder.part_of(id)
            on:pointerenter=move |_| reorder.enter(id)
        >
            <a
                class="button combatant"
                href=Page::Scene(id).href(&session.id.read_value())
                aria-current=move || (place.page.get() == Page::Scene(id)).then_some("page")
            >
                <span class="who">
                    <Label class="name" verbatim=true text=move || row.read().name.to_string() />
                    <Label class="hint" text=details />
                </span>
                <Show when=move || is_in_view.get() && !is_over()>
                    <SceneVerdict id />
                </Show>
                <Glyph icon=Icon::Check />
            </a>
            <ReorderHandle reorder row=id name=move || row.read().name.to_string() />
        </li>
    }
}
