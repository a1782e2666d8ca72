//! Guided creation. The character is stored from the start, and the address holds the stage.

use leptos::html;
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use super::gear::GearCards;
use super::skills::Skills;
use super::spells::Spells;
use crate::browser::history::{self, Navigation};
use crate::browser::page;
use crate::form::{CommonField, Section};
use crate::games::{Character, Upkeep};
use crate::history::Command;
use crate::id::Labelled;
use crate::route::{Screen, Tab};
use crate::rules::sheet::{Guide, LooseEnd, Pick, Stage};
use crate::text::join;
use crate::ui::common::{DoneRow, Fields, Frame, RuleText};
use crate::ui::components::{
    Button, Each, EachByIndex, Fold, Icon, IconButton, Keyed, Label, LeakFreeMemo, Paragraph,
    Scroller, Show, ShowLet,
};
use crate::ui::play::{LastResult, PlayBar, SectionFields, edit_selected};
use crate::ui::route::Route;
use crate::ui::state::{OpenInvitation, use_session};

#[component]
pub fn Creation(back_to: Screen) -> impl IntoView {
    let (session, route) = (use_session(), expect_context::<Route>());
    let stage = LeakFreeMemo::new(move || {
        session.character(|character| character.stage_to_show(route.tab.get().stage()))
    });
    let screen = route.screen.get_untracked();
    Effect::new(move || {
        let (tab, is_here) = (route.tab.get(), *route.screen.read() == screen);
        let Some(stage) = stage.get().filter(|_| is_here && tab != Tab::Print) else { return };
        if tab.stage().is_some() {
            // If this cannot be saved, the banners say so.
            untrack(|| session.try_edit(&Command::OpenStage(stage), None).ok());
        } else {
            // Back must return to this stage, and not to whichever is the last by then.
            history::go(&screen.at(stage.into()), Navigation::Replace);
        }
    });
    let name = move || session.character(|character| character.name().to_owned());
    let rename = move || session.dialogs().open("Rename", || view! { <Rename /> });
    view! {
        <Frame title="New character" class="plain making">
            <PlayBar back_to name subtitle=session.game.name()>
                <IconButton icon=Icon::Pencil aria_label="Rename" on_press=rename />
            </PlayBar>
            <nav class="tabs" aria-label="Stages">
                <Each items=move || session.character(Character::stages) key=|&to| to as u8 let:to>
                    <StageLink
                        class="tab"
                        to=to.get_untracked()
                        label=to.get_untracked().label().to_owned()
                        is_current=move || stage.get() == Some(to.get())
                    />
                </Each>
            </nav>
            <Keyed
                value=move || stage.get()
                children=|stage| stage.map(|stage| view! { <StagePage stage /> })
            />
        </Frame>
    }
}

#[component]
fn StageLink(
    class: &'static str,
    to: Stage,
    label: String,
    #[prop(into, optional)] is_current: Signal<bool>,
) -> impl IntoView {
    let href = expect_context::<Route>().screen.get_untracked().at(to.into());
    view! {
        <a
            class=class
            href=href.clone()
            on:click=move |event| {
                event.prevent_default();
                history::go(&href, Navigation::NextStage);
            }
            aria-current=move || is_current.get().then_some("step")
        >
            <Label class="label" text=label />
        </a>
    }
}

#[component]
fn Rename() -> impl IntoView {
    let session = use_session();
    view! {
        <Fields
            fields=move || session.page(Section::Name).fields
            on_edit=edit_selected(session)
            select_all=true
            focus=Some(CommonField::Name.into())
        />
        <DoneRow />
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
        (Stage::Spells, _) => view! { <Spells /> }.into_any(),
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
    let card = NodeRef::<html::Div>::new();
    let is_picked = LeakFreeMemo::new(move || pick.read().picked);
    // What it asks would otherwise open below the foot of the screen.
    Effect::new(move || {
        if let Some(card) = card.get().filter(|_| is_picked.get()) {
            request_animation_frame(move || page::reveal(&card, ScrollLogicalPosition::Nearest));
        }
    });
    let choose = move || {
        session.screen_invalid_fields().forget(|key| key.section == section);
        session.edit_or_report(pick.get().edit);
    };
    view! {
        <div node_ref=card class="card pick" class:picked=move || pick.read().picked>
            <Button
                class="entry"
                label=move || pick.read().label
                note=move || pick.get().note
                pressed=move || pick.read().picked
                on_press=choose
            />
            <Show when=move || pick.read().picked>
                <Paragraph
                    class="hint provisional"
                    text=move || pick.get().provisional.unwrap_or_default()
                />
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
    let next = LeakFreeMemo::new(move || {
        session.character(Character::stages).into_iter().find(|&other| other > stage)
    });
    let loose_ends = LeakFreeMemo::new(move || session.character(Character::loose_ends));
    // What a field has refused would be lost, so the first try says so.
    let may_leave = move || {
        let first_error = session.screen_invalid_fields().first_error();
        let warning = first_error.map(|words| format!("{words} To give it up, tap again."));
        let is_confirmed =
            warning.is_none_or(|warning| session.messages().confirm_by_repeating(&warning));
        is_confirmed.then(|| session.screen_invalid_fields().clear()).is_some()
    };
    let go = move |tab: Tab, how| history::go(&screen.read_value().at(tab), how);
    let is_for_table = expect_context::<OpenInvitation>().made() == Some(session.id.get_value());
    let afterwards = StoredValue::new(if is_for_table { Screen::JOIN } else { screen.get_value() });
    let finish = move || {
        if may_leave() && session.dispatch_to_selected(&[Upkeep::FinishCreation.into()]) {
            history::go(&afterwards.read_value().href(), Navigation::Replace);
        }
    };
    let buttons = move |next: Option<Stage>| {
        let Some(next) = next else {
            return view! { <Button class="primary grow" label="Finish" on_press=finish /> }
                .into_any();
        };
        let label = format!("Next: {}", next.label().to_ascii_lowercase());
        let step = move || _ = may_leave().then(|| go(next.into(), Navigation::NextStage));
        view! {
            <Button class="outline" label="Skip to the sheet" on_press=finish />
            <Button class="primary grow" label on_press=step />
        }
        .into_any()
    };
    let link =
        |LooseEnd { stage, what }| view! { <StageLink class="button link" to=stage label=what /> };
    // Until the last stage they are only named, since most of them still lie ahead.
    let unspent = move |(loose_ends, is_last): (Vec<LooseEnd>, bool)| {
        if is_last {
            let links = loose_ends.into_iter().map(link).collect_view();
            return view! { <p class="unspent">"Unspent:" {links}</p> }.into_any();
        }
        let list = join(loose_ends.iter().map(|end| &end.what), ", ");
        view! { <Paragraph class="hint unspent" text=format!("Unspent: {list}.") /> }.into_any()
    };
    let left =
        move || Some((loose_ends.get(), next.get().is_none())).filter(|(ends, _)| !ends.is_empty());
    view! {
        <ShowLet some=left children=unspent />
        <div class="row">
            <Keyed value=move || next.get() children=buttons />
        </div>
    }
}
