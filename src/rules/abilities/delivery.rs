//! What comes of an ability once it is rolled, and the line that tells of it (C3).

use std::fmt;

use super::{Aim, EvaluatedRoll, Payment};
use crate::rules::Sentence;
use crate::rules::combat::Part;
use crate::rules::rolls::{Answer, RollKind, RollResult};
use crate::text::{Text, join, join_some, pluralize};

/// How an ability's roll went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Landing {
    /// It succeeded, or there was no roll.
    Hit,
    Miss,
    /// It hits each target for whom this total is enough.
    IfItReaches(i64),
}

/// What reaches the character whom an ability lands on.
#[derive(Debug, Clone, PartialEq)]
pub enum Payload {
    Damage(Vec<Part>),
    Healing(i64, Payment),
    TempStamina(i64),
    Condition(Text, Option<i64>),
    /// The text of an ability that has no effect of the four.
    Words(Text),
}

/// An ability's effects on its targets, or else on its user, once they are rolled.
#[derive(Debug, Clone, PartialEq)]
pub struct Delivery {
    /// The name of the ability or the item.
    pub source: Text,
    pub aim: Aim,
    pub landing: Landing,
    /// The defence that it was rolled against, if any.
    pub defence: Option<Text>,
    /// What a hit gives.
    pub payloads: Vec<Payload>,
    /// What a miss deals, if anything.
    pub half: Option<Payload>,
    pub dice: Option<(EvaluatedRoll, Answer)>,
    /// Whether it is what the user gets besides, when the ability has targets.
    pub is_for_user_too: bool,
    /// Whether a skill was rolled for it first.
    pub follows_roll: bool,
}

impl Payload {
    /// Half of its damage, rounded down, with all its dice. Nothing else has a half.
    pub(crate) fn halved(&self) -> Option<Self> {
        let Self::Damage(parts) = self else { return None };
        // It is rounded once, so a point that one part leaves over goes on to the next.
        let mut left_over = 0;
        let half = |part: &Part| {
            let whole = part.amount + left_over;
            left_over = whole % 2;
            Part { amount: whole / 2, ..part.clone() }
        };
        Some(Self::Damage(parts.iter().map(half).collect()))
    }

    /// Its words, with whatever else its target must hear after them.
    pub(crate) fn with_remarks(self, remarks: [Option<&str>; 2]) -> Self {
        Self::Words(
            join([&*self.to_string()].into_iter().chain(remarks.into_iter().flatten()), ", ")
                .into(),
        )
    }

    /// What lands, for large type, and whatever else its target needs to hear.
    fn words(&self) -> (String, Option<String>) {
        match self {
            Self::Damage(parts) => {
                // Each part has its count, or a listener could not tell whose a count is.
                let has_dice = parts.iter().any(|part| part.dice > 0);
                let counts = parts.iter().map(|part| pluralize(part.dice, "die"));
                (join(parts, " + "), has_dice.then(|| join(counts, " + ")))
            }
            Self::Healing(amount, payment) => {
                let price = (*payment == Payment::Paid).then(|| "for a Recovery".into());
                (format!("{amount} healing"), price)
            }
            Self::TempStamina(amount) => (format!("{amount} temporary stamina"), None),
            Self::Condition(name, turns) => (name.to_string(), turns.map(|n| pluralize(n, "turn"))),
            Self::Words(text) => (text.trim_end_matches('.').into(), None),
        }
    }
}

impl fmt::Display for Payload {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (result, note) = self.words();
        f.write_str(&join([result].into_iter().chain(note), ", "))
    }
}

impl Delivery {
    /// What a target gets, who is `hit` or is not.
    pub fn given(&self, hit: bool) -> &[Payload] {
        if hit { &self.payloads } else { self.half.as_slice() }
    }

    /// The roll's total, if each target must compare it with a number of their own.
    pub fn total_to_compare(&self) -> Option<i64> {
        let Landing::IfItReaches(total) = self.landing else { return None };
        (self.defence.is_some() || self.half.is_some()).then_some(total)
    }

    /// Whether it only repeats what the player wrote about the ability.
    pub(in crate::rules) fn is_only_text(&self) -> bool {
        matches!(self.payloads[..], [Payload::Words(_)])
    }

    /// All that a listener needs: `15 against Agility. Hit: 9 Heat, 2 dice. Miss: nothing`.
    fn line(&self) -> String {
        let (hit, miss) = (join(&self.payloads, "; "), join(&self.half, ""));
        match self.total_to_compare() {
            Some(total) => {
                let against =
                    self.defence.as_ref().map_or("to hit".into(), |name| format!("against {name}"));
                let miss = if miss.is_empty() { "nothing" } else { &miss };
                format!("{total} {against}. Hit: {hit}. Miss: {miss}")
            }
            None if self.landing == Landing::Miss => format!("Half for a miss: {miss}"),
            None if self.is_for_user_too => format!("Its user gets {hit}"),
            None => hit,
        }
    }

    /// What stands in large type beside the dice, and the small print after it.
    fn drawn_words(&self) -> (String, Option<String>) {
        let mut given = self.given(self.landing != Landing::Miss).iter();
        let (result, note) = given.next().map(Payload::words).unwrap_or_default();
        let miss = match self.total_to_compare() {
            Some(_) => Some(format!(
                "on a miss, {}",
                self.half.as_ref().map_or("nothing".into(), |half| half.words().0)
            )),
            None => (self.landing == Landing::Miss).then(|| "half, for a miss".into()),
        };
        let others = given.map(|other| Some(format!("and {other}")));
        (result, join_some([note].into_iter().chain(others).chain([miss]), " · "))
    }

    pub(in crate::rules) fn sentence(&self) -> Sentence {
        let mut sentence = Sentence { aloud: self.aim != Aim::Me, ..Sentence::new(self.line()) };
        let (title, (result, note)) = (self.source.to_string(), self.drawn_words());
        let drawn = match &self.dice {
            Some((amount, answer)) if amount.roll.has_dice() => {
                sentence.math = Some(format!("{answer}. {}", amount.shown()));
                RollResult::of_amount(title, &amount.roll, answer, result)
            }
            dice => {
                let follows_sheet = dice.as_ref().filter(|(one, _)| !one.terms.terms.is_empty());
                sentence.math = follows_sheet.map(|(amount, _)| amount.shown());
                // Beside dice that are drawn, only another result is in large type.
                if !self.follows_roll || self.is_only_text() {
                    return sentence;
                }
                RollResult::new(title, [], &Answer::Waive, result)
            }
        };
        let kind = if self.follows_roll { RollKind::Damage } else { RollKind::Plain };
        sentence.with_roll(RollResult { kind, note, ..drawn })
    }
}
