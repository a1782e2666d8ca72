//! When and how a GM's step lands. The player's phone and the GM's copy go by the same rules.

use super::play::{Failure, Plays};
use super::sent_step::SentStep;
use crate::games::{ActionRefusal, Character, Events};
use crate::id::RollId;
use crate::util::require;

/// The sheet as these plays leave it, with what happened. All of them land, or none.
///
/// The player's `own` rolls stand aside meanwhile, since only a forced roll may hold up the table.
pub(super) fn land(
    sheet: &Character,
    plays: &Plays,
    own: &[RollId],
) -> Result<(Character, Events), Failure> {
    let (mut next, mut events) = (sheet.without_rolls(own), Events::default());
    for (ids, play) in plays {
        events.ids = *ids;
        play.play(&mut next, &mut events)?;
    }
    next.put_back_rolls(sheet, own);
    next.validate()?;
    Ok((next, events))
}

/// The rolls that must stand aside for these plays to land now: all but the one that they answer.
pub(super) fn rolls_in_the_way(sheet: &Character, plays: &Plays) -> Vec<RollId> {
    let answered = plays.first().and_then(|(_, play)| play.roll());
    let mut rolls = sheet.due_rolls();
    if let Some(index) = rolls.iter().position(|&id| Some(id) == answered) {
        rolls.truncate(index);
    }
    rolls
}

/// Lands plays that were made on another copy of the sheet, which could not wait for this one's rolls.
pub(crate) fn land_regardless(
    sheet: &Character,
    plays: &Plays,
) -> Result<(Character, Events), Failure> {
    land(sheet, plays, &rolls_in_the_way(sheet, plays))
}

/// Refuses the turns and the Victory of a battle that the player has since ended on their own sheet.
pub(super) fn check_battle(
    step: &SentStep,
    plays: &Plays,
    battles_ended: u64,
) -> Result<(), Failure> {
    let is_late = step.battles_ended < battles_ended
        && plays.iter().any(|(_, play)| play.belongs_to_battle());
    require(!is_late, Failure::BattleEnded)
}

/// Which of the `waiting` steps has its turn now, if any does.
///
/// They go in order, and wait for a roll that is due. Only an answer to that roll passes the others.
pub(super) fn next_ready<'a>(
    sheet: &Character,
    mut waiting: impl Iterator<Item = &'a SentStep> + Clone,
    own: &[RollId],
) -> Option<usize> {
    let first = waiting.clone().next()?;
    let Some((due, _)) = sheet.without_rolls(own).due_roll() else { return Some(0) };
    let landed = land(sheet, &first.plays(), own);
    let must_wait = matches!(landed, Err(Failure::Refused(ActionRefusal::RollIsDue(_))));
    let answers =
        |step: &SentStep| step.plays().first().and_then(|(_, play)| play.roll()) == Some(due);
    if must_wait { waiting.position(answers) } else { Some(0) }
}
