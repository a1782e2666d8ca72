//! The patient's side of stabilizing.

use leptos::prelude::*;

use super::sheet;
use crate::games::Action;
use crate::games::death_clock::{self as game, Outcome, OwnSection, Sheet};
use crate::id::Labelled;
use crate::reference::Rule;
use crate::text::join;
use crate::ui::common::RulesFold;
use crate::ui::components::{Button, Paragraph};
use crate::ui::play::{SectionFields, StepButton};
use crate::ui::state::{Session, use_session};

const OUTCOMES: [Outcome; 5] =
    [Outcome::Success, Outcome::Ace, Outcome::Bullseye, Outcome::Failure, Outcome::Botch];

#[component]
fn OutcomeButton(outcome: Outcome) -> impl IntoView {
    let session = use_session();
    let action = move || Action::from(game::Action::Aided(outcome));
    let is_fatal = move || session.preview_action(action()).is_ok_and(|cost| cost.fatal);
    let fatal = move || if is_fatal() { "fatal" } else { "" };
    view! {
        <Button
            class=fatal
            label=outcome.label()
            note=move || join([outcome.for_patient(), fatal()], ": ")
            on_press=move || _ = session.dispatch_to_selected(&[action()])
        />
    }
}

pub fn open_stabilize(session: Session) {
    session.dialogs().open("Stabilize", move || view! {
        <h3>"What did your ally roll?"</h3>
        <div class="grid">{OUTCOMES.map(|outcome| view! { <OutcomeButton outcome /> })}</div>
        <h3>"Your ally, for the odds"</h3>
        <SectionFields section=OwnSection::Ally.into() />
        <Paragraph
            class="lead"
            text=move || sheet(session, Sheet::rescue_line).unwrap_or_default()
        />
        <p class="hint">
            "The odds assume one try before each of your turns, and that you do nothing and take no damage."
        </p>
        <StepButton label="Roll their Healing here" action=Action::from(game::Action::Rescue) />
        <RulesFold rules=&[Rule::D13, Rule::D20] />
    });
}
