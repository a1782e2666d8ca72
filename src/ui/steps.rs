//! Buttons that show their price first.

use leptos::prelude::*;
use mettle::games::{Action, Character, Events};
use mettle::rules::{Answer, Source, Subject, join};

use super::dispatch::{NO_RANDOMNESS, act, due};
use super::state::{app, notify};
use super::widgets::{Button, Node, button, dialog, live, nothing};
use crate::browser::entropy;

/// A live region that draws the first target.
pub fn of_character(view: impl Fn(&Character) -> Node + Send + 'static) -> Node {
    live(move || app().character(&view).unwrap_or_else(nothing))
}

pub fn preview(action: &Action) -> Result<Events, String> {
    let events = app().character(|character| character.preview(std::slice::from_ref(action)));
    events.ok_or("Pick someone first.")?.map_err(|refusal| refusal.to_string())
}

/// Those of the targets whom the action must kill or drop, in words. Empty if there are none.
pub fn deaths(action: &Action) -> String {
    let targets = app().targets.get();
    let dies = |character: &&Character| {
        character.preview(std::slice::from_ref(action)).is_ok_and(|events| events.fatal())
    };
    let (dropped, killed): (Vec<_>, Vec<_>) = targets
        .iter()
        .map(|target| &target.character)
        .filter(dies)
        .partition(|character| character.profile().drops);
    let named = |words: &str, who: &[&Character]| match who {
        [] => String::new(),
        [one] => format!("{words} {}", one.name()),
        _ => format!("{words} {}", who.len()),
    };
    join([named("fatal for", &killed), named("drops", &dropped)], ", ")
}

/// Takes the step and closes any dialog, unless a field or the rules object.
pub fn take(action: &Action) -> bool {
    let accepted = act(std::slice::from_ref(action));
    if accepted {
        dialog::close();
    }
    accepted
}

/// Asks first if what the player chooses to do would kill the character.
pub fn voluntarily(fatal: bool, step: impl Fn() + Send + Sync + 'static) {
    match app().document(|open| open.record.content.game()).filter(|_| fatal) {
        Some(game) => {
            dialog::confirm("This is fatal", game.rulebook().fatal_choice, "Do it and die", step);
        }
        None => step(),
    }
}

/// Whose idea a step is.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Rules,
    Player,
}

fn priced(label: &str, lead: &str, action: Action, cause: Cause) -> Button {
    let (price, class, fatal) = match preview(&action) {
        Ok(events) if events.fatal() => (events.price().unwrap_or_default(), "fatal", true),
        Ok(events) => (events.price().unwrap_or_default(), "", false),
        Err(refusal) => (refusal, "refused", false),
    };
    let note = if class.is_empty() { join([lead, &price], ": ") } else { price };
    let asks = fatal
        && cause == Cause::Player
        && app().character(|character| !character.profile().drops) == Some(true);
    let tap = move || {
        let action = action.clone();
        voluntarily(asks, move || _ = take(&action));
    };
    button(label, tap).note(&note).class(class)
}

/// A step that the rules or the GM bring on.
pub fn step(label: &str, action: impl Into<Action>) -> Button {
    priced(label, "", action.into(), Cause::Rules)
}

/// A step that the player chooses. `lead` comes before its price.
pub fn choice(label: &str, lead: &str, action: impl Into<Action>) -> Button {
    priced(label, lead, action.into(), Cause::Player)
}

/// Makes a roll due and throws the app's dice for it, as one step, unless it first has a question.
pub fn roll_now(subject: Subject) {
    let call = Action::Call(subject);
    let ask =
        app().character(|character| character.apply(std::slice::from_ref(&call)).ok()?.0.ask());
    // At a table, someone else's roll may be due before it.
    let ask = ask.flatten().filter(|ask| !ask.demand.dice().is_empty() && due().is_none());
    match ask.map(|ask| entropy::roll(ask.demand.dice())) {
        Some(Some(faces)) => {
            if act(&[call, Action::Answer(Answer::Faces(faces, Source::App))]) {
                dialog::close();
            }
        }
        // The roll is opened all the same, for real dice.
        Some(None) if take(&call) => notify(NO_RANDOMNESS),
        Some(None) => {}
        None => _ = take(&call),
    }
}
