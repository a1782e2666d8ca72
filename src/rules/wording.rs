//! The words for what every game shares. Each game has a `wording` module for its own.

use std::fmt;

use super::{Answer, Badge, Event, Fate, RollResult, Source, count, join, listed, noted};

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

    /// Marks it as one to read out to the table.
    pub fn read_aloud(self) -> Self {
        Self { aloud: true, ..self }
    }
}

/// Puts an event into words. Nothing calls this until someone is about to read them.
pub trait Wording {
    /// Its sentence in the log. An event that only foretells a roll has none.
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
            Self::Fell(Fate::Dead) => "Dead".into(),
            Self::Fell(Fate::Down) => "Drops".into(),
            Self::CountedDown(_) | Self::HarmDue { .. } => return None,
        }))
    }

    fn brief(&self) -> Option<String> {
        Some(match self {
            Self::Gained(badge) => badge.to_string(),
            Self::Ended(_) | Self::Returned(_) => self.sentence()?.text,
            Self::CountedDown(badges) => match &badges[..] {
                [badge] => format!("counts down to {badge}"),
                _ => format!("counts down {} conditions", badges.len()),
            },
            Self::HarmDue { condition, roll } => format!("{condition}: {roll}"),
            Self::Fell(fate) => fate.warning().into(),
            Self::TurnStarted | Self::TurnEnded | Self::Reminder { .. } | Self::Used(_) => {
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
        let turns = self.turns.map(|turns| count(turns, "turn"));
        f.write_str(&noted(&name, listed([turns, self.ignored.then(|| "ignored".into())], ", ")))
    }
}

/// The dice for the log: which faces, and whose.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Faces(faces, _) if faces.is_empty() => f.write_str("No dice"),
            Self::Faces(faces, Source::App) => write!(f, "App's dice: {}", join(faces, ", ")),
            Self::Faces(faces, Source::RealDice) => write!(f, "Real dice: {}", join(faces, ", ")),
            Self::Sum(sum) => write!(f, "Real dice: total {sum}"),
            Self::Choice(_) | Self::Waive => f.write_str("Entered with no die"),
        }
    }
}
