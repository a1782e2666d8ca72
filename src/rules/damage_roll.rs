//! Rolls that make the parts of a hit.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Answer, Ask, DamageType, Part, Refusal, join, require};
use crate::dice::{self, Roll, Worded};

/// A roll for each part of a hit: `2d6+3 Slashing + 1d4 Fire`. It is never empty.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DamageRoll(Vec<(Roll, DamageType)>);

/// Damage as it was typed, before dice with no words are given a type.
struct Written {
    parts: Vec<(Roll, DamageType)>,
    /// Only the last part can be without words, since words are what end a part.
    bare: Option<Roll>,
}

impl Written {
    fn read(text: &str, known: &[DamageType]) -> Result<Self, Refusal> {
        require(!text.trim().is_empty(), "Enter a roll, such as 2d6+3.")?;
        let mut worded = dice::parse_written(text)?;
        let bare = worded.pop_if(|(_, words)| words.is_empty()).map(|(roll, _)| roll);
        let typed = |(roll, words): Worded| (roll, DamageType::named(&words).among(known));
        Ok(Self { parts: worded.into_iter().map(typed).collect(), bare })
    }
}

impl DamageRoll {
    pub fn new(roll: Roll, damage_type: &str) -> Self {
        Self(vec![(roll, DamageType::named(damage_type))])
    }

    /// Reads damage in words. Each word becomes the `known` type that it stands for, if any.
    pub fn read(text: &str, known: &[DamageType]) -> Result<Self, Refusal> {
        Self::read_or(text, known, &DamageType::default())
    }

    /// Reads damage in words. A last part with no words of its own gets the `picked` type.
    pub fn read_or(text: &str, known: &[DamageType], picked: &DamageType) -> Result<Self, Refusal> {
        let Written { mut parts, bare } = Written::read(text, known)?;
        parts.extend(bare.map(|roll| (roll, picked.clone())));
        Self::checked(parts)
    }

    /// Reads damage that was typed over this. Dice that are given no type keep the one they had.
    pub fn retyped(&self, text: &str, known: &[DamageType]) -> Result<Self, Refusal> {
        let Written { mut parts, bare } = Written::read(text, known)?;
        if let Some(roll) = bare {
            let named = |kind: &&DamageType| parts.iter().any(|(_, named)| named == *kind);
            let old_types = self.types().skip(parts.len());
            // A bonus that is left after a typed part is not the dice of an old part.
            let retypes = parts.is_empty() || !roll.dice().is_empty();
            let kinds: Vec<_> = old_types.filter(|kind| retypes && !named(kind)).cloned().collect();
            let rolls = roll.split_before_dice(kinds.len());
            parts.extend(rolls.into_iter().zip(kinds.into_iter().chain([DamageType::default()])));
        }
        Self::checked(parts)
    }

    /// The roll as it will be read back once it is saved, if it can be.
    fn checked(parts: Vec<(Roll, DamageType)>) -> Result<Self, Refusal> {
        // Written before a typed part, it would be read back as more of that part.
        let typed_first = parts.iter().rev().skip(1).all(|(_, kind)| !kind.is_empty());
        require(typed_first, "Put the damage that has no type last.")?;
        Self::stored(&Self(parts).to_string())
    }

    fn stored(text: &str) -> Result<Self, Refusal> {
        let parts = dice::parse_stored(text)?.into_iter();
        Ok(Self(parts.map(|(roll, words)| (roll, DamageType::named(&words))).collect()))
    }

    pub fn types(&self) -> impl Iterator<Item = &DamageType> {
        self.0.iter().map(|(_, kind)| kind)
    }

    pub fn parts(&self) -> &[(Roll, DamageType)] {
        &self.0
    }

    pub fn first(&self) -> &(Roll, DamageType) {
        &self.0[0]
    }

    /// Adds a bonus to the first part.
    pub fn plus(mut self, n: i64) -> Self {
        self.0[0].0 = std::mem::take(&mut self.0[0].0).plus(n);
        self
    }

    /// `3 to 13, mean 8`
    pub fn range(&self) -> String {
        let rolls = || self.0.iter().map(|(roll, _)| roll);
        let (min, max): (i64, i64) = (rolls().map(Roll::min).sum(), rolls().map(Roll::max).sum());
        let hundredths = (rolls().map(Roll::mean).sum::<f64>() * 100.0).round() as i64;
        let (sign, size) = (if hundredths < 0 { "-" } else { "" }, hundredths.abs());
        let mean = format!("{sign}{}.{:02}", size / 100, size % 100);
        format!("{min} to {max}, mean {}", mean.trim_end_matches('0').trim_end_matches('.'))
    }

    pub fn ask(&self, title: &str, rule: &'static str) -> Ask {
        let sum = match &self.0[..] {
            [(roll, _)] => Some((roll.min() - roll.flat(), roll.max() - roll.flat())),
            _ => None,
        };
        Ask {
            title: title.into(),
            why: format!("{self}: {}.", self.range()),
            rule,
            formula: self.to_string(),
            dice: self.0.iter().flat_map(|(roll, _)| roll.dice()).collect(),
            kindest: self.0.iter().flat_map(|(roll, _)| roll.lowest_faces()).collect(),
            sum: sum.filter(|&(min, _)| min > 0),
            ..Ask::default()
        }
    }

    /// Each part's total, for an answer that [`Self::ask`] has accepted.
    pub fn totals(&self, answer: &Answer) -> Vec<i64> {
        let rolls = self.0.iter().map(|(roll, _)| roll);
        match answer {
            Answer::Faces(faces, _) => {
                let mut faces = faces.iter().copied();
                rolls.map(|roll| roll.total(&mut faces)).collect()
            }
            Answer::Sum(sum) => rolls.map(|roll| sum + roll.flat()).collect(),
            Answer::Choice(_) | Answer::Waive => Vec::new(),
        }
    }

    pub fn rolled(&self, answer: &Answer) -> Vec<Part> {
        let part = |((roll, damage_type), total): (&(Roll, DamageType), i64)| Part {
            amount: total.max(0),
            dice: roll.dice_added(),
            damage_type: damage_type.clone(),
        };
        self.0.iter().zip(self.totals(answer)).map(part).collect()
    }
}

impl fmt::Display for DamageRoll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = self.0.iter().map(|(roll, kind)| join([&*roll.to_string(), kind], " "));
        f.write_str(&join(parts, " + "))
    }
}

impl FromStr for DamageRoll {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::read(text, &[])
    }
}

impl TryFrom<String> for DamageRoll {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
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
