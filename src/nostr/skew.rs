//! Finding dates that a relay takes, when the device's clock is wrong.
//!
//! A relay says only "too far ahead" or "too far behind". So move by growing steps until it takes
//! one or says the opposite, and then halve the difference.

/// All in seconds.
const FIRST_STEP: i64 = 20 * 60;
const FINEST_STEP: i64 = 30;
const CENTURY: i64 = 100 * 365 * 24 * 60 * 60;

#[derive(Default)]
pub struct Skew {
    /// What is added to the device's clock.
    pub offset: i64,
    step: i64,
    too_far_ahead: Option<i64>,
    too_far_behind: Option<i64>,
}

impl Skew {
    pub fn on_accepted(&mut self, offset: i64) {
        *self = Self { offset, ..Self::default() };
    }

    /// Moves on from a refused `offset`. `false` if there is nothing left to try.
    pub fn on_refused(&mut self, offset: i64, is_ahead: bool) -> bool {
        if offset != self.offset {
            return true;
        }
        let bound = if is_ahead { &mut self.too_far_ahead } else { &mut self.too_far_behind };
        *bound = Some(offset);
        self.step = (self.step * 3).clamp(FIRST_STEP, CENTURY);
        self.offset = match (self.too_far_behind, self.too_far_ahead) {
            (Some(low), Some(high)) => low.midpoint(high),
            _ if is_ahead => offset - self.step,
            _ => offset + self.step,
        };
        let is_hopeless = (self.offset - offset).abs() < FINEST_STEP || offset.abs() > CENTURY;
        if is_hopeless {
            *self = Self::default();
        }
        !is_hopeless
    }
}
