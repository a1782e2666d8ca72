//! What the games share. A game plugs in by implementing [`GameSheet`].
//!
//! Nothing here imports a game. Where one game has a rule that the other lacks, such as Recoveries,
//! its [`Rulebook`] says so.

pub mod abilities;
pub mod combat;
mod event;
mod game;
mod ledger;
pub(crate) mod procedures;
mod refusal;
pub mod rolls;
mod rulebook;
pub mod sheet;
mod weight;
mod wording;

pub use event::{DiscardEvents, Event, EventSink, Fate};
pub(crate) use game::shared_fields;
pub use game::{GameAction, GameEvent, GameSheet, SinkOf};
pub use ledger::Ledger;
pub use refusal::SheetRefusal;
pub(crate) use refusal::check_amount;
pub use rulebook::{Initiative, Rulebook};
pub use weight::{Weight, WeightError};
pub use wording::{Sentence, Wording};
