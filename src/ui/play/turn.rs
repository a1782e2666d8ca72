//! The row of buttons for a turn, a condition and a rest, with the conditions that are held.

use leptos::prelude::*;
use mettle::games::{Action, Character};

use super::StepButton;
use super::conditions::{AddCondition, ConditionChips};
use crate::ui::components::{Button, Icon, When};
use crate::ui::state::Session;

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
                {urgent.run()}
                <AddCondition />
                <Button
                    class="outline"
                    icon=Icon::Moon
                    label="Rest"
                    on_press=move || session.dialogs().open("Rest", rests)
                />
                {rare.run()}
            </When>
            <ConditionChips />
        </div>
    }
}
