//! Everyone's health, status, conditions and odds at a glance.

use leptos::html;
use leptos::prelude::*;
use mettle::games::Character;
use mettle::play::table::{Occupant, Scene, Seat, Side};
use mettle::rules::{Labelled, SeatId, Tone, join};
use web_sys::ScrollLogicalPosition;

use super::add::AddButtons;
use super::menu::NameField;
use crate::browser::page;
use crate::ui::common::{Summary, SummaryView, copy_date};
use crate::ui::components::{Button, Each, SharedMemo, When};
use crate::ui::state::{Session, Store};

#[derive(Clone, PartialEq)]
struct Combatant {
    seat: SeatId,
    is_acting: bool,
    summary: Summary,
}

fn summary_of(scene: &Scene, seat: &Seat, character: &Character, store: Store) -> Summary {
    let glance = character.glance();
    let summary = Summary::of_character(character, &glance);
    let copied = match &seat.occupant {
        Occupant::Saved(id) => copy_date(store.read(|library| library.get(id)?.copied)),
        Occupant::NameOnly | Occupant::Foe(_) => String::new(),
    };
    // The encounter knows the healers who are really here, so it gives their chance and not the sheet's.
    let odds = match glance.countdown {
        Some(_) if character.needs_aid() => {
            scene.healers(seat.id).into_iter().next().map(|best| best.rating)
        }
        _ => glance.odds,
    };
    let details = [
        odds.unwrap_or_default(),
        summary.details.clone(),
        copied,
        glance.defences.unwrap_or_default(),
    ];
    Summary { details: join(details, " · "), ..summary }
}

fn combatant(scene: &Scene, seat: &Seat, store: Store) -> Combatant {
    let summary = match (scene.character(seat.id), &seat.occupant) {
        (Some(character), _) => summary_of(scene, seat, character, store),
        (None, Occupant::NameOnly) => Summary {
            details: "on their own phone".into(),
            ..Summary::of_name(&seat.name, String::new())
        },
        (None, _) => Summary { tone: Tone::Dead, ..Summary::of_name(&seat.name, "deleted".into()) },
    };
    let is_acting = scene.table.acting == Some(seat.id);
    let turn = if is_acting {
        "acting"
    } else if seat.acted && scene.in_play(seat) {
        "has acted"
    } else {
        ""
    };
    let side = match seat.side {
        Side::Party => "",
        Side::Foes => "foe",
        Side::Others => "third side",
    };
    Combatant {
        seat: seat.id,
        is_acting,
        summary: Summary { mark: join([side, turn], ", "), ..summary },
    }
}

#[component]
pub fn Combatants() -> impl IntoView {
    let (session, store) = (expect_context::<Session>(), expect_context::<Store>());
    let combatants = move || {
        session.encounter(|scene| {
            scene.table.seats.iter().map(|seat| combatant(scene, seat, store)).collect()
        })
    };
    let empty = || {
        view! {
            <div class="card">
                <NameField />
            </div>
            <p class="empty">"Nobody is here yet. Add the party and its foes."</p>
        }
    };
    view! {
        <When test=move || session.encounter(|scene| !scene.table.seats.is_empty()) fallback=empty>
            <ul class="seats">
                <Each items=combatants key=|combatant| combatant.seat.to_string() let:combatant>
                    <SeatRow combatant />
                </Each>
            </ul>
        </When>
        <AddButtons />
    }
}

/// One combatant. A tap adds it to the selection, or takes it out.
#[component]
fn SeatRow(combatant: SharedMemo<Combatant>) -> impl IntoView {
    let session = expect_context::<Session>();
    let seat = combatant.read_untracked().seat;
    let is_acting = SharedMemo::of(move || combatant.read().is_acting);
    let is_picked = SharedMemo::of(move || session.selection.read().contains(&seat));
    let toggle = move || {
        if session.selection.get() == [seat] {
            session.deselect();
        } else if is_picked.get() {
            session.selection.write().retain(|&other| other != seat);
        } else {
            session.selection.write().push(seat);
        }
    };
    let element = NodeRef::<html::Li>::new();
    Effect::new(move || {
        if let Some(row) = element.get().filter(|_| is_acting.get()) {
            request_animation_frame(move || page::reveal(&row, ScrollLogicalPosition::Nearest));
        }
    });
    view! {
        <li
            node_ref=element
            class:acting=move || is_acting.get()
            data-tone=move || combatant.read().summary.tone.label()
        >
            <Button class="combatant" pressed=move || is_picked.get() on_press=toggle>
                <SummaryView summary=move || combatant.get().summary />
            </Button>
        </li>
    }
}
