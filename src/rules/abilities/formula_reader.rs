//! Reads a formula as it is typed (C1).
//!
//! The names are blanked out and the rest is read as any roll, so an error keeps its position.

use super::formula::Addend;
use super::{Formula, Glossary, Lookup, Operand};
use crate::dice::{self, MAX_TYPED, NotationError, Roll};
use crate::rules::combat::{DamageError, DamageType};
use crate::text::normalize_char;

/// Longer text is left for the dice's own reader to refuse.
const MAX_CHARACTERS: usize = 200;

/// One letter for each of the text's, so that positions in the two agree.
fn lowered(text: &str) -> String {
    text.chars().map(normalize_char).map(|c| c.to_lowercase().next().unwrap_or(c)).collect()
}

/// The sign that a text starts with, and what follows it.
fn after_sign(text: &str) -> Option<(i64, &str)> {
    let added = ["+", "plus ", "and "].iter().find_map(|word| text.strip_prefix(word));
    match added.map_or(text, str::trim_start).strip_prefix('-') {
        Some(rest) => Some((-1, rest)),
        None => Some((1, added?)),
    }
}

/// The `2 ×` that a text starts with, or else 1, and what follows it.
fn after_times(text: &str) -> (i64, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let times = dice::parse_integer(&text[..text.len() - rest.len()], 1, MAX_TYPED).ok();
    times.zip(rest.trim_start().strip_prefix(['x', '×', '*'])).unwrap_or((1, text))
}

/// What follows a name at the start of a text. Apostrophes may be typed or left out.
fn strip_name<'t>(text: &'t str, name: &str) -> Option<&'t str> {
    let mut letters = name.chars().filter(|&letter| letter != '\'');
    let rest = letters
        .try_fold(text, |rest, letter| rest.trim_start_matches('\'').strip_prefix(letter))?;
    let rest = if name.ends_with('\'') { rest.trim_start_matches('\'') } else { rest };
    (rest.len() < text.len() && !rest.starts_with(char::is_alphanumeric)).then_some(rest)
}

/// All that has the longest of the `names` that a text starts with, and what follows that name.
fn after_name<'t, 'n>(
    text: &'t str,
    names: &[(String, &'n Operand)],
) -> Option<(Vec<&'n Operand>, &'t str)> {
    let matching =
        || names.iter().filter_map(|(name, operand)| Some((*operand, strip_name(text, name)?)));
    let (_, after) = matching().min_by_key(|(_, rest)| rest.len())?;
    let meant =
        matching().filter(|(_, rest)| rest.len() == after.len()).map(|(operand, _)| operand);
    Some((meant.collect(), after))
}

/// The one that a name means. Of several, it is the one that the `old` formula has.
fn the_one_meant(
    mut fitting: Vec<&Operand>,
    old: &[Addend],
    glossary: &Glossary,
) -> Result<Operand, DamageError> {
    let name = fitting.first().and_then(|first| glossary.look_up(first)).unwrap_or_default().0;
    if fitting.len() > 1 {
        fitting.retain(|operand| old.iter().any(|addend| addend.of == **operand));
    }
    match fitting[..] {
        [only] => Ok(only.clone()),
        _ => Err(DamageError::AmbiguousName(name)),
    }
}

/// Whether a name needs a `+0` in its place, to be a part of its own and take the type after it.
fn stands_alone(before: &str, after: &str) -> bool {
    let (before, after) = (before.trim_end(), after.trim_start());
    let has_own_type = after.starts_with(|c: char| c.is_alphabetic() || c == '[');
    before.is_empty() || (has_own_type && before.ends_with(|c: char| !c.is_ascii_digit()))
}

/// The text without its names. Each addend's `part` is, for now, the count of terms before it.
fn without_names(
    text: &str,
    old: &[Addend],
    glossary: &Glossary,
) -> Result<(String, Vec<Addend>), DamageError> {
    let names = glossary.operands.iter().map(|(operand, name, _)| (lowered(name), operand));
    // A skill that is called d6 must not hide the die.
    let names: Vec<_> = names.filter(|(name, _)| name.parse::<Roll>().is_err()).collect();
    let (lower, mut typed) = (lowered(text), text.chars());
    let (mut rest, mut kept, mut addends) = (lower.as_str(), String::new(), Vec::new());
    while let Some(next) = rest.chars().next() {
        let is_first = kept.trim().is_empty();
        let found = after_sign(rest).or(is_first.then_some((1, rest))).and_then(|(sign, rest)| {
            let (times, rest) = after_times(rest.trim_start());
            Some((sign * times, after_name(rest.trim_start(), &names)?))
        });
        let Some((times, (fitting, after))) = found else {
            kept.extend(typed.next());
            rest = &rest[next.len_utf8()..];
            continue;
        };
        let of = the_one_meant(fitting, old, glossary)?;
        let width = rest[..rest.len() - after.len()].chars().count();
        let filler = if stands_alone(&kept, after) { "+0" } else { "" };
        kept = format!("{kept}{filler:width$}");
        let before = dice::parse_written(&kept).unwrap_or_default();
        addends.push(Addend { of, times, part: before.iter().map(|(roll, _)| roll.terms()).sum() });
        typed.nth(width - 1);
        rest = after;
    }
    Ok((kept, addends))
}

/// A word where a number was wanted is most likely a name that is misspelt.
fn as_unknown_name(error: DamageError) -> DamageError {
    match error {
        DamageError::Notation(NotationError { found: Some(word), cause, .. })
            if cause == dice::NEEDS_TERM && word.starts_with(char::is_alphabetic) =>
        {
            DamageError::UnknownName(word)
        }
        other => other,
    }
}

impl Formula {
    /// Reads a formula that was typed over this one. Dice that are given no type keep theirs.
    pub fn retyped(
        &self,
        text: &str,
        known: &[DamageType],
        glossary: &Glossary,
    ) -> Result<Self, DamageError> {
        let (plain, mut adds) = match text.chars().nth(MAX_CHARACTERS) {
            None => without_names(text, &self.adds, glossary)?,
            Some(_) => (text.into(), Vec::new()),
        };
        let dice = self.dice.retyped(&plain, known).map_err(as_unknown_name)?;
        for addend in &mut adds {
            addend.part = dice.part_with_term(addend.part);
        }
        Ok(Self { dice: if adds.is_empty() { dice } else { dice.without_zeros() }, adds })
    }
}
