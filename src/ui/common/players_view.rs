//! Draws the core's `PublicView`, large enough to be read from across a room.

use leptos::html;
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use super::round_name;
use crate::browser::page;
use crate::encounter::{PublicCombatant, PublicSide, PublicView};
use crate::id::Labelled;
use crate::rules::combat::Tone;
use crate::text::join;
use crate::ui::components::{
    EachByIndex, HealthBar, Label, LeakFreeMemo, Paragraph, Pips, Portrait, Scroller, Show, ShowLet,
};

/// The width of the room for the cards, and of a card that is just wide enough, at a height of 1.
const SCREEN_SHAPE: usize = 2;
const CARD_SHAPE: usize = 5;

/// How many cards to a column makes them largest, for sides of these sizes on a wide screen.
fn cards_in_a_column(sizes: &[usize]) -> usize {
    let crowding = |rows: &usize| {
        let columns: usize = sizes.iter().map(|size| size.div_ceil(*rows)).sum();
        (rows * SCREEN_SHAPE).max(columns * CARD_SHAPE)
    };
    let tallest = sizes.iter().copied().max().unwrap_or(1);
    (1..=tallest).min_by_key(crowding).unwrap_or(1)
}

/// The round, the turn, the sides and the last deed. It fills the column that it is put in.
#[component]
pub fn PlayersView(#[prop(into)] view: LeakFreeMemo<PublicView>) -> impl IntoView {
    let round = move || match view.read().round {
        0 => "No battle is running".into(),
        round => round_name(round),
    };
    let turn = move || view.get().turn.map(|name| format!("{name}'s turn")).unwrap_or_default();
    let most_rows = LeakFreeMemo::new(move || {
        let sizes: Vec<_> = view.read().sides.iter().map(|side| side.members.len()).collect();
        cards_in_a_column(&sizes)
    });
    view! {
        <div class="players">
            <header class="top">
                <h1>
                    <Label text=round />
                </h1>
                <div aria-live="polite">
                    <Paragraph class="whose" text=turn />
                </div>
            </header>
            <Scroller class="sides" aria_label="Order">
                <EachByIndex items=move || view.get().sides let:side>
                    <SideOfTable side most_rows />
                </EachByIndex>
                <Show when=move || view.read().sides.is_empty()>
                    <p class="empty">"Nobody is here yet."</p>
                </Show>
            </Scroller>
            <section class="last-deed" aria-label="Last deed" aria-live="polite">
                <Paragraph text=move || view.get().last_deed.unwrap_or_default() />
            </section>
        </div>
    }
}

#[component]
fn SideOfTable(side: LeakFreeMemo<PublicSide>, most_rows: LeakFreeMemo<usize>) -> impl IntoView {
    let size = move || side.read().members.len();
    let columns = move || size().div_ceil(most_rows.get()).max(1);
    let name = move || side.read().side.label();
    view! {
        <div
            class="public-side"
            role="group"
            aria-label=name
            data-side=name
            style=("--columns", move || columns().to_string())
            style=("--rows", move || size().div_ceil(columns()).to_string())
            style=("--members", move || size().to_string())
        >
            <h2 class="caption">
                <Label text=name />
            </h2>
            <ul>
                <EachByIndex items=move || side.get().members let:member>
                    <Member member />
                </EachByIndex>
            </ul>
        </div>
    }
}

#[component]
fn Member(member: LeakFreeMemo<PublicCombatant>) -> impl IntoView {
    let element = NodeRef::<html::Li>::new();
    let is_acting = LeakFreeMemo::new(move || member.read().is_acting);
    // A phone, or a crowd too large for any screen, scrolls, and nobody may be there to do that.
    Effect::new(move || {
        if let Some(element) = element.get().filter(|_| is_acting.get()) {
            page::reveal(&element, ScrollLogicalPosition::Nearest);
        }
    });
    let wellbeing = move || member.get().wellbeing.unwrap_or((String::new(), Tone::Unknown));
    let mark = move || match &*member.read() {
        member if member.is_acting => "acting",
        member if member.has_acted => "has acted",
        _ => "",
    };
    let has_figures = move || member.read().health.or(member.read().countdown).is_some();
    let details = move || {
        let member = member.read();
        join([member.identity.descriptor.to_string(), join(&member.conditions, ", ")], " · ")
    };
    view! {
        <li
            node_ref=element
            class:acting=move || is_acting.get()
            data-tone=move || wellbeing().1.label()
        >
            <div class="member" class:with-figures=has_figures>
                <Portrait emblem=move || member.get().identity.emblem />
                <Label
                    class="name"
                    verbatim=true
                    text=move || member.read().identity.name.to_string()
                />
                <Label class="state" text=move || wellbeing().0 />
                <span class="about">
                    <Label class="mark" text=mark />
                    <Label class="hint" text=details />
                </span>
                <span class="figures">
                    <ShowLet some=move || member.read().health let:health>
                        <HealthBar health=move || health />
                        <Label class="amount" text=health.as_amount() />
                    </ShowLet>
                    <ShowLet some=move || member.read().countdown let:clock>
                        <Pips gauge=move || clock words=clock.as_ticks() />
                    </ShowLet>
                </span>
            </div>
        </li>
    }
}
