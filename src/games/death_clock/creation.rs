//! Making a character (D21).

use super::event::EventSink;
use super::{Attribute, Event, Result, Sheet};
use crate::dice::Roll;
use crate::id::IdSource;
use crate::list::push;
use crate::rules::SheetRefusal;
use crate::rules::abilities::Counter;
use crate::rules::combat::DamageRoll;
use crate::rules::rolls::{Answer, AnswerError, RollRequest, Throw};
use crate::rules::sheet::Creation;
use crate::util::require;

/// It is provisional.
pub(super) const STARTING_PURSE: i64 = 100;

/// The roll for one attribute.
fn score_roll() -> Roll {
    Roll::of(4, 6).keeping_highest(3)
}

/// The sides of the dice for all six attributes, in their order.
pub(super) fn attribute_dice() -> Vec<i64> {
    score_roll().dice().repeat(6)
}

impl Sheet {
    /// A character who is about to be made.
    pub(super) fn at_start_of_creation() -> Self {
        let mut sheet = Self::default();
        sheet.profile.creation = Some(Creation::default());
        sheet.profile.purse[0].amount = STARTING_PURSE;
        sheet
    }

    /// Takes an answer to [`attribute_dice`] as the six scores.
    pub(super) fn take_rolled_scores(
        &mut self,
        answer: &Answer,
        events: &mut EventSink,
    ) -> Result<()> {
        require(self.profile.creation.is_some(), SheetRefusal::AlreadyMade)?;
        let sides = attribute_dice();
        let throw = Throw { best_faces: sides.clone(), sides, sum: None };
        let answer = RollRequest::of(throw).accept(answer.clone()).map_err(SheetRefusal::Answer)?;
        let Answer::Faces(faces, source) = answer else {
            return Err(SheetRefusal::Answer(AnswerError::NeedsDice).into());
        };
        let roll = DamageRoll::new(score_roll(), None);
        for (score, faces) in self.attributes.iter_mut().zip(faces.chunks(faces.len() / 6)) {
            let answer = Answer::Faces(faces.into(), source);
            score.score = roll.totals(&answer).iter().sum();
            let (attribute, score): (Attribute, _) = (score.attribute, score.score);
            events.own(Event::ScoreRolled { attribute, score, roll: roll.clone(), answer });
        }
        self.fill_pools();
        Ok(())
    }

    pub(super) fn start_experience(&mut self, ids: &mut IdSource) -> Result<()> {
        let experience = Counter::new("Experience", 0, None);
        let added = push(&mut self.profile.counters, experience, ids);
        Ok(added.map(drop).map_err(SheetRefusal::List)?)
    }
}
