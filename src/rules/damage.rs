//! Damage types, and the parts of a hit.

use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{MAX_ENTRIES, Refusal, amount, count, require};
use crate::dice::{self, MAX_TYPED};

/// One capitalised word, or empty for damage with no type.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct DamageType(String);

impl DamageType {
    /// For a word that is known to be one.
    pub fn named(word: &str) -> Self {
        let mut letters = word.chars().flat_map(char::to_lowercase);
        let first = letters.next().map(|c| c.to_ascii_uppercase());
        // A few letters lower to a letter and a mark, and the mark would not read back.
        Self(first.into_iter().chain(letters).filter(|c| c.is_alphabetic()).collect())
    }

    /// Reads `Fire, Cold`, or with `figures` `Heat 2, Cold 1`. The commas may be left out.
    pub(super) fn parse_list(
        text: &str,
        figures: bool,
    ) -> Result<Vec<(Self, Option<i64>)>, Refusal> {
        require(text.chars().nth(200).is_none(), "It holds 200 characters at most.")?;
        let text: String = text.chars().map(dice::plain).collect();
        let mut words =
            text.split([' ', ',', ';']).filter(|word| !word.is_empty() && *word != "and");
        let mut types = Vec::new();
        while let Some(word) = words.next() {
            let name = word.parse()?;
            let figure =
                figures.then(|| words.next().and_then(|n| dice::whole(n, 1, MAX_TYPED).ok()));
            require(
                figure != Some(None),
                "Follow each type with its figure per die, as in Heat 2.",
            )?;
            types.push((name, figure.flatten()));
        }
        Ok(types)
    }

    /// Each of the words once, in order.
    pub(crate) fn distinct(words: &mut dyn Iterator<Item = &str>) -> Vec<Self> {
        let mut types: Vec<Self> = Vec::new();
        for word in words {
            if !word.is_empty() && !types.iter().any(|known| known.0 == word) {
                types.push(Self(word.into()));
            }
        }
        types
    }

    pub fn label(&self) -> &str {
        if self.is_empty() { "No type" } else { self }
    }
}

impl Deref for DamageType {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl FromStr for DamageType {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let word: String = text.chars().map(dice::plain).collect();
        let word = word.trim();
        require(word.chars().all(char::is_alphabetic), "A damage type is one word, in letters.")?;
        require(word.chars().count() <= 200, "A damage type has 200 letters at most.")?;
        Ok(Self::named(word))
    }
}

impl TryFrom<String> for DamageType {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Part {
    pub amount: i64,
    /// How many dice were rolled for it.
    pub dice: i64,
    pub damage_type: DamageType,
}

impl Part {
    /// Reads `17`, or `17 blunt`. The start of a `known` type stands for the first that fits.
    pub fn parse(text: &str, known: &[DamageType]) -> Result<Self, Refusal> {
        let text: String = text.chars().map(dice::plain).collect();
        let number = text.trim_end().trim_end_matches(char::is_alphabetic);
        let word: DamageType = text[number.len()..].parse()?;
        let amount = dice::whole(number, 0, MAX_TYPED)?;
        let fits = known.iter().find(|k| **k == word);
        let fits = fits.or(known.iter().find(|k| !word.is_empty() && k.starts_with(&*word)));
        Ok(Self { amount, dice: 0, damage_type: fits.cloned().unwrap_or(word) })
    }

    pub(crate) fn check_all(parts: &[Self]) -> Result<(), Refusal> {
        require((1..=MAX_ENTRIES).contains(&parts.len()), "A hit has from 1 to 500 parts.")?;
        parts.iter().try_for_each(|part| amount(part.amount).and(amount(part.dice)).map(drop))
    }

    pub fn sum(parts: &[Self]) -> i64 {
        parts.iter().map(|part| part.amount).sum()
    }

    /// The word after the amount in a ledger.
    pub(crate) fn noun(&self) -> &str {
        if self.damage_type.is_empty() { "damage" } else { &self.damage_type }
    }

    /// `17 Blunt, 2 dice`
    pub fn with_dice(&self) -> String {
        format!("{self}, {}", count(self.dice, "die"))
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.amount, self.noun())
    }
}

/// The defences that the GM rules a hit to pass by.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Ignore {
    pub armour: bool,
    pub resistance: bool,
}

impl Ignore {
    pub fn label(self) -> &'static str {
        match (self.armour, self.resistance) {
            (true, true) => "ignoring armour and resistance",
            (true, false) => "ignoring armour",
            (false, true) => "ignoring resistance",
            (false, false) => "",
        }
    }
}
