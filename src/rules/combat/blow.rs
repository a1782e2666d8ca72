//! The ways in which an attack or an ability can deal damage, for working out what to expect (T4).

/// How a strike lands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blow {
    Hit,
    /// A hit that the target's armour lessens, in a game where the roll decides that.
    Glancing,
    Miss,
}

/// A figure for each [`Blow`].
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct PerBlow {
    pub hit: f64,
    pub glancing: f64,
    pub miss: f64,
}

impl PerBlow {
    /// Takes these as chances, and gives the mean of the `values`.
    pub fn weigh(self, values: Self) -> f64 {
        self.hit * values.hit + self.glancing * values.glancing + self.miss * values.miss
    }
}
