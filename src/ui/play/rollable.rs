//! A skill in its list: its name opens the roll, and its die throws it at once.

use leptos::prelude::*;

use crate::rules::sheet::Figure;
use crate::text::pluralize;
use crate::ui::components::{Button, Icon, Label, LeakFreeMemo};
use crate::ui::state::use_session;

/// More ranks than this are written as a number.
const MAX_DOTS: i64 = 5;

#[component]
pub fn Rollable(figure: LeakFreeMemo<Figure>) -> impl IntoView {
    let session = use_session();
    let subject = move || figure.read().subject();
    let ranks = move || figure.read().training.map_or(0, |training| training.ranks);
    let dots = move || match ranks() {
        few @ 0..=MAX_DOTS => "●".repeat(few as usize),
        many => format!("● {many}"),
    };
    let ranks_in_words =
        move || if ranks() == 0 { String::new() } else { pluralize(ranks(), "rank") };
    view! {
        <li
            class="rollable"
            data-untrained=move || figure.read().training.is_some_and(|training| !training.learnt)
        >
            <Button
                class="open"
                on_press=move || _ = subject().map(|subject| session.open_roll(subject))
            >
                <span class="words">
                    <span class="label">
                        <Label text=move || figure.read().name.clone() />
                        <span class="ranks" aria-hidden="true" data-dots=dots />
                    </span>
                    <Label class="unseen" text=ranks_in_words />
                    <Label
                        class="note"
                        text=move || figure.read().note.clone().unwrap_or_default()
                    />
                </span>
            </Button>
            <Button
                class="throw"
                icon=Icon::Die
                label=move || figure.read().value.clone()
                aria_label=move || {
                    figure.with(|figure| format!("Roll {} {}", figure.name, figure.value))
                }
                on_press=move || _ = subject().map(|subject| session.roll_now(subject))
            />
        </li>
    }
}
