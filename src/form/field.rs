//! Forms as data: what can be edited, and the edits.

use std::sync::Arc;

use super::Section;
use crate::id::{EntryId, FieldId};
use crate::text::{Text, pluralize};

/// The most characters in a line of text, such as a name.
pub(crate) const MAX_LINE: usize = 200;
/// The most characters in a field of notes.
pub(crate) const MAX_NOTES: usize = 20_000;

/// Names one field of a sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    pub section: Section,
    /// The entry of the section's list that has the field, if any does.
    pub entry: Option<EntryId>,
    pub field: FieldId,
}

/// What a player gives a field.
#[derive(Debug, Clone, PartialEq)]
pub enum FieldInput {
    /// Text as it was typed, for a field of words, numbers or damage.
    Typed(String),
    Switch(bool),
    /// The index of an option.
    Pick(usize),
}

impl From<&str> for FieldInput {
    fn from(typed: &str) -> Self {
        Self::Typed(typed.into())
    }
}

/// One change to a form.
#[derive(Debug, Clone, PartialEq)]
pub enum Edit {
    Set(Key, FieldInput),
    /// Adds the preset at this index in [`Page::presets`].
    Add(Section, usize),
    Remove(Section, EntryId),
    /// Moves the first entry to the place of the second.
    Move(Section, EntryId, EntryId),
}

impl Edit {
    /// Sets a field that belongs to no entry.
    pub fn set(
        section: Section,
        field: impl Into<FieldId>,
        setting: impl Into<FieldInput>,
    ) -> Self {
        Self::Set(Key { section, entry: None, field: field.into() }, setting.into())
    }

    /// Sets a field of one entry of a list.
    pub fn set_in(
        section: Section,
        entry: impl Into<EntryId>,
        field: impl Into<FieldId>,
        setting: FieldInput,
    ) -> Self {
        Self::Set(Key { section, entry: Some(entry.into()), field: field.into() }, setting)
    }

    /// The section that it changes.
    pub fn section(&self) -> Section {
        match self {
            Self::Set(Key { section, .. }, _)
            | Self::Add(section, _)
            | Self::Remove(section, _)
            | Self::Move(section, ..) => *section,
        }
    }
}

/// The kind of a field, with the value that it holds.
#[derive(Debug, Clone, PartialEq)]
pub enum Control {
    /// A whole number, or none while the field is empty.
    Number { value: Option<i64>, min: i64, max: i64 },
    /// One line of text.
    Line(String),
    /// Text of many lines.
    Notes(String),
    /// Damage or its types, in words.
    Damage(String),
    /// A JPEG as a `data:` address, if there is one.
    Picture(Option<Text>),
    /// On or off.
    Switch(bool),
    /// One of several options, by its index.
    Choice { options: Arc<[String]>, picked: usize },
}

impl Control {
    /// The value as a player reads it, or `None` if the field is empty.
    pub fn reading(&self) -> Option<String> {
        match self {
            Self::Number { value, .. } => value.map(|n| n.to_string()),
            Self::Line(text) | Self::Notes(text) | Self::Damage(text) => {
                (!text.is_empty()).then(|| text.clone())
            }
            Self::Picture(picture) => picture.as_ref().map(|_| "a picture".into()),
            Self::Switch(on) => Some(if *on { "on" } else { "off" }.into()),
            Self::Choice { options, picked } => options.get(*picked).cloned(),
        }
    }
}

/// One field, as it stands.
#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub key: Key,
    pub control: Control,
    /// The words that an empty field shows.
    pub placeholder: Option<String>,
    /// The number that an empty field stands for.
    pub usual: Option<i64>,
    pub hint: Option<String>,
    /// Says that the value was accepted, but may not be what was meant.
    pub warning: Option<String>,
}

/// How a text is too long for its field, and what became of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Overflow {
    #[error(
        "It holds {limit} characters at most. Take out {}, and this change will be saved.",
        pluralize(*excess as i64, "character")
    )]
    Waiting { limit: usize, excess: usize },
    #[error(
        "It holds {limit} characters at most. All is saved but the last {} that you added.",
        pluralize(*excess as i64, "character")
    )]
    Cut { limit: usize, excess: usize },
}

impl Field {
    /// The words beside the field.
    pub fn label(&self) -> &'static str {
        self.key.field.label()
    }

    /// The value as a player reads it, or else what the empty field shows.
    pub fn reading(&self) -> Option<String> {
        self.control.reading().or_else(|| self.placeholder.clone())
    }

    /// The number that it holds, if it holds one.
    pub fn number(&self) -> Option<i64> {
        if let Control::Number { value, .. } = self.control { value } else { None }
    }

    /// The field in words, unless it is empty, off or at nothing: `Level 2`.
    pub fn summary_line(&self) -> Option<String> {
        match &self.control {
            Control::Switch(on) => on.then(|| format!("✓ {}", self.label())),
            Control::Number { value: Some(0), .. } | Control::Choice { picked: 0, .. } => None,
            control => Some(format!("{} {}", self.label(), control.reading()?)),
        }
    }

    /// What a stepper sends to raise or lower the number.
    pub fn stepped(&self, by: i64) -> Option<FieldInput> {
        let Control::Number { value, min, .. } = self.control else { return None };
        self.set_to(value.or(self.usual).map_or(min.max(0), |n| n + by))
    }

    /// What sets the number to this, or as near as the field allows.
    pub fn set_to(&self, number: i64) -> Option<FieldInput> {
        let Control::Number { min, max, .. } = self.control else { return None };
        let next = number.min(max).max(min);
        // A leading minus would take from a current amount, and not set it.
        Some(FieldInput::Typed(if next < 0 { format!("0{next}") } else { next.to_string() }))
    }

    /// For a text that is too long: as much as the field can keep, and why the rest is refused.
    ///
    /// Nothing that was there is ever cut. Text that was added in one place loses its excess, and
    /// any other change waits whole.
    pub fn fit(&self, typed: &str) -> Option<(String, Overflow)> {
        let (held, limit) = match &self.control {
            Control::Line(held) => (held, MAX_LINE),
            Control::Notes(held) => (held, MAX_NOTES),
            _ => return None,
        };
        let old: Vec<char> = held.chars().collect();
        let mut new: Vec<char> = typed.trim().chars().collect();
        let excess = new.len().checked_sub(limit).filter(|&excess| excess > 0)?;

        let shared = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        if !new.ends_with(&old[shared..]) {
            return Some((held.clone(), Overflow::Waiting { limit, excess }));
        }
        let end = new.len() - (old.len() - shared);
        new.drain(end.checked_sub(excess)?..end);
        Some((new.into_iter().collect(), Overflow::Cut { limit, excess }))
    }
}

/// One entry of a list.
#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    pub id: EntryId,
    pub title: String,
    pub summary: Option<String>,
    /// The summary without what a list has a control for, such as a quantity.
    pub details: Option<String>,
    /// What one costs, if that is known.
    pub price: Option<i64>,
    pub fields: Vec<Field>,
}

impl Row {
    pub(super) fn new(id: EntryId, title: &str) -> Self {
        let title = title.into();
        Self { id, title, summary: None, details: None, price: None, fields: Vec::new() }
    }

    /// The entry's field with this id, if it has one.
    pub fn field(&self, id: impl Into<FieldId>) -> Option<&Field> {
        let id = id.into();
        self.fields.iter().find(|field| field.key.field == id)
    }
}

/// A section, as it stands.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Page {
    /// The fields that belong to no entry.
    pub fields: Vec<Field>,
    pub rows: Vec<Row>,
    /// What can be added to the section's list, if it has one.
    pub presets: Vec<String>,
}
