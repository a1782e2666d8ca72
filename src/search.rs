//! Finding things by the words that a player types.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::text::normalize_char;

/// Words that must all be found, in any order, in any case, and with or without their accents.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Query(Vec<String>);

/// Letters that are no plain letter with a mark on it, as they are typed without their key.
const SPELLINGS: [(char, &str); 10] = [
    ('æ', "ae"),
    ('œ', "oe"),
    ('ø', "o"),
    ('ß', "ss"),
    ('þ', "th"),
    ('ð', "d"),
    ('đ', "d"),
    ('ł', "l"),
    ('ı', "i"),
    ('ς', "σ"),
];

/// The text without case, accents or apostrophes. The marks of other scripts are letters, and stay.
fn folded(text: &str) -> String {
    let is_dropped = |c: &char| matches!(c, '\u{300}'..='\u{36f}' | '\'');
    let mut folded = String::with_capacity(text.len());
    let letters = text.chars().map(normalize_char).nfkd().flat_map(char::to_lowercase);
    for letter in letters.filter(|c| !is_dropped(c)) {
        match SPELLINGS.iter().find(|(spelt, _)| *spelt == letter) {
            Some((_, spelling)) => folded.push_str(spelling),
            None => folded.push(letter),
        }
    }
    // The two games spell some of their words differently, and a player may type either.
    folded.replace("armour", "armor").replace("favour", "favor")
}

impl Query {
    /// Reads what was typed.
    pub fn new(typed: &str) -> Self {
        Self(folded(typed).split_whitespace().map(String::from).collect())
    }

    /// Whether nothing but spaces was typed. Such a query matches everything.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The bytes of the first place in the text that has any of the words.
    pub fn find_in(&self, text: &str) -> Option<Range<usize>> {
        if self.is_empty() {
            return None;
        }
        let has_word = |text: &str| {
            let text = folded(text);
            self.0.iter().any(|word| text.contains(word))
        };
        let mut offset = 0;
        let run = text.split_inclusive(char::is_whitespace).find(|run| {
            offset += run.len();
            has_word(run)
        })?;
        offset -= run.len();
        // Folding changes lengths, so the place is found by narrowing the text as it is written.
        let cuts: Vec<usize> = run.char_indices().map(|(index, _)| index).collect();
        let before_end = cuts.partition_point(|&cut| !has_word(&run[..cut]));
        let end = cuts.get(before_end).copied().unwrap_or(run.len());
        let starts = cuts[..before_end].partition_point(|&cut| has_word(&run[cut..end]));
        Some(offset + cuts[starts.saturating_sub(1)]..offset + end)
    }

    /// Whether each word is somewhere in these texts.
    pub fn matches(&self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
        if self.is_empty() {
            return true;
        }
        let texts: Vec<String> = texts.into_iter().map(|text| folded(text.as_ref())).collect();
        self.0.iter().all(|word| texts.iter().any(|text| text.contains(word)))
    }
}
