//! Records that wait for a roll.

use super::{Command, Record};
use crate::encounter::{self, EncounterState};
use crate::games::Character;
use crate::id::DocumentId;

/// Whether a roll is due for the first record: for its character, or for anyone in its encounter.
pub fn awaits_roll(records: &[&Record]) -> bool {
    let character = records.first().and_then(|first| first.content.character());
    character.is_some_and(Character::has_roll_due)
        || EncounterState::of(records).is_some_and(|state| state.roller().is_some())
}

/// A roll that an encounter called for is the encounter's step, wherever it is answered.
///
/// If the command for the character with this `id` is such an answer, this gives the encounter among
/// `all` the records, and the command for that.
pub(crate) fn redirect<'a>(
    all: impl Iterator<Item = &'a Record>,
    id: &DocumentId,
    command: &Command,
) -> Option<(DocumentId, Command)> {
    let actions = match command {
        Command::Character(actions) if command.concerns_the_roll() => actions,
        _ => return None,
    };
    let live: Vec<_> = all.filter(|record| record.deleted.is_none()).collect();
    let character = live.iter().find(|record| record.id == *id)?;
    let last_step_with = character.history.undo.last().map_or(&[][..], |step| &step.shared_with);
    live.iter().find_map(|record| {
        let encounter = record.content.encounter()?;
        let seat = encounter.seat_of(id)?;
        let is_user = encounter.targeting.as_ref().is_some_and(|targeting| targeting.user == seat);
        let action = || encounter::Action::ForSeats(vec![(seat, actions.clone())]);
        (is_user || last_step_with.contains(&record.id))
            .then(|| (record.id.clone(), Command::Encounter(action())))
    })
}
