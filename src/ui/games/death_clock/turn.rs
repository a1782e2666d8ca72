//! The turn's buttons with their costs, and the ways to end a condition.

use leptos::prelude::*;

use super::rest::Rest;
use super::sheet;
use super::stabilize::open_stabilize;
use crate::games::Action;
use crate::games::death_clock::{self as game, Field, Pool, Sheet};
use crate::id::{ConditionId, Labelled};
use crate::reference::Rule;
use crate::ui::common::{Numbers, RulesFold};
use crate::ui::components::{Button, LeakFreeSignal, Show};
use crate::ui::play::{StepButton, TurnRow};
use crate::ui::state::use_session;

#[component]
pub fn TurnControls() -> impl IntoView {
    let session = use_session();
    let wounded = move || {
        view! {
            <Show when=move || sheet(session, Sheet::is_wounded)>
                <span class="break" />
                <WhileWounded />
                <span class="break" />
            </Show>
        }
    };
    view! { <TurnRow rests=|| view! { <Rest /> }.into_any() urgent=wounded /> }
}

/// An ally's help, and the two costs that a Wounded character chooses to pay.
#[component]
pub fn WhileWounded() -> impl IntoView {
    let session = use_session();
    view! {
        <Show when=move || sheet(session, Sheet::is_wounded)>
            <Button
                class="good grow"
                label="Stabilize me"
                note="an ally tries"
                on_press=move || open_stabilize(session)
            />
            <StepButton
                class="outline grow"
                label=move || format!("Move over {}", sheet(session, Sheet::free_distance))
                action=move || Action::from(game::Action::Move(sheet(session, Sheet::far_distance)))
                voluntary=true
            />
            <StepButton
                class="outline grow"
                label="Any action"
                action=Action::from(game::Action::Act)
                voluntary=true
            />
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
