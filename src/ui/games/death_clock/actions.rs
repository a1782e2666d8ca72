//! Helping an ally, the helmet, and what is spent.

use leptos::prelude::*;

use super::sheet;
use crate::games::Action;
use crate::games::death_clock::{self as game, Armor, Pool, Sheet};
use crate::id::Labelled;
use crate::pad::Purpose;
use crate::pad::death_clock::OwnPurpose;
use crate::reference::Rule;
use crate::rules::abilities::{Subject, Usable};
use crate::text::join;
use crate::ui::common::explain;
use crate::ui::components::{
    Button, EachByIndex, Icon, IconButton, Label, LeakFreeMemo, Paragraph,
};
use crate::ui::play::{StepButton, confirm_if_fatal};
use crate::ui::state::{StepPreview, use_session};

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

#[component]
pub fn ActionTiles() -> impl IntoView {
    let session = use_session();
    let aid_cost = LeakFreeMemo::new(move || {
        session.character(|character| StepPreview::from(&character.aid_cost()))
    });
    let rating = move || session.character(|character| character.aid_rating().1);
    let stabilize = move || session.open_roll(Subject::Use(Usable::Aid));
    view! {
        <li>
            <Button
                class=move || if aid_cost.read().fatal { "tile fatal" } else { "tile" }
                icon=Icon::Heart
                label="Stabilize an ally"
                note=move || join([rating(), aid_cost.get().text], ", ")
                on_press=move || confirm_if_fatal(session, aid_cost.get().fatal, stabilize)
            />
        </li>
        <EachByIndex items=move || sheet(session, helmet_steps) let:step>
            <li>
                <StepButton
                    class="tile"
                    icon=Icon::Shield
                    label=move || step.get().0
                    lead="an action"
                    action=move || step.get().1
                    voluntary=true
                />
            </li>
        </EachByIndex>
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
