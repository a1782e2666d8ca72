//! Boxes with a title.

use leptos::prelude::*;

#[component]
pub fn Card(
    title: &'static str,
    #[prop(optional)] class: &'static str,
    /// What stands to the right of the title.
    #[prop(into, optional)]
    tools: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("card {class}") role="group" aria-label=title>
            <div class="heading">
                <h2>{title}</h2>
                {tools.run()}
            </div>
            {children()}
        </div>
    }
}

/// Something rarely needed, which opens on a tap.
#[component]
pub fn Fold(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! {
        <details>
            <summary>{title}</summary>
            <div class="stack">{children()}</div>
        </details>
    }
}
