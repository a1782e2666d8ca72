//! An attack, an ability or aid that a player has rolled on their own phone.
//!
//! Their sheet has paid for it there. Here it is rolled again with the same faces, on the sheet as
//! it was, to meet defences that the phone never learns.

use super::{EncounterRefusal, EncounterState, Report, Result, Targeting};
use crate::games::{Action, Character, Events};
use crate::id::{IdSource, SeatId};
use crate::rules::abilities::Usable;
use crate::rules::rolls::{Answer, MadeRoll, SentAnswer, Source};
use crate::util::require;

/// What a phone says was rolled.
#[derive(Debug, Clone, PartialEq)]
pub struct Reported {
    pub targeting: Targeting,
    /// Its user's sheet before it began.
    pub sheet: Character,
    pub rolls: Vec<MadeRoll>,
}

/// The one die of a miss. It is the first that was thrown for the hit, if the faces are known.
fn die_for_a_miss(sheet: &Character, damage: Option<&MadeRoll>, ids: IdSource) -> Answer {
    let sides = sheet.request().and_then(|due| due.dice().first().copied()).unwrap_or(1);
    match damage.map(|roll| &roll.answer) {
        Some(SentAnswer::Faces(faces, source)) if !faces.is_empty() => {
            Answer::Faces(faces[..1].into(), *source)
        }
        _ => Answer::Faces(vec![1 + ids.pick(sides)], Source::App),
    }
}

impl Reported {
    /// Makes its rolls. An attack that turns out to miss needs fewer than were made.
    fn roll_again(&self, defence: Option<i64>, events: &mut Events) -> Result<()> {
        let (mut sheet, usable) = (self.sheet.clone(), self.targeting.usable);
        let begin = defence.map_or(usable.into(), |one| Action::UseAgainst(usable, vec![one]));
        sheet.play(&begin, events)?;
        let mut rolls = self.rolls.iter();
        while let Some((_, known)) = sheet.due_roll().filter(|_| sheet.using() == Some(usable)) {
            let answer = if sheet.is_rolling_for_a_miss() {
                // The player may have said first that it missed.
                let damage = rolls.find(|roll| !matches!(roll.answer, SentAnswer::Choice(_)));
                Action::Answer(die_for_a_miss(&sheet, damage, events.ids))
            } else {
                let roll = rolls.next().ok_or(EncounterRefusal::UnderWay)?;
                sheet.adjust_roll(roll.adjustment.or_target_of(known))?;
                sheet.answering(&roll.answer)?
            };
            sheet.play(&answer, events)?;
        }
        Ok(())
    }
}

impl EncounterState {
    /// The dice have been thrown, so it waits for no other roll, nor for what the GM has begun.
    pub(super) fn land_reported(&mut self, reported: &Reported, report: &mut Report) -> Result<()> {
        let Targeting { user, usable, ref targets, .. } = reported.targeting;
        require(
            reported.sheet.game() == self.encounter.game,
            EncounterRefusal::CharacterOfOtherGame,
        )?;
        let mut as_it_was = self.clone();
        as_it_was.character_mut(user)?.0.clone_from(&reported.sheet);
        as_it_was.check_targets(&reported.targeting, Ok(()))?;
        // An ability's total meets each target's defence as it lands.
        let target = targets.first().filter(|_| matches!(usable, Usable::Attack(_)));
        let defence = target.and_then(|&target| as_it_was.defence_against(user, usable, target));
        let mut events = Events::new(report.ids);
        reported.roll_again(defence, &mut events)?;
        self.change_at(user, report, |_, own| {
            *own = events;
            Ok(())
        })?;
        let under_way = self.encounter.targeting.replace(reported.targeting.clone());
        self.follow_targeting(report);
        self.encounter.targeting = under_way;
        Ok(())
    }

    /// Whether an ability's total reaches any of its targets, or one whose defence nobody has noted.
    pub(crate) fn reaches_any(&self, targeting: &Targeting, total: i64) -> bool {
        let Targeting { user, usable, ref targets, .. } = *targeting;
        let defence = |&target: &SeatId| self.defence_against(user, usable, target);
        targets.iter().map(defence).any(|defence| defence.is_none_or(|defence| total >= defence))
    }
}
