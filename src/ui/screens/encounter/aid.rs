//! Who could help whom.

use leptos::prelude::*;

use crate::encounter::{Action, EncounterState, Healer, Targeting};
use crate::games::Character;
use crate::history::Command;
use crate::id::SeatId;
use crate::rules::abilities::{Payment, Usable};
use crate::ui::components::{
    Button, Each, Icon, Label, LeakFreeMemo, LeakFreeSignal, Show, ShowLet, Switch,
};
use crate::ui::play::{confirm_if_fatal, use_game_views};
use crate::ui::state::{Session, StepPreview, use_session};

#[component]
fn AidButton(
    patient: SeatId,
    #[prop(into)] healer: LeakFreeMemo<Healer>,
    #[prop(into)] payment: LeakFreeMemo<Payment>,
) -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let cost = LeakFreeMemo::new(move || {
        let aid_cost =
            session.encounter(|state| Some(state.character(healer.get().seat)?.action_cost()));
        StepPreview::from(&aid_cost.unwrap_or_default())
    });
    let name = move |seat| session.name_of(seat);
    let label = move || format!("{} {} {}", name(healer.get().seat), views.aids, name(patient));
    let note = move || {
        let (Healer { seat, rating }, price_words) = (healer.get(), cost.get().text);
        let payer = name(seat);
        if price_words.is_empty() { rating } else { format!("{rating}. {payer}: {price_words}") }
    };
    let help = move || {
        let aid = Targeting {
            payment: payment.get(),
            ..Targeting::new(healer.get().seat, Usable::Aid, vec![patient])
        };
        confirm_if_fatal(session, cost.get().fatal, move || {
            _ = session
                .dispatch_and_close(&Command::Encounter(Action::Target(aid.clone(), Vec::new())));
        });
    };
    view! {
        <Button
            class=move || if cost.read().fatal { "fatal grow" } else { "good grow" }
            label
            note
            on_press=help
        />
    }
}

/// Every healer for one patient, best first. Nothing, if they need no aid.
#[component]
pub fn Healers(patient: SeatId) -> impl IntoView {
    let session = use_session();
    let price_words = session.game.rulebook().aid_price;
    let payment =
        LeakFreeSignal::new(if price_words.is_some() { Payment::Paid } else { Payment::Free });
    let payment_switch = move |label| {
        let on_toggle = move || payment.update(|now| *now = now.toggled());
        view! { <Switch label checked=move || payment.get() == Payment::Paid on_toggle /> }
    };
    let healers = LeakFreeMemo::new(move || session.encounter(|state| state.healers(patient)));
    view! {
        <Show when=move || {
            session.encounter(|state| state.character(patient).is_some_and(Character::needs_aid))
        }>
            <h3>
                <Label text=move || format!("Help for {}", session.name_of(patient)) />
            </h3>
            {price_words.map(payment_switch)}
            <Show when=move || healers.read().is_empty()>
                <p class="empty">"No ally here can act."</p>
            </Show>
            <Each items=move || healers.get() key=|healer| healer.seat let:healer>
                <AidButton patient healer payment=move || payment.get() />
            </Each>
        </Show>
    }
}

pub fn open_allies(session: Session) {
    let seats = move || {
        session.encounter(|state| state.characters().map(|(seat, _)| seat).collect::<Vec<_>>())
    };
    session.dialogs().open("Allies", move || {
        view! {
            <Each items=seats key=|&seat| seat let:seat>
                <Healers patient=seat.get_untracked() />
            </Each>
        }
    });
}

/// The best healer for whoever is nearest to death.
#[component]
pub fn UrgentRescue() -> impl IntoView {
    let session = use_session();
    view! {
        <ShowLet some=move || session.encounter(EncounterState::urgent_rescue) let:rescue>
            <div class="row rescue">
                <AidButton
                    patient=rescue.0
                    healer=move || rescue.1.clone()
                    payment=|| Payment::Free
                />
                <Button
                    class="outline"
                    icon=Icon::More
                    aria_label="Other healers"
                    on_press=move || open_allies(session)
                />
            </div>
        </ShowLet>
    }
}
