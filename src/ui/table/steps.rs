//! Drawing the open table, and buttons for its steps.

use leptos::prelude::*;
use mettle::play::table::{Action, Scene};

use crate::browser::dom;
use crate::ui::dispatch::{Price, deselect, to_table};
use crate::ui::state::app;
use crate::ui::widgets::{Button, Node, button, dialog, live, nothing};

/// A live region that draws the open table.
pub fn of_scene(view: impl Fn(&Scene) -> Node + Send + 'static) -> Node {
    live(move || app().scene.get().map_or_else(nothing, |scene| view(&scene)))
}

/// Takes a table's step, closing any dialog and dropping the selection.
pub fn run(action: Action) -> bool {
    let accepted = to_table(action);
    if accepted {
        dialog::close();
        deselect();
    }
    accepted
}

/// A button for a table's step, with its price.
pub fn priced(scene: &Scene, label: &str, action: Action) -> Button {
    let about = if let Action::Next(seat) = action { Some(seat) } else { None };
    let (note, class) = match scene.preview(&action).map(|report| Price::at_table(&report, about)) {
        Ok(Price { text, fatal }) => (text.unwrap_or_default(), if fatal { "fatal" } else { "" }),
        Err(refusal) => (refusal.to_string(), "refused"),
    };
    let tap = move || {
        if run(action.clone()) {
            dom::after_render(|| dom::reveal(".combatant.acting"));
        }
    };
    button(label, tap).note(&note).class(class)
}
