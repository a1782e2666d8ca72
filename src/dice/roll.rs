//! A roll: a sum of numbers and dice.

use std::fmt;

/// Which of a term's dice count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    All,
    Highest(i64),
    Lowest(i64),
    DropHighest(i64),
    DropLowest(i64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Dice {
    pub count: i64,
    pub sides: i64,
    pub keep: Keep,
}

impl Dice {
    pub fn kept(self) -> i64 {
        match self.keep {
            Keep::All => self.count,
            Keep::Highest(n) | Keep::Lowest(n) => n,
            Keep::DropHighest(n) | Keep::DropLowest(n) => self.count - n,
        }
    }

    fn kept_end(self) -> End {
        match self.keep {
            Keep::All | Keep::Highest(_) | Keep::DropLowest(_) => End::High,
            Keep::Lowest(_) | Keep::DropHighest(_) => End::Low,
        }
    }

    fn total(self, faces: &mut impl Iterator<Item = i64>) -> i64 {
        let thrown = faces.take(self.count as usize);
        if self.keep == Keep::All {
            return thrown.sum();
        }
        keep(thrown, self.kept() as usize, self.kept_end()).iter().sum()
    }

    /// The highest k dice sum to: for each face, how many of them reach it.
    fn mean(self) -> f64 {
        let (count, sides, kept) = (self.count as i32, self.sides as f64, self.kept() as f64);
        if self.keep == Keep::All {
            return kept * (sides + 1.0) / 2.0;
        }
        let mut high = 0.0;
        for face in 0..self.sides {
            let under = face as f64 / sides;
            let mut ways = 1.0;
            for reach in 1..=count {
                ways *= f64::from(count - reach + 1) / f64::from(reach);
                let chance = ways * (1.0 - under).powi(reach) * under.powi(count - reach);
                high += chance * kept.min(f64::from(reach));
            }
        }
        if self.kept_end() == End::High { high } else { kept * (sides + 1.0) - high }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Term {
    Number(i64),
    Dice(Dice),
}

/// Terms in the order typed, each with its sign (1 or -1).
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Roll(pub(super) Vec<(i64, Term)>);

impl Roll {
    /// So many dice with so many sides.
    pub fn of(count: i64, sides: i64) -> Self {
        Self(vec![(1, Term::Dice(Dice { count, sides, keep: Keep::All }))])
    }

    /// A number, with no dice.
    pub fn number(n: i64) -> Self {
        Self(vec![(if n < 0 { -1 } else { 1 }, Term::Number(n.abs()))])
    }

    /// The same dice, of which only so many of the highest count.
    pub(crate) fn keeping_highest(mut self, kept: i64) -> Self {
        if let Some((_, Term::Dice(dice))) = self.0.first_mut() {
            dice.keep = Keep::Highest(kept);
        }
        self
    }

    /// How many numbers and sets of dice it has.
    pub(crate) fn terms(&self) -> usize {
        self.0.len()
    }

    /// The same roll without the terms that are 0, unless they are all that it has.
    pub(crate) fn without_zeros(mut self) -> Self {
        self.0.retain(|&(_, term)| term != Term::Number(0));
        if self.0.is_empty() { Self::number(0) } else { self }
    }

    /// Its dice, without the numbers that are added to them.
    pub(crate) fn dice_alone(mut self) -> Self {
        self.0.retain(|(_, term)| matches!(term, Term::Dice(_)));
        self.without_zeros()
    }

    /// The same roll with one more of its first dice, if all of those count.
    pub(crate) fn with_extra_die(mut self) -> Self {
        let first = self.0.iter_mut().find(|(_, term)| matches!(term, Term::Dice(_)));
        if let Some((1, Term::Dice(dice @ Dice { keep: Keep::All, .. }))) = first {
            dice.count += 1;
        }
        self
    }

    /// The same roll with a number added.
    pub fn plus(mut self, n: i64) -> Self {
        if matches!(self.0[..], [(1, Term::Number(0))]) {
            return Self::number(n);
        }
        if n != 0 {
            self.0.push((n.signum(), Term::Number(n.abs())));
        }
        self
    }

    /// The count and sides, if the roll is one kind of dice and nothing else.
    pub(crate) fn as_dice(&self) -> Option<(i64, i64)> {
        match self.0[..] {
            [(1, Term::Dice(Dice { count, sides, keep: Keep::All }))] => Some((count, sides)),
            _ => None,
        }
    }

    pub(super) fn dice_terms(&self) -> impl Iterator<Item = (i64, Dice)> {
        self.0.iter().filter_map(|&(sign, term)| match term {
            Term::Dice(dice) => Some((sign, dice)),
            Term::Number(_) => None,
        })
    }

    /// The sides of every die to throw, in order.
    pub fn dice(&self) -> Vec<i64> {
        let mut sides = Vec::new();
        self.each_die(|die, _| sides.push(die));
        sides
    }

    /// Gives the sides of every die to throw, in order, with the face that makes the total lowest.
    pub(crate) fn each_die(&self, mut take: impl FnMut(i64, i64)) {
        for &(sign, term) in &self.0 {
            if let Term::Dice(Dice { count, sides, .. }) = term {
                (0..count).for_each(|_| take(sides, if sign > 0 { 1 } else { sides }));
            }
        }
    }

    /// Cuts it before each set of dice that it adds, into at least one roll and at `max` this many.
    pub(crate) fn split_before_dice(self, max: usize) -> Vec<Self> {
        let mut rolls = vec![Self::default()];
        for (sign, term) in self.0 {
            let follows_dice = rolls.last().is_some_and(|last| !last.dice().is_empty());
            if sign > 0 && matches!(term, Term::Dice(_)) && follows_dice && rolls.len() < max {
                rolls.push(Self::default());
            }
            if let Some(last) = rolls.last_mut() {
                last.0.push((sign, term));
            }
        }
        rolls
    }

    /// How many dice add to the total.
    pub(crate) fn dice_added(&self) -> i64 {
        self.dice_terms().filter(|&(sign, _)| sign > 0).map(|(_, d)| d.kept()).sum()
    }

    fn sum(&self, mut of_dice: impl FnMut(i64, Dice) -> i64) -> i64 {
        let value = |&(sign, term): &(i64, Term)| match term {
            Term::Number(n) => sign * n,
            Term::Dice(dice) => sign * of_dice(sign, dice),
        };
        self.0.iter().map(value).sum()
    }

    /// What the roll adds to its dice.
    pub(crate) fn flat(&self) -> i64 {
        self.sum(|_, _| 0)
    }

    /// What it comes to, taking one face for each of [`Self::dice`].
    pub fn total(&self, faces: &mut impl Iterator<Item = i64>) -> i64 {
        self.sum(|_, dice| dice.total(faces))
    }

    /// Whether each of [`Self::dice`] counts, taking one face for each.
    pub(crate) fn counted(&self, faces: &mut impl Iterator<Item = i64>) -> Vec<bool> {
        let of_term = |(_, dice): (i64, Dice)| {
            let thrown: Vec<i64> = faces.take(dice.count as usize).collect();
            let kept = keep(thrown.iter().copied(), dice.kept() as usize, dice.kept_end());
            which_are_kept(&thrown, &kept)
        };
        self.dice_terms().flat_map(of_term).collect()
    }

    /// The least that it can come to.
    pub fn min(&self) -> i64 {
        self.sum(|sign, d| d.kept() * if sign > 0 { 1 } else { d.sides })
    }

    /// The most that it can come to.
    pub fn max(&self) -> i64 {
        self.sum(|sign, d| d.kept() * if sign > 0 { d.sides } else { 1 })
    }

    /// What it comes to on average.
    pub fn mean(&self) -> f64 {
        let dice: f64 = self.dice_terms().map(|(sign, d)| sign as f64 * d.mean()).sum();
        dice + self.flat() as f64
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, &(sign, term)) in self.0.iter().enumerate() {
            f.write_str(match (sign, index) {
                (..0, _) => "-",
                (_, 0) => "",
                _ => "+",
            })?;
            match term {
                Term::Number(n) => write!(f, "{n}")?,
                Term::Dice(Dice { count, sides, keep }) => {
                    write!(f, "{count}d{sides}")?;
                    match keep {
                        Keep::All => {}
                        Keep::Highest(n) => write!(f, "kh{n}")?,
                        Keep::Lowest(n) => write!(f, "kl{n}")?,
                        Keep::DropHighest(n) => write!(f, "dh{n}")?,
                        Keep::DropLowest(n) => write!(f, "dl{n}")?,
                    }
                }
            }
        }
        Ok(())
    }
}

/// One end of a row of faces that is in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    High,
    Low,
}

/// The `count` faces from one end.
pub(super) fn keep(faces: impl Iterator<Item = i64>, count: usize, end: End) -> Vec<i64> {
    let mut kept: Vec<i64> = faces.collect();
    kept.sort_unstable();
    if end == End::High {
        kept.reverse();
    }
    kept.truncate(count);
    kept
}

/// For each face, whether it is one of those `kept`. Of equal faces, the first are.
pub(crate) fn which_are_kept(faces: &[i64], kept: &[i64]) -> Vec<bool> {
    let mut unmatched = kept.to_vec();
    let is_kept = |face| {
        let index = unmatched.iter().position(|kept| kept == face);
        index.map(|index| unmatched.swap_remove(index)).is_some()
    };
    faces.iter().map(is_kept).collect()
}

/// A face from random bits, or `None` where using them would favour the low faces.
pub fn fair_face(bits: u32, sides: i64) -> Option<i64> {
    let (bits, sides) = (i64::from(bits), sides.max(1));
    (bits < (1 << 32) / sides * sides).then(|| bits % sides + 1)
}
