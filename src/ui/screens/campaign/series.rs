//! The forecast of several scenes in a row, with the rests that the GM picks between them.

use leptos::prelude::*;

use super::Place;
use super::lineups::{lineup_of, setup_of};
use crate::campaign::{Campaign, Lineup};
use crate::encounter::forecast::Need;
use crate::games::{RestKind, RestPlan};
use crate::id::{Labelled, SceneId};
use crate::list::find;
use crate::ui::common::{DoneRow, DraftFields};
use crate::ui::components::{
    Button, CloseButton, Each, Icon, Label, LeakFreeMemo, LeakFreeSignal, Show,
};
use crate::ui::play::{ForecastCard, VerdictPill};
use crate::ui::state::{Session, Watched, use_forecast, use_session, use_store};

/// More would take long to play, and no party meets them without a change of plan.
const MAX_SCENES: usize = 8;

/// A scene of the series, and the rest that comes before it unless it is the first.
#[derive(Clone, Copy, PartialEq)]
pub struct Step {
    scene: SceneId,
    rest: Option<RestPlan>,
}

type Series = LeakFreeSignal<Vec<Step>>;

/// The scenes with foes that are not in the series.
fn others(session: Session, series: &[Step]) -> Vec<SceneId> {
    let mut all = session.campaign(Campaign::scenes_with_foes);
    all.retain(|&id| series.iter().all(|step| step.scene != id));
    all
}

fn name_of(session: Session, id: SceneId) -> String {
    session
        .campaign(|campaign| find(&campaign.scenes, id).map(|scene| scene.name.to_string()))
        .unwrap_or_default()
}

/// It starts with this scene and the next, unless the GM has already put one together from here.
pub fn open_series(session: Session, place: Place, first: SceneId) {
    let (series, fights) = (place.series, session.campaign(Campaign::scenes_with_foes));
    series.write().retain(|step| fights.contains(&step.scene));
    if place.series_from.get() != Some(first) || series.read().is_empty() {
        let step = |scene| Step { scene, rest: None };
        let next = session.campaign(|campaign| campaign.fight_after(first));
        series.set([first].into_iter().chain(next).map(step).collect());
        place.series_from.set(Some(first));
    }
    session.dialogs().open("Scenes in a row", move || view! { <SeriesForecast series /> });
}

#[component]
fn SeriesForecast(series: Series) -> impl IntoView {
    let (session, store) = (use_session(), use_store());
    let watched = use_forecast(Need::Figures, move || {
        let lineup = |(index, step): (usize, Step)| Lineup {
            rest: step.rest.filter(|_| index > 0),
            ..lineup_of(session, store, step.scene)
        };
        setup_of(
            session,
            store,
            &series.get().into_iter().enumerate().map(lineup).collect::<Vec<_>>(),
        )
    });
    let add = move |scene| series.write().push(Step { scene, rest: None });
    let addable = move || {
        let series = series.read();
        if series.len() < MAX_SCENES { others(session, &series) } else { Vec::new() }
    };
    view! {
        <ol class="series" aria-label="Scenes in the row">
            <Each items=move || series.get() key=|step| step.scene let:step>
                <StepRow series watched scene=step.get_untracked().scene />
            </Each>
        </ol>
        <ForecastCard watched />
        <div class="chips" role="group" aria-label="Other scenes">
            <Each items=addable key=|id| *id let:id>
                <Button
                    class="chip ask"
                    icon=Icon::Plus
                    label=move || name_of(session, id.get())
                    aria_label=move || format!("Add {}", name_of(session, id.get()))
                    on_press=move || add(id.get())
                />
            </Each>
        </div>
        <p class="hint">
            "Wounds and spent resources carry over. A scene's own verdict is for the times that the party gets so far."
        </p>
        <DoneRow />
    }
}

#[component]
fn StepRow(series: Series, watched: Watched, scene: SceneId) -> impl IntoView {
    let session = use_session();
    let index =
        LeakFreeMemo::new(move || series.read().iter().position(|step| step.scene == scene));
    // The outer `None` is a forecast that is still to come.
    let odds = move || {
        let index = index.get().filter(|_| !watched.is_stale.get())?;
        watched.read(|now| now.each.get(index).copied())
    };
    let note = move || match odds() {
        None => "…".into(),
        Some(None) => "the party never gets so far".into(),
        Some(Some(odds)) => odds.in_brief(),
    };
    view! {
        <li>
            <Show when=move || { index.get() > Some(0) }>
                <RestBefore series scene />
            </Show>
            <div class="step">
                <span class="words">
                    <Label class="label" verbatim=true text=move || name_of(session, scene) />
                    <Label class="hint" text=note />
                </span>
                <VerdictPill verdict=move || odds().flatten().map(|odds| odds.verdict) />
                <Show when=move || { series.read().len() > 1 }>
                    <CloseButton
                        aria_label=move || format!("Leave out {}", name_of(session, scene))
                        on_press=move || series.write().retain(|step| step.scene != scene)
                    />
                </Show>
            </div>
        </li>
    }
}

#[component]
fn RestBefore(series: Series, scene: SceneId) -> impl IntoView {
    let (session, kinds) = (use_session(), use_session().game.rests());
    let kept =
        series.read_untracked().iter().find(|step| step.scene == scene).and_then(|step| step.rest);
    let rests = LeakFreeSignal::new(kept.is_some());
    let plan = LeakFreeSignal::new(kept.unwrap_or(RestPlan::full(kinds[0])));
    Effect::new(move || {
        let rest = rests.get().then(|| plan.get());
        for step in series.write().iter_mut().filter(|step| step.scene == scene) {
            step.rest = rest;
        }
    });
    let choice = move |kind: Option<RestKind>| {
        let pick = move || {
            rests.set(kind.is_some());
            plan.update(|plan| plan.kind = kind.unwrap_or(plan.kind));
        };
        view! {
            <Button
                class="outline"
                label=kind.map_or("No rest", RestKind::label)
                pressed=move || rests.get().then(|| plan.read().kind) == kind
                on_press=pick
            />
        }
    };
    view! {
        <div
            class="rest"
            role="group"
            aria-label=move || format!("Before {}", name_of(session, scene))
        >
            <div class="row even">
                {[None]
                    .into_iter()
                    .chain(kinds.iter().copied().map(Some))
                    .map(choice)
                    .collect_view()}
            </div>
            <Show when=move || rests.get()>
                <DraftFields value=plan describe=RestPlan::form />
            </Show>
        </div>
    }
}
