//! Guided creation. The character is stored from the start, and the address holds the stage.

use leptos::prelude::*;

use super::gear::GearCards;
use super::skills::Skills;
use crate::browser::history::{self, Navigation};
use crate::form::Section;
use crate::games::Upkeep;
use crate::id::Labelled;
use crate::route::{Screen, Tab};
use crate::rules::sheet::{Guide, Pick, Stage};
use crate::ui::common::{Frame, RuleText};
use crate::ui::components::{
    Button, EachByIndex, Fold, Icon, Keyed, Label, LeakFreeMemo, Paragraph, Scroller, Show,
};
use crate::ui::play::{LastResult, PlayBar, SectionFields};
use crate::ui::route::Route;
use crate::ui::state::use_session;

#[component]
pub fn Creation(back_to: Screen) -> impl IntoView {
    let (session, route) = (use_session(), expect_context::<Route>());
    let (stages, screen) = (session.game.rulebook().stages, route.screen.get_untracked());
    let stage = move || {
        let named = stages.iter().find(|&&stage| Tab::from(stage) == route.tab.get());
        *named.unwrap_or(&stages[0])
    };
    let link = |&to: &Stage| {
        let href = screen.at(to.into());
        view! {
            <a
                class="tab"
                href=href.clone()
                on:click=move |event| {
                    event.prevent_default();
                    history::go(&href, Navigation::NextStage);
                }
                aria-current=move || (stage() == to).then_some("step")
            >
                <Label class="label" text=to.label() />
            </a>
        }
    };
    let links = stages.iter().map(link).collect_view();
    let name = move || session.character(|character| character.name().to_owned());
    view! {
        <Frame title="New character" class="plain making">
            <PlayBar back_to name subtitle=format!("A new {} character", session.game.name()) />
            <nav class="tabs" aria-label="Stages">
                {links}
            </nav>
            <Keyed value=stage children=|stage| view! { <StagePage stage /> } />
        </Frame>
    }
}

#[component]
fn StagePage(stage: Stage) -> impl IntoView {
    let session = use_session();
    let guide =
        LeakFreeMemo::new(move || session.character(|character| Some(character.guide(stage))));
    let Guide { rule, section, picks, dice, .. } = guide.get_untracked()?;
    let sums = move || guide.get().map(|guide| guide.sums).unwrap_or_default();
    let lead = move || guide.get().map(|guide| guide.lead).unwrap_or_default();
    let caution = move || guide.get().and_then(|guide| guide.caution).unwrap_or_default();
    let current_picks = move || guide.get().map(|guide| guide.picks).unwrap_or_default();
    let body = match (stage, section) {
        (Stage::Skills, _) => view! { <Skills only_editing=true /> }.into_any(),
        (Stage::Gear, _) => view! { <GearCards /> }.into_any(),
        (_, None) => ().into_any(),
        (_, Some(section)) if picks.is_empty() => view! {
            {(!dice.is_empty()).then(|| view! { <RollButton dice /> })}
            <div class="card">
                <SectionFields section />
            </div>
        }
        .into_any(),
        (_, Some(section)) => view! {
            <EachByIndex items=current_picks let:pick>
                <PickCard pick section />
            </EachByIndex>
        }
        .into_any(),
    };
    Some(view! {
        <Scroller class="page" aria_label=stage.label()>
            <Paragraph class="hint" text=lead />
            {body}
            <Fold title="The rules">
                <RuleText rule />
            </Fold>
        </Scroller>
        <section class="reckoning" aria-label="Sums">
            <div role="status">
                <EachByIndex items=sums let:sum>
                    <p class="sum">
                        <Label class="big" text=move || sum.get().value />
                        <Label class="unit" text=move || sum.get().unit />
                        <Label class="note" text=move || sum.get().working />
                    </p>
                </EachByIndex>
                <Paragraph class="changes" text=caution />
            </div>
            <NextButtons stage />
        </section>
    })
}

/// One ancestry or class. Once it is picked, its figures open under it.
#[component]
fn PickCard(pick: LeakFreeMemo<Pick>, section: Section) -> impl IntoView {
    let session = use_session();
    let choose = move || {
        session.screen_invalid_fields().forget(|key| key.section == section);
        session.edit_or_report(pick.get().edit);
    };
    view! {
        <div class="card pick" class:picked=move || pick.read().picked>
            <Button
                class="entry"
                label=move || pick.read().label
                note=move || pick.get().note
                pressed=move || pick.read().picked
                on_press=choose
            />
            <Show when=move || pick.read().picked>
                <SectionFields section />
            </Show>
        </div>
    }
}

#[component]
fn RollButton(dice: Vec<i64>) -> impl IntoView {
    let session = use_session();
    let roll = move || {
        session.screen_invalid_fields().clear();
        if let Some(answer) = session.throw(&dice) {
            session.dispatch_to_selected(&[Upkeep::RollAttributes(answer).into()]);
        }
    };
    view! {
        <Button icon=Icon::Die label="Roll all six" on_press=roll />
        <LastResult />
    }
}

/// The ways on: to the next stage, or straight to Play.
#[component]
fn NextButtons(stage: Stage) -> impl IntoView {
    let session = use_session();
    let screen = StoredValue::new(expect_context::<Route>().screen.get_untracked());
    let next = session.game.rulebook().stages.iter().skip_while(|&&one| one != stage).nth(1);
    // What a field has refused would be lost, so the first try says so.
    let may_leave = move || {
        let first_error = session.screen_invalid_fields().first_error();
        let warning = first_error.map(|words| format!("{words} To give it up, tap again."));
        let is_confirmed =
            warning.is_none_or(|warning| session.messages().confirm_by_repeating(&warning));
        is_confirmed.then(|| session.screen_invalid_fields().clear()).is_some()
    };
    let go = move |tab: Tab, how| history::go(&screen.read_value().at(tab), how);
    let finish = move || {
        if may_leave() && session.dispatch_to_selected(&[Upkeep::FinishCreation.into()]) {
            go(Tab::Play, Navigation::Replace);
        }
    };
    let onward = move |&next: &Stage| {
        let label = format!("Next: {}", next.label().to_ascii_lowercase());
        let step = move || _ = may_leave().then(|| go(next.into(), Navigation::NextStage));
        view! { <Button class="primary grow" label on_press=step /> }
    };
    let (class, label) =
        if next.is_some() { ("outline", "Skip to the sheet") } else { ("primary grow", "Finish") };
    view! {
        <div class="row">
            <Button class label on_press=finish />
            {next.map(onward)}
        </div>
    }
}
