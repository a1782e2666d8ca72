//! Numbers as pictures.

use leptos::prelude::*;

use super::{EachByIndex, Glyph, Icon, Label, LeakFreeMemo, Show};
use crate::rules::combat::Gauge;

/// More ticks than this are drawn as one arc.
const MAX_SEGMENTS: i64 = 24;
/// More than this many are written as a number.
const MAX_PIPS: i64 = 8;

/// It stands beside its number, so screen readers skip it.
#[component]
pub fn HealthBar(
    #[prop(into)] health: LeakFreeMemo<Gauge>,
    /// What would be left after the hit that is on the pad. The part that would go is hatched.
    #[prop(into, optional)]
    after: Option<LeakFreeMemo<Option<i64>>>,
) -> impl IntoView {
    // A full bar has no style of its own, which the page's HTML could not hold under its policy.
    let share = move |amount: i64| {
        let max = health.get().max.max(1);
        (amount != max).then(|| format!("{}%", amount * 100 / max))
    };
    let now = move || health.get().current;
    view! {
        <span class="bar" aria-hidden="true">
            <span class="at-risk" style:width=move || share(now()) />
            <span
                class="left"
                style:width=move || share(
                    after.and_then(|after| after.get()).map_or(now(), |after| after.min(now())),
                )
            />
        </span>
    }
}

/// The ticks that are left, as a ring around their number.
#[component]
pub fn Clock(#[prop(into)] ticks: LeakFreeMemo<Gauge>) -> impl IntoView {
    // A path of length 1,000, cut into a dash and a gap for each tick.
    let dashes = move |lit: i64| match ticks.get().max.max(1) {
        size @ ..=MAX_SEGMENTS => {
            format!("{} 22 ", 1_000 / size - 22).repeat(lit as usize) + "0 1000"
        }
        size => format!("{} 1000", lit * 1_000 / size),
    };
    view! {
        <span class="clock">
            <svg viewBox="0 0 100 100" aria-hidden="true">
                <circle
                    class="spent"
                    cx="50"
                    cy="50"
                    r="42"
                    pathLength="1000"
                    stroke-dasharray=move || dashes(ticks.get().max)
                />
                <circle
                    class="left"
                    cx="50"
                    cy="50"
                    r="42"
                    pathLength="1000"
                    stroke-dasharray=move || dashes(ticks.get().current)
                />
            </svg>
            <Label class="big" text=move || ticks.get().current.to_string() />
        </span>
    }
}

/// A dot for each of a few things, filled for those that are left.
#[component]
pub fn Pips(
    #[prop(into)] gauge: LeakFreeMemo<Gauge>,
    /// What a screen reader says in their place.
    #[prop(into)]
    words: Signal<String>,
) -> impl IntoView {
    let are_few = move || (1..=MAX_PIPS).contains(&gauge.get().max) && gauge.get().current >= 0;
    let pips = move || {
        let Gauge { current, max } = gauge.get();
        (0..max.min(MAX_PIPS)).map(move |pip| pip < current)
    };
    view! {
        <span class="pips">
            <Show when=are_few fallback=move || view! { <Label class="count" text=words /> }>
                <EachByIndex items=pips let:left>
                    <span class="pip" class:left=move || left.get() />
                </EachByIndex>
                <Label class="unseen" text=words />
            </Show>
        </span>
    }
}

/// The number that an attack is up against.
#[component]
pub fn ShieldBadge(#[prop(into)] value: Signal<String>, label: &'static str) -> impl IntoView {
    view! {
        <span class="shield">
            <Glyph icon=Icon::Shield />
            <Label text=value />
        </span>
        <span class="note">{label}</span>
    }
}
