//! Dice notation, rolls and exact odds.

mod notation;
mod number;
mod odds;
mod roll;

pub use notation::{NotationError, parse_typed};
pub use number::{MAX_TYPED, NumberError, plain, signed, whole};
pub use odds::{Chance, MAX_EXTRA_DICE, keep_two, ranked_d20s, two_d10_reach};
pub use roll::{Roll, fair_face};
