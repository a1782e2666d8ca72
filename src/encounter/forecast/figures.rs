//! A tally, as chances.

use super::tally::{Counts, MemberCounts};
use super::verdict::{CLEAR, Cause};
use super::{Setup, Tally, Use, Verdict, VerdictRange};
use crate::dice::Chance;
use crate::encounter::{Seat, Side, Tactic};
use crate::text::Text;

/// A figure is within this many standard errors of the truth, 19 times in 20.
const MARGIN: f64 = 1.96;

/// How the party fares as a whole.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Odds {
    pub verdict: VerdictRange,
    pub(super) cause: Cause,
    pub party_wins: Chance,
    pub beaten: Chance,
    pub undecided: Chance,
    pub any_down: Chance,
    pub any_dies: Chance,
}

/// How one of the party fares.
#[derive(Debug, Clone, PartialEq)]
pub struct MemberOdds {
    pub name: Text,
    /// Of not standing, at some time in the fight.
    pub down: Chance,
    pub dies: Chance,
}

/// The figures of a forecast. Only what is so already has a chance of 0 or 1.
#[derive(Debug, Clone, PartialEq)]
pub struct Forecast {
    pub fights: u32,
    /// In points of a hundred.
    pub margin: i64,
    pub odds: Odds,
    /// Another verdict that is within the margin, once no more fights are to come.
    pub close_to: Option<Verdict>,
    /// For each fight in a row, of the times that the party got so far. `None` if it never did.
    pub each: Vec<Option<Odds>>,
    /// Those who are alive now, in seat order.
    pub party: Vec<MemberOdds>,
    /// At least half of the fights last so many rounds, or a number between.
    pub usual_rounds: (i64, i64),
    pub mean_rounds: f64,
    pub uses: Vec<Use>,
    pub left_out: Vec<Text>,
    /// Those who have nothing to strike with.
    pub unarmed: Vec<Text>,
    pub tactic: Tactic,
}

impl Odds {
    fn of(counts: Counts, is_final: bool) -> Self {
        let chance = |times| Chance::sampled(times, counts.fights);
        Self {
            verdict: counts.verdicts_within(if is_final { 0.0 } else { CLEAR }),
            cause: counts.verdict(0.0).1,
            party_wins: chance(counts.won),
            beaten: chance(counts.beaten),
            undecided: chance(counts.undecided()),
            any_down: chance(counts.any_down),
            any_dies: chance(counts.any_dies),
        }
    }
}

impl Tally {
    /// The number of rounds within which so many `quarters` of the fights ended.
    fn quartile(&self, quarters: u32) -> i64 {
        let mut ended = 0;
        let reached = self.lengths.iter().find(|&(_, fights)| {
            ended += fights;
            ended * 4 >= self.whole.fights * quarters
        });
        reached.map_or(0, |(&rounds, _)| rounds as i64)
    }
}

impl Setup {
    fn living(&self) -> impl Iterator<Item = &Seat> {
        self.encounter.seats.iter().filter(|seat| seat.foe().is_some_and(|sheet| !sheet.is_dead()))
    }

    /// For each of the party who is seated, whether they start the first fight down.
    fn down_already(&self) -> impl Iterator<Item = bool> {
        let rests = self.upcoming.first().is_some_and(|fight| fight.rest.is_some());
        let party = self.living().filter(|seat| seat.side == Side::Party).filter_map(Seat::foe);
        party.map(move |sheet| !rests && !sheet.is_standing())
    }

    fn unarmed(&self) -> Vec<Text> {
        let seated = self.living().filter_map(|seat| Some((&seat.name, seat.foe()?)));
        let coming = self.upcoming.iter().flat_map(|fight| &fight.foes);
        let all = seated.chain(coming.map(|foes| (&foes.sheet.profile().name, &foes.sheet)));
        all.filter(|(_, sheet)| sheet.strikes().is_empty()).map(|(name, _)| name.clone()).collect()
    }
}

impl Forecast {
    /// What the `tally` of a setup comes to. Until it `is_final`, its verdict may be a range.
    pub fn new(setup: &Setup, tally: &Tally, is_final: bool) -> Self {
        let fights = tally.whole.fights;
        let member = |(counts, is_down): (&MemberCounts, bool)| MemberOdds {
            name: counts.name.clone(),
            down: if is_down { Chance(1.0) } else { Chance::sampled(counts.down, fights) },
            dies: Chance::sampled(counts.dies, fights),
        };
        let down_already = setup.down_already().chain(std::iter::repeat(false));
        let odds = Odds::of(tally.whole, is_final);
        let VerdictRange { mildest, gravest } = tally.whole.verdicts_within(MARGIN);
        let other = [gravest, mildest].into_iter().find(|&other| other != odds.verdict.gravest);
        let all_rounds = tally.lengths.iter().map(|(&rounds, &n)| rounds as f64 * f64::from(n));
        let each = |&counts: &Counts| (counts.fights > 0).then(|| Odds::of(counts, is_final));
        Self {
            fights,
            // An even chance is the least sure.
            margin: (MARGIN * 50.0 / f64::from(fights).sqrt()).ceil() as i64,
            odds,
            close_to: other.filter(|_| is_final),
            each: tally.each.iter().map(each).collect(),
            party: tally.party.iter().zip(down_already).map(member).collect(),
            usual_rounds: (tally.quartile(1), tally.quartile(3)),
            mean_rounds: all_rounds.sum::<f64>() / f64::from(fights),
            uses: tally.uses.iter().cloned().collect(),
            left_out: setup.left_out.clone(),
            unarmed: setup.unarmed(),
            tactic: setup.encounter.tactic,
        }
    }
}
