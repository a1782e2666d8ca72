//! The pad: digits, a type, and buttons that each show their own result.

mod dialogs;
mod offers;
mod previews;
mod view;

pub use view::{PadViews, pad_view};
