//! Changing the roll that is due, or answering it with no dice.

use leptos::prelude::*;

use super::prompt::{answer, read_prompt};
use crate::form::{Edit, Field, Section};
use crate::games::{Action, Character};
use crate::rules::rolls::{Answer, Choice, RollPrompt};
use crate::text::join;
use crate::ui::common::{DoneButton, Fields, WhileExists};
use crate::ui::components::{Button, EachByIndex, LeakFreeMemo, Paragraph, Show, ShowLet};
use crate::ui::play::{GameViews, confirm_if_fatal, use_game_views};
use crate::ui::state::{Session, use_session};

fn adjustments(session: Session) -> Vec<Field> {
    session.roller(|roller| roller.page(Section::Roll).fields)
}

fn adjust(session: Session, edit: Edit, edit_group: Option<u32>) -> Result<String, String> {
    session.try_edit(&session.command_for_roller(&[Action::Edit(edit)]), edit_group)
}

/// The field that adds dice to the character's roll that is due, if it has one.
pub fn favour_field(roller: &Character, views: &GameViews) -> Option<Field> {
    let (favour, _) = (views.favour)();
    roller.page(Section::Roll).fields.into_iter().find(|field| field.key.field == favour)
}

/// What the GM gives the roll that is due.
#[component]
pub fn FavourPicker() -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let on_edit = move |edit: Edit| {
        if let Err(refusal) = adjust(session, edit, None) {
            session.messages().say(refusal);
        }
    };
    view! {
        <FavourButtons field=move || session.roller(|roller| favour_field(roller, views)) on_edit />
    }
}

/// Each further tap on either side adds another die.
#[component]
pub fn FavourButtons(
    #[prop(into)] field: LeakFreeMemo<Option<Field>>,
    #[prop(into)] on_edit: Callback<Edit>,
) -> impl IntoView {
    let (favour, opposite) = (use_game_views().favour)();
    let side = move |field: &Field, sign: i64, label: &'static str, word: &'static str| {
        let (key, dice) = (field.key, field.number().unwrap_or(0));
        let is_picked = dice.signum() == sign;
        let next = field.set_to(if is_picked { dice + sign } else { sign });
        let pick = move || _ = next.clone().map(|input| on_edit.run(Edit::Set(key, input)));
        let note = if dice * sign > 1 { format!("{word} × {}", dice.abs()) } else { word.into() };
        view! { <Button class="outline" label note pressed=is_picked on_press=pick /> }
    };
    view! {
        <ShowLet some=move || field.get() let:field>
            <div class="row even">
                {side(&field, -1, "Worse odds", opposite)}{side(&field, 0, "Normal", "")}
                {side(&field, 1, "Better odds", favour.label())}
            </div>
        </ShowLet>
    }
}

fn choices(session: Session) -> Vec<Choice> {
    let is_the_gms = |choice: &Choice| {
        session.character(|sheet| {
            session.joined(|guest| guest.is_for_the_gm_to_say(sheet, Answer::Choice(choice.id)))
        })
    };
    let mut choices = read_prompt(session, |prompt| prompt.choices.clone());
    choices.retain(|choice| !is_the_gms(choice));
    choices
}

/// The answers that need no dice.
#[component]
pub fn Choices() -> impl IntoView {
    let session = use_session();
    let button = move |choice: LeakFreeMemo<Choice>| {
        // An outcome that kills is marked, but only a choice that kills asks first.
        let kills = LeakFreeMemo::new(move || {
            session
                .preview_command(&session.answer_command(Answer::Choice(choice.read().id)), None)
                .is_ok_and(|cost| cost.fatal)
        });
        let note = move || {
            let Choice { note, fatal, .. } = choice.get();
            join(note.into_iter().chain((kills.get() && !fatal).then(|| "fatal".into())), ", ")
        };
        let pick = move || {
            let Choice { id, fatal, .. } = choice.get();
            confirm_if_fatal(session, fatal, move || answer(session, Answer::Choice(id)));
        };
        view! {
            <Button
                class=move || if kills.get() || choice.read().fatal { "fatal" } else { "" }
                label=move || choice.read().id.label()
                note
                on_press=pick
            />
        }
    };
    view! {
        <div class="choices">
            <EachByIndex items=move || choices(session) children=button />
        </div>
    }
}

pub fn open_options(session: Session) {
    // The dialog is about this roll, and must not go on to answer the next.
    let roll = move || session.due.get().map(|due| (due.seat, due.prompt.title.clone()));
    let opened_for = roll();
    let odds =
        |prompt: &RollPrompt| join([join(&prompt.formula, ""), join(prompt.chance, "")], ": ");
    session.dialogs().open("Options for this roll", move || {
        let opened_for = opened_for.clone();
        let on_edit =
            Callback::new(move |(edit, edit_group)| adjust(session, edit, Some(edit_group)));
        view! {
            <WhileExists
                exists=move || roll() == opened_for
                gone="That roll is no longer due.".into()
            >
                <Fields fields=move || adjustments(session) on_edit />
                <Paragraph class="lead" text=move || read_prompt(session, odds) />
                <Show when=move || !choices(session).is_empty()>
                    <h3>"Or say how it went"</h3>
                    <Choices />
                </Show>
                <div class="row foot">
                    <Show when=move || read_prompt(session, |prompt| prompt.request.forced)>
                        <Button
                            class="outline"
                            label="The GM waives it"
                            on_press=move || answer(session, Answer::Waive)
                        />
                    </Show>
                    <DoneButton />
                </div>
            </WhileExists>
        }
    });
}
