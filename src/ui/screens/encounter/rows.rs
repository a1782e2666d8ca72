//! Everyone's health, status, conditions and odds at a glance.

use leptos::html;
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use super::active::ActiveCombatant;
use super::add::AddButtons;
use super::reorder::{Drag, Handle};
use super::secrets::{RevealButton, next_to_reveal};
use crate::browser::page;
use crate::encounter::{EncounterState, Identity, Occupant, Seat, Secret, Side};
use crate::form::Section;
use crate::games::Character;
use crate::id::{Labelled, SeatId};
use crate::list::toggled;
use crate::rules::combat::Tone;
use crate::text::join;
use crate::ui::common::{Summary, SummaryFigures, copy_date};
use crate::ui::components::{Button, Each, Label, LeakFreeMemo, Portrait, Show};
use crate::ui::play::{EncounterFields, PhoneMark};
use crate::ui::state::{Store, use_session, use_store};

/// A row has room for about this many conditions. With more, it starts with their number.
const FEW_CONDITIONS: usize = 2;
/// A longer name has its line to itself, in smaller type.
const SHORT_NAME: usize = 13;

#[derive(Clone, PartialEq)]
struct Combatant {
    seat: SeatId,
    /// The name of their side, if they are the first of it and the sides are listed apart.
    heading: &'static str,
    is_acting: bool,
    /// A player has joined with this character.
    is_on_phone: bool,
    has_long_name: bool,
    /// What follows a short name. With a long one, it starts the details.
    descriptor: String,
    /// What its eye would reveal, if anything is hidden.
    secret: Option<(Secret, String)>,
    summary: Summary,
}

fn summary_of(state: &EncounterState, seat: &Seat, character: &Character, store: Store) -> Summary {
    let glance = character.glance();
    let summary = Summary::of_character(character, &glance);
    let count = Some(glance.conditions.len()).filter(|&count| count > FEW_CONDITIONS);
    let count = count.map(|count| format!("{count} conditions")).unwrap_or_default();
    let conditions = join([count, Summary::conditions_of(seat, &glance)], ": ");
    let copied = match &seat.occupant {
        Occupant::Saved(id) => copy_date(store.read(|library| library.get(id)?.original_played_at)),
        Occupant::NameOnly | Occupant::Foe(_) => String::new(),
    };
    // The encounter knows the healers who are really here, so it gives their chance and not the sheet's.
    let odds = match glance.countdown {
        Some(_) if character.needs_aid() => {
            state.healers(seat.id).into_iter().next().map(|best| best.rating)
        }
        _ => glance.odds,
    };
    let details = [odds.unwrap_or_default(), conditions, glance.buffer.unwrap_or_default(), copied];
    Summary { details: join(details, " · "), ..summary }
}

fn combatant(
    state: &EncounterState,
    (seat, identity): (&Seat, Identity),
    above: Option<Side>,
    store: Store,
) -> Combatant {
    let summary = match (state.character(seat.id), &seat.occupant) {
        (Some(character), _) => summary_of(state, seat, character, store),
        (None, Occupant::NameOnly) => Summary {
            details: join(["own sheet", &seat.notes.conditions], " · "),
            ..Summary::of_notes(seat, state.encounter.game)
        },
        (None, _) => Summary { tone: Tone::Dead, ..Summary::of_name(&seat.name, "deleted".into()) },
    };
    let side = match seat.side {
        _ if state.lists_sides_apart() => "",
        Side::Party => "",
        Side::Foes => "foe",
        Side::Others => "third side",
    };
    let opens_side = state.lists_sides_apart() && above != Some(seat.side);
    let defence =
        state.defence_of(seat).map(|defence| (state.encounter.game.defence_name(), defence));
    let has_long_name = identity.name.chars().count() > SHORT_NAME;
    let (descriptor, details) = if has_long_name {
        (String::new(), join([&*identity.descriptor, &summary.details], " · "))
    } else {
        (identity.descriptor.to_string(), summary.details.clone())
    };
    Combatant {
        seat: seat.id,
        heading: if opens_side { seat.side.label() } else { "" },
        is_acting: state.encounter.acting == Some(seat.id),
        is_on_phone: store
            .read(|library| library.get(seat.saved_id()?)?.mirror().map(drop))
            .is_some(),
        has_long_name,
        descriptor,
        secret: next_to_reveal(state, seat),
        summary: Summary {
            name: identity.name.to_string(),
            emblem: identity.emblem,
            details,
            mark: join([side, Summary::turn_of(state, seat), Summary::secrets_of(seat)], ", "),
            defence,
            ..summary
        },
    }
}

#[component]
pub fn Combatants() -> impl IntoView {
    let (session, store) = (use_session(), use_store());
    Drag::provide(session);
    let combatants = move || {
        session.encounter(|state| {
            let mut above = None;
            let row = |(seat, identity): (&Seat, Identity)| {
                combatant(state, (seat, identity), above.replace(seat.side), store)
            };
            state.identities().into_iter().map(row).collect::<Vec<_>>()
        })
    };
    let empty = move || {
        view! {
            <Show when=move || !session.is_campaign()>
                <div class="card">
                    <EncounterFields section=Section::Identity />
                </div>
            </Show>
            <p class="empty">"Nobody is here yet. Add the party and its foes."</p>
        }
    };
    view! {
        <Show
            when=move || session.encounter(|state| !state.encounter.seats.is_empty())
            fallback=empty
        >
            <ul class="seats order">
                <Each items=combatants key=|combatant| combatant.seat let:combatant>
                    <SeatRow combatant />
                </Each>
            </ul>
        </Show>
        <AddButtons />
    }
}

/// One combatant. A tap makes it the target of what is aimed, or else picks it or puts it back.
#[component]
fn SeatRow(combatant: LeakFreeMemo<Combatant>) -> impl IntoView {
    let (session, active) = (use_session(), expect_context::<ActiveCombatant>());
    let drag = expect_context::<Drag>();
    let seat = combatant.read_untracked().seat;
    let is_acting = LeakFreeMemo::new(move || combatant.read().is_acting);
    let is_picked = LeakFreeMemo::new(move || session.selection.read().contains(&seat));
    let press = move || {
        if active.awaits_target() {
            active.pick_target(seat);
        } else if session.selection.get() == [seat] {
            session.deselect();
        } else {
            session.selection.set(toggled(&session.selection.get(), seat));
        }
    };
    let summary = LeakFreeMemo::new(move || combatant.read().summary.clone());
    let element = NodeRef::<html::Li>::new();
    let should_scroll_to =
        LeakFreeMemo::new(move || is_acting.get() || drag.part_of(seat) == "over");
    Effect::new(move || {
        if let Some(row) = element.get().filter(|_| should_scroll_to.get()) {
            request_animation_frame(move || page::reveal(&row, ScrollLogicalPosition::Nearest));
        }
    });
    view! {
        <li
            node_ref=element
            class:acting=move || is_acting.get()
            class:with-long-name=move || combatant.read().has_long_name
            class:has-secret=move || combatant.read().secret.is_some()
            data-drag=move || drag.part_of(seat)
            data-tone=move || combatant.read().summary.tone.label()
            on:pointerenter=move |_| drag.enter(seat)
        >
            <Label class="caption side" text=move || combatant.read().heading.to_owned() />
            <Button class="combatant" pressed=move || is_picked.get() on_press=press>
                <Portrait emblem=move || summary.read().emblem.clone() />
                <span class="who">
                    <span class="row-line">
                        <Label
                            class="name"
                            verbatim=true
                            text=move || summary.read().name.clone()
                        />
                        <Label class="hint" text=move || combatant.read().descriptor.clone() />
                    </span>
                    <span class="row-line">
                        <Label class="mark" text=move || summary.read().mark.clone() />
                        <Show when=move || combatant.read().is_on_phone>
                            <PhoneMark seat=Some(seat) is_brief=true />
                        </Show>
                        <Label class="hint" text=move || summary.read().details.clone() />
                    </span>
                </span>
                <SummaryFigures summary />
            </Button>
            <RevealButton seat next=move || combatant.read().secret.clone() />
            <Handle seat name=move || combatant.read().summary.name.clone() />
        </li>
    }
}
