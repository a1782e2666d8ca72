//! Naming a step.

use super::{Action, Character, Events, Upkeep};
use crate::rules::rolls::Answer;

/// What the undo button calls a character's step.
pub(crate) fn step_label(
    actions: &[Action],
    before: &Character,
    after: &Character,
    events: &Events,
) -> String {
    let title = |character: &Character| character.due_roll_title().map(|title| title.to_string());
    // A line to read aloud is the step's result only where nothing else came of it.
    let result = || {
        let own = events.sentences().find(|sentence| !sentence.aloud);
        own.or_else(|| events.sentences().next()).map(|sentence| sentence.text)
    };
    let label = match actions.first() {
        Some(Action::StartTurn) => Some("Start turn".into()),
        Some(Action::Upkeep(Upkeep::RollAttributes(_))) => Some("Roll attributes".into()),
        Some(Action::EndTurn) => Some("End turn".into()),
        Some(Action::EndBattle | Action::WinBattle) => Some("End battle".into()),
        Some(Action::Answer(answer)) if *answer != Answer::Waive => title(before),
        Some(action @ Action::Edit(_)) if action.concerns_the_roll() => {
            title(before).map(|title| format!("Adjust {title}"))
        }
        _ => result().or_else(|| title(after)),
    };
    label.unwrap_or_else(|| "Roll".into())
}
