//! Each roll that has been made, as it is drawn.

use std::iter;

use crate::dice::signed;
use crate::games::unbound_tales::{Check, Event, Title};
use crate::rules::{RollKind, RollResult, count, join, listed};

impl Event {
    /// The roll that the event tells of, if any.
    pub(crate) fn roll_result(&self) -> Option<RollResult> {
        Some(match self {
            Self::Checked(check) => check.roll_result(),
            Self::Dealt { title, hit, roll, answer } => {
                let dice =
                    hit.parts.iter().map(|part| (part.dice > 0).then(|| count(part.dice, "die")));
                let note = [listed(dice, " + "), hit.non_lethal.then(|| "non-lethal".into())];
                RollResult {
                    kind: RollKind::Damage,
                    note: listed(note, ", "),
                    ..RollResult::of_amount(
                        title.to_string(),
                        roll,
                        answer,
                        join(&hit.parts, " + "),
                    )
                }
            }
            Self::Treated { amount, roll, answer } => RollResult::of_amount(
                Title::RecoverHealth.to_string(),
                roll,
                answer,
                amount.to_string(),
            ),
            _ => return None,
        })
    }
}

impl Check {
    fn roll_result(&self) -> RollResult {
        let kind = match (&self.title, self.attack) {
            (Title::Capacity | Title::Survival, _) => RollKind::LifeOrDeath,
            (_, Some(attack)) if self.success().is_none() => RollKind::MayHaveMissed(attack),
            _ => RollKind::Plain,
        };
        let against = self.terms.target().map(|tn| format!("against TN {tn}"));
        let note = listed([against, self.result()], ", ");
        let dice = RollResult::new(
            self.title.to_string(),
            iter::repeat(10),
            &self.answer,
            self.total().to_string(),
        );
        RollResult {
            kind,
            bonus: Some(signed(self.terms.bonus.total())),
            note: note.or(self.attack.map(|_| "to hit".into())),
            ..dice.keeping(&self.kept)
        }
    }
}
