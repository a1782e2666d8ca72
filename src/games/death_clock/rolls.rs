//! Rolling under a skill, and the odds of each outcome (D1, D2).

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Attribute, BuiltInSkill, Sheet, Skill, Term};
use crate::dice::{Chance, MAX_EXTRA_DICE, ranked_d20s};
use crate::id::{ChoiceId, Labelled, variants_are};
use crate::rules::Ledger;
use crate::rules::rolls::{Adjustment, Bar};

/// How a d20 roll went, from worst to best (D1).
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
pub enum Outcome {
    Botch,
    Failure,
    #[strum(serialize = "Under Threshold")]
    Under,
    Success,
    Ace,
    Bullseye,
}
variants_are!(Outcome => ChoiceId);

/// Everything about a d20 roll but the dice, with where each part comes from.
#[derive(Debug, Clone, PartialEq)]
pub struct Terms {
    pub skill: Ledger<Term>,
    pub threshold: Ledger<Term>,
    pub favor: Ledger<Term>,
}

/// The three numbers that decide a d20 roll.
#[derive(Debug, Clone, Copy)]
pub(super) struct Totals {
    pub skill: i64,
    pub threshold: i64,
    /// Favor less Disfavor.
    pub favor: i64,
}

impl Terms {
    pub(super) fn new(rolled: Term, level: i64) -> Self {
        let mut skill = Ledger::new("Skill");
        skill.show(rolled, level);
        Self { skill, threshold: Ledger::new("Threshold"), favor: Ledger::new("Favor") }
    }

    /// Adds the GM's changes. `target` is the term for what they add to the Threshold.
    pub(super) fn adjusted(mut self, adjustment: Adjustment, target: Term) -> Self {
        self.skill.add(Term::Gm, adjustment.modifier);
        self.threshold.add(target, adjustment.target.unwrap_or(0));
        self.favor.add(Term::Gm, adjustment.favour);
        self
    }

    pub(super) fn totals(&self) -> Totals {
        Totals::new(self.skill.total(), self.threshold.total(), self.favor.total())
    }

    /// The ledgers that have any terms, in words.
    pub fn ledgers(&self) -> Vec<Ledger> {
        Ledger::all_worded(&[&self.skill, &self.threshold, &self.favor])
    }
}

impl Totals {
    pub fn new(skill: i64, threshold: i64, favor: i64) -> Self {
        Self { skill, threshold, favor: favor.clamp(-MAX_EXTRA_DICE, MAX_EXTRA_DICE) }
    }

    /// How many d20s are thrown (D2).
    pub fn dice(self) -> usize {
        1 + self.favor.unsigned_abs() as usize
    }

    fn read(self, face: i64) -> Outcome {
        match face {
            20 => Outcome::Botch,
            _ if face == self.skill => Outcome::Bullseye,
            1 => Outcome::Ace,
            _ if face > self.skill => Outcome::Failure,
            _ if face > self.threshold => Outcome::Success,
            _ => Outcome::Under,
        }
    }

    /// The die that counts. Of equal outcomes the higher face is better: it beats more armour.
    pub fn outcome(self, faces: &[i64]) -> Option<(Outcome, i64)> {
        let read = faces.iter().map(|&face| (self.read(face), face));
        if self.favor < 0 { read.min() } else { read.max() }
    }

    fn chance_between(self, worst: Outcome, best: Outcome) -> Chance {
        ranked_d20s(|face| self.read(face) as usize, worst as usize..=best as usize, self.favor)
    }

    /// The chance of exactly this outcome (D20).
    pub fn chance_of(self, outcome: Outcome) -> Chance {
        self.chance_between(outcome, outcome)
    }

    /// For each face, the chance that it is the one that counts.
    pub fn odds(self) -> Vec<Bar> {
        // The order that `outcome` picks by.
        let rank = |face: i64| self.read(face) as usize * 20 + face as usize;
        let bar = |face| Bar {
            result: face,
            chance: ranked_d20s(rank, rank(face)..=rank(face), self.favor),
            succeeds: Some(self.read(face) >= Outcome::Under),
        };
        (1..=20).map(bar).collect()
    }

    /// The chance of any outcome that is better than a Failure.
    pub fn success(self) -> Chance {
        self.chance_between(Outcome::Under, Outcome::Bullseye)
    }

    /// The chance of a success that is not under the Threshold.
    pub fn full_success(self) -> Chance {
        self.chance_between(Outcome::Success, Outcome::Bullseye)
    }
}

impl Sheet {
    /// Adds the Disfavor that conditions give to a roll of this kind and name.
    pub(super) fn disfavored(
        &self,
        mut terms: Terms,
        kind: Option<BuiltInSkill>,
        name: &str,
    ) -> Terms {
        if self.conditions.is_empty() {
            return terms;
        }
        for condition in self.disfavors().against(kind, name) {
            terms.favor.add(Term::Named(condition.name.clone()), -1);
        }
        terms
    }

    /// A roll of a skill, with no Threshold yet.
    pub(super) fn bare_terms(&self, skill: &Skill) -> Terms {
        let terms = Terms::new(Term::Named(skill.name.clone()), self.level(skill));
        self.disfavored(terms, skill.built_in, &skill.name)
    }

    /// A roll of a skill, against the Threshold that the character's own armour sets (D4).
    pub(super) fn skill_terms(&self, skill: &Skill) -> Terms {
        Terms { threshold: self.base_threshold(skill.hindered), ..self.bare_terms(skill) }
    }

    pub(super) fn attribute_terms(&self, attribute: Attribute) -> Terms {
        let terms = Terms::new(Term::Attribute(attribute), self.score(attribute));
        self.disfavored(terms, None, attribute.label())
    }
}
