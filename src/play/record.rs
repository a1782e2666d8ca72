//! Anything that can be played, with its history.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::table::{Occupant, Scene, Table};
use super::{DocumentId, History, Refusal};
use crate::games::{Character, Game};
use crate::rules::suffixed;

/// A character or a table, as it stands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Character(Character),
    Table(Box<Table>),
}

impl Content {
    /// What the player has called it.
    pub fn name(&self) -> &str {
        match self {
            Self::Character(character) => character.name(),
            Self::Table(table) => &table.name,
        }
    }

    /// The game that it belongs to.
    pub fn game(&self) -> Game {
        match self {
            Self::Character(character) => character.game(),
            Self::Table(table) => table.game,
        }
    }

    /// The character, if it is one.
    pub fn character(&self) -> Option<&Character> {
        if let Self::Character(character) = self { Some(character) } else { None }
    }

    /// The table, if it is one.
    pub fn table(&self) -> Option<&Table> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// Whether it is a table at which an attack waits for its rolls.
    pub(super) fn has_attack_under_way(&self) -> bool {
        self.table().and_then(|table| table.targeting.as_ref()?.attack()).is_some()
    }

    /// The foe, if it is one of the bestiary's.
    pub fn foe(&self) -> Option<&Character> {
        self.character().filter(|character| character.profile().in_bestiary)
    }

    /// The character, unless it is one of the bestiary's foes.
    pub fn player_character(&self) -> Option<&Character> {
        self.character().filter(|character| !character.profile().in_bestiary)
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
                let name = suffixed(&table.name, suffix).into();
                Self::Table(Box::new(Table { name, ..(**table).clone() }))
            }
        }
    }

    /// A twin in which no sheet has a journal or notes.
    pub fn without_private_writing(&self) -> Self {
        match self {
            Self::Character(character) => Self::Character(character.without_private_writing()),
            Self::Table(table) => {
                let mut table = table.clone();
                table.remembered.clear();
                for seat in &mut table.seats {
                    if let Occupant::Foe(foe) = &mut seat.occupant {
                        *foe = foe.without_private_writing();
                    }
                }
                Self::Table(table)
            }
        }
    }

    /// The JSON that it is stored as.
    pub fn to_value(&self) -> Value {
        // Cannot fail: every key is a field's name, and every number is whole.
        serde_json::to_value(self).unwrap_or_default()
    }

    /// Refuses content that play could not have led to. Anything from outside must pass.
    pub fn validate(&self) -> Result<(), Refusal> {
        match self {
            Self::Character(character) => Ok(character.validate()?),
            Self::Table(table) => Ok(table.validate()?),
        }
    }
}

/// A character or a table, with its past.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub id: DocumentId,
    pub content: Content,
    pub history: History,
    /// When it went to the bin, from where it can come back.
    pub deleted: Option<i64>,
}

impl Record {
    /// The other records that a step, a Cancel, an undo or a redo here could touch.
    pub(crate) fn related(&self) -> Vec<&DocumentId> {
        let seated = self.content.table().into_iter().flat_map(Table::saved_ids);
        let newest = self.history.undo.iter().rev().take(self.history.open_steps().max(1));
        let steps = newest.chain(self.history.redo.last());
        let mut ids = Vec::new();
        for id in seated.chain(steps.flat_map(|step| &step.with)) {
            if *id != self.id && !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
    }
}

impl Scene {
    /// The scene of the first record, if that is a table. The rest are those who may sit at it.
    pub fn of(records: &[&Record]) -> Option<Self> {
        let table = records.first()?.content.table()?.clone();
        let present = |record: &&Record| {
            let character = record.content.character()?;
            let fits = record.deleted.is_none() && character.game() == table.game;
            fits.then(|| (record.id.clone(), character.clone()))
        };
        Some(Self { cast: records.iter().filter_map(present).collect(), table })
    }
}
