//! The turn's buttons, treating an ally, and what can be done about a condition.

use leptos::prelude::*;
use mettle::games::unbound_tales::{self as game, Timing};
use mettle::games::{Action, Character};
use mettle::reference::Rule;
use mettle::rules::{ConditionId, Usable, find};

use super::rest::Rests;
use super::sheet;
use crate::ui::common::RulesFold;
use crate::ui::components::{Button, Icon, When};
use crate::ui::play::{AddCondition, ConditionChips, StepButton};
use crate::ui::state::Session;

#[component]
pub fn TurnControls() -> impl IntoView {
    let session = expect_context::<Session>();
    let turn = move || session.character(Character::turn);
    let revive = || view! { <StepButton class="grow" label="Revive" action=Action::Revive /> };
    let still_held = move || {
        session
            .character(Character::unplayed_damage)
            .map(|held| format!("leaves {held} unrolled"))
            .unwrap_or_default()
    };
    view! {
        <div class="turn">
            <When test=move || !session.character(Character::is_dead) fallback=revive>
                <StepButton class="grow" label="Start turn" action=Action::StartTurn />
                <When test=move || turn().open>
                    <StepButton class="grow" label="End turn" action=Action::EndTurn />
                </When>
                <When test=move || turn().in_battle>
                    <StepButton
                        class="outline"
                        label="End battle"
                        lead=still_held
                        action=Action::EndBattle
                    />
                    <span class="break" />
                </When>
                <AddCondition />
                <Button
                    class="outline"
                    icon=Icon::Moon
                    label="Rest"
                    on_press=move || session.dialogs().open("Rest", || view! { <Rests /> })
                />
                <When test=move || sheet(
                    session,
                    |sheet| !sheet.turn.in_battle && sheet.hit_points != 0,
                )>
                    <StepButton
                        class="outline"
                        label="Call for a Survival save"
                        action=Action::from(game::Action::Survival)
                    />
                </When>
            </When>
            <ConditionChips />
        </div>
    }
}

#[component]
pub fn TreatTile() -> impl IntoView {
    let session = expect_context::<Session>();
    let roll = move || session.character(|character| character.aid_rating().1);
    view! {
        <li>
            <StepButton
                class="tile"
                icon=Icon::Heart
                label="Treat an ally"
                lead=roll
                action=Action::from(Usable::Aid)
                voluntary=true
            />
        </li>
    }
}

#[component]
pub fn ConditionWays(id: ConditionId) -> impl IntoView {
    let session = expect_context::<Session>();
    let held = move || sheet(session, |sheet| find(&sheet.conditions, id).cloned());
    view! {
        <When test=move || held().is_some_and(|held| held.save.is_some())>
            <StepButton
                label="Shake it off, and end the turn"
                action=Action::from(game::Action::ShakeOff(id))
            />
        </When>
        <When test=move || {
            held().and_then(|held| held.harm).is_some_and(|harm| harm.timing != Timing::Ongoing)
        }>
            <StepButton label="Roll its damage now" action=Action::from(game::Action::Suffer(id)) />
        </When>
        <RulesFold rules=&[Rule::U14, Rule::U15, Rule::U16] />
    }
}
