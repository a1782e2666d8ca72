//! A button for a step of the encounter, with its cost.

use leptos::prelude::*;

use crate::encounter::Action;
use crate::history::Command;
use crate::ui::components::{Button, LeakFreeMemo};
use crate::ui::play::cost_class;
use crate::ui::state::use_session;

#[component]
pub fn EncounterStep(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] action: Signal<Action>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let session = use_session();
    let cost = LeakFreeMemo::new(move || {
        let about = if let Action::Next(seat) = action.get() { Some(seat) } else { None };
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
