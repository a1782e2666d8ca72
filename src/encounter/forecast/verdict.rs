//! How hard a fight is, in one word (T4).

use std::fmt;

use strum::IntoStaticStr;

use super::tally::Counts;

/// A verdict is given early only if the figures are this many standard errors clear of its limits.
pub(super) const CLEAR: f64 = 3.0;

/// Of those that fit, the last counts.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, derive_more::Display,
)]
pub enum Verdict {
    Easy,
    Fair,
    Hard,
    Stalemate,
    Deadly,
}

/// The figure that a verdict comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Death,
    Defeat,
    Deadlock,
    GoingDown,
}

/// Each verdict with a cause, and the percentage of fights from which it fits. The first counts.
const LIMITS: [(Verdict, Cause, f64); 6] = [
    (Verdict::Deadly, Cause::Death, 25.0),
    (Verdict::Deadly, Cause::Defeat, 10.0),
    (Verdict::Stalemate, Cause::Deadlock, 10.0),
    (Verdict::Hard, Cause::Death, 5.0),
    (Verdict::Hard, Cause::GoingDown, 50.0),
    (Verdict::Fair, Cause::GoingDown, 15.0),
];

/// The verdicts that more fights could still come to. It narrows to one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct VerdictRange {
    pub mildest: Verdict,
    pub gravest: Verdict,
}

impl VerdictRange {
    /// The verdict, once only one is left.
    pub fn settled(self) -> Option<Verdict> {
        (self.mildest == self.gravest).then_some(self.gravest)
    }

    /// What is left of it, once more fights have given a `later` range.
    pub(super) fn narrowed_by(self, later: Self) -> Self {
        let (mildest, gravest) = (self.mildest.max(later.mildest), self.gravest.min(later.gravest));
        if mildest <= gravest { Self { mildest, gravest } } else { later }
    }
}

impl fmt::Display for VerdictRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.settled() {
            Some(verdict) => write!(f, "{verdict}"),
            None => write!(f, "{} to {}", self.mildest, self.gravest),
        }
    }
}

impl Counts {
    /// The verdict, if every figure were so many standard `errors` higher.
    pub(super) fn verdict(self, errors: f64) -> (Verdict, Cause) {
        let fights = f64::from(self.fights);
        let fits = |&(_, cause, limit): &(Verdict, Cause, f64)| {
            let times = match cause {
                Cause::Death => self.any_dies,
                Cause::Defeat => self.beaten,
                Cause::Deadlock => self.undecided(),
                Cause::GoingDown => self.any_down,
            };
            let error = (limit * (100.0 - limit) * fights).sqrt();
            f64::from(times) * 100.0 + errors * error >= limit * fights
        };
        let found = LIMITS.into_iter().find(fits);
        found.map_or((Verdict::Easy, Cause::GoingDown), |(verdict, cause, _)| (verdict, cause))
    }

    /// The verdicts that are within so many standard `errors`.
    pub(super) fn verdicts_within(self, errors: f64) -> VerdictRange {
        VerdictRange { mildest: self.verdict(-errors).0, gravest: self.verdict(errors).0 }
    }
}
