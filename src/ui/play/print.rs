//! The screens around what is printed.

use leptos::prelude::*;

use crate::browser::page;
use crate::route::{Screen, Tab};
use crate::ui::common::PlainScreen;
use crate::ui::components::{Button, Show};
use crate::ui::route::Route;
use crate::ui::state::Viewport;

/// The screen on which a sheet is looked over before it is printed.
#[component]
pub fn PrintFrame(
    back_to: Screen,
    /// The browser heads each page with it, and names a PDF by it.
    #[prop(into)]
    name: Signal<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <PlainScreen title="Print" window_title=name class="printing" back_to>
            <Button class="primary" label="Print or save as PDF" on_press=page::print />
            {children()}
        </PlainScreen>
    }
}

/// A screen that can be printed, from its Print address or by the browser's own Print.
#[component]
pub fn Printable(
    #[prop(into)] name: Signal<String>,
    #[prop(into)] paper: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let (route, viewport) = (expect_context::<Route>(), expect_context::<Viewport>());
    let paper = StoredValue::new(paper);
    let to_print = move || {
        view! {
            <PrintFrame back_to=route.screen.get_untracked() name>
                {paper.read_value().run()}
            </PrintFrame>
        }
    };
    view! {
        <Show when=move || route.tab.get() != Tab::Print fallback=to_print>
            <Show when=move || viewport.printing.get()>
                <div class="printed">{paper.read_value().run()}</div>
            </Show>
            {children()}
        </Show>
    }
}
