//! A number together with the labelled terms that make it.

use std::fmt;

/// Stored totals stop here, far from where arithmetic on them could overflow.
pub const MAX_TOTAL: i64 = 999_999_999;

pub fn saturate(n: i64) -> i64 {
    n.clamp(0, MAX_TOTAL)
}

#[derive(Debug, Clone, PartialEq)]
pub struct Ledger {
    pub title: &'static str,
    pub terms: Vec<(String, i64)>,
}

impl Ledger {
    pub fn new(title: &'static str) -> Self {
        Self { title, terms: Vec::new() }
    }

    /// Adds a term that is worth showing even at 0.
    pub fn show(&mut self, label: &str, value: i64) {
        self.terms.push((label.into(), value));
    }

    /// Adds a term, unless it is 0.
    pub fn add(&mut self, label: &str, value: i64) {
        if value != 0 {
            self.show(label, value);
        }
    }

    pub fn total(&self) -> i64 {
        self.terms.iter().fold(0, |sum, &(_, value)| sum.saturating_add(value))
    }

    /// Adds the term that brings the total to `total`.
    pub(crate) fn bring_to(&mut self, label: &str, total: i64) {
        self.add(label, total.saturating_sub(self.total()));
    }
}

/// `17 Blunt − 6 Brigandine = 11`
impl fmt::Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (place, (label, value)) in self.terms.iter().enumerate() {
            let sign = match (place, value) {
                (0, ..0) => "−",
                (0, _) => "",
                (_, ..0) => " − ",
                _ => " + ",
            };
            write!(f, "{sign}{} {label}", value.unsigned_abs())?;
        }
        match self.terms.len() {
            0 => f.write_str("0"),
            1 => Ok(()),
            _ => write!(f, " = {}", self.total()),
        }
    }
}
