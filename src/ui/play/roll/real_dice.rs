//! Answering a roll with the app's dice or with real ones.
//!
//! Once a real die is entered, the button that confirms it takes the place of the app's, so that
//! the two cannot be confused. The keys stay where they are.

use leptos::html;
use leptos::prelude::*;

use crate::rules::rolls::{Answer, RealDice, RollRequest};
use crate::text::pluralize;
use crate::ui::components::{
    Button, EachByIndex, Icon, LeakFreeMemo, LeakFreeSignal, Show, TextInput,
};
use crate::ui::state::{StepPreview, use_session};

#[component]
pub fn DiceEntry(
    #[prop(into)] request: LeakFreeMemo<RollRequest>,
    /// What an answer would lead to.
    preview: Callback<Answer, Result<StepPreview, String>>,
    #[prop(into)] on_answer: Callback<Answer>,
    /// Whether it must kill, however the dice fall.
    #[prop(into, optional)]
    doomed: Signal<bool>,
    /// The field for real dice.
    #[prop(optional)]
    input: NodeRef<html::Input>,
    /// More buttons, to stand beside the one that rolls.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let session = use_session();
    let entered = LeakFreeSignal::new(RealDice::default());
    let dice = LeakFreeMemo::new(move || request.read().dice().to_vec());
    let answer = move || {
        let answer = entered.read().answer().map_err(|error| error.to_string())?;
        request.read().accept(answer).map_err(|error| error.to_string())
    };
    let confirm = move || {
        answer()
            .map_or_else(|refusal| session.messages().say(refusal), |answer| on_answer.run(answer));
    };
    let outcome = LeakFreeMemo::new(move || {
        let (count, needed) = (entered.read().count(), dice.read().len());
        match answer().and_then(|answer| preview.run(answer)) {
            Err(_) if count < needed && !entered.read().as_total => {
                Err(format!("Your dice: {count} of {needed} entered"))
            }
            outcome => outcome.map(|cost| cost.text),
        }
    });
    let said = move || outcome.get().unwrap_or_else(|refusal| refusal);
    let confirm_button = move || {
        view! {
            <Button
                class=move || {
                    if outcome.read().is_ok() { "confirm ready" } else { "confirm refused" }
                }
                icon=Icon::Check
                label=said
                aria_label=move || format!("Confirm: {}", said())
                on_press=confirm
            />
        }
    };
    let throw = move || _ = session.throw(&dice.get()).map(|answer| on_answer.run(answer));
    let children = StoredValue::new(children);
    view! {
        <div class="row answers">
            <Show when=move || entered.read().text.is_empty() fallback=confirm_button>
                <Button
                    class="primary grow"
                    icon=Icon::Die
                    label=move || {
                        if dice.read().is_empty() { "Use this amount" } else { "Roll for me" }
                    }
                    note=move || if doomed.get() { "fatal on any roll" } else { "" }
                    on_press=throw
                />
                {children.get_value().map(|children| children())}
            </Show>
        </div>
        <Show when=move || !dice.read().is_empty()>
            <OwnDice
                entered
                dice
                takes_total=move || request.read().sum().is_some()
                input
                on_enter=confirm
            />
            <DieKeys entered dice />
        </Show>
    }
}

#[component]
fn OwnDice(
    entered: LeakFreeSignal<RealDice>,
    dice: LeakFreeMemo<Vec<i64>>,
    #[prop(into)] takes_total: Signal<bool>,
    input: NodeRef<html::Input>,
    #[prop(into)] on_enter: Callback<()>,
) -> impl IntoView {
    let as_total = move || entered.read().as_total;
    let switch = move || {
        entered.set(RealDice { text: String::new(), as_total: !as_total() });
    };
    let placeholder = move || match dice.read().len() as i64 {
        _ if as_total() => "Your dice, added up".into(),
        1 => "Or enter the die you threw".into(),
        several => format!("Or enter your {}", pluralize(several, "die")),
    };
    view! {
        <div class="row own-dice">
            <TextInput
                element=input
                aria_label=move || if as_total() { "Total of your dice" } else { "Your dice" }
                placeholder
                keyboard="none"
                value=move || entered.get().text
                on_input=move |text: String| entered.write().text = text
                on_enter
            />
            <Show when=move || takes_total.get() && (as_total() || dice.read().len() > 1)>
                <Button class="outline" label="Total" pressed=as_total on_press=switch />
            </Show>
            <Button
                class="quiet"
                icon=Icon::Erase
                aria_label="Backspace"
                allows_rapid_taps=true
                on_press=move || entered.write().backspace()
            />
        </div>
    }
}

/// A key for each face of a small die, or else the ten digits.
#[component]
fn DieKeys(entered: LeakFreeSignal<RealDice>, dice: LeakFreeMemo<Vec<i64>>) -> impl IntoView {
    // Each key's label, and what it types.
    let keys = LeakFreeMemo::new(move || -> Vec<(String, String)> {
        if let Some(sides) = entered.read().keyed_die(&dice.read()) {
            return (1..=sides).map(|face| (face.to_string(), format!("{face} "))).collect();
        }
        let next = (!entered.read().as_total && dice.read().len() > 1)
            .then(|| ("Next".into(), " ".into()));
        "1234567890".chars().map(|digit| (digit.into(), digit.into())).chain(next).collect()
    });
    view! {
        <div class="keys" data-keys=move || keys.read().len()>
            <EachByIndex items=move || keys.get() let:key>
                <Button
                    class="key"
                    label=move || key.get().0
                    allows_rapid_taps=true
                    on_press=move || entered.write().press(&key.read().1, &dice.read())
                />
            </EachByIndex>
        </div>
    }
}
