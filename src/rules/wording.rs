//! The words for what every game shares. Each game has a `wording` module for its own.

use std::fmt;

use super::abilities::{Aim, Delivery, Payload, Payment};
use super::combat::Badge;
use super::rolls::{Answer, RollKind, RollResult};
use super::{Event, Fate};
use crate::text::{join, join_some, pluralize, with_note};

/// An event as the log tells it.
#[derive(Debug, Clone, PartialEq)]
pub struct Sentence {
    pub text: String,
    /// The dice and arithmetic behind it.
    pub math: Option<String>,
    /// Whether another player needs to hear it.
    pub aloud: bool,
    /// The roll that it tells of, to be drawn.
    pub roll: Option<RollResult>,
}

impl Sentence {
    /// A sentence with no arithmetic, for its own player only.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), math: None, aloud: false, roll: None }
    }

    /// Adds the dice and arithmetic.
    pub fn with_math(self, math: String) -> Self {
        Self { math: Some(math), ..self }
    }

    /// Adds the roll that it tells of.
    pub fn with_roll(self, roll: RollResult) -> Self {
        Self { roll: Some(roll), ..self }
    }

    /// Marks it as one to read out to the other players.
    pub fn read_aloud(self) -> Self {
        Self { aloud: true, ..self }
    }
}

/// Puts an event into words. Nothing calls this until someone is about to read them.
pub trait Wording {
    /// Its sentence in the log. An event that only predicts a roll has none.
    fn sentence(&self) -> Option<Sentence>;
    /// A few words for the button that would cause it, if it is worth a mention there.
    fn brief(&self) -> Option<String>;
}

impl Wording for Event {
    fn sentence(&self) -> Option<Sentence> {
        Some(Sentence::new(match self {
            Self::TurnStarted => "Turn starts".into(),
            Self::TurnEnded => "Turn ends".into(),
            Self::Gained(badge) => format!("Gained {badge}"),
            Self::Ended(name) => format!("{name} ends"),
            Self::Returned(name) => format!("{name} returns"),
            Self::Reminder { condition, reminder } => format!("{condition}: {reminder}"),
            Self::Used(name) => format!("Used {name}"),
            Self::Delivered(delivery) => return Some(delivery.sentence()),
            Self::Counted { name, old, new } => format!("{name} {old} → {new}"),
            Self::Recharged(name) => format!("{name} can be used again"),
            Self::Exchanged { coin, old, new, reason } => {
                let verb = if new > old { "Gained" } else { "Spent" };
                let transaction = format!("{verb} {} {coin}", (new - old).abs());
                let sentence = Sentence::new(join([&transaction, &**reason], ": "));
                return Some(sentence.with_math(self.brief()?));
            }
            Self::Wrote(title) => format!("Wrote {title}"),
            Self::Gave { gift, to } => format!("Gave {gift} to {to}"),
            Self::Received { gift, from } => format!("Got {gift} from {from}"),
            Self::Made => "Ready to play".into(),
            Self::Fell(Fate::Dead) => "Dead".into(),
            Self::Fell(Fate::Down) => "Drops".into(),
            Self::CountedDown(_) | Self::HarmDue { .. } => return None,
        }))
    }

    fn brief(&self) -> Option<String> {
        Some(match self {
            Self::Gained(badge) => badge.to_string(),
            Self::Ended(_) | Self::Returned(_) | Self::Counted { .. } | Self::Recharged(_) => {
                self.sentence()?.text
            }
            Self::Delivered(delivery) if delivery.aim == Aim::Other => delivery.sentence().text,
            Self::Exchanged { coin, old, new, .. } => format!("{coin} {old} → {new}"),
            Self::CountedDown(badges) => match &badges[..] {
                [badge] => format!("counts down to {badge}"),
                _ => format!("counts down {} conditions", badges.len()),
            },
            Self::HarmDue { condition, roll } => format!("{condition}: {roll}"),
            Self::Fell(fate) => fate.warning().into(),
            Self::TurnStarted
            | Self::TurnEnded
            | Self::Reminder { .. }
            | Self::Used(_)
            | Self::Delivered(_)
            | Self::Wrote(_)
            | Self::Gave { .. }
            | Self::Received { .. }
            | Self::Made => {
                return None;
            }
        })
    }
}

impl Payload {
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
    fn sentence(&self) -> Sentence {
        let ((result, note), text) = (self.payload.words(), self.payload.to_string());
        let mut sentence = Sentence { aloud: self.aim == Aim::Other, ..Sentence::new(text) };
        let title = self.source.to_string();
        let drawn = match &self.dice {
            Some((amount, answer)) if amount.roll.has_dice() => {
                sentence.math = Some(format!("{answer}. {}", amount.shown()));
                RollResult::of_amount(title, &amount.roll, answer, result)
            }
            dice => {
                let follows_sheet = dice.as_ref().filter(|(one, _)| !one.terms.terms.is_empty());
                sentence.math = follows_sheet.map(|(amount, _)| amount.shown());
                // Beside dice that are drawn, only another result is in large type.
                if !self.follows_roll || matches!(self.payload, Payload::Words(_)) {
                    return sentence;
                }
                RollResult::new(title, [], &Answer::Waive, result)
            }
        };
        let kind = if self.follows_roll { RollKind::Damage } else { RollKind::Plain };
        sentence.with_roll(RollResult { kind, note, ..drawn })
    }
}

impl Fate {
    /// The word on a button that would bring it about.
    pub fn warning(self) -> &'static str {
        match self {
            Self::Dead => "fatal",
            Self::Down => "drops",
        }
    }

    /// The word after "is": `dead` or `down`.
    pub fn adjective(self) -> String {
        <&str>::from(self).to_ascii_lowercase()
    }
}

impl fmt::Display for Badge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let dice = self.dice.as_ref().map(|roll| roll.first_roll().to_string());
        let level = self.level.map(|level| level.to_string());
        let name = join([Some(self.name.to_string()), dice, level].into_iter().flatten(), " ");
        let turns = self.turns.map(|turns| pluralize(turns, "turn"));
        f.write_str(&with_note(
            &name,
            join_some([turns, self.ignored.then(|| "ignored".into())], ", "),
        ))
    }
}
