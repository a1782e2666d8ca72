//! Under the rows: passing the turn, or the pad for whoever is picked.

use leptos::prelude::*;
use mettle::play::table::{Action, Scene};
use mettle::route::Screen;
use mettle::rules::{SeatId, join};

use super::aid::{UrgentRescue, open_allies};
use super::menu::{open_menu, open_seat};
use super::steps::EncounterStep;
use crate::ui::components::{Button, Each, Icon, Label, LinkButton, Maybe, SharedMemo, When};
use crate::ui::play::{AddCondition, PadPanel};
use crate::ui::state::Session;

#[component]
pub fn Controls() -> impl IntoView {
    let session = expect_context::<Session>();
    view! {
        <When test=move || !session.selection.read().is_empty() fallback=|| view! { <Turn /> }>
            <Selection />
            <When test=move || !session.targets.read().is_empty()>
                <PadPanel />
            </When>
        </When>
    }
}

#[component]
fn NextTurn(seat: SharedMemo<SeatId>, #[prop(optional)] class: &'static str) -> impl IntoView {
    let session = expect_context::<Session>();
    let label = move || session.encounter(|scene| format!("Next: {}", scene.name(seat.get())));
    view! { <EncounterStep class label action=move || Action::Next(seat.get()) /> }
}

#[component]
fn Turn() -> impl IntoView {
    let session = expect_context::<Session>();
    let needs_initiative = move || session.encounter(Scene::needs_initiative);
    let able = SharedMemo::of(move || {
        if needs_initiative() { Vec::new() } else { session.encounter(Scene::up_next) }
    });
    let has_a_choice = move || able.read().len() > 1;
    let pick = move || {
        session.dialogs().open("Who acts next?", move || view! {
            <Each items=move || session.encounter(Scene::up_next) key=SeatId::to_string let:seat>
                <NextTurn seat />
            </Each>
        });
    };
    view! {
        <section class="controls" aria-label="Turn">
            <UrgentRescue />
            <div class="row">
                <When test=needs_initiative>
                    <EncounterStep
                        class="primary grow"
                        label="Roll initiative"
                        action=Action::CallInitiative
                    />
                </When>
                <Maybe value=move || able.read().first().copied() let:seat>
                    <NextTurn seat class="primary grow" />
                </Maybe>
                <When test=has_a_choice>
                    <Button class="outline" label="Someone else" on_press=pick />
                </When>
                <Button
                    class="outline last"
                    icon=Icon::More
                    name="Encounter menu"
                    on_press=move || open_menu(session)
                />
            </div>
        </section>
    }
}

#[component]
fn Selection() -> impl IntoView {
    let session = expect_context::<Session>();
    // Those with no sheet here are named only if nobody else is picked, since the pad passes them by.
    let names = move || {
        let targets: Vec<SeatId> =
            session.targets.read().iter().filter_map(|target| target.seat).collect();
        let seats = if targets.is_empty() { session.selection.get() } else { targets };
        session.encounter(|scene| join(seats.iter().map(|&seat| scene.name(seat)), ", "))
    };
    let are_several = move || session.targets.read().len() > 1;
    let only = move || if let [seat] = session.selection.read()[..] { Some(seat) } else { None };
    // The pad stands in for a Survival save, and this is the last chance to treat anyone.
    let before_the_save = move || {
        session.pad.read().interrupting
            && session.due.get().is_some_and(|due| due.ask.demand.aid_first)
    };
    view! {
        <section class="controls" aria-label="Selection">
            <When test=before_the_save>
                <Button
                    class="good"
                    label="Treat with Medicine"
                    on_press=move || open_allies(session)
                />
            </When>
            <div class="row">
                <Label class="targets grow" verbatim=true text=names />
                <When test=are_several>
                    <AddCondition />
                </When>
                <Maybe value=only let:seat>
                    <When test=move || !session.targets.read().is_empty()>
                        <LinkButton
                            class="outline"
                            label="Sheet"
                            href=move || {
                                Screen::Sheet {
                                    id: session.id.get_value(),
                                    seat: Some(seat.get()),
                                }
                                    .href()
                            }
                        />
                    </When>
                    <Button
                        class="outline"
                        label="Actions"
                        on_press=move || open_seat(session, seat.get())
                    />
                </Maybe>
                <Button
                    class="quiet"
                    icon=Icon::Close
                    name="Clear the selection"
                    on_press=move || session.deselect()
                />
            </div>
        </section>
    }
}
