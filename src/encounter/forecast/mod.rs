//! The forecast: copies of an encounter, played to their ends by the encounter's own rules (T4).
//!
//! A [`Setup`] says what is to be played. A [`Queue`] cuts that into each worker's [`Batch`], adds
//! up the [`Tally`] that comes back, and makes a [`Forecast`] of it.

mod batch;
mod choice;
#[cfg(test)]
mod choice_tests;
mod dice;
mod fight;
mod figures;
mod known_attacks;
mod queue;
mod repertoire;
mod series;
mod setup;
mod tally;
mod verdict;
mod wording;

pub use batch::{Batch, Simulator};
pub use figures::{Forecast, MemberOdds, Odds};
pub use queue::{Need, Queue, Ticket, Watcher};
pub use setup::{Foes, NoForecast, Setup, Upcoming};
pub use tally::{Tally, Use};
pub use verdict::{Verdict, VerdictRange};
