//! Forms as data: what can be edited, and the edits.

use super::{Refusal, count};

/// A group of fields. A game answers for the ones that it has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
pub enum Section {
    /// What a new character needs before play.
    Start,
    /// What a quick foe needs.
    Foe,
    /// The GM's changes to the roll that is due.
    Roll,
    Identity,
    Health,
    Attributes,
    /// Trained defences and save extras in one game, Base Talents in the other.
    Training,
    Skills,
    Attacks,
    Armour,
    /// Shields in one game, helmets in the other.
    Guards,
    Carrying,
    Items,
    Defences,
    Conditions,
    OwnConditions,
    Ally,
    Counters,
    Features,
    Notes,
    HouseRules,
    /// Whether a foe drops at 0, or has the full dying rules.
    Dying,
}

/// Names one field.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key {
    pub section: Section,
    /// The id of a list entry, or 0.
    pub entry: u32,
    pub label: &'static str,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Edit {
    Set(Key, String),
    /// Adds the preset at this place in [`Page::presets`].
    Add(Section, usize),
    Remove(Section, u32),
}

impl Edit {
    pub fn set(section: Section, label: &'static str, text: &str) -> Self {
        Self::Set(Key { section, entry: 0, label }, text.into())
    }

    pub fn section(&self) -> Section {
        match self {
            Self::Set(Key { section, .. }, _)
            | Self::Add(section, _)
            | Self::Remove(section, _) => *section,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Control {
    Number {
        min: i64,
        max: i64,
    },
    Text,
    Notes,
    /// Damage or its types, in words.
    Damage,
    /// Its value is `on` or `off`.
    Switch,
    /// Its value is the place of an option.
    Choice(Vec<String>),
}

impl Control {
    /// How much text it holds.
    pub(super) fn most_characters(&self) -> usize {
        if *self == Self::Notes { 20_000 } else { 200 }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub key: Key,
    pub control: Control,
    pub value: String,
    /// What an empty field stands for.
    pub blank: String,
    pub hint: String,
    /// A value that is accepted, but may not be what was meant.
    pub warning: String,
}

impl Field {
    /// The text that a stepper sends to raise or lower the number.
    pub fn stepped(&self, by: i64) -> Option<String> {
        let Control::Number { min, max } = self.control else { return None };
        let shown = self.read(&self.value).parse::<i64>();
        let next = shown.map_or(min.max(0), |n| n + by).min(max).max(min);
        // A leading minus would take from a current amount, and not set it.
        Some(if next < 0 { format!("0{next}") } else { next.to_string() })
    }

    /// For a text that is too long: as much as the field can keep, and why the rest is refused.
    ///
    /// Nothing that was there is ever cut. Text that was added in one place loses its excess, and
    /// any other change waits whole.
    pub fn fit(&self, typed: &str) -> Option<(String, Refusal)> {
        if !matches!(self.control, Control::Text | Control::Notes) {
            return None;
        }
        let limit = self.control.most_characters();
        let old: Vec<char> = self.value.chars().collect();
        let mut new: Vec<char> = typed.trim().chars().collect();
        let excess = new.len().checked_sub(limit).filter(|&excess| excess > 0)?;
        let too_long = format!("It holds {limit} characters at most.");
        let too_many = count(excess as i64, "character");

        let head = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        if !new.ends_with(&old[head..]) {
            let refusal = format!("{too_long} Take out {too_many}, and this change will be saved.");
            return Some((self.value.clone(), Refusal(refusal)));
        }
        let end = new.len() - (old.len() - head);
        new.drain(end.checked_sub(excess)?..end);
        let refusal = format!("{too_long} All is saved but the last {too_many} that you added.");
        Some((new.into_iter().collect(), Refusal(refusal)))
    }

    /// A value of this field as a player reads it.
    pub fn read<'a>(&'a self, value: &'a str) -> &'a str {
        match &self.control {
            Control::Choice(options) => {
                value.parse().ok().and_then(|place: usize| options.get(place)).map_or("", |o| o)
            }
            _ if value.is_empty() => &self.blank,
            _ => value,
        }
    }
}

/// One entry of a list.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Row {
    pub id: u32,
    pub title: String,
    pub summary: String,
    pub fields: Vec<Field>,
}

/// A section, as it stands.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Page {
    pub fields: Vec<Field>,
    pub rows: Vec<Row>,
    /// What can be added to the section's list, if it has one.
    pub presets: Vec<String>,
}
