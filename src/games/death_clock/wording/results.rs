//! Each roll that has been made, as it is drawn.

use std::iter;

use super::events::how_it_hit;
use crate::games::death_clock::{Event, Title};
use crate::id::Labelled;
use crate::rules::rolls::{RollKind, RollResult};
use crate::text::join;

impl Event {
    /// The roll that the event tells of, if any.
    pub(crate) fn as_drawn(&self) -> Option<RollResult> {
        Some(match self {
            Self::Rolled { title, outcome, face, terms, answer } => {
                let result = outcome.label().into();
                let dice = RollResult::new(title.to_string(), iter::repeat(20), answer, result);
                let note = match title {
                    Title::Aid | Title::Rescue => outcome.for_patient().into(),
                    _ => format!("against {}", terms.skill.total()),
                };
                let kind =
                    if *title == Title::Rescue { RollKind::LifeOrDeath } else { RollKind::Plain };
                RollResult { kind, note: Some(note), ..dice.keeping(face.as_slice()) }
            }
            Self::ScoreRolled { attribute, score, roll, answer } => {
                let name = attribute.label();
                RollResult::of_amount(name, roll, answer, format!("{name} {score}"))
            }
            Self::Dealt { title, hit, amount, answer } => RollResult {
                kind: RollKind::Damage,
                note: Some(how_it_hit(hit.hit_kind)),
                ..RollResult::of_amount(title, &amount.roll, answer, join(&hit.parts, " + "))
            },
            Self::Regained { amount, roll, answer } => {
                RollResult::of_amount(Title::BullseyeHp, roll, answer, amount.to_string())
            }
            _ => return None,
        })
    }
}
