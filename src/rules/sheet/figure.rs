//! The numbers that follow from a sheet.

use crate::id::{AttributeId, FieldId, StatId};
use crate::reference::Rule;
use crate::rules::Ledger;
use crate::rules::abilities::Subject;
use crate::rules::combat::DamageType;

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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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
    /// Only a skill has this.
    pub training: Option<Training>,
    /// What an attack deals first.
    pub damage_type: Option<DamageType>,
}

/// Where a skill is listed, and how it is marked there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Training {
    pub attribute: AttributeId,
    /// 0 in a game that has no ranks.
    pub ranks: i64,
    /// Whether the character has learnt it, and does not just go by the attribute.
    pub learnt: bool,
    pub pinned: bool,
}

impl Figure {
    pub(crate) fn new(id: FigureId, group: Group, name: &str, value: String, rule: Rule) -> Self {
        let name = name.into();
        Self {
            id,
            group,
            name,
            value,
            note: None,
            ledgers: Vec::new(),
            rule,
            field: None,
            training: None,
            damage_type: None,
        }
    }

    /// A figure that goes by the label of its stat.
    pub(crate) fn stat(stat: impl Into<StatId>, group: Group, value: String, rule: Rule) -> Self {
        let stat = stat.into();
        Self::new(FigureId::Stat(stat), group, stat.label(), value, rule)
    }

    /// A stat that is the total of a ledger.
    pub(crate) fn summed(stat: impl Into<StatId>, group: Group, sum: Ledger, rule: Rule) -> Self {
        let figure = Self::stat(stat, group, sum.written(sum.total()), rule);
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
