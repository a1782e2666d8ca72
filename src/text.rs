//! A player's text, and small helpers for making sentences.

use std::fmt::Display;
use std::sync::Arc;

/// Words that a player wrote. An event or a copy of a sheet shares them, and allocates nothing.
pub type Text = Arc<str>;

/// A number with its noun: `1 turn`, `2 turns`, `2 dice`, `2 enemies`.
pub fn pluralize(n: i64, noun: &str) -> String {
    let before_y = noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']));
    match before_y {
        _ if n == 1 => format!("1 {noun}"),
        _ if noun == "die" => format!("{n} dice"),
        Some(stem) => format!("{n} {stem}ies"),
        None => format!("{n} {noun}s"),
    }
}

/// Joins the items that are not empty.
pub fn join<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    let texts = items.into_iter().map(|item| item.to_string());
    texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(between)
}

/// Joins the items that there are, or gives `None` if there are none.
pub fn join_some<T: Display>(
    items: impl IntoIterator<Item = Option<T>>,
    between: &str,
) -> Option<String> {
    Some(join(items.into_iter().flatten(), between)).filter(|joined| !joined.is_empty())
}

/// The first few of any number of names: `Ann, Bo, Cy and 4 more`.
pub fn first_few(names: &[impl Display]) -> String {
    const SHOWN: usize = 3;
    let more = (names.len() > SHOWN).then(|| format!("{} more", names.len() - SHOWN));
    join([join(names.iter().take(SHOWN), ", ")].into_iter().chain(more), " and ")
}

/// All of them, as a sentence lists them: `Ann, Bo and Cy`.
pub fn listed(items: &[impl Display]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", join(first, ", ")),
        _ => join(items, ""),
    }
}

/// The words with a capital at their start.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A name with its note, if it has one: `Prone (2 turns)`.
pub fn with_note(name: &str, note: Option<String>) -> String {
    match note {
        Some(note) => format!("{name} ({note})"),
        None => name.into(),
    }
}

/// What healing did, and not only what was offered: `Healed 2 of 5`.
pub(crate) fn healing_in_words(verb: &str, done: i64, offered: i64) -> String {
    match done {
        _ if done == offered => format!("{verb} {done}"),
        0 => format!("{verb} 0 of {offered}: nothing to heal"),
        _ => format!("{verb} {done} of {offered}"),
    }
}

/// A name that ends in `suffix`, shortened if need be to fit.
pub fn suffixed(name: &str, suffix: &str) -> String {
    let shortened: String = name.chars().take(180).collect();
    join([&shortened, suffix], " ")
}

/// The name without the number that tells one of several apart: `Goblin`, of `Goblin 2`.
pub(crate) fn unnumbered(name: &str) -> &str {
    match name.rsplit_once(' ') {
        Some((kind, number)) if number.bytes().all(|digit| digit.is_ascii_digit()) => kind,
        _ => name,
    }
}

fn folded_letters(name: &str) -> impl Iterator<Item = char> {
    name.trim().chars().map(normalize_char).filter(|&c| c != '\'').flat_map(char::to_lowercase)
}

/// The form that a name shares with every name that is the [`same_name`].
pub(crate) fn name_key(name: &str) -> String {
    folded_letters(name).collect()
}

/// Whether two names differ only in case, in how their punctuation was typed, or in spaces around them.
pub fn same_name(one: &str, other: &str) -> bool {
    folded_letters(one).eq(folded_letters(other))
}

/// The ASCII twin of what phones, word processors and chat apps put in its place.
pub fn normalize_char(c: char) -> char {
    match c {
        '\u{2212}' | '\u{2010}'..='\u{2014}' => '-',
        '‘' | '’' | 'ʼ' | '´' | '`' => '\'',
        '“' | '”' => '"',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}
