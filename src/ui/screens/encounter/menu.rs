//! The rarer things to do with the encounter, and with one combatant.

use leptos::prelude::*;
use mettle::games::Character;
use mettle::play::Command;
use mettle::play::table::{Action, Scene, Shift, Side};
use mettle::reference::Rule;
use mettle::rules::{Form, Labelled, SeatId, Section, find, join};
use strum::VariantArray;

use super::add::AddButtons;
use super::aid::Healers;
use super::powers::SeatPowers;
use super::steps::EncounterStep;
use crate::ui::common::{Fields, ManageButtons, RulesFold, WhileThere};
use crate::ui::components::{Button, Label, Paragraph, SharedSignal, When};
use crate::ui::play::{
    AddCondition, AttackTiles, ConditionChips, Log, VictorySwitch, set_by_hand, use_game_views,
};
use crate::ui::state::Session;

#[component]
pub fn NameField() -> impl IntoView {
    let session = expect_context::<Session>();
    let write = Callback::new(move |(edit, visit)| {
        session.save_edit(&Command::Table(Action::Edit(edit)), Some(visit))
    });
    let fields = move || {
        session.encounter(|scene| {
            let mut table = scene.table.clone();
            Form::read(Section::Identity, &mut |form| table.form(form)).fields
        })
    };
    view! { <Fields fields write select_all=true /> }
}

/// The damage that ending the battle would leave unplayed, as a warning.
fn still_held(scene: &Scene) -> String {
    let held = |(_, character): (SeatId, &Character)| {
        character
            .unplayed_damage()
            .filter(|_| !character.is_dead())
            .map(|held| format!("{}: {held}", character.name()))
    };
    let held = join(scene.characters().filter_map(held), "; ");
    if held.is_empty() {
        held
    } else {
        format!("Still held, and not rolled by ending the battle. {held}.")
    }
}

pub fn open_menu(session: Session) {
    session.dialogs().open("Encounter", move || {
        let won = SharedSignal::new(false);
        view! {
            <AddButtons />
            <Paragraph class="warning" text=move || session.encounter(still_held) />
            <VictorySwitch won />
            <EncounterStep
                label="End battle"
                action=move || if won.get() { Action::WinBattle } else { Action::EndBattle }
            />
            <Button
                label="Log"
                on_press=move || session.dialogs().open("What has happened", || view! { <Log /> })
            />
            <NameField />
            <ManageButtons id=session.id.get_value() />
            <RulesFold rules=&[Rule::T1, Rule::T2] />
        }
    });
}

pub fn open_seat(session: Session, seat: SeatId) {
    let name = session.encounter(|scene| scene.name(seat).to_string());
    let gone = format!("{name} is no longer in the encounter.");
    session.dialogs().open(name, move || {
        view! {
            <WhileThere
                exists=move || session.encounter(|scene| find(&scene.table.seats, seat).is_some())
                gone=gone.clone()
            >
                <When test=move || !session.targets.read().is_empty()>
                    <div class="turn">
                        <When test=move || !session.character(Character::is_dead)>
                            <AddCondition />
                        </When>
                        <ConditionChips />
                    </div>
                    <div class="row">{(use_game_views().in_encounter)()}</div>
                    <ul class="tiles">
                        <AttackTiles />
                        <SeatPowers user=seat />
                    </ul>
                    <Healers patient=seat />
                    <Button label="Set by hand" on_press=move || set_by_hand(session) />
                </When>
                <Place seat />
            </WhileThere>
        }
    });
}

/// A combatant's place in the order, and their side.
#[component]
fn Place(seat: SeatId) -> impl IntoView {
    let session = expect_context::<Session>();
    let step = move |action| _ = session.dispatch(&Command::Table(action));
    let place = move || {
        session.encounter(|scene| {
            let seats = &scene.table.seats;
            format!(
                "Place {} of {}",
                seats.iter().take_while(|other| other.id != seat).count() + 1,
                seats.len()
            )
        })
    };
    let side = move |&side: &Side| {
        let is_on_it = move || {
            session.encounter(|scene| {
                find(&scene.table.seats, seat).is_some_and(|seat| seat.side == side)
            })
        };
        view! {
            <Button
                class="outline"
                label=side.label()
                pressed=is_on_it
                on_press=move || step(Action::Side(seat, side))
            />
        }
    };
    view! {
        <h3>
            <Label text=place />
        </h3>
        <div class="row even">
            <Button label="Earlier" on_press=move || step(Action::Move(seat, Shift::Earlier)) />
            <Button label="Later" on_press=move || step(Action::Move(seat, Shift::Later)) />
        </div>
        <div class="row even">{Side::VARIANTS.iter().map(side).collect_view()}</div>
        <EncounterStep
            class="outline"
            label="Remove from the encounter"
            action=Action::Unseat(seat)
        />
    }
}
