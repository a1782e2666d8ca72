//! The chance of each total that a roll can have.

use super::roll::{Keep, Roll};

/// The chances of a sum, lowest first, once one more die is added to it.
fn with_die(chances: &[f64], sides: usize) -> Vec<f64> {
    let mut sums = vec![0.0; chances.len() + sides - 1];
    for (lowest, chance) in chances.iter().enumerate() {
        for sum in &mut sums[lowest..lowest + sides] {
            *sum += chance / sides as f64;
        }
    }
    sums
}

impl Roll {
    /// Each total with its chance, lowest first.
    ///
    /// A roll with more totals than `most`, or whose dice do not all count, is given as its mean.
    pub fn distribution(&self, most: usize) -> Vec<(i64, f64)> {
        let is_plain = self.dice_terms().all(|(_, dice)| dice.keep == Keep::All);
        if !is_plain || self.max() - self.min() >= most as i64 {
            let (below, over) = (self.mean().floor(), self.mean().rem_euclid(1.0));
            let nearest = [(below as i64, 1.0 - over), (below as i64 + 1, over)];
            return if most > 1 { nearest.into() } else { vec![(self.mean().round() as i64, 1.0)] };
        }
        // A die that is taken away has the same shape as one that is added.
        let add = |chances: Vec<f64>, &sides: &i64| with_die(&chances, sides as usize);
        (self.min()..).zip(self.dice().iter().fold(vec![1.0], add)).collect()
    }
}
