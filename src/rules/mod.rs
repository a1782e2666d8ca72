//! What every game shares: damage, conditions, turns, rolls that are due, and forms.
//!
//! Nothing here names a game's own parts. A game joins in by implementing [`Playable`],
//! [`Combatant`] and [`Presentable`].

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
pub use game::{GameAction, GameEvent, GameSheet};
pub use ledger::Ledger;
pub use refusal::SheetRefusal;
pub(crate) use refusal::check_amount;
pub use rulebook::{Initiative, Rulebook};
pub use weight::{Weight, WeightError};
pub use wording::{Sentence, Wording};
