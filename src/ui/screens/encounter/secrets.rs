//! Hiding and revealing a foe, its name and its conditions.

use leptos::prelude::*;

use crate::encounter::{Action, EncounterState, Seat, Secret};
use crate::history::Command;
use crate::id::SeatId;
use crate::list::find;
use crate::ui::components::{Button, Each, Icon, LeakFreeMemo, Paragraph, Show, ShowLet};
use crate::ui::state::{Session, use_session};

/// One thing of a combatant's that can be hidden.
#[derive(Clone, PartialEq)]
struct Hideable {
    secret: Secret,
    /// What follows "Hide" or "Reveal" on its button.
    what: String,
    is_hidden: bool,
}

/// The foe, its name, then each condition. A player has only what was hidden before they were one.
fn hideables(state: &EncounterState, seat: &Seat) -> Vec<Hideable> {
    let held = state.character(seat.id).map(|sheet| sheet.glance().conditions).unwrap_or_default();
    let conditions = held.iter().map(|chip| (Secret::Condition(chip.id), &*chip.name));
    let hideable = |(secret, what): (Secret, &str)| Hideable {
        secret,
        what: what.into(),
        is_hidden: seat.secrets.has(secret),
    };
    let all = [(Secret::Foe, "foe"), (Secret::Name, "name")].into_iter().chain(conditions);
    all.map(hideable).filter(|one| one.is_hidden || seat.can_have_secrets()).collect()
}

fn toggle(session: Session, seats: Vec<SeatId>, secret: Secret, is_hidden: bool) {
    let action = if is_hidden { Action::Reveal } else { Action::Hide };
    session.dispatch(&Command::Encounter(action(seats, secret)));
}

/// What a tap on a row's eye reveals, with that button's name: the foe before anything of it.
pub fn next_to_reveal(state: &EncounterState, seat: &Seat) -> Option<(Secret, String)> {
    let name = || state.name(seat.id);
    if seat.secrets.hidden {
        Some((Secret::Foe, format!("Reveal {}", name())))
    } else if seat.secrets.name_hidden {
        Some((Secret::Name, format!("Reveal the name of {}", name())))
    } else {
        let chip = state.hidden_conditions(seat).into_iter().next()?;
        Some((Secret::Condition(chip.id), format!("Reveal {} on {}", chip.name, name())))
    }
}

/// The eye at the end of a row that has something hidden.
#[component]
pub fn RevealButton(
    seat: SeatId,
    #[prop(into)] next: LeakFreeMemo<Option<(Secret, String)>>,
) -> impl IntoView {
    let session = use_session();
    view! {
        <ShowLet some=move || next.get() let:next>
            <Button
                class="quiet upright reveal"
                icon=Icon::EyeOff
                label="Reveal"
                aria_label=next.1
                on_press=move || toggle(session, vec![seat], next.0, true)
            />
        </ShowLet>
    }
}

/// A button for each thing that can be hidden, and what the players call the foe, if that differs.
#[component]
pub fn SecretButtons(seat: SeatId) -> impl IntoView {
    let session = use_session();
    let all = LeakFreeMemo::new(move || {
        session.encounter(|state| {
            find(&state.encounter.seats, seat).map(|at| hideables(state, at)).unwrap_or_default()
        })
    });
    let seen_as = move || {
        session.encounter(|state| match state.public_name(seat) {
            None => "The players cannot see this foe.".into(),
            Some(name) if name != state.name(seat) => format!("The players see “{name}”."),
            Some(_) => String::new(),
        })
    };
    view! {
        <Show when=move || !all.read().is_empty()>
            <div class="secrets" role="group" aria-label="Secrets">
                <Each items=move || all.get() key=|one| one.secret let:one>
                    <Button
                        class=move || if one.read().is_hidden { "outline kept" } else { "outline" }
                        icon=Icon::EyeOff
                        label=move || {
                            let Hideable { what, is_hidden, .. } = one.get();
                            format!("{} {what}", if is_hidden { "Reveal" } else { "Hide" })
                        }
                        on_press=move || {
                            let Hideable { secret, is_hidden, .. } = one.get();
                            toggle(session, vec![seat], secret, is_hidden);
                        }
                    />
                </Each>
                <Paragraph class="hint" text=seen_as />
            </div>
        </Show>
    }
}

/// Hides all the foes who are picked, or reveals them if all are hidden.
#[component]
pub fn HideSelected() -> impl IntoView {
    let session = use_session();
    let foes = LeakFreeMemo::new(move || {
        session.encounter(|state| {
            let picked = session.selection.read();
            let seats = state.encounter.seats.iter().filter(|seat| picked.contains(&seat.id));
            let foes = seats.filter(|seat| seat.can_have_secrets());
            foes.map(|seat| (seat.id, seat.secrets.hidden)).collect::<Vec<_>>()
        })
    });
    let are_hidden = move || foes.read().iter().all(|&(_, is_hidden)| is_hidden);
    let press = move || {
        let seats = foes.get().into_iter().map(|(seat, _)| seat).collect();
        toggle(session, seats, Secret::Foe, are_hidden());
    };
    view! {
        <Show when=move || !foes.read().is_empty()>
            <Button
                class="outline upright"
                icon=Icon::EyeOff
                label=move || if are_hidden() { "Reveal" } else { "Hide" }
                on_press=press
            />
        </Show>
    }
}
