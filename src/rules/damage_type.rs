//! Damage types, and which one a player's word means.

use std::{ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Refusal, join, require};
use crate::dice::{self, MAX_TYPED};

const MAX_LETTERS: usize = 200;
/// The fewest letters that can stand for a type that starts with them.
const SHORTEST_START: usize = 3;
/// Ways to say outright that damage has no type.
const UNTYPED: [&str; 3] = ["Untyped", "No type", "None"];
/// The two games' words for the same type.
const TWINS: [(&str, &str); 3] =
    [("Fire", "Heat"), ("Piercing", "Impaling"), ("Bludgeoning", "Blunt")];

/// Words with one space between them and a capital first, or empty for damage with no type.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct DamageType(String);

/// A type in a list, with its figure per die in a game that has one.
pub type Listed = (DamageType, Option<i64>);

impl DamageType {
    /// For words that are known to be a type.
    pub fn named(words: &str) -> Self {
        // A few letters lower to a letter and a mark, and the mark would not read back.
        let lower = |word: &str| -> String {
            word.chars().flat_map(char::to_lowercase).filter(|c| c.is_alphabetic()).collect()
        };
        let mut name = join(words.split(' ').map(lower), " ");
        if let Some(first) = name.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        Self(name)
    }

    /// The `known` type that this one stands for, or no type, or else this one, as a new type.
    pub fn among(self, known: &[Self]) -> Self {
        if UNTYPED.contains(&self.0.as_str()) && !known.contains(&self) {
            return Self::default();
        }
        let twins = TWINS.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        let other_names = twins
            .filter(|(name, _)| !known.iter().any(|kind| kind.0 == *name))
            .filter_map(|(name, twin)| Some((name, known.iter().find(|kind| kind.0 == twin)?)));
        let own_names: Vec<_> = known.iter().map(|kind| (kind.0.as_str(), kind)).collect();
        let names = [own_names, other_names.collect()];

        if let Some((_, kind)) = names.iter().flatten().find(|(name, _)| *name == self.0) {
            return (*kind).clone();
        }
        if self.chars().count() >= SHORTEST_START {
            for names in &names {
                let started: Vec<_> =
                    names.iter().filter(|(name, _)| name.starts_with(&self.0)).collect();
                match started[..] {
                    [] => {}
                    [(_, kind)] => return (*kind).clone(),
                    _ => break,
                }
            }
        }
        self
    }

    /// Reads a type as it is typed on its own, such as `Cold iron` or `[fire] damage.`
    pub fn read(text: &str, known: &[Self]) -> Result<Self, Refusal> {
        let text: String = text.chars().map(dice::plain).collect();
        let words = text.trim().trim_end_matches('.').split([' ', '[', ']']);
        let words: Vec<_> = words.filter(|word| !word.eq_ignore_ascii_case("damage")).collect();
        let joins = |word: &&str| ["and", "plus"].contains(&word.to_lowercase().as_str());
        require(!words.iter().any(joins), "Name one damage type at a time.")?;
        let kind = words.join(" ").parse::<Self>()?.among(known);
        require(!kind.is_empty(), "Name a damage type.")?;
        Ok(kind)
    }

    /// Reads `Fire, Cold iron`.
    pub(super) fn read_list(text: &str, known: &[Self]) -> Result<Vec<Listed>, Refusal> {
        let mut types = Vec::new();
        for words in list_items(text)? {
            let each: Result<Vec<_>, _> = words.iter().map(|w| Self::read(w, known)).collect();
            let whole = Self::read(&words.join(" "), known)?;
            match each {
                // Commas may be left out between types that are known.
                Ok(each) if !known.contains(&whole) && each.iter().all(|k| known.contains(k)) => {
                    types.extend(each);
                }
                _ => types.push(whole),
            }
        }
        Ok(types.into_iter().map(|kind| (kind, None)).collect())
    }

    /// Reads `Heat 2, Cold iron 1`. The commas may be left out.
    pub(super) fn read_figures(text: &str, known: &[Self]) -> Result<Vec<Listed>, Refusal> {
        const NO_FIGURE: &str = "Follow each type with its figure per die, as in Heat 2.";
        let is_figure = |word: &String| word.ends_with(|c: char| c.is_ascii_digit());
        let mut types = Vec::new();
        for words in list_items(text)? {
            for entry in words.split_inclusive(is_figure) {
                let (figure, name) = entry.split_last().ok_or(NO_FIGURE)?;
                let figure = dice::whole(figure, 1, MAX_TYPED).map_err(|_| NO_FIGURE)?;
                types.push((Self::read(&name.join(" "), known)?, Some(figure)));
            }
        }
        Ok(types)
    }

    /// Each of the words once, in order.
    pub fn distinct(words: &mut dyn Iterator<Item = &str>) -> Vec<Self> {
        let mut types: Vec<Self> = Vec::new();
        for word in words {
            if !word.is_empty() && !types.iter().any(|known| known.0 == word) {
                types.push(Self(word.into()));
            }
        }
        types
    }

    /// What to tell a player who has typed these types, if any of them is not `known`.
    pub fn warning<'a>(typed: impl IntoIterator<Item = &'a Self>, known: &[Self]) -> String {
        let mut new = typed.into_iter().filter(|kind| !known.contains(kind)).map(|kind| &**kind);
        match &Self::distinct(&mut new)[..] {
            [] => String::new(),
            [one] => {
                format!("{} is a new damage type: no armour or resistance applies to it.", one.0)
            }
            several => format!(
                "{} are new damage types: no armour or resistance applies to them.",
                join(several.iter().map(|kind| &kind.0), " and ")
            ),
        }
    }

    pub fn label(&self) -> &str {
        if self.is_empty() { "No type" } else { self }
    }
}

/// The words of each item in a list that commas, semicolons or `and` divide.
fn list_items(text: &str) -> Result<Vec<Vec<String>>, Refusal> {
    require(text.chars().nth(MAX_LETTERS).is_none(), "It holds 200 characters at most.")?;
    let text: String = text.chars().map(dice::plain).collect();
    let text = text.trim().trim_end_matches('.').replace([',', ';'], " and ");
    let words: Vec<String> = text.split_whitespace().map(String::from).collect();
    let items = words.split(|word| word.eq_ignore_ascii_case("and"));
    Ok(items.filter(|item| !item.is_empty()).map(<[String]>::to_vec).collect())
}

impl Deref for DamageType {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// Takes every word as it stands.
impl FromStr for DamageType {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let words: String = text.chars().map(dice::plain).collect();
        if let Some(stray) = words.chars().find(|&c| c != ' ' && !c.is_alphabetic()) {
            return Err(Refusal(format!("A damage type is words, in letters, with no “{stray}”.")));
        }
        let kind = Self::named(&words);
        require(kind.chars().count() <= MAX_LETTERS, "A damage type has 200 letters at most.")?;
        Ok(kind)
    }
}

impl TryFrom<String> for DamageType {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}
