//! How far back one side of a table remembers the other's steps.
//!
//! A linked device that has slept for months can send a step again that landed long ago.

use serde::{Deserialize, Serialize};

/// What such a device is told.
pub(crate) const TOO_OLD: &str = "It is from long ago, on a device that was behind, and may have landed then. If not, take it again.";

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Memory {
    /// No step that has been forgotten came in a message with a higher count.
    forgotten_up_to: u64,
    /// The same, for those that are next to be forgotten.
    next_up_to: Option<u64>,
}

impl Memory {
    /// Forgets the oldest of a list, to leave at least so many. The last message had this `count`.
    pub fn trim<T>(&mut self, list: &mut Vec<T>, at_least: usize, count: u64) {
        if list.len() > at_least {
            self.next_up_to.get_or_insert(count);
        }
        while list.len() > 2 * at_least {
            list.drain(..at_least);
            self.forgotten_up_to = self.next_up_to.replace(count).unwrap_or(count);
        }
    }

    /// Whether a step that was taken at this clock, on a linked device, could be among those forgotten.
    pub fn may_have_forgotten(self, clock: Option<u64>) -> bool {
        clock.is_some_and(|clock| clock <= self.forgotten_up_to)
    }
}
