//! One encounter: a party and its foes, on the same rules as a single sheet.

mod action;
mod aid;
mod order;
mod scene;
mod seats;

pub use action::Action;
pub use aid::{Aid, Offer};
pub(super) use scene::keeps_dying_rules;
pub use scene::{Part, Report, Scene};
pub use seats::{Departed, Occupant, Seat, Side, Table};
