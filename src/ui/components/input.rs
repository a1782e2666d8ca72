//! Controls that hold text, or take a file.
//!
//! A text control is written to only when it differs from its signal. Writing even the same text
//! can end an input method's composition.

use leptos::html;
use leptos::prelude::*;
use web_sys::{File, HtmlInputElement, KeyboardEvent};

use super::{Glyph, Icon, LeakFreeSignal, Paragraph};
use crate::linked::caret_after;

/// Safari ends a composition before the Enter that confirms it, and then marks that key only by its code.
fn confirms_a_word(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

#[component]
pub fn TextInput(
    /// The name for screen readers.
    #[prop(into)]
    aria_label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    /// Without it, the text can only be read and copied.
    #[prop(into, optional)]
    on_input: Option<Callback<String>>,
    #[prop(into, optional)] on_enter: Option<Callback<()>>,
    #[prop(into, optional)] placeholder: Signal<String>,
    /// The kind of keyboard: `numeric`, or `none` where the app draws its own.
    #[prop(default = "text")]
    keyboard: &'static str,
    /// Typing replaces what it holds.
    #[prop(into, optional)]
    select_all: Signal<bool>,
    #[prop(optional)] autofocus: bool,
    /// For a label to point at. Its description is whatever has this id with `-said` after it.
    #[prop(optional)]
    id: Option<String>,
    #[prop(into, optional)] invalid: Signal<bool>,
    #[prop(optional)] element: NodeRef<html::Input>,
) -> impl IntoView {
    Effect::new(move |started: Option<()>| {
        let (text, Some(input)) = (value.get(), element.get_untracked()) else { return };
        if input.value() != text {
            input.set_value(&text);
        }
        if autofocus && started.is_none() {
            input.focus().ok();
        }
    });
    view! {
        <input
            node_ref=element
            aria-describedby=id.as_ref().map(|id| format!("{id}-said"))
            id=id
            aria-label=move || aria_label.get()
            aria-invalid=move || invalid.get().then_some("true")
            placeholder=move || placeholder.get()
            inputmode=keyboard
            readonly=on_input.is_none()
            autocomplete="off"
            spellcheck="false"
            on:input:target=move |event| {
                if let Some(on_input) = on_input {
                    on_input.run(event.target().value());
                }
            }
            on:focus:target=move |event| {
                if select_all.get() {
                    event.target().select();
                }
            }
            on:keydown=move |event| {
                if let Some(on_enter) = on_enter
                    .filter(|_| event.key() == "Enter" && !confirms_a_word(&event))
                {
                    event.prevent_default();
                    on_enter.run(());
                }
            }
        />
    }
}

/// A [`TextInput`] that typing replaces, above an alert that says what is wrong with its text.
#[component]
pub fn CheckedInput(
    id: &'static str,
    aria_label: &'static str,
    #[prop(optional)] placeholder: &'static str,
    #[prop(into)] value: Signal<String>,
    /// Empty while nothing is wrong.
    #[prop(into)]
    problem: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
) -> impl IntoView {
    view! {
        <TextInput
            id=id.into()
            aria_label
            placeholder
            value
            invalid=move || !problem.read().is_empty()
            select_all=true
            on_input
        />
        <div id=format!("{id}-said") role="alert">
            <Paragraph class="wrong" text=problem />
        </div>
    }
}

#[component]
pub fn TextArea(
    #[prop(into)] aria_label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    #[prop(into, optional)] placeholder: Signal<String>,
    /// As for a [`TextInput`].
    #[prop(optional)]
    id: Option<String>,
    #[prop(into, optional)] invalid: Signal<bool>,
) -> impl IntoView {
    let element = NodeRef::<html::Textarea>::new();
    Effect::new(move || {
        let text = value.get();
        if let Some(area) = element.get_untracked().filter(|area| area.value() != text) {
            let has_focus =
                document().active_element().is_some_and(|active| area.is_same_node(Some(&active)));
            let caret = area.selection_end().ok().flatten().filter(|_| has_focus);
            let caret = caret.map(|caret| caret_after(&area.value(), &text, caret as usize) as u32);
            area.set_value(&text);
            // Writing puts the caret at the end, and another device may write while the player does.
            if let Some(caret) = caret {
                area.set_selection_range(caret, caret).ok();
            }
        }
    });
    view! {
        <textarea
            node_ref=element
            aria-describedby=id.as_ref().map(|id| format!("{id}-said"))
            id=id
            aria-label=move || aria_label.get()
            aria-invalid=move || invalid.get().then_some("true")
            placeholder=move || placeholder.get()
            on:input:target=move |event| on_input.run(event.target().value())
        />
    }
}

#[component]
pub fn SearchBox(aria_label: &'static str, query: LeakFreeSignal<String>) -> impl IntoView {
    view! {
        <div class="search">
            <Glyph icon=Icon::Search />
            <TextInput
                aria_label
                placeholder=aria_label
                keyboard="search"
                value=move || query.get()
                on_input=move |typed: String| query.set(typed)
            />
        </div>
    }
}

#[component]
pub fn FilePicker(
    label: &'static str,
    #[prop(into)] on_pick: Callback<File>,
    /// The kinds of file to offer first.
    #[prop(optional)]
    accept: Option<&'static str>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let picked = move |picker: HtmlInputElement| {
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            on_pick.run(file);
        }
        // Otherwise picking the same file again would do nothing.
        picker.set_value("");
    };
    view! {
        <label class=format!("button {class}")>
            <span class="label">{label}</span>
            <input
                class="unseen"
                type="file"
                accept=accept
                on:change:target=move |event| picked(event.target())
            />
        </label>
    }
}
