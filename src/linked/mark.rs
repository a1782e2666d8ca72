//! Naming and ordering the steps that linked devices take.

use serde::{Deserialize, Serialize};

/// The least by which the clock moves at a step. It counts microseconds, where the time is known.
pub(crate) const TICK: u64 = 10_000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct DeviceId(pub u64);

/// Names a step: a clock that is above that of every step which its device had, and that device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Mark(pub u64, pub DeviceId);

impl Mark {
    pub fn clock(self) -> u64 {
        self.0
    }

    pub(super) fn device(self) -> DeviceId {
        self.1
    }
}
