//! The rolls that are due on a sheet which two devices play on.

use super::character::with_sheet;
use super::{Action, ActionRefusal, Character, Result};
use crate::dice::MAX_TYPED;
use crate::games::unbound_tales::{RollKey, Verdict};
use crate::id::RollId;
use crate::rules::abilities::Usable;
use crate::rules::rolls::{Adjustment, Answer, SentAnswer};
use crate::rules::{GameSheet, SheetRefusal};
use crate::util::require;

fn has_roll_for<S: GameSheet>(sheet: &S, usable: Usable) -> bool {
    sheet.due().keys().any(|key| S::usable_in(key) == Some(usable))
}

impl Character {
    /// The id of the roll that is due, and what has been added to it.
    pub fn due_roll(&self) -> Option<(RollId, Adjustment)> {
        with_sheet!(self, sheet => sheet.due().first().map(|due| (due.id, due.adjustment)))
    }

    /// Sets what is added to the roll that is due.
    pub(crate) fn adjust_roll(&mut self, adjustment: Adjustment) -> Result<()> {
        require(adjustment.is_valid(-MAX_TYPED), ActionRefusal::Inconsistent)?;
        with_sheet!(self, sheet => {
            sheet.due_mut().first_mut().ok_or(SheetRefusal::NothingDue)?.adjustment = adjustment;
        });
        Ok(())
    }

    /// The action that gives another device's answer to the roll that is due.
    pub(crate) fn answering(&self, answer: &SentAnswer) -> Result<Action> {
        let request = self.request().ok_or(SheetRefusal::NothingDue)?;
        Ok(Action::Answer(answer.to_answer(&request).map_err(SheetRefusal::Answer)?))
    }

    /// Every roll that is due, the next one first.
    pub(crate) fn due_rolls(&self) -> Vec<RollId> {
        with_sheet!(self, sheet => sheet.due().iter().map(|due| due.id).collect())
    }

    /// The rolls that no rule forces.
    pub(crate) fn voluntary_rolls(&self) -> Vec<RollId> {
        with_sheet!(self, sheet => {
            let is_voluntary = |due: &_| sheet.request(*due).is_some_and(|request| !request.forced);
            sheet.due().iter().filter(is_voluntary).map(|due| due.id).collect()
        })
    }

    /// A twin for whom these rolls are not due.
    pub(crate) fn without_rolls(&self, ids: &[RollId]) -> Self {
        let mut twin = self.clone();
        if !ids.is_empty() {
            with_sheet!(&mut twin, sheet => sheet.due_mut().remove(ids));
            twin.normalize();
        }
        twin
    }

    /// Makes these rolls of an `earlier` self due again, after any others, if they still apply.
    pub(crate) fn put_back_rolls(&mut self, earlier: &Self, ids: &[RollId]) {
        match (&mut *self, earlier) {
            (Self::UnboundTales(now), Self::UnboundTales(was)) => now.due.put_back(&was.due, ids),
            (Self::DeathClock(now), Self::DeathClock(was)) => now.due.put_back(&was.due, ids),
            (Self::UnboundTales(_) | Self::DeathClock(_), _) => {}
        }
        self.normalize();
    }

    /// Whether any roll that is due, first or not, is for this use.
    pub(crate) fn has_roll_for(&self, usable: Usable) -> bool {
        with_sheet!(self, sheet => has_roll_for(&**sheet, usable))
    }

    /// The total of an ability that waits to hear whether it hit.
    pub fn total_awaiting_verdict(&self) -> Option<i64> {
        let RollKey::AskIfHit(_, total) = self.unbound_tales()?.due.first()?.key else {
            return None;
        };
        Some(total)
    }

    /// The action that tells it.
    pub(crate) fn hearing_verdict(is_hit: bool) -> Action {
        Action::Answer(Answer::Choice(if is_hit { Verdict::Hit } else { Verdict::Missed }.into()))
    }

    /// Whether the roll that is due is what an attack deals when it misses.
    pub(crate) fn is_rolling_for_a_miss(&self) -> bool {
        let due = self.unbound_tales().and_then(|sheet| sheet.due.first());
        due.is_some_and(|due| matches!(due.key, RollKey::Miss(Usable::Attack(_))))
    }
}
