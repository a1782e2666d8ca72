//! The parts that decide who lives: conditions, treatment, and saves or clocks.

use leptos::prelude::*;

use super::super::aid::Healers;
use super::part::Part;
use super::{aftermath, step};
use crate::encounter::{Action, EncounterState, Lingering, Remedy, Targeting};
use crate::games::{self, Character};
use crate::id::SeatId;
use crate::rules::combat::Gauge;
use crate::text::{join, listed};
use crate::ui::common::DoneRow;
use crate::ui::components::{Button, Each, EachByIndex, Icon, Label, LeakFreeMemo, Show};
use crate::ui::play::{EncounterStep, lingering_in_words, use_game_views};
use crate::ui::state::{Session, use_session};

fn for_one(seat: SeatId, action: games::Action) -> Action {
    Action::ForSeats(vec![(seat, vec![action])])
}

/// `Sszara, 9 hit points`
fn with_status(session: Session, seat: SeatId) -> String {
    let status = session.encounter(|state| {
        let sheet = state.character(seat)?;
        sheet.glance().countdown.map(Gauge::as_ticks).or(sheet.glance().status)
    });
    join([session.name_of(seat)].into_iter().chain(status), ", ")
}

#[component]
pub fn ConditionsPart() -> impl IntoView {
    let session = use_session();
    let passing = LeakFreeMemo::new(move || session.encounter(EncounterState::passing_conditions));
    let harming = LeakFreeMemo::new(move || session.encounter(EncounterState::harming_conditions));
    let note = move || match (&passing.read()[..], &harming.read()[..]) {
        ([], []) => "None that would pass or do harm".into(),
        ([], _) => "Still doing damage".into(),
        (passing, _) => lingering_in_words(session, passing),
    };
    let rows = move || {
        view! {
            <Each items=move || harming.get() key=|held| (held.seat, held.chip.id) let:held>
                <Harm held />
            </Each>
        }
    };
    view! {
        <Part
            icon=Icon::Flame
            title="Conditions"
            note
            is_done=move || passing.read().is_empty() && harming.read().is_empty()
            rows
        >
            <Show when=move || !passing.read().is_empty()>
                <Button
                    label="End"
                    aria_label="End the passing conditions"
                    on_press=move || step(session, Action::EndPassingConditions)
                />
            </Show>
        </Part>
    }
}

/// A condition that still deals damage. A turn is offered only until its holder has left the battle.
#[component]
fn Harm(held: LeakFreeMemo<Lingering>) -> impl IntoView {
    let session = use_session();
    let (seat, id) = held.with_untracked(|held| (held.seat, held.chip.id));
    let words = move || lingering_in_words(session, &[held.get()]);
    let is_in_battle = move || {
        session.encounter(|state| state.character(seat).is_some_and(|one| one.turn().in_battle))
    };
    view! {
        <div class="row owed-by" role="group" aria-label=words>
            <Label class="grow" text=words />
            <Show when=is_in_battle>
                <EncounterStep
                    label="Play a turn"
                    about=seat
                    action=for_one(seat, games::Action::StartTurn)
                />
            </Show>
            <Button
                label="End it"
                on_press=move || step(session, for_one(seat, games::Action::Dismiss(id)))
            />
        </div>
    }
}

fn open_treatment(session: Session, patients: fn(&EncounterState) -> Vec<SeatId>) {
    session.dialogs().open("Treatment", move || {
        view! {
            <Each items=move || session.encounter(patients) key=|&seat| seat let:seat>
                <Treatments patient=seat.get_untracked() />
            </Each>
            <DoneRow />
        }
    });
}

/// All that the party can do for one member: the game's own aid, and then abilities and items.
#[component]
fn Treatments(patient: SeatId) -> impl IntoView {
    let session = use_session();
    let remedies = LeakFreeMemo::new(move || session.encounter(|state| state.remedies(patient)));
    let needs_aid = move || {
        session.encounter(|state| state.character(patient).is_some_and(Character::needs_aid))
    };
    let apply = move |Remedy { user, usable, .. }| {
        step(session, Action::Target(Targeting::new(user, usable, vec![patient]), Vec::new()));
    };
    view! {
        <div class="stack" role="group" aria-label=move || session.name_of(patient)>
            <Healers patient />
            <Show when=move || !needs_aid()>
                <h3>
                    <Label text=move || format!("Help for {}", session.name_of(patient)) />
                </h3>
                <Show when=move || remedies.read().is_empty()>
                    <p class="empty">"Nobody has any healing to use. A rest will help."</p>
                </Show>
            </Show>
            <EachByIndex items=move || remedies.get() let:remedy>
                <Button
                    label=move || {
                        format!(
                            "{} uses {}",
                            session.name_of(remedy.read().user),
                            remedy.read().name,
                        )
                    }
                    note=move || remedy.get().note
                    on_press=move || apply(remedy.get())
                />
            </EachByIndex>
        </div>
    }
}

#[component]
pub fn TreatmentPart() -> impl IntoView {
    let session = use_session();
    let hurt = LeakFreeMemo::new(move || session.encounter(EncounterState::hurt));
    let note = move || {
        let patients = session.encounter(EncounterState::patients);
        match hurt.read().iter().map(|&seat| session.name_of(seat)).collect::<Vec<_>>() {
            _ if !patients.is_empty() => {
                join(patients.iter().map(|&seat| with_status(session, seat)), "; ")
            }
            names if names.is_empty() => "No sheet here needs any".into(),
            names => format!("Hurt: {}", listed(&names)),
        }
    };
    view! {
        <Part icon=Icon::Heart title="Treatment" note is_done=move || hurt.read().is_empty()>
            <Button label="Treat" on_press=move || open_treatment(session, EncounterState::hurt) />
        </Part>
    }
}

#[component]
pub fn SavesPart() -> impl IntoView {
    let session = use_session();
    let clocks = LeakFreeMemo::new(move || session.encounter(EncounterState::running_clocks));
    let saves = LeakFreeMemo::new(move || session.encounter(EncounterState::saves_owed));
    let to_remind = LeakFreeMemo::new(move || session.encounter(EncounterState::to_remind));
    let is_rolling = move || aftermath(session).has_called_saves && session.due.read().is_some();
    let has_call = move || !saves.read().is_empty() || !to_remind.read().is_empty();
    let note = move || {
        let own_sheets = to_remind
            .read()
            .iter()
            .map(|&seat| format!("{}, on their own sheet", session.name_of(seat)))
            .collect();
        match join([saves.get(), own_sheets].concat(), "; ") {
            _ if !clocks.read().is_empty() => "Each turn costs a tick, until someone helps".into(),
            _ if is_rolling() => "Being rolled".into(),
            owed if owed.is_empty() => "None is left".into(),
            owed => owed,
        }
    };
    let rows = move || {
        view! {
            <Each items=move || clocks.get() key=|&seat| seat let:seat>
                <RunningClock seat=seat.get_untracked() />
            </Each>
        }
    };
    let is_done = move || !has_call() && !is_rolling() && clocks.read().is_empty();
    let label = move || if saves.read().is_empty() { "Tell them" } else { "Roll" };
    view! {
        <Show when=move || aftermath(session).fought.is_some() || !is_done()>
            <Part icon=Icon::Die title=use_game_views().after_battle note is_done rows>
                <Show when=has_call>
                    <Button label on_press=move || step(session, Action::EndBattle) />
                </Show>
            </Part>
        </Show>
    }
}

#[component]
fn RunningClock(seat: SeatId) -> impl IntoView {
    let session = use_session();
    view! {
        <div class="row owed-by" role="group" aria-label=move || session.name_of(seat)>
            <Label class="grow" text=move || with_status(session, seat) />
            <Button
                class="good"
                label="Help"
                on_press=move || open_treatment(session, EncounterState::running_clocks)
            />
            <EncounterStep
                label="Play a turn"
                about=seat
                action=for_one(seat, games::Action::StartTurn)
            />
        </div>
    }
}
