//! Being stabilized, and the ways to end a condition.

use leptos::prelude::*;

use super::actions::{OtherAction, run, run_distance};
use super::sheet;
use super::stabilize::open_stabilize;
use crate::games::Action;
use crate::games::death_clock::{self as game, Field, Pool, Sheet};
use crate::id::{ConditionId, Labelled};
use crate::reference::Rule;
use crate::ui::common::{Numbers, RulesFold};
use crate::ui::components::{Button, LeakFreeSignal, Show};
use crate::ui::play::StepButton;
use crate::ui::state::use_session;

#[component]
pub fn WayOut() -> impl IntoView {
    let session = use_session();
    let note = move || sheet(session, Sheet::rescue_note).unwrap_or("They roll Healing".into());
    view! {
        <Show when=move || sheet(session, Sheet::is_wounded)>
            <Button
                class="good way-out"
                label="An ally stabilizes me"
                note
                on_press=move || open_stabilize(session)
            />
        </Show>
    }
}

/// In an encounter: an ally's help, and the two costs that a Wounded character chooses to pay.
#[component]
pub fn WhileWounded() -> impl IntoView {
    let session = use_session();
    view! {
        <WayOut />
        <Show when=move || sheet(session, Sheet::is_wounded)>
            <StepButton
                label="Run"
                lead=move || run_distance(session)
                action=move || run(session)
                voluntary=true
            />
            <OtherAction />
        </Show>
    }
}

/// Ending a condition by an action, or paying to ignore it.
#[component]
pub fn ConditionWays(id: ConditionId) -> impl IntoView {
    let trade = LeakFreeSignal::new([1, 1]);
    let pay = move |pool: Pool| {
        let action = move || {
            let [price, turns] = trade.get();
            Action::from(game::Action::Trade { condition: id, pool, price, turns })
        };
        view! { <StepButton label=format!("Pay {}", pool.label()) action voluntary=true /> }
    };
    view! {
        <StepButton
            label="End it with an action"
            action=Action::from(game::Action::Remove(id))
            voluntary=true
        />
        <h3>"Trade with the GM"</h3>
        <Numbers values=trade fields=[Field::Price.into(), Field::IgnoredFor.into()] min=1 />
        <div class="row">{[Pool::Sp, Pool::Wp, Pool::Hp].map(pay)}</div>
        <RulesFold rules=&[Rule::D15, Rule::D16, Rule::D17, Rule::D18] />
    }
}
