//! The turn's buttons, treating an ally, and what can be done about a condition.

use leptos::prelude::*;

use super::rest::Rests;
use super::sheet;
use crate::games::Action;
use crate::games::unbound_tales::{self as game, Timing};
use crate::id::ConditionId;
use crate::list::find;
use crate::reference::Rule;
use crate::rules::abilities::Usable;
use crate::ui::common::RulesFold;
use crate::ui::components::{Icon, Show};
use crate::ui::play::{StepButton, TurnRow};
use crate::ui::state::use_session;

#[component]
pub fn TurnControls() -> impl IntoView {
    let session = use_session();
    let is_injured_at_peace =
        move || sheet(session, |sheet| !sheet.turn.in_battle && sheet.hit_points != 0);
    let survival = move || {
        view! {
            <Show when=is_injured_at_peace>
                <StepButton
                    class="outline"
                    label="Call for a Survival save"
                    action=Action::from(game::Action::Survival)
                />
            </Show>
        }
    };
    view! { <TurnRow rests=|| view! { <Rests /> }.into_any() rare=survival /> }
}

#[component]
pub fn TreatTile() -> impl IntoView {
    let session = use_session();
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
    let session = use_session();
    let held = move || sheet(session, |sheet| find(&sheet.conditions, id).cloned());
    view! {
        <Show when=move || held().is_some_and(|held| held.save.is_some())>
            <StepButton
                label="Shake it off, and end the turn"
                action=Action::from(game::Action::ShakeOff(id))
            />
        </Show>
        <Show when=move || {
            held().and_then(|held| held.harm).is_some_and(|harm| harm.timing != Timing::Ongoing)
        }>
            <StepButton label="Roll its damage now" action=Action::from(game::Action::Suffer(id)) />
        </Show>
        <RulesFold rules=&[Rule::U14, Rule::U15, Rule::U16] />
    }
}
