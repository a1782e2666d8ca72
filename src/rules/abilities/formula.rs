//! Rolls and maxima that follow a sheet: `2d8 + Foresight Heat`, `2 × Level` (C1).

use serde::{Deserialize, Serialize};

use super::ChangeAim;
use crate::dice::{MAX_TYPED, Roll, signed};
use crate::id::SkillId;
use crate::reference::Rule;
use crate::rules::Ledger;
use crate::rules::combat::DamageRoll;
use crate::rules::rolls::{RollPrompt, RollRequest};
use crate::text::with_note;
use crate::text::{Text, join};

/// No text that a field takes can name more.
const MAX_ADDENDS: usize = 100;

/// A number on a sheet that a formula can name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Operand {
    /// An attribute, or another number that the game names and a player cannot rename.
    Stat(Text),
    Skill(SkillId),
}

/// Whatever knows a sheet's numbers.
pub trait Lookup {
    /// What the sheet calls the operand, and its value now. `None` if the sheet lacks it.
    fn look_up(&self, operand: &Operand) -> Option<(Text, i64)>;
}

/// An operand, added so many `times` to one `part` of a roll.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Addend {
    pub of: Operand,
    pub times: i64,
    pub part: usize,
}

/// Dice and numbers, and the operands that are added to them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Formula {
    pub(super) dice: DamageRoll,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) adds: Vec<Addend>,
}

/// A formula as it stands on a sheet now.
#[derive(Debug, Clone, PartialEq)]
pub struct EvaluatedRoll {
    pub roll: DamageRoll,
    /// What each operand gave.
    pub terms: Ledger<Text>,
}

impl From<DamageRoll> for Formula {
    fn from(dice: DamageRoll) -> Self {
        Self { dice, adds: Vec::new() }
    }
}

impl From<DamageRoll> for EvaluatedRoll {
    fn from(roll: DamageRoll) -> Self {
        Self { roll, terms: Ledger::new("From the sheet") }
    }
}

impl EvaluatedRoll {
    /// Puts a request for this roll into words.
    pub fn prompt(&self, request: RollRequest, title: String, rule: Rule) -> RollPrompt {
        let is_given = request.choices.contains(&ChangeAim::ToMe.into());
        let title = if is_given { title + " for an ally" } else { title };
        RollPrompt {
            why: Some(self.roll.explained()),
            formula: Some(self.roll.to_string()),
            ledgers: Ledger::all_worded(&[&self.terms]),
            ..RollPrompt::new(request, title, rule)
        }
    }

    /// Several rolls as one, so that their dice are thrown together. `None` if there are none.
    pub(crate) fn joined<'a>(rolls: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        let mut rolls = rolls.into_iter();
        let mut joined = rolls.next()?.clone();
        for next in rolls {
            joined.roll = joined.roll.followed_by(&next.roll);
            joined.terms.terms.extend(next.terms.terms.iter().cloned());
        }
        Some(joined)
    }

    /// The roll with its terms, for the log: `2d8+3 Heat (3 Foresight)`.
    pub fn shown(&self) -> String {
        let terms = (!self.terms.terms.is_empty()).then(|| self.terms.worded().to_string());
        with_note(&self.roll.to_string(), terms)
    }
}

impl Formula {
    /// A plain number.
    pub fn number(n: i64) -> Self {
        DamageRoll::new(Roll::number(n), None).into()
    }

    /// The same formula, with one of the game's numbers added to its first part so many `times`.
    pub fn plus(mut self, times: i64, stat: &str) -> Self {
        self.adds.push(Addend { of: Operand::Stat(stat.into()), times, part: 0 });
        self
    }

    /// The same formula, with a number added to its first part.
    pub(crate) fn with_bonus(&self, bonus: i64) -> Self {
        Self { dice: self.dice.plus_on(0, bonus), adds: self.adds.clone() }
    }

    /// The formula without this `bonus`, if its first part is dice and just that much more.
    pub(crate) fn without_bonus(&self, bonus: i64) -> Option<Self> {
        let first = self.dice.first_roll();
        let is_dice_and_bonus = first.flat() == bonus && !first.dice().is_empty();
        (is_dice_and_bonus && self.adds.is_empty())
            .then(|| self.dice.changing(0, Roll::dice_alone).into())
    }

    /// Its dice and numbers, without the operands.
    pub fn dice(&self) -> &DamageRoll {
        &self.dice
    }

    /// Whether it names this skill.
    pub(crate) fn names(&self, skill: SkillId) -> bool {
        self.adds.iter().any(|addend| addend.of == Operand::Skill(skill))
    }

    /// Each skill that it names, to be changed.
    pub(crate) fn skills_mut(&mut self) -> impl Iterator<Item = &mut SkillId> {
        self.adds.iter_mut().filter_map(|addend| match &mut addend.of {
            Operand::Skill(id) => Some(id),
            Operand::Stat(_) => None,
        })
    }

    /// What it rolls on this sheet.
    pub fn evaluated(&self, sheet: &impl Lookup) -> EvaluatedRoll {
        let mut evaluated = EvaluatedRoll::from(self.dice.clone());
        for (part, name, value) in self.additions(sheet) {
            evaluated.terms.show(name, value);
            evaluated.roll = evaluated.roll.plus_on(part, value);
        }
        evaluated
    }

    /// The part that each operand is added to, with its name and what it adds on this sheet.
    fn additions(&self, sheet: &impl Lookup) -> impl Iterator<Item = (usize, Text, i64)> {
        // A file is worked out before it is checked, and may list any number.
        self.adds.iter().take(MAX_ADDENDS).filter_map(|Addend { of, times, part }| {
            let (name, value) = sheet.look_up(of)?;
            Some((*part, name, value.saturating_mul(*times).clamp(-MAX_TYPED, MAX_TYPED)))
        })
    }

    /// What a formula with no dice comes to on this sheet. It is never under 0.
    pub fn amount(&self, sheet: &impl Lookup) -> i64 {
        let added: i64 = self.additions(sheet).map(|(.., value)| value).sum();
        (self.dice.first_roll().flat() + added).clamp(0, MAX_TYPED)
    }

    /// Whether it has neither dice nor a damage type, as a maximum has not.
    pub(super) fn is_an_amount(&self) -> bool {
        matches!(self.dice.parts(), [(roll, None)] if roll.dice().is_empty())
    }

    /// Whether typing on this sheet could have made it.
    pub(super) fn fits(&self, sheet: &impl Lookup) -> bool {
        let fits = |Addend { of, times, part }: &Addend| {
            (-MAX_TYPED..=MAX_TYPED).contains(times)
                && *part < self.dice.parts().len()
                && sheet.look_up(of).is_some()
        };
        self.adds.len() <= MAX_ADDENDS && self.adds.iter().all(fits)
    }

    /// The formula as its player would type it.
    pub fn written(&self, sheet: &impl Lookup) -> String {
        let part = |(index, (roll, damage_type)): (usize, &(Roll, Option<_>))| {
            let addends = self.adds.iter().filter(|addend| addend.part == index);
            let names = join(addends.filter_map(|addend| addend.written(sheet)), " ");
            let sum = match roll.flat() {
                _ if names.is_empty() || !roll.dice().is_empty() => {
                    join([roll.to_string(), names], " ")
                }
                0 => names,
                flat => format!("{names} {}", signed(flat)),
            };
            join([sum.trim_start_matches("+ "), &join(damage_type, "")], " ")
        };
        join(self.dice.parts().iter().enumerate().map(part), " + ")
    }
}

impl Addend {
    /// `+ Body`, `− 2 × Level`
    fn written(&self, sheet: &impl Lookup) -> Option<String> {
        let (name, _) = sheet.look_up(&self.of)?;
        let sign = if self.times < 0 { '−' } else { '+' };
        Some(match self.times.unsigned_abs() {
            1 => format!("{sign} {name}"),
            times => format!("{sign} {times} × {name}"),
        })
    }
}
