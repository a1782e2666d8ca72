//! Getting up after a collapse, the Survival save, and what can be done about a condition.

use leptos::prelude::*;

use super::sheet;
use crate::games::unbound_tales::{self as game, Status, Timing};
use crate::games::{Action, Character};
use crate::id::ConditionId;
use crate::list::find;
use crate::pad::Purpose;
use crate::reference::Rule;
use crate::ui::common::RulesFold;
use crate::ui::components::{Button, Show};
use crate::ui::play::StepButton;
use crate::ui::state::use_session;

/// Any stamina ends being Incapacitated (U11), so this readies the pad for healing.
#[component]
pub fn WayOut() -> impl IntoView {
    let session = use_session();
    view! {
        <Show when=move || sheet(session, |sheet| sheet.status == Status::Incapacitated)>
            <Button
                class="good way-out"
                label="An ally heals me"
                note="Any stamina gets you back up"
                on_press=move || session.pad.write().choose_purpose(Purpose::Heal)
            />
        </Show>
    }
}

/// Whether a Survival save could be called for with no battle to end (U12).
pub fn is_injured_at_peace(character: &Character) -> bool {
    !character.turn().in_battle && character.needs_aid()
}

#[component]
pub fn SurvivalSave() -> impl IntoView {
    let session = use_session();
    view! {
        <Show when=move || session.character(is_injured_at_peace)>
            <StepButton
                label="Call for a Survival save"
                action=Action::from(game::Action::Survival)
            />
        </Show>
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
