//! What a character's abilities are to others, and formulas that are typed for one roll.

use super::character::with_sheet;
use super::{Action, Character};
use crate::rules::GameSheet;
use crate::rules::abilities::{Counter, EffectKind, Formula, Payload, Power, Usable};
use crate::rules::combat::{DamageError, DamageRoll, DamageType};

impl Character {
    /// A counter's maximum on this sheet, if it has one.
    pub fn max_of(&self, counter: &Counter) -> Option<i64> {
        with_sheet!(self, sheet => counter.max_on(&**sheet))
    }

    /// What using an ability or an item takes and does.
    pub fn power(&self, usable: Usable) -> Option<&Power> {
        self.profile().power(usable).map(|(.., power)| power)
    }

    /// Whether the roll that is due is for an ability or an item.
    pub(crate) fn is_using_power(&self) -> bool {
        self.using().is_some_and(Usable::is_power)
    }

    /// Whether it is an attack, or an ability that is rolled against its targets' defences.
    pub fn is_against_defence(&self, usable: Usable) -> bool {
        matches!(usable, Usable::Attack(_)) || self.power(usable).and_then(Power::defence).is_some()
    }

    /// Whether the GM must say how the roll that is due went, before its amounts are rolled.
    ///
    /// An ability that names a defence need not wait, as its line gives both a hit and a miss.
    pub fn awaits_gm_after_roll(&self) -> bool {
        let names_defence = |usable| self.power(usable).and_then(Power::defence).is_some();
        self.prompt().is_some_and(|prompt| prompt.chance.is_none())
            && !self.using().is_some_and(names_defence)
    }

    /// Whether it is meant to do its targets good.
    pub fn helps_with(&self, usable: Usable) -> bool {
        usable == Usable::Aid || self.power(usable).is_some_and(Power::helps)
    }

    /// Whether it is the game's own aid, or an ability or an item that heals.
    pub(crate) fn is_aid(&self, usable: Usable) -> bool {
        usable == Usable::Aid || self.profile().gives(usable, EffectKind::Healing)
    }

    /// Reads a roll that may name this sheet's numbers, as those stand now.
    pub fn read_roll(&self, text: &str, known: &[DamageType]) -> Result<DamageRoll, DamageError> {
        let formula = Formula::number(0).retyped(text, known, &self.glossary())?;
        Ok(with_sheet!(self, sheet => formula.evaluated(&**sheet)).roll)
    }

    /// The actions by which a target takes what this character's ability gives them.
    pub fn actions_for(&self, payloads: &[Payload]) -> Vec<Action> {
        let action =
            |payload| with_sheet!(self, sheet => sheet.action_for(payload).map(Action::from));
        payloads.iter().filter_map(action).collect()
    }
}
