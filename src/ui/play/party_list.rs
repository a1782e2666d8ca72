//! The party at a glance, between fights.

use leptos::prelude::*;

use super::{EncounterFields, PhoneMark};
use crate::encounter::{Action, EncounterSection, EncounterState, Occupant, Seat, Side};
use crate::history::Command;
use crate::id::{Labelled, SeatId};
use crate::list::find;
use crate::route::Screen;
use crate::rules::combat::Tone;
use crate::text::join;
use crate::ui::common::{DoneButton, Summary, SummaryView, WhileExists};
use crate::ui::components::{Button, Each, LinkButton, Paragraph, Show};
use crate::ui::state::{Session, use_session};

fn summary_of(state: &EncounterState, seat: &Seat) -> Summary {
    let game = state.encounter.game;
    let (summary, keeper) = match (state.character(seat.id), &seat.occupant) {
        (Some(sheet), Occupant::Foe(_)) => (Summary::of_character(sheet, &sheet.glance()), "ally"),
        (Some(sheet), _) => (Summary::of_character(sheet, &sheet.glance()), ""),
        (None, Occupant::NameOnly) => (Summary::of_notes(seat, game), "own sheet"),
        (None, _) => {
            (Summary { tone: Tone::Dead, ..Summary::of_name(&seat.name, "deleted".into()) }, "")
        }
    };
    Summary {
        name: state.name(seat.id).to_string(),
        details: join([keeper, &summary.details], " · "),
        defence: state.defence_of(seat).map(|defence| (game.defence_name(), defence)),
        ..summary
    }
}

#[component]
pub fn PartyList() -> impl IntoView {
    let session = use_session();
    let members = move || {
        session.encounter(|state| {
            let party = state.encounter.seats.iter().filter(|seat| seat.side == Side::Party);
            party.map(|seat| (seat.id, summary_of(state, seat))).collect::<Vec<_>>()
        })
    };
    let away = move || match session
        .campaign(|campaign| join(campaign.away.iter().map(|seat| &seat.name), ", "))
    {
        names if names.is_empty() => names,
        names => format!("Back when this scene ends: {names}"),
    };
    view! {
        <h2 class="caption">"Party"</h2>
        <ul class="seats" aria-label="Party">
            <Each items=members key=|(seat, _)| *seat let:member>
                <li data-tone=move || member.read().1.tone.label()>
                    <Button class="combatant" on_press=move || open_member(session, member.get().0)>
                        <SummaryView summary=move || member.get().1>
                            <PhoneMark seat=Some(member.read_untracked().0) />
                        </SummaryView>
                    </Button>
                </li>
            </Each>
        </ul>
        <Paragraph class="hint" text=away />
    }
}

/// Opens what can be done with one of the party.
pub fn open_member(session: Session, seat: SeatId) {
    let name = session.name_of(seat);
    let gone = format!("{name} is no longer in the party.");
    let exists = move || session.encounter(|state| find(&state.encounter.seats, seat).is_some());
    let sheet = move || Screen::Sheet { id: session.id.get_value(), seat: Some(seat) }.href();
    let remove =
        move || _ = session.dispatch_and_close(&Command::Encounter(Action::Unseat(vec![seat])));
    let label = move || {
        if session.campaign(|campaign| campaign.running.is_some()) {
            "Sit this scene out"
        } else {
            "Leave the party"
        }
    };
    session.dialogs().open(name, move || {
        view! {
            <WhileExists exists gone=gone.clone()>
                <Show when=move || session.encounter(|state| state.character(seat).is_some())>
                    <LinkButton label="Open their sheet" href=sheet />
                </Show>
                <EncounterFields seat section=EncounterSection::Player />
                <div class="row foot">
                    <Button class="outline" label on_press=remove />
                    <DoneButton />
                </div>
            </WhileExists>
        }
    });
}
