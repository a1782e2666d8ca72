//! Who could help whom.

use leptos::prelude::*;
use mettle::games::Character;
use mettle::play::Command;
use mettle::play::table::{Action, Aid, Healer, Scene};
use mettle::rules::{Payment, SeatId, join};

use crate::ui::components::{
    Button, Each, Icon, Label, Maybe, SharedMemo, SharedSignal, Switch, When,
};
use crate::ui::play::{use_game_views, voluntarily};
use crate::ui::state::{Price, Session};

#[component]
fn AidButton(
    #[prop(into)] patient: Signal<SeatId>,
    #[prop(into)] healer: Signal<Healer>,
    #[prop(into)] payment: Signal<Payment>,
) -> impl IntoView {
    let (session, views) = (expect_context::<Session>(), use_game_views());
    let cost = SharedMemo::of(move || {
        session.encounter(|scene| {
            Price::from(
                &scene.character(healer.get().seat).map(Character::aid_cost).unwrap_or_default(),
            )
        })
    });
    let label = move || {
        session.encounter(|scene| {
            format!(
                "{} {} {}",
                scene.name(healer.get().seat),
                views.aids,
                scene.name(patient.get())
            )
        })
    };
    let help = move || {
        let aid = Aid {
            healer: healer.get().seat,
            patient: patient.get(),
            payment: payment.get(),
            with: None,
        };
        voluntarily(session, cost.get().fatal, move || {
            _ = session.dispatch_and_close(&Command::Table(Action::Aid(aid)));
        });
    };
    view! {
        <Button
            class=move || if cost.read().fatal { "fatal grow" } else { "good grow" }
            label
            note=move || join([healer.get().rating, cost.get().text], ", ")
            on_press=help
        />
    }
}

/// Every healer for one patient, best first. Nothing, if they need no aid.
#[component]
pub fn Healers(patient: SeatId) -> impl IntoView {
    let session = expect_context::<Session>();
    let price = session.game.rulebook().aid_price;
    let payment = SharedSignal::new(if price.is_some() { Payment::Paid } else { Payment::Free });
    let healers = SharedMemo::of(move || session.encounter(|scene| scene.healers(patient)));
    view! {
        <When test=move || {
            session.encounter(|scene| scene.character(patient).is_some_and(Character::needs_aid))
        }>
            <h3>
                <Label text=move || {
                    session.encounter(|scene| format!("Help for {}", scene.name(patient)))
                } />
            </h3>
            {price
                .map(|label| {
                    view! {
                        <Switch
                            label
                            on=move || payment.get() == Payment::Paid
                            on_flip=move || payment.update(|now| *now = now.toggled())
                        />
                    }
                })}
            <When test=move || healers.read().is_empty()>
                <p class="empty">"No ally here can act."</p>
            </When>
            <Each items=move || healers.get() key=|healer| healer.seat.to_string() let:healer>
                <AidButton patient healer=move || healer.get() payment=move || payment.get() />
            </Each>
        </When>
    }
}

pub fn open_allies(session: Session) {
    let seats =
        move || session.encounter(|scene| scene.characters().map(|(seat, _)| seat).collect());
    session.dialogs().open("Allies", move || {
        view! {
            <Each items=seats key=SeatId::to_string let:seat>
                <Healers patient=seat.get_untracked() />
            </Each>
        }
    });
}

/// The best healer for whoever is nearest to death.
#[component]
pub fn UrgentRescue() -> impl IntoView {
    let session = expect_context::<Session>();
    view! {
        <Maybe value=move || session.encounter(Scene::urgent_rescue) let:rescue>
            <div class="row">
                <AidButton
                    patient=move || rescue.read().0
                    healer=move || rescue.get().1
                    payment=Payment::Free
                />
                <Button
                    class="outline"
                    icon=Icon::More
                    name="Other healers"
                    on_press=move || open_allies(session)
                />
            </div>
        </Maybe>
    }
}
