//! Some of a forecast's fights, as one piece of work for a worker.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::series::Series;
use super::{Setup, Tally};

/// A scene, the changes to it and one more are played by turns.
const RECENT: usize = 6;

/// The fights that have these numbers.
///
/// A fight's dice follow from the seed and its number alone. So batches can be played anywhere and
/// in any order, and two setups that differ a little meet much the same dice.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub setup: Setup,
    pub seed: u64,
    pub fights: Range<u32>,
}

/// Plays batches. What it has worked out for one makes the next of the same setup quicker.
#[derive(Default)]
pub struct Simulator {
    /// The latest is last.
    recent: Vec<(Setup, Series)>,
}

impl Simulator {
    /// The tally is the same, whatever it has played before.
    pub fn play(&mut self, batch: Batch) -> Tally {
        let known = self.recent.iter().position(|(setup, _)| *setup == batch.setup);
        let mut series =
            known.map_or_else(|| Series::new(&batch.setup), |at| self.recent.remove(at).1);
        let tally = series.play(batch.seed, batch.fights);
        if self.recent.len() == RECENT {
            self.recent.remove(0);
        }
        self.recent.push((batch.setup, series));
        tally
    }
}
