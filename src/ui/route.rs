//! The player's place, kept in the address's fragment.

use mettle::play::Record;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Tab {
    Play,
    Skills,
    Gear,
    Log,
    Sheet,
    Print,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Screen {
    Characters,
    New,
    Import,
    Share(String),
    Rules(String),
    /// A saved character, or the one in a seat of a table.
    Sheet {
        id: String,
        seat: Option<u32>,
    },
    Table(String),
}

impl Screen {
    pub fn character(id: &str) -> Self {
        Self::Sheet { id: id.into(), seat: None }
    }

    pub fn of(record: &Record) -> Self {
        if record.content.table().is_some() {
            Self::Table(record.id.clone())
        } else {
            Self::character(&record.id)
        }
    }

    /// The document that is open.
    pub fn id(&self) -> &str {
        match self {
            Self::Sheet { id, .. } | Self::Table(id) => id,
            _ => "",
        }
    }

    pub fn parse(hash: &str) -> (Self, Tab) {
        let parts: Vec<&str> = hash.split('/').skip(1).collect();
        let named =
            |tab: &Tab| parts.last().is_some_and(|last| last.eq_ignore_ascii_case(tab.into()));
        let screen = match parts[..] {
            ["new", ..] => Self::New,
            ["import", ..] => Self::Import,
            ["share", ..] => Self::Share(parts.get(1).copied().unwrap_or_default().into()),
            ["rules", ..] => Self::Rules(parts.get(1).copied().unwrap_or_default().into()),
            ["c", id, ..] => Self::character(id),
            ["t", id, seat, _] => Self::Sheet { id: id.into(), seat: seat.parse().ok() },
            ["t", id, ..] => Self::Table(id.into()),
            _ => Self::Characters,
        };
        (screen, Tab::iter().find(named).unwrap_or(Tab::Play))
    }

    pub fn at(&self, tab: Tab) -> String {
        let tab = <&str>::from(tab).to_ascii_lowercase();
        match self {
            Self::Characters => "#/".into(),
            Self::New => "#/new".into(),
            Self::Import => "#/import".into(),
            Self::Share(code) => format!("#/share/{code}"),
            Self::Rules(book) => format!("#/rules/{book}"),
            Self::Sheet { id, seat: None } => format!("#/c/{id}/{tab}"),
            Self::Sheet { id, seat: Some(seat) } => format!("#/t/{id}/{seat}/{tab}"),
            Self::Table(id) => format!("#/t/{id}"),
        }
    }

    pub fn href(&self) -> String {
        self.at(Tab::Play)
    }
}
