//! A scene's forecast, and the changes that would move its verdict (T4).

use leptos::prelude::*;

use super::Place;
use super::lineups::{lineup_of, setup_of};
use super::series::open_series;
use crate::campaign::{Campaign, Change, ChangeStep, Lineup};
use crate::encounter::forecast::{Forecast, Need};
use crate::history::Command;
use crate::id::SceneId;
use crate::ui::components::{Button, Card, EachByIndex, Label, LeakFreeMemo, LeakFreeSignal, Show};
use crate::ui::play::{ForecastCard, VerdictPill, setup_from_here};
use crate::ui::state::{Session, Watched, use_forecast, use_session, use_store};

/// Whether the scene is running, and its fight is not over.
fn is_being_fought(session: Session, id: SceneId) -> bool {
    session.campaign(|campaign| {
        campaign.running.is_some_and(|now| now.scene == id)
            && campaign.encounter.aftermath.is_none()
    })
}

/// The scene's forecast. One that is being fought goes on from where it stands.
fn use_scene_forecast(id: SceneId, need: Need) -> Watched {
    let (session, store) = (use_session(), use_store());
    use_forecast(need, move || {
        if is_being_fought(session, id) {
            setup_from_here(session)
        } else {
            setup_of(session, store, &[lineup_of(session, store, id)])
        }
    })
}

/// The verdict alone, with whom it leaves out.
#[component]
pub fn SceneVerdict(id: SceneId) -> impl IntoView {
    let watched = use_scene_forecast(id, Need::Verdict);
    view! {
        <span class="scene-verdict" class:stale=move || watched.is_stale.get()>
            <VerdictPill verdict=move || watched.read(|now| Some(now.odds.verdict)) />
            <Label class="hint" text=move || watched.read(Forecast::without_in_brief) />
        </span>
    }
}

/// Nothing, for a scene with no foes.
#[component]
pub fn SceneForecast(id: SceneId) -> impl IntoView {
    let (session, place) = (use_session(), expect_context::<Place>());
    let watched = use_scene_forecast(id, Need::Figures);
    let fights = LeakFreeMemo::new(move || session.campaign(Campaign::scenes_with_foes));
    let is_ahead = move || watched.refusal.read().is_none() && !is_being_fought(session, id);
    view! {
        <Show when=move || fights.read().contains(&id)>
            <ForecastCard watched />
            <Show when=is_ahead>
                <Changes id watched />
                <Show when=move || { fights.read().len() > 1 }>
                    <Button
                        class="outline"
                        label="Forecast several scenes in a row"
                        on_press=move || open_series(session, place, id)
                    />
                </Show>
            </Show>
        </Show>
    }
}

#[component]
fn Changes(id: SceneId, watched: Watched) -> impl IntoView {
    let (session, store) = (use_session(), use_store());
    let lineup = LeakFreeMemo::new(move || lineup_of(session, store, id));
    // The list keeps its direction while a new verdict is in doubt, so that it changes only once.
    let verdict = LeakFreeSignal::new(None);
    Effect::new(move || {
        if let Some(settled) = watched.read(|now| now.odds.verdict.settled()) {
            verdict.set(Some(settled));
        }
    });
    let changes = LeakFreeMemo::new(move || {
        let nearest =
            |verdict| session.encounter(|state| lineup.read().nearest_changes(verdict, state));
        verdict.get().map(nearest).unwrap_or_default()
    });
    view! {
        <Show when=move || !changes.read().is_empty()>
            <Card title="If you change it" class="what-if">
                <ul>
                    <EachByIndex items=move || changes.get() let:change>
                        <ChangeRow id lineup change />
                    </EachByIndex>
                </ul>
            </Card>
        </Show>
    }
}

#[component]
fn ChangeRow(
    id: SceneId,
    lineup: LeakFreeMemo<Lineup>,
    change: LeakFreeMemo<Change>,
) -> impl IntoView {
    let (session, store) = (use_session(), use_store());
    let watched = use_forecast(Need::Comparison, move || {
        setup_of(session, store, &[lineup.read().after(change.get())])
    });
    let apply = move || {
        let command = match change.get().step(id) {
            ChangeStep::Campaign(action) => Command::Campaign(action),
            ChangeStep::Encounter(action) => Command::Encounter(action),
        };
        session.dispatch(&command);
    };
    // The old figures are another change's, so they are not shown while the new ones are awaited.
    let odds = move || watched.read(|now| Some(now.odds)).filter(|_| !watched.is_stale.get());
    view! {
        <li aria-busy=move || watched.is_busy.get().to_string()>
            <Button
                class="quiet"
                label=move || lineup.read().label(change.get())
                note=move || odds().map_or("…".into(), |odds| odds.in_brief())
                on_press=apply
            >
                <VerdictPill verdict=move || odds().map(|odds| odds.verdict) />
            </Button>
        </li>
    }
}
