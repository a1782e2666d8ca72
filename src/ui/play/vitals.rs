//! The parts that each game makes its Vitals from.

use leptos::html;
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use super::{AddCondition, ConditionChips, set_by_hand};
use crate::browser::page;
use crate::games::Character;
use crate::reference::Rule;
use crate::ui::common::explain;
use crate::ui::components::{Button, Label, LeakFreeMemo, Show};
use crate::ui::state::use_session;

#[component]
pub fn VitalsFrame(
    children: Children,
    /// What stands at the end of the row of conditions.
    #[prop(into)]
    last: ViewFnOnce,
) -> impl IntoView {
    let session = use_session();
    let tone = move || session.glance(|glance| <&str>::from(glance.tone));
    // Someone who goes down must see it, and the way out, wherever they had scrolled to.
    let element = NodeRef::<html::Section>::new();
    Effect::new(move |previous: Option<&str>| {
        if let Some(element) = element.get_untracked().filter(|_| previous != Some(tone())) {
            // Scrolling lays the page out, so it waits until all of the step is drawn.
            request_animation_frame(move || page::reveal(&element, ScrollLogicalPosition::Nearest));
        }
        tone()
    });
    view! {
        <section node_ref=element class="vitals" aria-label="Vitals" data-tone=tone>
            {children()}
            <div class="conditions">
                <ConditionChips />
                <Show when=move || !session.character(Character::is_dead)>
                    <AddCondition class="link" />
                </Show>
                {last.run()}
            </div>
        </section>
    }
}

/// A tracked number in large type. A tap sets it by hand.
#[component]
pub fn BigNumber(
    #[prop(into)] number: LeakFreeMemo<i64>,
    #[prop(into)] unit: Signal<String>,
    /// The class that it has while it is over 0.
    over_zero: &'static str,
) -> impl IntoView {
    let session = use_session();
    let class = move || format!("vital {}", if number.get() > 0 { over_zero } else { "" });
    view! {
        <Button class on_press=move || set_by_hand(session)>
            <Label class="big" text=move || number.get().to_string() />
            <Label class="unit" text=unit />
        </Button>
    }
}

/// A few words that open the rules behind them.
#[component]
pub fn Fact(
    #[prop(into)] text: Signal<String>,
    #[prop(into)] title: Signal<String>,
    rules: &'static [Rule],
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let dialogs = use_session().dialogs();
    let open = move || explain(dialogs, &title.get(), text.get(), Vec::new(), rules);
    view! { <Button class=format!("fact {class}") label=text on_press=open /> }
}
