//! What is stored for one person's linked devices, and how two copies of a document become one.
//!
//! A document's [`Version`] is stored in it, so a step and the record of it are one write. Like the
//! [`Link`], it is in no file. `crate::live::devices` carries the copies, and `docs/devices.md` is the tour.

mod copy;
mod deed;
mod delta;
mod link;
mod mark;
mod merge;
mod notices;
mod replay;
mod version;
mod writing;

pub(crate) use copy::{Outline, Replica};
pub(crate) use deed::{Cause, Change};
pub(crate) use link::{Asker, Device, Offer, Pending, Relays};
pub use link::{Ending, Link, MAX_DEVICES, ThisDevice};
pub(crate) use mark::{DeviceId, Mark, TICK};
pub(crate) use merge::{Merged, merge};
pub(crate) use version::{Agreed, Erasure, Version};
pub use writing::{caret_after, with_typing};
