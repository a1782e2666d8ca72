//! The screens around play: everyone at a glance, a new character, importing and sharing.

mod awake;
mod import;
mod list;
mod manage;
mod new;
mod share;

pub use awake::{hold_screen, hold_screen_after_tap};
pub use import::{forget_preview, import_screen, take_file};
pub use list::list_screen;
pub use manage::{gone_screen, manage_buttons};
pub use new::new_screen;
