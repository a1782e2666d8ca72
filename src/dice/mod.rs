//! Dice notation, rolls and exact odds.

mod distribution;
mod in_words;
mod notation;
mod number;
mod odds;
mod roll;
mod sum;

pub use in_words::{Worded, parse_stored, parse_written};
pub(crate) use notation::NEEDS_TERM;
pub use notation::NotationError;
pub use number::{
    MAX_TOTAL, MAX_TYPED, NumberError, check_range, parse_integer, saturate, signed,
    without_separators,
};
pub use odds::{Chance, MAX_EXTRA_DICE, keep_two, ranked_d20s, two_d10_reach};
pub(crate) use roll::which_are_kept;
pub use roll::{Roll, fair_face};
pub use sum::Sum;
