//! Using an ability or an item on someone in the encounter (C3).

use leptos::prelude::*;
use mettle::games::Character;
use mettle::play::table::{Action, Aid};
use mettle::rules::{Aim, Payment, SeatId, Usable};

use super::steps::EncounterStep;
use crate::ui::components::{Button, Each, Icon};
use crate::ui::state::Session;

/// A list item for each thing that the `user` can use. One with an effect asks who it is for.
#[component]
pub fn SeatPowers(user: SeatId) -> impl IntoView {
    let session = expect_context::<Session>();
    view! {
        <Each items=move || session.character(Character::powers) let:power>
            <li>
                <Button
                    class="tile"
                    icon=Icon::Star
                    label=move || format!("Use {}", power.read().name)
                    note=move || power.get().note
                    on_press=move || {
                        let usable = power.read().usable;
                        if power.read().effect.is_some() {
                            let title = format!("Use {} on", power.read().name);
                            session.dialogs().open(title, move || targets(session, user, usable));
                        } else {
                            session.act(&[usable.into()]);
                        }
                    }
                />
            </li>
        </Each>
    }
}

fn targets(session: Session, user: SeatId, usable: Usable) -> impl IntoView {
    let scene = session.scene.get_untracked()?;
    let is_in_the_fight = |&seat: &SeatId| !scene.character(seat).is_some_and(Character::is_dead);
    let target = |seat: SeatId| {
        let action = if seat == user {
            Action::ForSeats(vec![(user, vec![usable.aimed(Aim::Me).into()])])
        } else {
            Action::Aid(Aid {
                healer: user,
                patient: seat,
                payment: Payment::Free,
                with: Some(usable),
            })
        };
        view! { <EncounterStep label=scene.name(seat).to_string() action /> }
    };
    let seats = scene.table.seats.iter().map(|seat| seat.id).filter(is_in_the_fight);
    Some(view! { <div class="grid">{seats.map(target).collect_view()}</div> })
}
