//! Rolling under a skill, and the odds of each outcome: D1 and D2.

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::sheet::Sheet;
use crate::dice::{Chance, MAX_EXTRA_DICE, ranked_d20s};
use crate::rules::{Ledger, Tweak};

/// From worst to best.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumIter, EnumString, IntoStaticStr,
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

impl Outcome {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Everything about a d20 roll but the dice.
#[derive(Debug, Clone)]
pub struct Terms {
    pub skill: Ledger,
    pub threshold: Ledger,
    pub favor: Ledger,
}

impl Terms {
    pub(super) fn new(name: &str, level: i64) -> Self {
        let mut skill = Ledger::new("Skill");
        skill.show(name, level);
        Self { skill, threshold: Ledger::new("Threshold"), favor: Ledger::new("Favor") }
    }

    pub(super) fn tweaked(mut self, tweak: Tweak, target: &str) -> Self {
        self.skill.add("GM", tweak.modifier);
        self.threshold.add(target, tweak.target.unwrap_or(0));
        self.favor.add("GM", tweak.favour);
        self
    }

    /// Favor less Disfavor.
    pub(crate) fn net_favor(&self) -> i64 {
        self.favor.total().clamp(-MAX_EXTRA_DICE, MAX_EXTRA_DICE)
    }

    fn read(&self, face: i64) -> Outcome {
        match face {
            20 => Outcome::Botch,
            _ if face == self.skill.total() => Outcome::Bullseye,
            1 => Outcome::Ace,
            _ if face > self.skill.total() => Outcome::Failure,
            _ if face > self.threshold.total() => Outcome::Success,
            _ => Outcome::Under,
        }
    }

    /// The die that counts. Among equal outcomes a higher face is better, since it can beat more armour.
    pub(super) fn outcome(&self, faces: &[i64]) -> Option<(Outcome, i64)> {
        let read = faces.iter().map(|&face| (self.read(face), face));
        if self.net_favor() < 0 { read.min() } else { read.max() }
    }

    /// The chance of an outcome from `worst` to `best`.
    pub fn chance(&self, worst: Outcome, best: Outcome) -> Chance {
        ranked_d20s(
            &|face| self.read(face) as usize,
            worst as usize..=best as usize,
            self.net_favor(),
        )
    }

    pub fn success(&self) -> Chance {
        self.chance(Outcome::Under, Outcome::Bullseye)
    }

    pub fn ledgers(self) -> Vec<Ledger> {
        [self.skill, self.threshold, self.favor]
            .into_iter()
            .filter(|l| !l.terms.is_empty())
            .collect()
    }
}

impl Sheet {
    /// A roll against `level`, with what armour and conditions do to anything of that name.
    pub(super) fn terms(&self, name: &str, level: i64) -> Terms {
        let mut terms = Terms { threshold: self.base_threshold(name), ..Terms::new(name, level) };
        self.in_force().filter(|c| c.disfavors(name)).for_each(|c| terms.favor.add(&c.name, -1));
        terms
    }
}
