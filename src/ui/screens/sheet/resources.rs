//! The counters on Play. A tap on one opens its stepper in place.

use leptos::prelude::*;

use crate::form::{CommonField, Section};
use crate::rules::abilities::Counter;
use crate::rules::combat::Gauge;
use crate::ui::common::FieldControl;
use crate::ui::components::{Button, Each, Label, LeakFreeMemo, LeakFreeSignal, Pips};
use crate::ui::play::edit_selected;
use crate::ui::state::use_session;

#[component]
pub fn Counters() -> impl IntoView {
    let session = use_session();
    // What is spent in a fight has a maximum, and comes before the tallies.
    let counters = move || {
        let all = session.character(|character| character.profile().counters.clone());
        let (spent, tallies): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|counter| counter.max.is_some());
        [spent, tallies].concat()
    };
    view! {
        <Each items=counters key=|counter| counter.id let:counter>
            <CounterChip counter />
        </Each>
    }
}

#[component]
fn CounterChip(counter: LeakFreeMemo<Counter>) -> impl IntoView {
    let session = use_session();
    let is_open = LeakFreeSignal::new(false);
    let name = move || counter.read().name.to_string();
    let max = move || session.character(|character| character.max_of(&counter.read()));
    let gauge = move || Gauge { current: counter.read().value, max: max().unwrap_or(0) };
    let words = move || {
        counter.with(|counter| {
            max().map_or_else(
                || counter.value.to_string(),
                |max| format!("{} of {max}", counter.value),
            )
        })
    };
    let field = move || {
        let row =
            is_open.get().then(|| session.row(Section::Counters, counter.read().id.into()))?;
        row?.field(CommonField::Value).cloned()
    };
    let on_edit = edit_selected(session);
    let toggle = move || {
        if session.is_read_only() {
            session.messages().say("Only their player can change this.");
        } else {
            is_open.update(|open| *open = !*open);
        }
    };
    view! {
        <div class="counter">
            <Button class="chip" pressed=move || is_open.get() on_press=toggle>
                <Label class="label" verbatim=true text=name />
                <Pips gauge words />
            </Button>
            <Each items=field key=|field| field.key let:field>
                <FieldControl field on_edit entry_name=name />
            </Each>
        </div>
    }
}
