//! The three kinds of rest.

use leptos::prelude::*;

use super::sheet;
use crate::games::unbound_tales::{self as game, Field, Rest};
use crate::games::{Action, Character};
use crate::reference::Rule;
use crate::text::join;
use crate::ui::common::{Numbers, RulesFold};
use crate::ui::components::{Button, LeakFreeSignal, Show, Switch};
use crate::ui::play::StepButton;
use crate::ui::state::{Session, use_session};

fn resting(rest: Rest) -> Action {
    game::Action::Rest(rest).into()
}

/// The actions that come before a rest: the end of the passing conditions, if they are to end (T5).
fn endings(session: Session, ends_passing: bool) -> Vec<Action> {
    if ends_passing { session.character(Character::ending_passing_conditions) } else { Vec::new() }
}

#[component]
pub fn Rests() -> impl IntoView {
    let (session, ends_passing) = (use_session(), LeakFreeSignal::new(true));
    let passing = move || {
        join(session.character(Character::passing_conditions).iter().map(|chip| &chip.label), ", ")
    };
    view! {
        <Show when=move || !passing().is_empty()>
            <Switch
                label="Passing conditions end"
                note=passing
                checked=move || ends_passing.get()
                on_toggle=move || ends_passing.set(!ends_passing.get())
            />
        </Show>
        <ShorterRest name="Short rest" rest=Rest::Short ends_passing />
        <ShorterRest name="Long Rest" rest=Rest::Long ends_passing />
        <StepButton
            label="Down Time"
            first=move || endings(session, ends_passing.get())
            action=resting(Rest::DownTime)
        />
        <RulesFold rules=&[Rule::U20] />
    }
}

/// The rules do not say how much stamina these rests give back (U20), so they ask.
#[component]
fn ShorterRest(
    name: &'static str,
    rest: fn(i64) -> Rest,
    ends_passing: LeakFreeSignal<bool>,
) -> impl IntoView {
    let session = use_session();
    let open = move || {
        let ends_passing = ends_passing.get();
        let first = move || endings(session, ends_passing);
        session.dialogs().open(name, move || {
        let stamina = LeakFreeSignal::new([0]);
        view! {
            <p class="lead">"How much stamina comes back? The rules do not say, so ask your GM."</p>
            <StepButton
                label="All stamina"
                first
                action=move || resting(rest(sheet(session, |sheet| sheet.max_stamina)))
            />
            <h3>"Or only some"</h3>
            <Numbers values=stamina fields=[Field::StaminaRegained.into()] min=0 />
            <StepButton label=name first action=move || resting(rest(stamina.get()[0])) />
        }
    });
    };
    let asking = move || view! { <Button label=name note="asks how much stamina comes back" on_press=open /> };
    view! {
        <Show
            when=move || sheet(session, |sheet| sheet.stamina == sheet.max_stamina)
            fallback=asking
        >
            <StepButton
                label=name
                first=move || endings(session, ends_passing.get())
                action=resting(rest(0))
            />
        </Show>
    }
}
