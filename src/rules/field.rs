//! Forms as data: what can be edited, and the edits.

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
    /// Its value is `on` or `off`.
    Switch,
    /// Its value is the place of an option.
    Choice(Vec<String>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub key: Key,
    pub control: Control,
    pub value: String,
    /// What an empty field stands for.
    pub blank: String,
    pub hint: String,
}

impl Field {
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
