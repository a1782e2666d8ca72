//! Anything that can be played, with its history.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::History;
use super::table::{Scene, Table};
use crate::games::{Character, Game};
use crate::rules::{Refusal, suffixed};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Character(Character),
    Table(Box<Table>),
}

impl Content {
    pub fn name(&self) -> &str {
        match self {
            Self::Character(character) => character.name(),
            Self::Table(table) => &table.name,
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Character(character) => character.game(),
            Self::Table(table) => table.game,
        }
    }

    pub fn character(&self) -> Option<&Character> {
        if let Self::Character(character) = self { Some(character) } else { None }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    pub(super) fn round(&self) -> i64 {
        match self {
            Self::Character(character) => character.turn().round,
            Self::Table(table) => table.round,
        }
    }

    /// A twin whose name ends in `suffix`.
    pub fn renamed(&self, suffix: &str) -> Self {
        match self {
            Self::Character(character) => Self::Character(character.renamed(suffix)),
            Self::Table(table) => {
                let name = suffixed(&table.name, suffix);
                Self::Table(Box::new(Table { name, ..(**table).clone() }))
            }
        }
    }

    pub fn to_value(&self) -> Value {
        // Cannot fail: every key is a field's name, and every number is whole.
        serde_json::to_value(self).unwrap_or_default()
    }

    /// The one door from raw data to content that play could have made.
    pub fn from_value(value: &Value) -> Result<Self, Refusal> {
        let content = super::read(value)?;
        match &content {
            Self::Character(character) => character.validate()?,
            Self::Table(table) => table.validate()?,
        }
        Ok(content)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub id: String,
    pub content: Content,
    pub history: History,
    /// When it went to the bin, from where it can come back.
    pub deleted: Option<i64>,
}

impl Record {
    /// The ids of the other records that a step, a Cancel, an undo or a redo here could touch.
    pub(crate) fn related(&self) -> Vec<&str> {
        let seated = self.content.table().into_iter().flat_map(Table::saved_ids);
        let newest = self.history.undo.iter().rev().take(self.history.open_steps().max(1));
        let steps = newest.chain(self.history.redo.last());
        let mut ids = Vec::new();
        for id in seated.chain(steps.flat_map(|step| &step.with).map(String::as_str)) {
            if id != self.id && !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
    }
}

impl Scene {
    /// The first record is the table.
    pub fn of(records: &[&Record]) -> Option<Self> {
        let table = records.first()?.content.table()?.clone();
        let present = |record: &&Record| {
            let character = record
                .content
                .character()
                .filter(|c| record.deleted.is_none() && c.game() == table.game)?;
            Some((record.id.clone(), character.clone()))
        };
        Some(Self { cast: records.iter().filter_map(present).collect(), table })
    }
}
