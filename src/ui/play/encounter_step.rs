//! A button for a step of the encounter, with its cost.

use leptos::prelude::*;

use super::cost_class;
use crate::encounter::Action;
use crate::history::Command;
use crate::id::SeatId;
use crate::ui::components::{Button, LeakFreeMemo};
use crate::ui::state::use_session;

#[component]
pub fn EncounterStep(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] action: Signal<Action>,
    #[prop(optional)] class: &'static str,
    /// A seat that is named beside it, whose cost then needs no name.
    #[prop(optional)]
    about: Option<SeatId>,
) -> impl IntoView {
    let session = use_session();
    let cost = LeakFreeMemo::new(move || {
        let about = if let Action::Next(seat) = action.get() { Some(seat) } else { about };
        session.preview_command(&Command::Encounter(action.get()), about)
    });
    let class = move || format!("{class} {}", cost_class(&cost.read()));
    view! {
        <Button
            class
            label
            note=move || cost.get().map_or_else(|refusal| refusal, |cost| cost.text)
            on_press=move || _ = session.dispatch_and_close(&Command::Encounter(action.get()))
        />
    }
}
