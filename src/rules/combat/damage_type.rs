//! Damage types, and which one a player's word means (R2).

use std::collections::BTreeSet;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::dice::{self, MAX_TYPED, NotationError};
use crate::id::Labelled;
use crate::text::{Text, join, normalize_char};
use crate::util::require;

const MAX_LETTERS: usize = 200;
/// The fewest letters that can stand for a type that starts with them.
const SHORTEST_START: usize = 3;
/// Ways to say outright that damage has no type.
const UNTYPED: [&str; 3] = ["Untyped", "No type", "None"];
/// Where only one of a pair is known, the other stands for it.
const SYNONYMS: [(&str, &str); 3] =
    [("Fire", "Heat"), ("Piercing", "Impaling"), ("Bludgeoning", "Blunt")];
/// More everyday words, each for a type of one game or both. Only the whole word counts.
const EVERYDAY: [(&str, &[&str]); 12] = [
    ("Blunt", &["Bashing", "Crushing"]),
    ("Impaling", &["Stabbing"]),
    ("Slashing", &["Cutting"]),
    ("Heat", &["Burning", "Flame"]),
    ("Cold", &["Frost", "Ice"]),
    ("Acid", &["Corrosive"]),
    ("Entropic", &["Necrotic"]),
    ("Kinetic", &["Force"]),
    ("Lightning", &["Electric", "Electricity", "Shock"]),
    ("Mental", &["Psychic"]),
    ("Poison", &["Toxic", "Venom"]),
    ("Thunder", &["Sonic"]),
];

/// Why some words are not damage.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DamageError {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("Enter a roll, such as 2d6+3.")]
    NoRoll,
    #[error("“{0}” is not an attribute or a skill on this sheet.")]
    UnknownName(String),
    #[error("Two things on this sheet are called “{0}”. Rename one, to say which is meant.")]
    AmbiguousName(Text),
    #[error("A count of dice belongs to a hit that has been rolled. Here, write dice such as 2d6.")]
    CountedDice,
    #[error("Put each count of dice straight after its amount, as in 17 Blunt, 2 dice.")]
    MisplacedCount,
    #[error("That line has an amount for a hit and one for a miss. Enter the one that applies.")]
    HitOrMiss,
    #[error("That line has several effects. Enter one at a time.")]
    SeveralEffects,
    #[error("Put the damage that has no type last.")]
    UntypedNotLast,
    #[error("Name a damage type.")]
    NoType,
    #[error("Name one damage type at a time.")]
    SeveralTypes,
    #[error("A damage type is words, in letters, with no “{0}”.")]
    NotALetter(char),
    #[error("A damage type has 200 letters at most.")]
    TypeTooLong,
    #[error("It holds 200 characters at most.")]
    ListTooLong,
    #[error("Follow each type with its amount per die, as in Heat 2.")]
    NoFigure,
}

/// A type of damage. Players can make their own, so it is words: one space apart, capital first.
#[derive(
    Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, derive_more::Display,
)]
#[serde(try_from = "String")]
pub struct DamageType(Text);

impl DamageType {
    /// The type that is spelled with these words, or `None` if they have no letters.
    pub fn named(words: &str) -> Option<Self> {
        // A few letters lower to a letter and a mark, and the mark would not read back.
        let lower = |word: &str| -> String {
            word.chars().flat_map(char::to_lowercase).filter(|c| c.is_alphabetic()).collect()
        };
        let mut name = join(words.split(' ').map(lower), " ");
        if let Some(first) = name.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        (!name.is_empty()).then(|| Self(name.into()))
    }

    /// One of the types that a game lists.
    pub fn built_in(variant: impl Labelled) -> Self {
        Self(variant.label().into())
    }

    /// All the types that a game lists.
    pub(crate) fn all_built_in<T: Labelled>() -> Vec<Self> {
        T::VARIANTS.iter().copied().map(Self::built_in).collect()
    }

    /// Which of a game's own types this is, if it is one.
    pub(crate) fn as_built_in<T: Labelled>(&self) -> Option<T> {
        T::VARIANTS.iter().copied().find(|variant| variant.label() == self.as_str())
    }

    /// A game's three commonest types, then those that a sheet has a defence for, then the rest.
    pub(crate) fn in_order_of_use<'a, T: Labelled>(
        defended: impl Iterator<Item = &'a Self>,
    ) -> Vec<Self> {
        let mut common = Self::all_built_in::<T>();
        let rare = common.split_off(common.len().min(3));
        Self::distinct(common.into_iter().chain(defended.cloned()).chain(rare))
    }

    /// The words that spell it.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The word that follows an amount of this type, or of none.
    pub(crate) fn noun(damage_type: Option<&Self>) -> &str {
        damage_type.map_or("damage", Self::as_str)
    }

    /// The type that this one is an everyday word for, if it is one.
    fn everyday_meaning(&self) -> Option<&'static str> {
        EVERYDAY.iter().find(|(_, words)| words.contains(&self.as_str())).map(|(meant, _)| *meant)
    }

    /// The types that a field knows as it is retyped. One that it `holds` under an everyday word is
    /// the player's own, so editing the rest of the field must not turn it into the game's.
    pub(super) fn known_while_holding<'a>(
        known: &[Self],
        holds: impl IntoIterator<Item = &'a Self>,
    ) -> Vec<Self> {
        let own = holds.into_iter().filter(|held| held.everyday_meaning().is_some());
        Self::distinct(known.iter().cloned().chain(own.cloned()))
    }

    /// The `known` type that this one stands for, or no type, or else this one, as a new type.
    pub fn among(self, known: &[Self]) -> Option<Self> {
        if known.contains(&self) {
            return Some(self);
        }
        if UNTYPED.contains(&self.as_str()) {
            return None;
        }
        let own_names: Vec<_> = known.iter().map(|known| (known.as_str(), known)).collect();
        let other_names = synonyms_of(known);
        let word = self.everyday_meaning().unwrap_or(self.as_str());
        if let Some((_, meant)) =
            own_names.iter().chain(&other_names).find(|(name, _)| *name == word)
        {
            return Some((*meant).clone());
        }
        if self.0.chars().count() >= SHORTEST_START {
            for names in [own_names, other_names] {
                let mut started = names.iter().filter(|(name, _)| name.starts_with(self.as_str()));
                match (started.next(), started.next()) {
                    (None, _) => {}
                    (Some((_, meant)), None) => return Some((*meant).clone()),
                    (Some(_), Some(_)) => break,
                }
            }
        }
        Some(self)
    }

    /// Reads a type as it is typed on its own, such as `Cold iron` or `[fire] damage.`
    pub fn read(text: &str, known: &[Self]) -> Result<Self, DamageError> {
        let text: String = text.chars().map(normalize_char).collect();
        let words = text.trim().trim_end_matches('.').split([' ', '[', ']']);
        let words: Vec<_> = words.filter(|word| !word.eq_ignore_ascii_case("damage")).collect();
        let joins = |word: &&str| ["and", "plus"].contains(&word.to_ascii_lowercase().as_str());
        require(!words.iter().any(joins), DamageError::SeveralTypes)?;
        words.join(" ").parse::<Self>()?.among(known).ok_or(DamageError::NoType)
    }

    /// Reads `Fire, Cold iron`.
    pub(super) fn read_list(text: &str, known: &[Self]) -> Result<Vec<Self>, DamageError> {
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
        Ok(types)
    }

    /// Reads `Heat 2, Cold iron 1`. The commas may be left out.
    pub(super) fn read_figures(
        text: &str,
        known: &[Self],
    ) -> Result<Vec<(Self, i64)>, DamageError> {
        let is_figure = |word: &String| word.ends_with(|c: char| c.is_ascii_digit());
        let mut types = Vec::new();
        for words in list_items(text)? {
            for entry in words.split_inclusive(is_figure) {
                let (figure, name) = entry.split_last().ok_or(DamageError::NoFigure)?;
                let figure =
                    dice::parse_integer(figure, 1, MAX_TYPED).or(Err(DamageError::NoFigure))?;
                types.push((Self::read(&name.join(" "), known)?, figure));
            }
        }
        Ok(types)
    }

    /// Each of the types once, in order.
    pub fn distinct(types: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut seen = BTreeSet::new();
        types.into_iter().filter(|damage_type| seen.insert(damage_type.to_string())).collect()
    }

    /// What to tell a player who has typed these types, if any of them is not `known`.
    pub fn warning<'a>(
        typed: impl IntoIterator<Item = &'a Self>,
        known: &[Self],
    ) -> Option<String> {
        let new = Self::distinct(typed.into_iter().filter(|typed| !known.contains(typed)).cloned());
        match &new[..] {
            [] => None,
            [one] => {
                Some(format!("{one} is a new damage type: no armour or resistance applies to it."))
            }
            several => Some(format!(
                "{} are new damage types: no armour or resistance applies to them.",
                join(several, " and ")
            )),
        }
    }
}

/// The other names that the `known` types go by, where such a name is not itself known.
fn synonyms_of(known: &[DamageType]) -> Vec<(&'static str, &DamageType)> {
    let lookup = |name: &str| known.iter().find(|known| known.as_str() == name);
    let both_ways = SYNONYMS.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    let unknown = both_ways.filter(|(name, _)| lookup(name).is_none());
    unknown.filter_map(|(name, meant)| Some((name, lookup(meant)?))).collect()
}

/// The words of each item in a list that commas, semicolons or `and` divide.
fn list_items(text: &str) -> Result<Vec<Vec<String>>, DamageError> {
    require(text.chars().nth(MAX_LETTERS).is_none(), DamageError::ListTooLong)?;
    let text: String = text.chars().map(normalize_char).collect();
    let text = text.trim().trim_end_matches('.').replace([',', ';'], " and ");
    let words: Vec<String> = text.split_whitespace().map(String::from).collect();
    let items = words.split(|word| word.eq_ignore_ascii_case("and"));
    Ok(items.filter(|item| !item.is_empty()).map(<[String]>::to_vec).collect())
}

/// Takes every word as it stands.
impl FromStr for DamageType {
    type Err = DamageError;

    fn from_str(text: &str) -> Result<Self, DamageError> {
        let words: String = text.chars().map(normalize_char).collect();
        if let Some(stray) = words.chars().find(|&c| c != ' ' && !c.is_alphabetic()) {
            return Err(DamageError::NotALetter(stray));
        }
        let named = Self::named(&words).ok_or(DamageError::NoType)?;
        require(named.0.chars().count() <= MAX_LETTERS, DamageError::TypeTooLong)?;
        Ok(named)
    }
}

impl TryFrom<String> for DamageType {
    type Error = DamageError;

    fn try_from(text: String) -> Result<Self, DamageError> {
        text.parse()
    }
}
