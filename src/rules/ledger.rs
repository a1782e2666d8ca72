//! A number together with the terms that make it.

use std::fmt;

use super::Weight;

/// A sum that shows its working.
///
/// The rules name each term with their game's own enum. The screen gets [`Ledger::worded`].
#[derive(Debug, Clone, PartialEq)]
pub struct Ledger<Term = String> {
    pub title: &'static str,
    pub terms: Vec<(Term, i64)>,
    /// Its values are those of [`Weight`]s, in hundredths.
    weighs: bool,
}

impl<Term> Ledger<Term> {
    /// A ledger with no terms yet.
    pub fn new(title: &'static str) -> Self {
        Self { title, terms: Vec::new(), weighs: false }
    }

    /// A ledger of weights, with no terms yet.
    pub fn of_weights(title: &'static str) -> Self {
        Self { weighs: true, ..Self::new(title) }
    }

    /// One of its values, or their total, as it is read.
    pub fn written(&self, value: i64) -> String {
        if self.weighs { Weight(value).to_string() } else { value.to_string().replace('-', "−") }
    }

    /// Adds a term that is worth showing even at 0.
    pub fn show(&mut self, term: Term, value: i64) {
        self.terms.push((term, value));
    }

    /// Adds a term, unless it is 0.
    pub fn add(&mut self, term: Term, value: i64) {
        if value != 0 {
            self.show(term, value);
        }
    }

    /// The sum of the terms.
    pub fn total(&self) -> i64 {
        self.terms.iter().fold(0, |sum, &(_, value)| sum.saturating_add(value))
    }
}

impl<Term: fmt::Display> Ledger<Term> {
    /// The same ledger with each term in words.
    pub fn worded(&self) -> Ledger {
        let terms = self.terms.iter().map(|(term, value)| (term.to_string(), *value));
        Ledger { title: self.title, terms: terms.collect(), weighs: self.weighs }
    }

    /// Those of the ledgers that have any terms, in words.
    pub(crate) fn all_worded(ledgers: &[&Self]) -> Vec<Ledger> {
        ledgers.iter().filter(|ledger| !ledger.terms.is_empty()).map(|l| l.worded()).collect()
    }
}

impl Ledger {
    /// The sum after its title: `Bonus: 3 Body + 2 Ranks = 5`.
    pub fn titled(&self) -> String {
        format!("{}: {self}", self.title)
    }
}

/// `17 Blunt − 6 Brigandine = 11`
impl fmt::Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (term, value)) in self.terms.iter().enumerate() {
            let sign = match (index, value) {
                (0, ..0) => "−",
                (0, _) => "",
                (_, ..0) => " − ",
                _ => " + ",
            };
            write!(f, "{sign}{} {term}", self.written(value.saturating_abs()))?;
        }
        match self.terms.len() {
            0 => f.write_str("0"),
            1 => Ok(()),
            _ => write!(f, " = {}", self.written(self.total())),
        }
    }
}
