//! The controls under the list of combatants: passing the turn, or the pad for those selected.

use leptos::prelude::*;

use super::active::ActiveCombatant;
use super::aid::{UrgentRescue, open_allies};
use super::ending::{EndButton, end_or_go_on, has_no_foes};
use super::menu::{open_menu, open_seat};
use super::secrets::HideSelected;
use super::spotlight::{LogButton, Spotlight, StatsButton};
use super::stats::QuickTiles;
use super::targets::Targets;
use crate::encounter::{Action, EncounterState};
use crate::history::Command;
use crate::id::SeatId;
use crate::route::Screen;
use crate::ui::components::{
    Button, CloseButton, Each, EachByIndex, Icon, Label, LeakFreeMemo, LinkButton, Portrait, Show,
    ShowLet,
};
use crate::ui::play::{AddCondition, EncounterStep, PadPanel};
use crate::ui::state::{Viewport, use_session};

#[component]
pub fn Controls() -> impl IntoView {
    let (session, active) = (use_session(), expect_context::<ActiveCombatant>());
    let viewport = expect_context::<Viewport>();
    // Only a phone has these here. Wider screens show both elsewhere, all the time.
    let turn = move || {
        view! {
            <Show when=move || viewport.is_phone()>
                <TurnControls />
            </Show>
        }
    };
    view! {
        <Show
            when=move || !(viewport.is_phone() && active.awaits_target())
            fallback=|| view! { <Targets /> }
        >
            <Show when=move || !session.selection.read().is_empty() fallback=turn>
                <SelectionControls />
                <Show when=move || !session.selected.read().is_empty()>
                    <PadPanel />
                </Show>
            </Show>
        </Show>
    }
}

#[component]
fn NextTurn(seat: LeakFreeMemo<SeatId>, #[prop(optional)] class: &'static str) -> impl IntoView {
    let session = use_session();
    let label = move || format!("Next: {}", session.name_of(seat.get()));
    view! { <EncounterStep class label action=move || Action::Next(seat.get()) /> }
}

#[component]
pub fn TurnControls() -> impl IntoView {
    let (session, viewport) = (use_session(), expect_context::<Viewport>());
    let needs_initiative = move || session.encounter(EncounterState::needs_initiative);
    let up_next = LeakFreeMemo::new(move || {
        if needs_initiative() || has_no_foes(session) {
            Vec::new()
        } else {
            session.encounter(EncounterState::up_next)
        }
    });
    let has_a_choice = move || up_next.read().len() > 1;
    let is_over = move || {
        session.encounter(|state| {
            state.is_won() || (state.has_fallen_foes() && state.is_after_battle())
        })
    };
    let ending_label = move || {
        if session.encounter(EncounterState::is_won) {
            "No foe stands: end the battle"
        } else {
            "Next encounter"
        }
    };
    let pick = move || {
        session.dialogs().open("Who acts next?", move || {
            view! {
                <Each
                    items=move || session.encounter(EncounterState::up_next)
                    key=|&seat| seat
                    let:seat
                >
                    <NextTurn seat />
                </Each>
            }
        });
    };
    view! {
        <section class="controls" aria-label="Turn">
            <Show when=move || viewport.is_phone()>
                <Spotlight />
            </Show>
            <div class="quick">
                <UrgentRescue />
                <Show when=is_over>
                    <Button
                        class="good"
                        label=ending_label
                        on_press=move || end_or_go_on(session)
                    />
                </Show>
                <Show when=move || viewport.is_phone() && !is_over()>
                    <QuickTiles />
                </Show>
            </div>
            <div class="row">
                <Show when=needs_initiative>
                    <EncounterStep
                        class="primary grow"
                        label="Roll initiative"
                        action=Action::CallInitiative
                    />
                </Show>
                <Show when=move || has_no_foes(session)>
                    <EndButton class="primary grow" />
                </Show>
                <EachByIndex items=move || up_next.read().first().copied() let:seat>
                    <NextTurn seat class="primary grow" />
                </EachByIndex>
                <Show when=has_a_choice>
                    <Button class="outline" label="Someone else" on_press=pick />
                </Show>
                <Button
                    class="outline last"
                    icon=Icon::More
                    aria_label="Encounter menu"
                    on_press=move || open_menu(session)
                />
            </div>
        </section>
    }
}

#[component]
fn SelectionControls() -> impl IntoView {
    let (session, viewport) = (use_session(), expect_context::<Viewport>());
    let active = expect_context::<ActiveCombatant>();
    let names = move || session.encounter(|state| state.names(&session.selection.read()));
    let are_several =
        move || session.selection.read().len() > 1 && !session.selected.read().is_empty();
    let only_seat =
        move || if let [seat] = session.selection.read()[..] { Some(seat) } else { None };
    let sheet_of =
        move |seat| Screen::Sheet { id: session.id.get_value(), seat: Some(seat) }.href();
    let remove = move || {
        _ = session
            .dispatch_and_close(&Command::Encounter(Action::Unseat(session.selection.get())));
    };
    // "Heal first" was tapped on a Survival save, which is the last chance to treat anyone.
    let before_the_save = move || {
        session.pad.read().replaces_due_roll
            && session.due.get().is_some_and(|due| due.prompt.request.aid_first)
    };
    view! {
        <section class="controls" aria-label="Selection">
            <Show when=before_the_save>
                <Button
                    class="good"
                    label="Treat with Medicine"
                    on_press=move || open_allies(session)
                />
            </Show>
            <Show when=move || {
                viewport.is_phone() && only_seat().is_some() && session.pad.read().is_untouched()
            }>
                <div class="quick">
                    <QuickTiles />
                    <StatsButton />
                    <LogButton />
                </div>
            </Show>
            <div class="row">
                <ShowLet some=move || only_seat().and(active.identity.get()) let:identity>
                    <Portrait emblem=move || identity.emblem.clone() />
                </ShowLet>
                <Label class="targets grow" verbatim=true text=names />
                <Show when=are_several>
                    <AddCondition />
                </Show>
                <Show when=move || only_seat().is_none()>
                    <HideSelected />
                    <Button class="outline" label="Remove" on_press=remove />
                </Show>
                <ShowLet some=only_seat let:seat>
                    <Show when=move || !session.selected.read().is_empty()>
                        <LinkButton class="outline" label="Sheet" href=sheet_of(seat) />
                    </Show>
                    <Button
                        class="outline"
                        label="Actions"
                        on_press=move || open_seat(session, seat)
                    />
                </ShowLet>
                <CloseButton aria_label="Clear the selection" on_press=move || session.deselect() />
            </div>
        </section>
    }
}
