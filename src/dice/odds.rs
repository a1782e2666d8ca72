//! Exact odds, by counting outcomes in closed form.

use std::fmt;

use super::roll::{End, keep};

/// The most dice that favour, or its opposite, can add to one roll.
pub const MAX_EXTRA_DICE: i64 = 20;

/// A probability that is 0 or 1 only when the thing is impossible or certain.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Chance(pub f64);

impl Chance {
    fn of(ways: u128, all: u128) -> Self {
        if ways == all { Self(1.0) } else { Self::uncertain(ways as f64 / all as f64) }
    }

    /// How often a thing happened in so many tries. No sample shows that it is sure, either way.
    pub(crate) fn sampled(times: u32, tries: u32) -> Self {
        Self::uncertain((f64::from(times) / f64::from(tries.max(1))).max(f64::EPSILON))
    }

    /// For a thing that can fail, however floating point has rounded it.
    pub(crate) fn uncertain(chance: f64) -> Self {
        Self(chance.min(1.0 - f64::EPSILON))
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.0 * 100.0).round() as i64 {
            100 if self.0 < 1.0 => f.write_str(">99%"),
            0 if self.0 > 0.0 => f.write_str("<1%"),
            percent => write!(f, "{percent}%"),
        }
    }
}

fn extra_dice(favour: i64) -> u32 {
    favour.clamp(-MAX_EXTRA_DICE, MAX_EXTRA_DICE).unsigned_abs() as u32
}

/// The best two faces, or the worst two when `favour` is negative.
pub fn keep_two(faces: &[i64], favour: i64) -> Vec<i64> {
    let end = if favour > 0 { End::High } else { End::Low };
    if faces.len() > 2 { keep(faces.iter().copied(), 2, end) } else { faces.into() }
}

/// The chance that the two d10 that count sum to `need` or more.
pub fn two_d10_reach(need: i64, favour: i64) -> Chance {
    let n = 2 + extra_dice(favour);
    let mut ways = 0;
    for top in 1..=10_u128 {
        for second in 1..=top {
            // The worst two mirror the best two.
            let sum = if favour < 0 { 22 - top - second } else { top + second };
            if sum as i64 >= need {
                let (any_die, under) = (u128::from(n), second - 1);
                ways += if top == second {
                    top.pow(n) - under.pow(n) - any_die * under.pow(n - 1)
                } else {
                    any_die * (second.pow(n - 1) - under.pow(n - 1))
                };
            }
        }
    }
    Chance::of(ways, 10_u128.pow(n))
}

/// The chance that the d20 that counts has a rank from `ranks`, where a higher `rank` is better.
pub fn ranked_d20s(
    rank: impl Fn(i64) -> usize,
    ranks: std::ops::RangeInclusive<usize>,
    favour: i64,
) -> Chance {
    let n = 1 + extra_dice(favour);
    let (mut inside, mut beaten) = (0_u128, 0_u128);
    for rank in (1..=20).map(rank) {
        if ranks.contains(&rank) {
            inside += 1;
        } else if (rank < *ranks.start()) == (favour >= 0) {
            beaten += 1;
        }
    }
    Chance::of((inside + beaten).pow(n) - beaten.pow(n), 20_u128.pow(n))
}
