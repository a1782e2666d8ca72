//! Naming a step.

use crate::games::{Action, Character};
use crate::rules::{Answer, Events};

/// What the undo button calls a character's step.
pub(super) fn label(
    actions: &[Action],
    before: &Character,
    after: &Character,
    events: &Events,
) -> String {
    let title = |character: &Character| character.ask().map(|ask| ask.title);
    // A line to read aloud is the step's result only where nothing else came of it.
    let said = || {
        let lines = || events.0.iter().filter(|event| !event.text.is_empty());
        lines().find(|event| !event.aloud).or(lines().next()).map(|event| event.text.clone())
    };
    let label = match actions.first() {
        Some(Action::StartTurn) => Some("Start turn".into()),
        Some(Action::EndTurn) => Some("End turn".into()),
        Some(Action::EndBattle) => Some("End battle".into()),
        Some(Action::Answer(answer)) if *answer != Answer::Waive => title(before),
        Some(action @ Action::Edit(_)) if action.concerns_the_roll() => {
            title(before).map(|title| format!("Adjust {title}"))
        }
        _ => said().or_else(|| title(after)),
    };
    label.unwrap_or_else(|| "Roll".into())
}
