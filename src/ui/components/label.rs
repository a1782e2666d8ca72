//! Text that can change.
//!
//! A browser that translates the page swaps each text node for an element, and Leptos would go on
//! writing to the node that it remembers. These set their element's whole content instead.

use leptos::prelude::*;

#[component]
pub fn Label(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: &'static str,
    /// A name or a roll, which must not be translated.
    #[prop(optional)]
    verbatim: bool,
) -> impl IntoView {
    view! {
        <span class=class translate=verbatim.then_some("no") prop:textContent=move || text.get() />
    }
}

/// It takes no room while its text is empty.
#[component]
pub fn Paragraph(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! { <p class=class prop:textContent=move || text.get() /> }
}
