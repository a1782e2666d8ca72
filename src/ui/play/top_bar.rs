//! The bar over a sheet or an encounter, with undo and redo.

use leptos::prelude::*;

use super::keyboard::use_shortcuts;
use crate::browser::clock;
use crate::history::{Command, History, Step};
use crate::route::Screen;
use crate::text::join;
use crate::ui::common::BackLink;
use crate::ui::components::{Button, Icon, IconButton, Keyed, Label, Paragraph, ShowLet};
use crate::ui::state::{Today, use_session};

/// A longer name is set in smaller type, so that it can wrap.
const SHORT_NAME: usize = 12;

/// What a step was, and when, if that was another day.
fn describe(step: &Step, today: Today) -> String {
    let day = (!today.includes(step.at)).then(|| clock::day(step.at));
    join(day.iter().chain([&step.label]), ": ")
}

#[component]
pub fn PlayBar(
    #[prop(into)] back_to: Signal<Screen>,
    #[prop(into)] name: Signal<String>,
    #[prop(into)] subtitle: Signal<String>,
    /// What stands before the name.
    #[prop(into, optional)]
    portrait: ViewFnOnce,
    /// What stands between the name and Undo.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (session, today) = (use_session(), expect_context::<Today>());
    use_shortcuts(session);
    let undo = move || {
        let step = |history: &History| {
            let step = history.undo.last().filter(|step| step.lock.is_none())?;
            Some(describe(step, today))
        };
        session.history(step)
    };
    let redo =
        move || session.history(|history| history.redo.last().map(|step| describe(step, today)));
    view! {
        <header class="top" class:long-name=move || { name.read().chars().count() > SHORT_NAME }>
            <Keyed value=move || back_to.get() children=|to| view! { <BackLink to /> } />
            {portrait.run()}
            <div class="title">
                <h1>
                    <Label verbatim=true text=name />
                </h1>
                <Paragraph class="hint" text=subtitle />
            </div>
            {children.map(|children| children())}
            <ShowLet some=redo let:step>
                <IconButton
                    icon=Icon::Redo
                    aria_label=format!("Redo {step}")
                    on_press=move || _ = session.dispatch(&Command::Redo)
                />
            </ShowLet>
            <Button
                class=move || if undo().is_some() { "undo quiet" } else { "undo quiet refused" }
                icon=Icon::Undo
                label="Undo"
                note=move || undo().unwrap_or_default()
                on_press=move || _ = session.dispatch(&Command::Undo)
            />
        </header>
    }
}
