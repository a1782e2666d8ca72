//! Running, the helmet, other actions, and what is spent.

use leptos::prelude::*;

use super::sheet;
use crate::games::death_clock::{self as game, Armor, Pool, Sheet};
use crate::games::{Action, Character};
use crate::id::Labelled;
use crate::pad::Purpose;
use crate::pad::death_clock::OwnPurpose;
use crate::reference::Rule;
use crate::ui::common::explain;
use crate::ui::components::{Button, EachByIndex, Icon, IconButton, Label, Paragraph, Show};
use crate::ui::play::{ActionTile, StepButton};
use crate::ui::state::{Session, use_session};

/// In a fight a helmet goes on or off by an action (D5).
fn helmet_steps(sheet: &Sheet) -> Vec<(String, Action)> {
    let step = |helmet: &Armor| match sheet.helmets.worn {
        None => {
            Some((format!("Put on {}", helmet.name), game::Action::PutOnHelmet(helmet.id).into()))
        }
        Some(worn) => (worn == helmet.id)
            .then(|| (format!("Drop {}", helmet.name), game::Action::DropHelmet(worn).into())),
    };
    sheet.helmets.worn_or_carried().filter_map(step).collect()
}

/// Whether there is a helmet to put on or drop, or a price on any action.
pub fn has_rarer_steps(character: &Character) -> bool {
    character
        .death_clock()
        .is_some_and(|sheet| sheet.is_wounded() || !helmet_steps(sheet).is_empty())
}

#[component]
pub fn RarerSteps() -> impl IntoView {
    let session = use_session();
    view! {
        <Show when=move || sheet(session, Sheet::is_wounded)>
            <OtherAction />
        </Show>
        <EachByIndex items=move || sheet(session, helmet_steps) let:step>
            <StepButton
                label=move || step.get().0
                lead="an action"
                action=move || step.get().1
                voluntary=true
            />
        </EachByIndex>
    }
}

/// An action that has no tile, which costs the Wounded ticks all the same (D10).
#[component]
pub fn OtherAction() -> impl IntoView {
    view! {
        <StepButton
            label="Any other action"
            action=Action::from(game::Action::Act)
            voluntary=true
        />
    }
}

/// The shortest move that costs a Wounded character ticks (D11).
pub fn run(session: Session) -> Action {
    game::Action::Move(sheet(session, Sheet::far_distance)).into()
}

pub fn run_distance(session: Session) -> String {
    format!("farther than {}", sheet(session, Sheet::free_distance))
}

#[component]
pub fn RunTile() -> impl IntoView {
    let session = use_session();
    view! {
        <Show when=move || sheet(session, Sheet::is_wounded)>
            <ActionTile
                icon=Icon::Arrow
                name="Run"
                figures=move || run_distance(session)
                about="While you are Wounded, you can go half your movement each turn for nothing. Going farther costs ticks, once a turn."
                action=move || run(session)
            />
        </Show>
    }
}

/// A tap on either pool readies the pad for spending or moving.
#[component]
pub fn Resources() -> impl IntoView {
    let session = use_session();
    let ready_pad = move || {
        session.pad.write().choose_purpose(Purpose::OwnAmount(OwnPurpose::SpendOrMove.into()));
    };
    let pool = |pool: Pool| {
        let left = move |sheet: &Sheet| format!("{} / {}", sheet.current(pool), sheet.max(pool));
        view! {
            <Button class="chip" label=pool.label() on_press=ready_pad>
                <Label class="count" text=move || sheet(session, left) />
            </Button>
        }
    };
    [Pool::Wp, Pool::Sp].map(pool)
}

/// What the pad says while the amount is for healing, spending or moving.
#[component]
pub fn PadHint() -> impl IntoView {
    let session = use_session();
    let topic = move || match session.pad.read().purpose() {
        Purpose::Heal => ("Healing", "Regaining any HP discards the clock.", Rule::D13),
        _ => ("Moving", "Distance adds up until your next turn.", Rule::D11),
    };
    let show_rule =
        move || explain(session.dialogs(), topic().0, String::new(), Vec::new(), &[topic().2]);
    view! {
        <Paragraph class="hint grow" text=move || topic().1 />
        <IconButton
            icon=Icon::Help
            aria_label=move || format!("Rules: {}", topic().0)
            on_press=show_rule
        />
    }
}
