//! The numbers that follow from a sheet.

use super::{AttributeId, FieldId, Ledger, StatId, Subject};
use crate::reference::Rule;

/// The heading that a figure stands under.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Group {
    Attacks,
    Saves,
    Skills,
    Attributes,
    Defences,
    Health,
    Carrying,
}

/// Which figure it is, whatever it is called.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FigureId {
    /// One that a tap rolls.
    Roll(Subject),
    Stat(StatId),
    /// A stat that the game has for each of its attributes.
    StatOf(StatId, AttributeId),
}

/// A derived number, with all that explains it.
#[derive(Debug, Clone, PartialEq)]
pub struct Figure {
    pub id: FigureId,
    pub group: Group,
    pub name: String,
    pub value: String,
    pub note: Option<String>,
    /// Empty for one that rolls, whose terms come with its roll.
    pub ledgers: Vec<Ledger>,
    pub rule: Rule,
    /// The field that sets it directly. An edit of that field does not report it again.
    pub field: Option<FieldId>,
}

impl Figure {
    pub(crate) fn new(id: FigureId, group: Group, name: &str, value: String, rule: Rule) -> Self {
        let name = name.into();
        Self { id, group, name, value, note: None, ledgers: Vec::new(), rule, field: None }
    }

    /// A figure that goes by the label of its stat.
    pub(crate) fn stat(stat: impl Into<StatId>, group: Group, value: String, rule: Rule) -> Self {
        let stat = stat.into();
        Self::new(FigureId::Stat(stat), group, stat.label(), value, rule)
    }

    /// A stat that is the total of a ledger.
    pub(crate) fn summed(stat: impl Into<StatId>, group: Group, sum: Ledger, rule: Rule) -> Self {
        let figure = Self::stat(stat, group, sum.total().to_string(), rule);
        Self { ledgers: vec![sum], ..figure }
    }

    pub(crate) fn set_by(self, field: impl Into<FieldId>) -> Self {
        Self { field: Some(field.into()), ..self }
    }

    /// What a tap on it rolls, if anything.
    pub fn subject(&self) -> Option<Subject> {
        match self.id {
            FigureId::Roll(subject) => Some(subject),
            FigureId::Stat(_) | FigureId::StatOf(..) => None,
        }
    }
}
