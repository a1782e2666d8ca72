//! The pad: digits, a type, and buttons that each show their own result.

mod dialogs;
mod offers;
mod previews;
mod view;

pub use offers::{Offer, PadRules};
pub use view::pad_view;
