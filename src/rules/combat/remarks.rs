//! What a line that is read aloud says of a hit, beside its amounts: `17 Blunt, 2 dice, non-lethal`.
//!
//! The remarks are blanked out and the rest is read as any damage, so an error keeps its position.

use std::ops::Range;

use super::{DamageError, HitKind, Ignore};
use crate::dice::{self, MAX_TYPED};
use crate::text::normalize_char;
use crate::util::require;

/// Longer text is left for the dice's own reader to refuse.
const MAX_CHARACTERS: usize = 200;
/// The words with which the log leads up to an amount.
const LEADS: [&str; 3] = ["deals", "rolled", "took"];

/// Each game uses the remarks that it has a rule for.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Remarks {
    /// How many dice made a part, each with that part's index.
    pub dice: Vec<(usize, i64)>,
    pub non_lethal: bool,
    pub hit_kind: Option<HitKind>,
    pub ignore: Ignore,
    /// The amount is no hit at all.
    pub heals: bool,
}

/// Each run of letters and digits, in lower case, with where it is.
fn words_of(letters: &[char]) -> Vec<(String, Range<usize>)> {
    let mut start = 0;
    let mut words = Vec::new();
    for run in letters.split(|letter| !letter.is_alphanumeric()) {
        if !run.is_empty() {
            words.push((String::from_iter(run).to_lowercase(), start..start + run.len()));
        }
        start += run.len() + 1;
    }
    words
}

/// Blanks some words out, with the sign that leads to them and any brackets around them.
fn blank_out(letters: &mut [char], Range { mut start, mut end }: Range<usize>) {
    if let Some(before) = letters[..start].iter().rposition(|&letter| letter != ' ') {
        let is_bracketed = letters[before] == '(' && letters.get(end) == Some(&')');
        if is_bracketed || matches!(letters[before], ',' | '+') {
            (start, end) = (before, end + usize::from(is_bracketed));
        }
    }
    letters[start..end].fill(' ');
}

impl Remarks {
    /// The damage in a text, and the remarks that were made around it.
    pub fn split_from(text: &str) -> Result<(String, Self), DamageError> {
        let mut remarks = Self::default();
        let mut letters: Vec<char> = text.chars().map(normalize_char).collect();
        if letters.len() > MAX_CHARACTERS {
            return Ok((text.into(), remarks));
        }
        // Only the listener knows which part of such a line is theirs.
        let lower = String::from_iter(&letters).to_lowercase();
        require(!(lower.contains("hit:") && lower.contains("miss:")), DamageError::HitOrMiss)?;
        let is_rolled = !letters.windows(2).any(|pair| pair[0] == 'd' && pair[1].is_ascii_digit());
        require(!(is_rolled && lower.contains("; ")), DamageError::SeveralEffects)?;
        // A name: `Cy: 9 Slashing`.
        if let Some(colon) = letters.iter().rposition(|&letter| letter == ':')
            && letters[..colon]
                .iter()
                .find(|letter| **letter != ' ')
                .is_some_and(|first| first.is_alphabetic())
        {
            letters[..=colon].fill(' ');
        }
        let words = words_of(&letters);
        let spelt: Vec<&str> = words.iter().map(|(word, _)| word.as_str()).collect();
        let number = |word| dice::parse_integer(word, 0, MAX_TYPED).ok();
        let mut index = 0;
        while index < words.len() {
            let start = words[index].1.start;
            let length = match spelt[index..] {
                [lead, ..] if index == 0 && LEADS.contains(&lead) => 1,
                [count, "die" | "dice", ..]
                    if index > 0
                        && let Some(count) = number(count) =>
                {
                    let before = String::from_iter(&letters[..start]);
                    let parts = dice::parse_written(before.trim_end_matches([' ', ',', '+', '(']))?;
                    remarks.dice.push((parts.len().saturating_sub(1), count));
                    2
                }
                ["nonlethal", ..] | ["non", "lethal", ..] => {
                    remarks.non_lethal = true;
                    1 + usize::from(spelt[index] == "non")
                }
                ["attack", "roll", face, ..] if let Some(face) = number(face) => {
                    remarks.hit_kind = Some(HitKind::AttackRoll(face));
                    3
                }
                ["a", how @ ("half" | "full"), "hit", ..] => {
                    remarks.hit_kind =
                        Some(if how == "half" { HitKind::Half } else { HitKind::Full });
                    3
                }
                ["ignoring" | "ignores", "armour" | "armor", "and", "resistance", ..] => {
                    remarks.ignore = Ignore { armour: true, resistance: true };
                    4
                }
                ["ignoring" | "ignores", what @ ("armour" | "armor" | "resistance"), ..] => {
                    remarks.ignore.armour |= what != "resistance";
                    remarks.ignore.resistance |= what == "resistance";
                    2
                }
                ["heal" | "heals" | "healing", ..] => {
                    remarks.heals = true;
                    1
                }
                ["temporary", "stamina", ..] | ["recover", "health", ..] => {
                    remarks.heals = true;
                    2
                }
                ["for", "a", "recovery", ..] if remarks.heals => 3,
                _ => 0,
            };
            if length > 0 {
                blank_out(&mut letters, start..words[index + length - 1].1.end);
            }
            index += length.max(1);
        }
        remarks.spread_listed_counts()?;
        let is_untouched = letters.iter().copied().eq(text.chars().map(normalize_char));
        Ok((if is_untouched { text.into() } else { String::from_iter(letters) }, remarks))
    }

    /// Counts can also follow all the parts, one for each: `9 Blunt + 3 Heat, 2 dice + 1 die`.
    fn spread_listed_counts(&mut self) -> Result<(), DamageError> {
        let last = self.dice.len().saturating_sub(1);
        if self.dice.iter().all(|&(part, _)| part == last) {
            self.dice.iter_mut().enumerate().for_each(|(index, (part, _))| *part = index);
        }
        let is_one_each = self.dice.is_sorted_by(|one, next| one.0 < next.0);
        if is_one_each { Ok(()) } else { Err(DamageError::MisplacedCount) }
    }

    /// How many dice are said to have made the part with this index.
    pub fn dice_of(&self, part: usize) -> Option<i64> {
        self.dice.iter().find(|(index, _)| *index == part).map(|&(_, count)| count)
    }
}
