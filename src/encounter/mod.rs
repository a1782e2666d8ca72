//! One encounter: a party and its foes, on the same rules as a single sheet.

mod action;
mod aftermath;
mod aid;
mod deed;
mod deed_reading;
mod deed_wording;
mod ending;
pub mod forecast;
mod forms;
mod identity;
mod landing;
mod notes;
mod order;
mod public_view;
mod refusal;
mod report;
mod reported;
mod seating;
mod seats;
mod secrets;
mod state;
mod targeting;
mod wording;

pub use action::{Action, Shift};
pub use aftermath::{Aftermath, Fought, Lingering, Remedy, Verdict};
pub use aid::Healer;
pub use deed::{Deed, Fall, Gist, Held, Means, Named, Outcome};
pub(crate) use deed_reading::Played;
pub use ending::{ClearedFoe, Rematch};
pub use forms::{EncounterField, EncounterSection};
pub use identity::Identity;
pub use notes::Notes;
pub use public_view::{PublicCombatant, PublicSide, PublicView};
pub use refusal::EncounterRefusal;
pub use report::{Event, Given, Report, ReportEntry};
pub use reported::Reported;
pub(crate) use seats::check_name;
pub use seats::{Choice, Departed, Encounter, Occupant, Seat, Side, Tactic};
pub use secrets::{Secret, Secrets, ShownTurn};
pub(super) use state::require_dying_rules;
pub use state::{EncounterState, Roller};
pub use targeting::Targeting;

/// Unless it says otherwise, what fails in this module fails with its own refusal.
type Result<T, E = EncounterRefusal> = std::result::Result<T, E>;
