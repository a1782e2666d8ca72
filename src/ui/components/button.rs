//! Buttons, switches, and links that look like buttons.

use leptos::prelude::*;

use super::{Glyph, Icon, Label};

#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(into, optional)] label: Option<Signal<String>>,
    /// A smaller line under the `label`: a cost, or a result.
    #[prop(into, optional)]
    note: Option<Signal<String>>,
    /// The name for screen readers, where what is shown is not enough.
    #[prop(into, optional)]
    aria_label: Option<Signal<String>>,
    #[prop(into, optional)] class: Signal<String>,
    #[prop(into, optional)] pressed: Option<Signal<bool>>,
    /// It can be tapped again at any speed, as a digit or a stepper is.
    #[prop(optional)]
    allows_rapid_taps: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let shape = if label.is_none() && children.is_none() { "button icon" } else { "button" };
    let words = label.map(|text| {
        view! {
            <span class="words">
                <Label class="label" text />
                {note.map(|text| view! { <Label class="note" text /> })}
            </span>
        }
    });
    view! {
        <button
            type="button"
            class=move || format!("{shape} {}", class.read())
            aria-label=aria_label.map(|aria_label| move || aria_label.get())
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            data-repeats=allows_rapid_taps
            on:click=move |_| on_press.run(())
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            {words}
            {children.map(|children| children())}
        </button>
    }
}

/// A quiet button that shows only its icon.
#[component]
pub fn IconButton(
    icon: Icon,
    /// The name for screen readers.
    #[prop(into)]
    aria_label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! { <Button class="quiet" icon aria_label on_press /> }
}

/// A cross that closes, clears or cancels something.
#[component]
pub fn CloseButton(
    #[prop(into)] aria_label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! { <IconButton icon=Icon::Close aria_label on_press /> }
}

#[component]
pub fn Switch(
    #[prop(into)] label: Signal<String>,
    #[prop(into, optional)] note: Signal<String>,
    /// The name for screen readers, where the label is not enough.
    #[prop(into, optional)]
    aria_label: Option<Signal<String>>,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_toggle: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="button switch"
            role="switch"
            aria-label=aria_label.map(|aria_label| move || aria_label.get())
            aria-checked=move || checked.get().to_string()
            on:click=move |_| on_toggle.run(())
        >
            <span class="words">
                <Label class="label" text=label />
                <Label class="note" text=note />
            </span>
        </button>
    }
}

#[component]
pub fn LinkButton(
    #[prop(into)] href: Signal<String>,
    label: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    /// The class `icon` hides the label from all but screen readers.
    #[prop(optional)]
    class: &'static str,
    /// The name of another window to open it in.
    #[prop(optional)]
    window: Option<&'static str>,
) -> impl IntoView {
    view! {
        <a class=format!("button {class}") href=move || href.get() target=window>
            {icon.map(|icon| view! { <Glyph icon /> })}
            <span class="label">{label}</span>
        </a>
    }
}
