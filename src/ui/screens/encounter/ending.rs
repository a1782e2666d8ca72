//! Ending the battle or the scene, and readying the foes for another.

use leptos::prelude::*;

use crate::encounter::{Action, EncounterState, Rematch, Side};
use crate::history::Command;
use crate::ui::components::{Button, Show};
use crate::ui::play::EncounterStep;
use crate::ui::state::{Session, use_session};

/// Whether the foes are still as the last fight left them, in an encounter that stands alone.
fn awaits_rematch(session: Session) -> bool {
    !session.is_campaign() && session.encounter(EncounterState::is_after_battle)
}

/// Whether it is a campaign's scene with only the party in it, and no turn has been taken.
pub fn has_no_foes(session: Session) -> bool {
    let is_peaceful = |state: &EncounterState| {
        !state.has_begun() && state.encounter.seats.iter().all(|seat| seat.side == Side::Party)
    };
    session.is_campaign() && session.encounter(is_peaceful)
}

/// Goes on to what follows the fight, or if that is behind, to the next encounter.
pub fn end_or_go_on(session: Session) {
    if awaits_rematch(session) {
        session.dialogs().open("Next encounter", || view! { <Ending /> });
    } else {
        session.dispatch_and_close(&Command::Encounter(Action::StopFighting));
    }
}

/// It stops the turns, and leads to what is owed.
#[component]
pub fn EndButton(#[prop(optional)] class: &'static str) -> impl IntoView {
    let session = use_session();
    let is_scene = move || session.is_campaign() && !session.encounter(EncounterState::has_fought);
    let label = move || if is_scene() { "End scene" } else { "End battle" };
    view! { <Button class label on_press=move || end_or_go_on(session) /> }
}

#[component]
pub fn Ending() -> impl IntoView {
    let session = use_session();
    view! {
        <Show when=move || awaits_rematch(session) fallback=|| view! { <EndButton /> }>
            <h3>"Next encounter, with this party"</h3>
            <div class="row even">
                <Show when=move || session.encounter(EncounterState::has_fallen_foes)>
                    <EncounterStep
                        label="Clear the fallen foes"
                        action=Action::MoveOn(Some(Rematch::ClearFallen))
                    />
                </Show>
                <EncounterStep
                    label="All foes fresh"
                    action=Action::MoveOn(Some(Rematch::AllFresh))
                />
            </div>
        </Show>
    }
}
