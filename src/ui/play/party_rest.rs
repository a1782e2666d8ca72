//! A rest for the whole party (T5).

use leptos::prelude::*;

use crate::encounter::{Action, EncounterState, Lingering};
use crate::games::{RestKind, RestPlan};
use crate::history::Command;
use crate::id::Labelled;
use crate::text::join;
use crate::ui::common::DraftFields;
use crate::ui::components::{Button, LeakFreeSignal, Paragraph, Show, Switch};
use crate::ui::state::{Session, use_session};

pub fn open_party_rest(session: Session) {
    session.dialogs().open("Rest the party", || view! { <PartyRest /> });
}

/// `Odo: Prone, Wren: Dazed (1 turn)`
pub fn lingering_in_words(session: Session, held: &[Lingering]) -> String {
    join(held.iter().map(|one| format!("{}: {}", session.name_of(one.seat), one.chip.label)), ", ")
}

#[component]
fn PartyRest() -> impl IntoView {
    let session = use_session();
    let kinds = session.game.rests();
    let plan = LeakFreeSignal::new(RestPlan::full(kinds[0]));
    let choice = move |&kind: &RestKind| {
        view! {
            <Button
                class="outline"
                label=kind.label()
                pressed=move || plan.read().kind == kind
                on_press=move || plan.write().kind = kind
            />
        }
    };
    let passing =
        move || lingering_in_words(session, &session.encounter(EncounterState::passing_conditions));
    let skipped = move || match join(session.encounter(EncounterState::saves_owed), "; ") {
        owed if owed.is_empty() => owed,
        owed => format!("Resting now skips the Survival save of {owed}."),
    };
    let results = move || {
        session.encounter(|state| match state.preview(&Action::Rest(plan.get())) {
            Ok(report) => report.costs_by_seat().join("\n"),
            Err(refusal) => refusal.to_string(),
        })
    };
    let rest =
        move || _ = session.dispatch_and_close(&Command::Encounter(Action::Rest(plan.get())));
    view! {
        {(kinds.len() > 1)
            .then(|| {
                view! { <div class="row even">{kinds.iter().map(choice).collect_view()}</div> }
            })}
        <DraftFields value=plan describe=RestPlan::form />
        <Show when=move || !passing().is_empty()>
            <Switch
                label="Passing conditions end"
                note=passing
                checked=move || plan.read().ends_passing
                on_toggle=move || plan.update(|plan| plan.ends_passing = !plan.ends_passing)
            />
        </Show>
        <Paragraph class="hint loose-ends" text=results />
        <Show when=move || session.encounter(EncounterState::has_begun)>
            <p class="warning">"A rest ends the battle that is running."</p>
        </Show>
        <Paragraph class="warning" text=skipped />
        <div class="row foot">
            <Button class="primary" label="Rest" on_press=rest />
        </div>
    }
}
