//! The three kinds of rest.

use leptos::prelude::*;

use super::sheet;
use crate::games::Action;
use crate::games::unbound_tales::{self as game, Field, Rest};
use crate::reference::Rule;
use crate::ui::common::{Numbers, RulesFold};
use crate::ui::components::{Button, LeakFreeSignal, Show};
use crate::ui::play::StepButton;
use crate::ui::state::use_session;

fn resting(rest: Rest) -> Action {
    game::Action::Rest(rest).into()
}

#[component]
pub fn Rests() -> impl IntoView {
    view! {
        <ShorterRest name="Short rest" rest=Rest::Short />
        <ShorterRest name="Long Rest" rest=Rest::Long />
        <StepButton label="Down Time" action=resting(Rest::DownTime) />
        <RulesFold rules=&[Rule::U20] />
    }
}

/// The rules do not say how much stamina these rests give back (U20), so they ask.
#[component]
fn ShorterRest(name: &'static str, rest: fn(i64) -> Rest) -> impl IntoView {
    let session = use_session();
    let open = move || {
        session.dialogs().open(name, move || {
        let stamina = LeakFreeSignal::new([0]);
        view! {
            <p class="lead">"How much stamina comes back? The rules do not say, so ask your GM."</p>
            <StepButton
                label="All stamina"
                action=move || resting(rest(sheet(session, |sheet| sheet.max_stamina)))
            />
            <h3>"Or only some"</h3>
            <Numbers values=stamina fields=[Field::StaminaRegained.into()] min=0 />
            <StepButton label=name action=move || resting(rest(stamina.get()[0])) />
        }
    });
    };
    let asking = move || view! { <Button label=name note="asks how much stamina comes back" on_press=open /> };
    view! {
        <Show
            when=move || sheet(session, |sheet| sheet.stamina == sheet.max_stamina)
            fallback=asking
        >
            <StepButton label=name action=resting(rest(0)) />
        </Show>
    }
}
