//! Making a character, stage by stage. Each game has its own stages and sums.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Profile;
use crate::form::{Edit, Section};
use crate::id::{CoinId, EntryId};
use crate::reference::Rule;
use crate::text::join;
use crate::util::is_default;

/// What a sheet keeps only while its character is being made.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creation {
    /// What was paid for each entry that has been bought, to be given back if it is removed.
    pub receipts: Vec<(EntryId, i64, CoinId)>,
    /// The stage that was open last, where creation is taken up again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stage: Stage,
}

/// One stage of creation. A game has some of these, in this order.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
pub enum Stage {
    #[default]
    Ancestry,
    Class,
    Attributes,
    Skills,
    /// Only for a character who can cast.
    Spells,
    Gear,
}

/// Something that the player has yet to spend or choose. It does not stop them from finishing.
#[derive(Debug, Clone, PartialEq)]
pub struct LooseEnd {
    /// Where it is done.
    pub stage: Stage,
    /// What is left: `2 attribute points`.
    pub what: String,
}

/// One of several things to pick from, with what it gives.
#[derive(Debug, Clone, PartialEq)]
pub struct Pick {
    pub label: &'static str,
    pub note: String,
    /// Says which of its figures are Mettle's stand-ins, if any are.
    pub provisional: Option<String>,
    pub picked: bool,
    pub edit: Edit,
}

/// What a stage says and asks.
#[derive(Debug, Clone, PartialEq)]
pub struct Guide {
    pub lead: String,
    pub rule: Rule,
    pub picks: Vec<Pick>,
    /// The fields to fill in. Where there are picks, they belong to the one that is picked.
    pub section: Option<Section>,
    /// The sides of the dice that can be thrown in place of filling those in.
    pub dice: Vec<i64>,
    /// The numbers that the stage is working out.
    pub sums: Vec<RunningTotal>,
    /// How the choices depart from the game's advice. They are accepted all the same.
    pub caution: Option<String>,
}

/// A number that follows the player's choices: `45`, `stamina`, `15 Dwarf + 25 Ranger + …`.
#[derive(Debug, Clone, PartialEq)]
pub struct RunningTotal {
    pub value: String,
    pub unit: String,
    pub working: String,
}

impl RunningTotal {
    pub(crate) fn new(value: impl Display, unit: &str, working: String) -> Self {
        Self { value: value.to_string(), unit: unit.into(), working }
    }
}

impl Guide {
    /// A stage that only has something to say. The rest can be filled in over it.
    pub(crate) fn new(lead: &str, rule: Rule) -> Self {
        Self {
            lead: lead.into(),
            rule,
            picks: Vec::new(),
            section: None,
            dice: Vec::new(),
            sums: Vec::new(),
            caution: None,
        }
    }
}

impl Profile {
    /// How many abilities there are so far, and their names.
    pub(crate) fn spells_chosen(&self) -> RunningTotal {
        let names = join(self.abilities.iter().map(|spell| &spell.name), ", ");
        let unit = if self.abilities.len() == 1 { "spell" } else { "spells" };
        RunningTotal::new(self.abilities.len(), unit, names)
    }

    /// What is left of the first coin, with all that creation has spent of it.
    pub(crate) fn left_to_spend(&self) -> Option<RunningTotal> {
        let (coin, creation) = (self.purse.first()?, self.creation.as_ref()?);
        let receipts = creation.receipts.iter().filter(|(.., paid_in)| *paid_in == coin.id);
        let spent = receipts.fold(0, |sum: i64, (_, price, _)| sum.saturating_add(*price));
        let working = format!("{} − {spent} on gear", coin.amount.saturating_add(spent));
        Some(RunningTotal::new(coin.amount, &format!("{} left", coin.name), working))
    }
}
