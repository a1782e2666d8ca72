//! Buttons that show their price first.

use leptos::prelude::*;
use mettle::games::{Action, Character};
use mettle::rules::{Ask, Events, Refusal, Subject, join};

use super::dispatch::{act, answer, due, throw};
use super::state::{app, notify};
use super::widgets::{Button, Node, button, dialog, fields, live, nothing};

/// A live region that draws the first target.
pub fn of_character(view: impl Fn(&Character) -> Node + Send + 'static) -> Node {
    live(move || app().character(&view).unwrap_or_else(nothing))
}

pub fn preview(action: &Action) -> Result<Events, Refusal> {
    let applied = app().character(|character| character.apply(std::slice::from_ref(action)));
    applied.unwrap_or(Err("Pick someone first.".into())).map(|(_, events)| events)
}

/// Takes the step and closes any dialog, unless a field or the rules object.
pub fn take(action: &Action) -> bool {
    if let Some(complaint) = fields::complaint() {
        notify(&complaint);
        return false;
    }
    let accepted = act(std::slice::from_ref(action));
    if accepted {
        dialog::close();
    }
    accepted
}

/// Asks first if what the player chooses to do would kill the character.
pub fn voluntarily(fatal: bool, step: impl Fn() + Send + Sync + 'static) {
    if fatal {
        dialog::confirm(
            "This is fatal",
            "It spends the last tick of the Death Clock.",
            "Do it and die",
            step,
        );
    } else {
        step();
    }
}

fn priced(label: &str, lead: &str, action: Action, voluntary: bool) -> Button {
    let (price, class, fatal) = match preview(&action) {
        Ok(events) if events.fatal() => (events.price(), "fatal", true),
        Ok(events) => (events.price(), "", false),
        Err(refusal) => (refusal.0, "refused", false),
    };
    let note = if class.is_empty() { join([lead, &price], ": ") } else { price };
    let asks =
        fatal && voluntary && app().character(|character| !character.profile().drops) == Some(true);
    let tap = move || {
        let action = action.clone();
        voluntarily(asks, move || _ = take(&action));
    };
    button(label, tap).note(&note).class(class)
}

/// A step that the rules or the GM bring on.
pub fn step(label: &str, action: impl Into<Action>) -> Button {
    priced(label, "", action.into(), false)
}

/// A step that the player chooses. `lead` comes before its price.
pub fn choice(label: &str, lead: &str, action: impl Into<Action>) -> Button {
    priced(label, lead, action.into(), true)
}

/// Makes a roll due and throws the app's dice for it, unless it first has a question.
pub fn roll_now(subject: Subject) {
    let roller = app().targets.get().first().map(|target| target.seat);
    // At a table, someone else's roll may be due before it.
    let own = |(seat, ask): &(Option<u32>, Ask)| Some(*seat) == roller && !ask.dice.is_empty();
    if take(&Action::Call(subject))
        && let Some(thrown) = due().filter(own).and_then(|(_, ask)| throw(&ask.dice))
    {
        answer(thrown);
    }
}
