//! Rolls that no rule calls for.

use leptos::prelude::*;

use super::real_dice::DiceEntry;
use crate::dice::Roll;
use crate::games::{Action, Events, free_roll};
use crate::rules::combat::{DamageError, DamageRoll, DamageType};
use crate::rules::rolls::{Answer, RollRequest};
use crate::ui::components::{Button, EachByIndex, Icon, LeakFreeMemo, Paragraph, TextInput};
use crate::ui::state::{Session, StepPreview, use_session};

const TRAY: [i64; 6] = [4, 6, 8, 10, 12, 20];

/// A field for any roll, what was understood, and then its dice.
#[component]
pub fn TypedRoll(
    #[prop(optional)] text: String,
    read: fn(Session, &str) -> Result<DamageRoll, DamageError>,
    /// It is given the text, the roll that was read from it, and the dice.
    on_rolled: fn(Session, &str, DamageRoll, Answer),
) -> impl IntoView {
    let session = use_session();
    let text =
        session.dialogs().draft(format!("Roll {text} of {}", *session.id.read_value()), text);
    let roll = LeakFreeMemo::new(move || {
        read(session, &text.read()).map_err(|refusal| refusal.to_string())
    });
    let throw = move || {
        if let Ok(roll) = roll.get()
            && let Some(answer) = session.throw(&roll.throw().sides)
        {
            on_rolled(session, &text.get(), roll, answer);
        }
    };
    let new_type = move || {
        roll.get().ok().and_then(|roll| DamageType::warning(roll.types(), &session.known_types()))
    };
    let entry = move |roll: LeakFreeMemo<DamageRoll>| {
        let preview = Callback::new(move |answer| {
            let event = free_roll(&roll.get(), &answer).map_err(|refusal| refusal.to_string())?;
            Ok(StepPreview::from(&Events::from(event)))
        });
        view! {
            <DiceEntry
                request=move || RollRequest::of(roll.read().throw())
                preview
                on_answer=move |answer: Answer| on_rolled(session, &text.get(), roll.get(), answer)
            />
        }
    };
    view! {
        <TextInput
            aria_label="Roll"
            placeholder="2d6+3 slashing + 1d4 fire"
            autofocus=true
            value=move || text.get()
            on_input=move |typed: String| text.set(typed)
            on_enter=throw
        />
        <div role="status">
            <Paragraph
                class="lead"
                text=move || roll.get().map(|roll| roll.explained()).unwrap_or_default()
            />
            <Paragraph class="hint" text=move || roll.get().err().unwrap_or_default() />
            <Paragraph class="changes" text=move || new_type().unwrap_or_default() />
        </div>
        <EachByIndex items=move || roll.get().ok() children=entry />
    }
}

/// A roll from the tray can name the sheet's own numbers (C1).
fn read_on_sheet(session: Session, text: &str) -> Result<DamageRoll, DamageError> {
    let known = session.known_types();
    let read = session.character(|character| Some(character.read_roll(text, &known)));
    read.unwrap_or_else(|| DamageRoll::read(text, &known))
}

fn log_roll(session: Session, roll: DamageRoll, answer: Answer) {
    session.dispatch_to_selected(&[Action::FreeRoll(roll, answer)]);
}

/// One tap throws one die. Anything else is typed.
#[component]
pub fn DiceTray() -> impl IntoView {
    let session = use_session();
    let die = |sides: i64| {
        let throw = move || {
            if let Some(answer) = session.throw(&[sides]) {
                log_roll(session, DamageRoll::new(Roll::of(1, sides), None), answer);
            }
        };
        view! {
            <Button
                class="outline"
                label=format!("d{sides}")
                aria_label=format!("Roll a d{sides}")
                on_press=throw
            />
        }
    };
    let any = move || {
        session.dialogs().open("Roll any dice", || {
            view! {
                <TypedRoll
                    read=read_on_sheet
                    on_rolled=|session, _, roll, answer| log_roll(session, roll, answer)
                />
            }
        });
    };
    view! {
        <div class="tray" role="group" aria-label="Dice" translate="no">
            {TRAY.map(die)}
            <Button class="outline" icon=Icon::More aria_label="Roll any dice" on_press=any />
        </div>
    }
}
