//! The parts of a sheet that are the same in every game.

mod copy_on_write;
mod creation;
mod excerpt;
mod figure;
mod item;
mod journal;
mod look;
mod profile;
mod purse;
mod wearables;

pub use copy_on_write::CopyOnWrite;
pub use creation::{Creation, Guide, LooseEnd, Pick, RunningTotal, Stage};
pub use excerpt::{Span, excerpt, marked};
pub use figure::{Figure, FigureId, Group, Training};
pub use item::Item;
pub use journal::{JournalEntry, Writing};
pub use look::{Colour, Emblem, Look};
pub use profile::Profile;
pub use purse::{Coin, Transaction};
pub use wearables::Wearables;
