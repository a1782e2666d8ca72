//! Boxes to write in, on a printed sheet.

use leptos::prelude::*;

/// More than this many get no circles.
const MOST_CIRCLES: i64 = 24;

/// An empty box, with the number as it stands beside its name.
#[component]
pub fn PoolBox(name: &'static str, now: String) -> impl IntoView {
    view! {
        <div class="box">
            <span class="label">{name}</span>
            <span class="note">{now}</span>
        </div>
    }
}

/// A circle for each of `count`, with all but those `left` crossed off.
#[component]
pub fn TickBoxes(name: &'static str, left: i64, count: i64) -> impl IntoView {
    let circle = |place| {
        let is_spent = place >= left;
        view! { <div class="tick" class:crossed=is_spent /> }
    };
    view! {
        <div class="box ticked">
            <span class="label">{name}</span>
            <span class="note">{format!("{left} of {count} left")}</span>
            <div class="ticks">
                {(0..count).take_while(|_| count <= MOST_CIRCLES).map(circle).collect_view()}
            </div>
        </div>
    }
}
