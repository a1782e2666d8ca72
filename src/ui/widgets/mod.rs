//! Small pieces that every screen is made of.
//!
//! Each distinct `view!` costs download size, so they are all here, once, and return [`Node`].

mod button;
pub mod dialog;
mod draft;
pub mod fields;
mod gauges;
mod html;
mod icon;
mod input;
mod node;
pub mod tap_guard;

pub use button::{Button, button};
pub use draft::{Number, draft, numbers};
pub use gauges::{bar, clock, ledger, ledger_line, pips};
pub use html::*;
pub use icon::{Icon, icon};
pub use input::{Input, file_picker, input};
pub use node::Node;
