//! Ending the battle, and going on to the next encounter.

use leptos::prelude::*;

use super::steps::EncounterStep;
use crate::encounter::{Action, EncounterState, Rematch};
use crate::text::join;
use crate::ui::components::{Paragraph, Show};
use crate::ui::play::VictorySwitch;
use crate::ui::state::{Session, use_session};

pub fn open_ending(session: Session) {
    let title = if session.encounter(EncounterState::has_begun) {
        "End of the battle"
    } else {
        "Next encounter"
    };
    session.dialogs().open(title, || view! { <Ending /> });
}

#[component]
pub fn Ending() -> impl IntoView {
    let session = use_session();
    let won = session.victory_switch;
    let next = move |rematch| Action::NextEncounter { rematch, won: won.get() };
    view! {
        <Show when=move || !session.encounter(EncounterState::is_after_battle)>
            <Paragraph
                class="warning loose-ends"
                text=move || join(session.encounter(EncounterState::unresolved), "\n")
            />
            <VictorySwitch />
            <EncounterStep
                label="End battle"
                action=move || if won.get() { Action::WinBattle } else { Action::EndBattle }
            />
        </Show>
        <Show when=move || session.encounter(EncounterState::has_foes_to_refresh)>
            <h3>"Next encounter, with this party"</h3>
            <div class="row even">
                <Show when=move || session.encounter(EncounterState::has_fallen_foes)>
                    <EncounterStep
                        label="Clear the fallen foes"
                        action=move || next(Rematch::ClearFallen)
                    />
                </Show>
                <EncounterStep label="All foes fresh" action=move || next(Rematch::AllFresh) />
            </div>
        </Show>
    }
}
