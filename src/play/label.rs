//! Naming a step.

use crate::games::{Action, Character};
use crate::rules::Events;

/// What the undo button calls a character's step.
pub(super) fn label(
    actions: &[Action],
    before: &Character,
    after: &Character,
    events: &Events,
) -> String {
    let title = |character: &Character| character.ask().map(|ask| ask.title);
    let said = || {
        events.0.iter().find(|event| !event.aloud && !event.text.is_empty()).map(|e| e.text.clone())
    };
    match actions.first() {
        Some(Action::StartTurn) => Some("Start turn".into()),
        Some(Action::EndTurn) => Some("End turn".into()),
        Some(Action::EndBattle) => Some("End battle".into()),
        Some(action) if action.continues() => title(before),
        _ => said().or_else(|| title(after)),
    }
    .unwrap_or_else(|| "Roll".into())
}
