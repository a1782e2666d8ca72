//! The pad's rows of buttons.

use leptos::prelude::*;

use super::dialogs;
use super::preview::{PadButton, PadPreview};
use crate::pad::{AmountRefusal, Purpose};
use crate::rules::combat::DamageType;
use crate::ui::components::{Button, EachByIndex, Glyph, Icon, Label, LeakFreeMemo, ShowLet};
use crate::ui::play::{confirm_if_fatal, use_game_views};
use crate::ui::state::{Session, use_session};

/// How many damage types have a button of their own.
const TYPES_SHOWN: usize = 4;

#[component]
pub fn Keys() -> impl IntoView {
    let session = use_session();
    let pad = session.pad;
    let digit = |digit: char| {
        view! {
            <Button
                class="key"
                label=digit.to_string()
                allows_rapid_taps=true
                on_press=move || pad.write().amount.press(digit)
            />
        }
    };
    view! {
        <div class="keys" translate="no">
            {"12345".chars().map(digit).collect_view()}
            <Button
                icon=Icon::Erase
                aria_label="Backspace"
                allows_rapid_taps=true
                on_press=move || pad.write().backspace()
            />
            {"67890".chars().map(digit).collect_view()}
            <Button
                icon=Icon::Die
                aria_label="Roll the amount"
                on_press=move || dialogs::roll(session)
            />
        </div>
    }
}

/// The types that matter most to the targets, and whichever is picked.
#[component]
pub fn Types() -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let chosen = LeakFreeMemo::new(move || {
        session.pad.read().amount.types(&session.known_types()).pop().flatten()
    });
    let shown = move || {
        let mut shown = session.known_types();
        shown.truncate(TYPES_SHOWN);
        if let Some(chosen) = chosen.get().filter(|chosen| !shown.contains(chosen)) {
            shown.pop();
            shown.push(chosen);
        }
        shown
    };
    let button = move |damage_type: LeakFreeMemo<DamageType>| {
        let is_chosen = move || chosen.get() == Some(damage_type.get());
        let pick = move || {
            let next = (!is_chosen()).then(|| damage_type.get());
            session.pad.write().amount.choose_type(next);
        };
        view! {
            <Button class="type" pressed=is_chosen on_press=pick>
                <Glyph icon=move || (views.damage_icon)(&damage_type.read()) />
                <Label class="label" text=move || damage_type.read().to_string() />
            </Button>
        }
    };
    view! {
        <EachByIndex items=shown children=button />
        <Button
            class="type"
            icon=Icon::More
            label="More"
            aria_label="More types"
            on_press=move || dialogs::types(session)
        />
    }
}

/// Turns the amount into healing, and back into damage.
#[component]
pub fn HealButton() -> impl IntoView {
    let pad = use_session().pad;
    let is_healing = move || pad.read().purpose() == Purpose::Heal;
    let flip = move || {
        let next = if is_healing() { Purpose::Hit } else { Purpose::Heal };
        pad.write().choose_purpose(next);
    };
    view! {
        <Button class="type heal" icon=Icon::Heart label="Heal" pressed=is_healing on_press=flip />
    }
}

pub fn apply(session: Session, button: &PadButton) {
    let actions = session.pad.read_untracked().actions(&button.action);
    confirm_if_fatal(session, button.asks_first, move || {
        if session.dispatch_to_selected(&actions) {
            session.clear_pad();
        }
    });
}

/// For an amount that cannot be applied as it is.
pub fn explain_or_roll(session: Session, refusal: &AmountRefusal) {
    match refusal {
        AmountRefusal::Unrolled(_) => dialogs::roll(session),
        _ => session.messages().say(refusal),
    }
}

/// A button for each way to apply the amount, which shows its own result.
#[component]
pub fn Results(preview: LeakFreeMemo<PadPreview>) -> impl IntoView {
    let session = use_session();
    let not_ready = move |refusal: AmountRefusal| {
        let (class, label) = match &refusal {
            AmountRefusal::Unrolled(roll) => ("primary", format!("Roll {roll}")),
            _ => ("refused", "Apply".into()),
        };
        view! { <Button class label on_press=move || explain_or_roll(session, &refusal) /> }
    };
    view! {
        <EachByIndex items=move || preview.read().buttons.clone() let:button>
            <Button
                class=move || button.read().class
                label=move || button.read().label.clone()
                note=move || button.read().note.clone()
                on_press=move || apply(session, &button.read())
            />
        </EachByIndex>
        <ShowLet some=move || preview.read().refusal.clone() children=not_ready />
    }
}
