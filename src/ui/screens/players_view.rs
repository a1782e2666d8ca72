//! An encounter as its players may see it, in large type. It has no figure of any foe's,
//! and no way to any other screen.

use leptos::html;
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use crate::browser::page;
use crate::encounter::{EncounterState, Occupant, Seat, Side};
use crate::games::Game;
use crate::id::{DocumentId, Labelled, SeatId};
use crate::rules::combat::{Tone, Wellbeing};
use crate::text::join;
use crate::ui::common::{Frame, Summary, SummaryView, round_name};
use crate::ui::components::{Each, Label, LeakFreeMemo, Paragraph, Scroller};
use crate::ui::state::Session;

#[derive(Clone, PartialEq)]
struct PublicRow {
    seat: SeatId,
    is_acting: bool,
    summary: Summary,
}

/// All that the players can tell of someone who is not one of them.
fn from_outside(state: &EncounterState, seat: &Seat, known: Summary) -> Summary {
    let (status, tone) = match state.wellbeing_of(seat) {
        _ if !state.is_standing(seat) => ("Down", Tone::Dead),
        Some(Wellbeing::Unhurt) => ("Unhurt", Tone::Fine),
        _ => ("Hurt", Tone::Hurt),
    };
    Summary { status: status.into(), tone, health: None, countdown: None, ..known }
}

/// A character who was deleted keeps their seat, but is not shown.
fn is_present(state: &EncounterState, seat: SeatId) -> bool {
    state.is_name_only(seat) || state.character(seat).is_some()
}

fn public_row(state: &EncounterState, seat: &Seat) -> PublicRow {
    let is_theirs = seat.side == Side::Party && !matches!(seat.occupant, Occupant::Foe(_));
    let known = if let Some(sheet) = state.character(seat.id) {
        let glance = sheet.glance();
        // A condition's label has its dice, which for a foe are figures.
        let names = join(glance.conditions.iter().map(|chip| &chip.name), ", ");
        let summary = Summary::of_character(sheet, &glance);
        if is_theirs { summary } else { Summary { details: names, ..summary } }
    } else {
        Summary::of_notes(seat, state.encounter.game)
    };
    let summary = if is_theirs { known } else { from_outside(state, seat, known) };
    let mark = Summary::turn_of(state, seat).into();
    PublicRow {
        seat: seat.id,
        is_acting: state.encounter.acting == Some(seat.id),
        summary: Summary { mark, name: state.name(seat.id).to_string(), ..summary },
    }
}

#[component]
pub fn PlayersViewScreen(id: DocumentId, game: Game) -> impl IntoView {
    let session = Session::provide(id, None, game);
    let rows = move || {
        session.encounter(|state| {
            let seats = state.order().into_iter().filter(|seat| is_present(state, seat.id));
            seats.map(|seat| public_row(state, seat)).collect::<Vec<_>>()
        })
    };
    let round = move || {
        session.encounter(|state| match state.encounter.round {
            0 => "No battle is running".into(),
            round => round_name(round),
        })
    };
    let turn = move || {
        let acting = session
            .encounter(|state| state.encounter.acting.filter(|&seat| is_present(state, seat)));
        acting.map(|seat| format!("{}'s turn", session.name_of(seat))).unwrap_or_default()
    };
    view! {
        <Frame title="Players' view" class="players">
            <header class="top">
                <h1>
                    <Label text=round />
                </h1>
                <div aria-live="polite">
                    <Paragraph class="whose" text=turn />
                </div>
            </header>
            <Scroller aria_label="Order">
                <ul class="seats">
                    <Each items=rows key=|row| row.seat let:row>
                        <Row row />
                    </Each>
                </ul>
            </Scroller>
        </Frame>
    }
}

/// The players' view of an encounter that is not here.
#[component]
pub fn NoEncounterScreen() -> impl IntoView {
    view! {
        <Frame title="Players' view" class="players">
            <header class="top">
                <h1>"No encounter is running"</h1>
            </header>
        </Frame>
    }
}

#[component]
fn Row(row: LeakFreeMemo<PublicRow>) -> impl IntoView {
    let element = NodeRef::<html::Li>::new();
    // Nobody is there to scroll a television.
    Effect::new(move || {
        if let Some(element) = element.get().filter(|_| row.read().is_acting) {
            page::reveal(&element, ScrollLogicalPosition::Nearest);
        }
    });
    view! {
        <li
            node_ref=element
            class="combatant"
            class:acting=move || row.read().is_acting
            data-tone=move || row.read().summary.tone.label()
        >
            <SummaryView summary=move || row.get().summary />
        </li>
    }
}
