//! The row of buttons for a turn, a condition and a rest, with the conditions that are held.

use leptos::prelude::*;

use super::conditions::{AddCondition, ConditionChips};
use super::{StepButton, use_game_views};
use crate::games::{Action, Character};
use crate::ui::components::{Button, Icon, Show, Switch};
use crate::ui::state::use_session;

#[component]
pub fn TurnRow(
    /// What the Rest dialog holds.
    rests: fn() -> AnyView,
    /// The game's own buttons that come straight after the turn's.
    #[prop(into, optional)]
    urgent: ViewFn,
    /// The game's own buttons that come after Rest.
    #[prop(into, optional)]
    rare: ViewFn,
) -> impl IntoView {
    let session = use_session();
    let turn = move || session.character(Character::turn);
    let won = session.victory_switch;
    let revive = || view! { <StepButton class="grow" label="Revive" action=Action::Revive /> };
    let still_held = move || {
        let held = session.character(Character::unplayed_damage);
        held.map(|held| format!("leaves {held} unrolled")).unwrap_or_default()
    };
    view! {
        <div class="turn">
            <Show when=move || !session.character(Character::is_dead) fallback=revive>
                <StepButton class="grow" label="Start turn" action=Action::StartTurn />
                <Show when=move || turn().open>
                    <StepButton class="grow" label="End turn" action=Action::EndTurn />
                </Show>
                <Show when=move || turn().in_battle>
                    <StepButton
                        class="outline"
                        label="End battle"
                        lead=still_held
                        action=move || if won.get() { Action::WinBattle } else { Action::EndBattle }
                    />
                    <span class="break" />
                </Show>
                {urgent.run()}
                <AddCondition />
                <Button
                    class="outline"
                    icon=Icon::Moon
                    label="Rest"
                    on_press=move || session.dialogs().open("Rest", rests)
                />
                <Show when=move || turn().in_battle>
                    <VictorySwitch />
                </Show>
                {rare.run()}
            </Show>
            <ConditionChips />
        </div>
    }
}

/// Says that the battle is won, before it is ended. Only a game that rewards a win has it.
#[component]
pub fn VictorySwitch() -> impl IntoView {
    let won = use_session().victory_switch;
    let flip = move || won.update(|won| *won = !*won);
    use_game_views()
        .victory
        .map(|label| view! { <Switch label checked=move || won.get() on_toggle=flip /> })
}
