//! The pad. At rest it is only its keys. The first digit raises the types and the results above
//! them, so the keys never move.

mod dialogs;
mod preview;
mod rows;
mod target_table;

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use self::preview::{PadPreview, new_type_warning, preview};
use self::rows::{HealButton, Keys, Results, Types, apply, explain_or_roll};
use self::target_table::TargetTable;
use super::keyboard::focus_on_digit_key;
use super::use_game_views;
use crate::ui::components::{
    CloseButton, Icon, IconButton, LeakFreeMemo, Paragraph, Show, TextInput,
};
use crate::ui::state::use_session;

pub use preview::health_after_hit;

#[component]
pub fn PadPanel() -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let pad = session.pad;
    let results = NodeRef::<html::Div>::new();
    let preview = LeakFreeMemo::new(move || preview(session));

    let is_expanded = move || !pad.read().is_untouched();
    let shown = last_while(is_expanded, preview);
    let is_damage = move || pad.read().purpose().is_damage();
    // With one button to apply it, Enter is that button. With several, the player picks.
    // A new type may be a slip of the finger, and no type an oversight, so Enter stops there too.
    let enter = move || {
        let preview = preview.read();
        match (&preview.refusal, &preview.buttons[..]) {
            (Some(refusal), _) => explain_or_roll(session, refusal),
            (None, [only]) if new_type_warning(session).is_none() && preview.skipped.is_none() => {
                apply(session, only);
            }
            (None, _) => {
                let first =
                    results.get_untracked().and_then(|results| results.first_element_child());
                if let Some(Ok(first)) = first.map(JsCast::dyn_into::<HtmlElement>) {
                    first.focus().ok();
                }
            }
        }
    };
    view! {
        <section class="pad" class:raised=is_expanded aria-label="Pad">
            <Show when=move || {
                preview.read().buttons.iter().any(|button| !button.per_target.is_empty())
            }>
                <TargetTable preview />
            </Show>
            <Paragraph class="changes" text=move || new_type_warning(session).unwrap_or_default() />
            <AmountRow preview=shown on_enter=enter />
            <Show when=is_expanded>
                <div node_ref=results class="row results">
                    <Results preview=shown />
                    <Show when=move || {
                        shown
                            .with(|preview| preview.skipped.is_some() && preview.buttons.len() == 1)
                    }>
                        <p class="ask">"Pick the type below"</p>
                    </Show>
                </div>
                <div class="row types" class:wanted=move || shown.read().skipped.is_some()>
                    <Show when=is_damage fallback=views.pad_extras>
                        <Types />
                    </Show>
                    <Show when=move || !pad.read().replaces_due_roll>
                        <HealButton />
                    </Show>
                </div>
            </Show>
            <Keys />
        </section>
    }
}

/// Follows the preview while the pad is expanded, so that its rows are not redrawn as they go.
fn last_while(
    is_expanded: impl Fn() -> bool + Send + Sync + 'static,
    preview: LeakFreeMemo<PadPreview>,
) -> LeakFreeMemo<PadPreview> {
    let last = Memo::new(move |last: Option<&Arc<PadPreview>>| match (is_expanded(), last) {
        (false, Some(last)) => last.clone(),
        _ => preview.read(),
    });
    LeakFreeMemo::from_arc(move || last.get())
}

/// The amount, and once there is one, its arithmetic.
#[component]
fn AmountRow(
    preview: LeakFreeMemo<PadPreview>,
    #[prop(into)] on_enter: Callback<()>,
) -> impl IntoView {
    let session = use_session();
    let pad = session.pad;
    let input = NodeRef::<html::Input>::new();
    focus_on_digit_key(session, input);
    let is_expanded = move || !pad.read().is_untouched();
    let is_rolled = LeakFreeMemo::new(move || pad.read().amount.roll().is_some());
    // Typing takes the place of a rolled amount, as the digit keys do.
    Effect::new(move || {
        if let Some(input) = input
            .get()
            .filter(|input| is_rolled.get() && document().active_element().as_ref() == Some(input))
        {
            queue_microtask(move || input.select());
        }
    });

    let clear_label =
        move || if session.due.read().is_some() { "Back to the roll" } else { "Clear the pad" };
    let clear = move || {
        session.clear_pad();
        session.messages().restore_focus();
    };
    view! {
        <div
            class="amount"
            data-length=move || match pad.read().amount.text().len() {
                ..=3 => "short",
                4..=9 => "long",
                _ => "wordy",
            }
        >
            <TextInput
                element=input
                aria_label="Amount"
                keyboard="none"
                placeholder=move || {
                    if is_expanded() { "0" } else { "Hurt or healed? Enter the amount" }
                }
                value=move || pad.read().amount.text().to_owned()
                on_input=move |text: String| pad.write().amount.retype(text)
                on_enter
                select_all=move || is_rolled.get()
            />
            <Show when=is_expanded>
                <div class="working">
                    <Paragraph class="math" text=move || preview.read().sum.clone() />
                    <p
                        class=move || preview.read().result.1
                        prop:textContent=move || preview.read().result.0.clone()
                    />
                </div>
                <Show when=move || pad.read().purpose().is_damage()>
                    <IconButton
                        icon=Icon::Sliders
                        aria_label="Options for this hit"
                        on_press=move || dialogs::options(session)
                    />
                </Show>
                <CloseButton aria_label=clear_label on_press=clear />
            </Show>
        </div>
    }
}
