//! The foot of the screen, where a roll that is due takes the pad's place.

use leptos::html;
use leptos::prelude::*;

use super::roll::DuePanel;
use crate::ui::components::{Keyed, LeakFreeMemo, TapGuard};
use crate::ui::state::use_session;

#[component]
pub fn Dock(
    /// The focus comes here when the control that had it has gone.
    element: NodeRef<html::Div>,
    /// What it holds while no roll is due.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let session = use_session();
    // Each roll gets a new panel: it starts empty, and ignores a tap that was meant for the last.
    let roll = move || {
        let due = session.due.get().filter(|_| session.shows_roll())?;
        Some((session.step_count.get(), due.seat, due.prompt.title.clone()))
    };
    // Another device's step can move anything but the keys, and those too if it changes the roll.
    let guard = expect_context::<TapGuard>();
    let drawn = LeakFreeMemo::new(move || (session.arrived.get(), roll()));
    Effect::watch(
        move || drawn.get(),
        move |(arrived, roll), before, _| match (before, element.get_untracked()) {
            (Some((earlier, _)), _) if earlier == arrived => {}
            (Some((_, earlier)), Some(dock)) if earlier == roll => guard.cover_above(&dock),
            _ => guard.cover_page(),
        },
        false,
    );
    let contents = move |roll: Option<_>| match roll {
        Some(_) => view! { <DuePanel /> }.into_any(),
        None => children.as_ref().map(|children| children()).into_any(),
    };
    view! {
        <div node_ref=element class="dock" tabindex="-1">
            <Keyed value=roll children=contents />
        </div>
    }
}
