//! What costs a Wounded character ticks (D9 to D13).

/// Something that costs a Wounded character ticks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TickCost {
    Turn,
    Action,
    MovingFar,
    Damage,
    /// An ally's Botch at stabilizing.
    Botch,
}

impl TickCost {
    /// How many ticks it costs (D9 to D13).
    pub fn ticks(self) -> i64 {
        match self {
            Self::Turn => 1,
            Self::MovingFar | Self::Damage | Self::Botch => 2,
            Self::Action => 3,
        }
    }
}
