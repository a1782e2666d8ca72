//! Rolls that make the parts of a hit.

use std::sync::Arc;
use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{DamageError, DamageType, Part, Remarks};
use crate::dice::{self, Roll, Worded};
use crate::rules::rolls::{Answer, RollResult, Throw};
use crate::text::join;
use crate::util::require;

/// The roll for one part of a hit.
type Typed = (Roll, Option<DamageType>);

/// More different hits than this take too long to try.
const MAX_HITS: usize = 2_000;

fn part((roll, damage_type): &Typed, total: i64) -> Part {
    Part { amount: total.max(0), dice: roll.dice_added(), damage_type: damage_type.clone() }
}

/// A roll for each part of a hit: `2d6+3 Slashing + 1d4 Fire`. It has at least one part.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DamageRoll(Arc<[Typed]>);

/// Damage as it was typed, before dice with no words are given a type.
struct Written {
    parts: Vec<Typed>,
    /// Only the last part can be without words, since words are what end a part.
    bare: Option<Roll>,
}

impl Written {
    fn read(text: &str, known: &[DamageType]) -> Result<Self, DamageError> {
        require(!text.trim().is_empty(), DamageError::NoRoll)?;
        // Read as a roll, `2 dice` would be 2 damage of a new type.
        require(Remarks::split_from(text)?.1.dice.is_empty(), DamageError::CountedDice)?;
        let mut worded = dice::parse_written(text)?;
        let bare = worded.pop_if(|(_, words)| words.is_empty()).map(|(roll, _)| roll);
        let typed = |(roll, words): Worded| {
            (roll, DamageType::named(&words).and_then(|named| named.among(known)))
        };
        Ok(Self { parts: worded.into_iter().map(typed).collect(), bare })
    }
}

impl DamageRoll {
    /// A roll with one part.
    pub fn new(roll: Roll, damage_type: Option<DamageType>) -> Self {
        Self(Arc::new([(roll, damage_type)]))
    }

    /// Reads damage in words. Each word becomes the `known` type that it stands for, if any (R2).
    pub fn read(text: &str, known: &[DamageType]) -> Result<Self, DamageError> {
        Self::read_or(text, known, None)
    }

    /// Reads damage in words. A last part with no words of its own gets the `picked` type.
    pub fn read_or(
        text: &str,
        known: &[DamageType],
        picked: Option<DamageType>,
    ) -> Result<Self, DamageError> {
        let Written { mut parts, bare } = Written::read(text, known)?;
        parts.extend(bare.map(|roll| (roll, picked)));
        Self::checked(parts)
    }

    /// Reads damage that was typed over this. Dice that are given no type keep the one they had.
    pub fn retyped(&self, text: &str, known: &[DamageType]) -> Result<Self, DamageError> {
        let known = DamageType::known_while_holding(known, self.types());
        let Written { mut parts, bare } = Written::read(text, &known)?;
        let Some(roll) = bare else { return Self::checked(parts) };
        // A bonus that is left after a typed part is not the dice of an old part.
        let is_only_a_bonus = !parts.is_empty() && roll.dice().is_empty();
        let mut kept_types = Vec::new();
        for (_, old_type) in self.0.iter().skip(parts.len()) {
            if !is_only_a_bonus && parts.iter().all(|(_, named)| named != old_type) {
                kept_types.push(old_type.clone());
            }
        }
        let rolls = roll.split_before_dice(kept_types.len());
        parts.extend(rolls.into_iter().zip(kept_types.into_iter().chain([None])));
        Self::checked(parts)
    }

    /// The roll as it will be read back once it is saved, if it can be.
    fn checked(parts: Vec<Typed>) -> Result<Self, DamageError> {
        // Written before a typed part, it would be read back as more of that part.
        let typed_first = parts.iter().rev().skip(1).all(|(_, damage_type)| damage_type.is_some());
        require(typed_first, DamageError::UntypedNotLast)?;
        Self::stored(&Self(parts.into()).to_string())
    }

    fn stored(text: &str) -> Result<Self, DamageError> {
        let parts = dice::parse_stored(text)?.into_iter();
        Ok(Self(parts.map(|(roll, words)| (roll, DamageType::named(&words))).collect()))
    }

    /// The types of the parts that have one.
    pub fn types(&self) -> impl Iterator<Item = &DamageType> {
        self.0.iter().filter_map(|(_, damage_type)| damage_type.as_ref())
    }

    /// Each part's dice and type.
    pub fn parts(&self) -> &[(Roll, Option<DamageType>)] {
        &self.0
    }

    fn rolls(&self) -> impl Iterator<Item = &Roll> {
        self.0.iter().map(|(roll, _)| roll)
    }

    /// The dice of the first part.
    pub fn first_roll(&self) -> &Roll {
        &self.0[0].0
    }

    /// The type of the first part.
    pub fn first_type(&self) -> Option<&DamageType> {
        self.0[0].1.as_ref()
    }

    /// The same roll, with the dice of the part at this `index` changed.
    pub(crate) fn changing(&self, index: usize, change: impl Fn(Roll) -> Roll) -> Self {
        let mut parts = self.0.to_vec();
        if let Some((roll, _)) = parts.get_mut(index) {
            *roll = change(std::mem::take(roll));
        }
        Self(parts.into())
    }

    /// The same roll, with a bonus on the part at this `index`.
    pub fn plus_on(&self, index: usize, bonus: i64) -> Self {
        self.changing(index, |roll| roll.plus(bonus))
    }

    /// Its parts and then the other's, to be thrown together. It is not fit to be stored.
    pub(crate) fn followed_by(&self, other: &Self) -> Self {
        Self(self.0.iter().chain(other.0.iter()).cloned().collect())
    }

    /// The same roll without the terms that are 0.
    pub(crate) fn without_zeros(self) -> Self {
        (0..self.0.len()).fold(self, |roll, index| roll.changing(index, Roll::without_zeros))
    }

    /// The index of the part that has the `nth` term of the whole roll, counted from 1.
    pub(crate) fn part_with_term(&self, nth: usize) -> usize {
        let mut terms = 0;
        let reaches = |roll: &Roll| {
            terms += roll.terms();
            terms >= nth
        };
        self.rolls().position(reaches).unwrap_or(0)
    }

    /// What it comes to on average.
    pub fn mean(&self) -> f64 {
        self.rolls().map(Roll::mean).sum()
    }

    /// What it can come to: `3 to 13, mean 8`.
    pub fn range(&self) -> String {
        let min: i64 = self.rolls().map(Roll::min).sum();
        let max: i64 = self.rolls().map(Roll::max).sum();
        let hundredths = (self.mean() * 100.0).round() as i64;
        let mean = hundredths as f64 / 100.0;
        format!("{min} to {max}, mean {mean}")
    }

    /// The roll and its range, as a sentence.
    pub fn explained(&self) -> String {
        format!("{self}: {}.", self.range())
    }

    /// Whether there is anything to throw.
    pub fn has_dice(&self) -> bool {
        self.rolls().any(|roll| !roll.dice().is_empty())
    }

    /// The dice to throw for it.
    pub fn throw(&self) -> Throw {
        let sum = match &self.0[..] {
            [(roll, _)] => Some((roll.min() - roll.flat(), roll.max() - roll.flat())),
            _ => None,
        };
        let (mut sides, mut best_faces) = (Vec::new(), Vec::new());
        for roll in self.rolls() {
            roll.each_die(|die, lowest| {
                sides.push(die);
                best_faces.push(lowest);
            });
        }
        Throw { sides, best_faces, sum: sum.filter(|&(min, _)| min > 0) }
    }

    /// Each part's total, for an answer that fits [`Self::throw`].
    pub fn totals(&self, answer: &Answer) -> Vec<i64> {
        match answer {
            Answer::Faces(faces, _) => {
                let mut faces = faces.iter().copied();
                self.rolls().map(|roll| roll.total(&mut faces)).collect()
            }
            Answer::Sum(sum) => self.rolls().map(|roll| sum + roll.flat()).collect(),
            Answer::Choice(_) | Answer::Waive => Vec::new(),
        }
    }

    /// The parts of the hit that this answer makes. None is under 0.
    pub fn rolled(&self, answer: &Answer) -> Vec<Part> {
        self.0.iter().zip(self.totals(answer)).map(|(typed, total)| part(typed, total)).collect()
    }

    /// Each hit that it can make, with its chance. Past some thousands, the rest count as their mean.
    pub fn distribution(&self) -> Vec<(Vec<Part>, f64)> {
        let mut hits = vec![(Vec::new(), 1.0)];
        for typed in &*self.0 {
            let totals = typed.0.distribution(MAX_HITS / hits.len());
            let with_each = |(parts, so_far): (Vec<Part>, f64)| {
                totals.iter().map(move |&(total, chance)| {
                    ([&parts[..], &[part(typed, total)]].concat(), so_far * chance)
                })
            };
            hits = hits.into_iter().flat_map(with_each).collect();
        }
        hits
    }
}

impl fmt::Display for DamageRoll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = self.0.iter().map(|(roll, damage_type)| match damage_type {
            Some(damage_type) => format!("{roll} {damage_type}"),
            None => roll.to_string(),
        });
        f.write_str(&join(parts, " + "))
    }
}

impl FromStr for DamageRoll {
    type Err = DamageError;

    fn from_str(text: &str) -> Result<Self, DamageError> {
        Self::read(text, &[])
    }
}

impl TryFrom<String> for DamageRoll {
    type Error = DamageError;

    fn try_from(text: String) -> Result<Self, DamageError> {
        let roll = Self::stored(&text)?;
        // It is saved as the app writes it, which can be longer than it came.
        Self::stored(&roll.to_string())
    }
}

impl From<DamageRoll> for String {
    fn from(roll: DamageRoll) -> Self {
        roll.to_string()
    }
}

impl RollResult {
    /// A roll for an amount, such as damage.
    pub fn of_amount(
        title: impl fmt::Display,
        roll: &DamageRoll,
        answer: &Answer,
        result: String,
    ) -> Self {
        let rolls = || roll.parts().iter().map(|(roll, _)| roll);
        let bonus: i64 = rolls().map(Roll::flat).sum();
        let mut made = Self::new(title.to_string(), roll.throw().sides, answer, result);
        let mut faces = made.dice.iter().map(|die| die.face);
        let counts: Vec<bool> = rolls().flat_map(|roll| roll.counted(&mut faces)).collect();
        made.mark(counts);
        Self { bonus: (bonus != 0).then(|| dice::signed(bonus)), ..made }
    }
}
