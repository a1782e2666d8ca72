//! The words for what every game shares. Each game has a `wording` module for its own.

use std::fmt;

use super::abilities::Aim;
use super::combat::Badge;
use super::rolls::RollResult;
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
            Self::Delivered(delivery) if delivery.aim != Aim::Me && !delivery.is_only_text() => {
                delivery.sentence().text
            }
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
