//! Gaining a condition, and the dialog for one that is held.

use leptos::prelude::*;

use super::steps::deaths;
use super::{IfEditable, StepButton, add_entry, open_entry, use_game_views};
use crate::encounter::{self, Seat, Secret};
use crate::form::{Form, Section};
use crate::games::{Action, Character, Condition};
use crate::history::Command;
use crate::id::{ConditionId, EntryId};
use crate::list::find;
use crate::rules::combat::Chip;
use crate::text::join;
use crate::ui::common::{DraftFields, WhileExists};
use crate::ui::components::{Button, Each, Icon, LeakFreeMemo, Paragraph, Show, Switch};
use crate::ui::state::{Session, use_session};

/// What stands under the name of a condition that the sheet only keeps as a label.
fn not_applied(is_applied: bool) -> &'static str {
    if is_applied { "" } else { "no effect applied" }
}

/// Whether anyone who is selected has a seat in an encounter of which this is true.
fn any_selected(session: Session, test: impl Fn(&Seat) -> bool) -> bool {
    session.encounter(|state| {
        let selected = session.selected.read();
        selected.iter().filter_map(|one| find(&state.encounter.seats, one.seat?)).any(test)
    })
}

fn is_hidden(session: Session, id: ConditionId) -> bool {
    any_selected(session, |seat| seat.secrets.has(Secret::Condition(id)))
}

/// Gives the condition to all who are selected, in the same step as hides it, if it is to be hidden.
fn gain(session: Session, condition: Condition) {
    let command = match session.command_for_selected(&[condition.gain()]) {
        Command::Encounter(encounter::Action::ForSeats(each)) if session.adds_in_secret.get() => {
            Command::Encounter(encounter::Action::GainHidden(each))
        }
        command => command,
    };
    session.dispatch_and_close(&command);
}

/// Whether what is about to be added is hidden from the start.
#[component]
pub fn SecretSwitch() -> impl IntoView {
    let is_on = use_session().adds_in_secret;
    view! {
        <Switch
            label="Hidden from the players"
            checked=move || is_on.get()
            on_toggle=move || is_on.set(!is_on.get())
        />
    }
}

/// A chip for each condition that is held.
#[component]
pub fn ConditionChips() -> impl IntoView {
    let session = use_session();
    let open = move |chip: Chip| {
        session.dialogs().open(chip.label.clone(), move || view! { <Held chip=chip.clone() /> });
    };
    let chips = move || session.glance(|glance| glance.conditions.clone());
    view! {
        <Each items=chips key=|chip| chip.id let:chip>
            <Button
                class=move || if chip.read().is_applied { "held" } else { "held unapplied" }
                label=move || chip.get().label
                note=move || {
                    let hidden = if is_hidden(session, chip.read().id) { "hidden" } else { "" };
                    join([hidden, not_applied(chip.read().is_applied)], ", ")
                }
                on_press=move || open(chip.get())
            />
        </Each>
    }
}

#[component]
pub fn AddCondition(#[prop(default = "outline")] class: &'static str) -> impl IntoView {
    let session = use_session();
    let open = move || {
        session.adds_in_secret.set(false);
        session.dialogs().open("Add a condition", || view! { <Catalogue /> });
    };
    view! {
        <Button
            class
            icon=Icon::Plus
            label="Condition"
            aria_label="Add a condition"
            on_press=open
        />
    }
}

#[component]
fn Catalogue() -> impl IntoView {
    let session = use_session();
    let targets = session.selected.read_untracked();
    let seated = targets.iter().filter(|target| target.seat.is_some());
    let names = join(seated.map(|target| target.character.name()), ", ");

    let entry = move |(_, condition): &(&str, Condition)| {
        let condition = condition.clone();
        let (label, note) = (condition.name().to_owned(), not_applied(condition.is_applied()));
        let body = move || view! { <Gaining condition=condition.clone() /> };
        let title = label.clone();
        let open = move || session.dialogs().open(&title, body.clone());
        view! { <Button label note on_press=open /> }
    };
    let group = |entries: &[(&'static str, Condition)]| {
        view! {
            <h3>{entries[0].0}</h3>
            <div class="grid">{entries.iter().map(entry).collect_view()}</div>
        }
    };
    let catalogue = session.character(Character::catalogue);
    let make_own = move || add_entry(session, Section::OwnConditions, "Start from", Some(gain_own));
    view! {
        <Paragraph class="lead" text=names />
        <Show when=move || any_selected(session, Seat::can_have_secrets)>
            <SecretSwitch />
        </Show>
        {catalogue.chunk_by(|a, b| a.0 == b.0).map(group).collect_view()}
        {(targets.len() == 1 && !session.is_read_only())
            .then(|| view! { <Button class="outline" label="Make your own" on_press=make_own /> })}
    }
}

/// A condition that is made on the way to adding one is gained as well as kept.
fn gain_own(session: Session, id: EntryId) {
    if let Some(condition) = session.character(|character| character.own_condition(id.into())) {
        gain(session, condition);
    }
}

/// What is chosen as a condition is gained, such as its dice.
#[component]
fn Gaining(condition: Condition) -> impl IntoView {
    let session = use_session();
    let chosen = session.draft(condition.name(), condition.clone());
    let doomed = LeakFreeMemo::new(move || {
        let dies = |character: &&Character| {
            character.preview(&[chosen.get().gain()]).is_ok_and(|events| events.fatal())
        };
        session.characters(|targets| deaths(targets.iter().copied().filter(dies)))
    });
    let effects = move || session.character(|character| chosen.read().effects_on(character));
    let describe = move |condition: &mut Condition, form: &mut Form| {
        condition.form(&session.known_types(), form);
    };
    view! {
        <Paragraph class="lead" text=move || effects().unwrap_or_default() />
        <DraftFields value=chosen section=Section::Conditions describe />
        <Show when=move || any_selected(session, Seat::can_have_secrets)>
            <SecretSwitch />
        </Show>
        <div class="row foot">
            <Button
                class=move || if doomed.read().is_empty() { "primary" } else { "fatal" }
                label=move || format!("Add {}", chosen.read().name())
                note=move || doomed.get()
                on_press=move || gain(session, chosen.get())
            />
        </div>
    }
}

#[component]
fn Held(chip: Chip) -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let id = chip.id;
    let row = LeakFreeMemo::new(move || session.row(Section::Conditions, id.into()));
    let edit = move || open_entry(session, Section::Conditions, id.into());
    view! {
        <WhileExists
            exists=move || row.read().is_some()
            gone=format!("{} is no longer on the sheet.", chip.name)
        >
            <Paragraph
                class="lead"
                text=move || row.get().and_then(|row| row.summary).unwrap_or_default()
            />
            <div class="row">
                <StepButton
                    label="Remove"
                    lead="on the GM's word"
                    action=Action::Dismiss(id)
                    voluntary=true
                />
                <IfEditable>
                    <Button label="Edit effects" on_press=edit />
                </IfEditable>
            </div>
            {(views.condition_ways)(id)}
        </WhileExists>
    }
}
