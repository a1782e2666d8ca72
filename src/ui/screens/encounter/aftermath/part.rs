//! One thing that is owed after a fight, with its button or its tick.

use leptos::prelude::*;

use crate::ui::components::{Glyph, Icon, Paragraph, Show};

#[component]
pub fn Part(
    icon: Icon,
    title: &'static str,
    #[prop(into)] note: Signal<String>,
    #[prop(into)] is_done: Signal<bool>,
    /// A row for each member who needs buttons of their own.
    #[prop(into, optional)]
    rows: ViewFnOnce,
    /// What does it.
    children: ChildrenFn,
) -> impl IntoView {
    let done = || {
        view! {
            <span class="done">
                <Glyph icon=Icon::Check />
                <span class="unseen">"Done"</span>
            </span>
        }
    };
    view! {
        <div class="card owing" role="group" aria-label=title>
            <div class="about">
                <Glyph icon />
                <div class="who">
                    <h2>{title}</h2>
                    <Paragraph class="hint" text=note />
                </div>
                <Show when=move || !is_done.get() fallback=done children />
            </div>
            {rows.run()}
        </div>
    }
}
