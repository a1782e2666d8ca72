//! Whole numbers added and taken away, as typed into a field: `32-4`, `+5`.

use std::fmt;

use super::number::{NumberError, parse_integer};
use crate::text::normalize_char;

/// A sum with at least one term.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sum(Vec<i64>);

impl Sum {
    /// Reads a sum. In a field for a `current` amount, a text that starts with a sign changes that amount.
    /// But an amount under 0 is itself shown with a minus, so there a minus is part of the value.
    ///
    /// No term can be further from 0 than `limit`.
    pub fn read(text: &str, current: Option<i64>, limit: i64) -> Result<Self, NumberError> {
        let text: String = text.chars().map(normalize_char).collect();
        let mut rest = text.trim();
        let is_changed = |now: &i64| rest.starts_with('+') || (rest.starts_with('-') && *now >= 0);
        let mut terms = Vec::from_iter(current.filter(is_changed));
        loop {
            let next_sign = rest.match_indices(['+', '-']).find(|&(index, _)| index > 0);
            let (term, later) = rest.split_at(next_sign.map_or(rest.len(), |(index, _)| index));
            terms.push(parse_integer(term, -limit, limit)?);
            if later.is_empty() {
                return Ok(Self(terms));
            }
            rest = later;
        }
    }

    /// What it comes to.
    pub fn total(&self) -> i64 {
        self.0.iter().fold(0, |total, &term| total.saturating_add(term))
    }

    /// Whether there is any arithmetic to show.
    pub fn has_working(&self) -> bool {
        self.0.len() > 1
    }
}

/// `32 − 4 = 28`
impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let number = |n: i64| n.to_string().replace('-', "−");
        for (index, &term) in self.0.iter().enumerate() {
            match index {
                0 => f.write_str(&number(term))?,
                _ => write!(f, " {} {}", if term < 0 { '−' } else { '+' }, term.abs())?,
            }
        }
        write!(f, " = {}", number(self.total()))
    }
}
