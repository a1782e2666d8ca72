//! Each roll that has been made, as it is drawn.

use std::iter;

use crate::dice::signed;
use crate::games::unbound_tales::{Check, Event, Title};
use crate::rules::combat::Part;
use crate::rules::rolls::{RollKind, RollResult};
use crate::text::{join, join_some, pluralize};

impl Event {
    /// The roll that the event tells of, if any.
    pub(crate) fn as_drawn(&self) -> Option<RollResult> {
        Some(match self {
            Self::Checked(check) => check.roll_result(),
            Self::Dealt { title, hit, amount, answer } => {
                let dice_of = |part: &Part| (part.dice > 0).then(|| pluralize(part.dice, "die"));
                let dice = join_some(hit.parts.iter().map(dice_of), " + ");
                let note = join_some([dice, hit.non_lethal.then(|| "non-lethal".into())], ", ");
                let result = join(&hit.parts, " + ");
                let rolled = RollResult::of_amount(title, &amount.roll, answer, result);
                RollResult { kind: RollKind::Damage, note, ..rolled }
            }
            Self::Treated { amount, roll, answer } => {
                RollResult::of_amount(Title::RecoverHealth, roll, answer, amount.to_string())
            }
            _ => return None,
        })
    }
}

impl Check {
    /// What becomes of the character, if this is one of the two saves that decide it.
    fn fate(&self) -> Option<&'static str> {
        Some(match (&self.title, self.success()?) {
            (Title::Survival, true) => "You live",
            (Title::Survival, false) => "You die",
            (Title::Capacity, true) => "You stay up",
            (Title::Capacity, false) => "You collapse",
            _ => return None,
        })
    }

    fn roll_result(&self) -> RollResult {
        let kind = match self.attack {
            _ if self.fate().is_some() => RollKind::LifeOrDeath,
            Some(attack) if self.success().is_none() => RollKind::MayHaveMissed(attack),
            _ => RollKind::Plain,
        };
        let total = self.total().to_string();
        let against = self.against();
        // Where life is at stake, what happens is the result, and the number is the note.
        let (result, note) = match self.fate() {
            Some(fate) => (fate.into(), join_some([Some(total), against], " ")),
            None => (total, join_some([against, self.result()], ", ")),
        };
        let dice = RollResult::new(self.title.to_string(), iter::repeat(10), &self.answer, result);
        RollResult {
            kind,
            bonus: Some(signed(self.terms.bonus.total())),
            note: note.or(self.attack.map(|_| "to hit".into())),
            ..dice.keeping(&self.kept)
        }
    }
}
