//! Rolling: the roll that is due, any roll that is typed, and the tray of dice.

mod due;
mod options;
mod prompt;
mod real_dice;
mod typed;

pub use due::DuePanel;
pub use options::{FavourButtons, favour_field};
pub use typed::{DiceTray, TypedRoll};
