//! One question about a stat block, and the place for its answer.

use leptos::prelude::*;

use super::Pasted;
use crate::stat_block::{Expects, Question};
use crate::ui::components::{Button, Keyed, LeakFreeMemo, LeakFreeSignal, Paragraph, TextInput};

#[component]
pub fn QuestionField(
    question: LeakFreeMemo<Question>,
    pasted: LeakFreeSignal<Pasted>,
) -> impl IntoView {
    let prompt = move || question.read().prompt.clone();
    let answer =
        move || pasted.read().answers.get(&question.read().key).cloned().unwrap_or_default();
    let reply = move |answer: String| {
        let key = question.read().key.clone();
        pasted.write().answers.insert(key, answer);
    };
    let option = move |option: String| {
        let (shown, picked) = (option.clone(), option.clone());
        view! {
            <Button
                class="outline"
                label=option
                pressed=move || answer() == shown
                on_press=move || reply(picked.clone())
            />
        }
    };
    let control = move |expects: Expects| match expects {
        Expects::OneOf(options) => view! {
            <div class="row options" role="group" aria-label=prompt>
                {options.into_iter().map(option).collect_view()}
            </div>
        }
        .into_any(),
        typed => view! {
            <TextInput
                aria_label=prompt
                keyboard=if typed == Expects::Number { "numeric" } else { "text" }
                value=answer
                invalid=move || question.read().error.is_some()
                on_input=reply
            />
        }
        .into_any(),
    };
    let otherwise = move || match &*question.read() {
        Question { is_answered: false, error: None, otherwise, .. } => {
            otherwise.unwrap_or("This needs an answer.")
        }
        _ => "",
    };
    view! {
        <div
            class="question"
            class:answered=move || question.read().is_answered
            class:numeric=move || question.read().expects == Expects::Number
        >
            <div class="asked">
                <Paragraph class="prompt" text=prompt />
                <Paragraph class="hint" text=otherwise />
                <Paragraph class="wrong" text=move || question.get().error.unwrap_or_default() />
            </div>
            <Keyed value=move || question.read().expects.clone() children=control />
        </div>
    }
}
