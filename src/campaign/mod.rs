//! A campaign: a standing party and what it owns, scenes in order, and the GM's notes.
//!
//! It holds one encounter, whose party is the campaign's. Running a scene seats fresh foes there.

mod action;
mod contents;
mod event;
mod forecasting;
mod loot_reader;
mod merging;
mod preparing;
mod ready_made;
mod refusal;
mod running;
mod scene;
mod search;
mod treasure;

pub use action::{Action, Played};
pub use contents::{Campaign, Running};
pub use event::Event;
pub use forecasting::{Change, ChangeStep, Lineup};
pub use loot_reader::read_loot;
pub use preparing::Subject;
pub use ready_made::ready_made;
pub use refusal::CampaignRefusal;
pub use scene::{Scene, SceneFoe};
pub use search::FoundScene;
pub use treasure::{CoinSplit, split_coins};

/// Unless it says otherwise, what fails in this module fails with its own refusal.
type Result<T, E = CampaignRefusal> = std::result::Result<T, E>;
