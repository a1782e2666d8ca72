//! What can be asked of a stored character or encounter.

use super::{Content, SessionEdit};
use crate::games::{Action, Character, Gift};
use crate::id::{DocumentId, IdSource, StepId};
use crate::rules::rolls::Answer;
use crate::rules::sheet::Stage;
use crate::util::checksum;
use crate::{campaign, encounter};

/// What the app supplies, since the core has no randomness and no clock.
#[derive(Debug, Clone)]
pub struct Stamp {
    /// Random letters and digits, from which a new step or document gets its id.
    pub id: String,
    /// For the entries that the step adds to lists, and the rolls that it makes due.
    pub ids: IdSource,
    /// Milliseconds since 1970.
    pub at: i64,
}

impl Stamp {
    /// For a step that comes of a message. It is the same on every device that takes it for that cause.
    pub(crate) fn for_cause(id: String, at: i64) -> Self {
        Self { ids: IdSource::random(checksum(&id)), id, at }
    }

    pub(crate) fn step_id(&self) -> StepId {
        self.id.as_str().into()
    }

    /// For a further step that comes of this one. Each such step has its own `suffix`.
    pub(crate) fn with_suffix(&self, suffix: &str) -> Self {
        Self { id: format!("{}{suffix}", self.id), ..self.clone() }
    }
}

/// One thing that a player asks of a stored character or encounter.
#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    /// Actions of a character, as one step.
    Character(Vec<Action>),
    Encounter(encounter::Action),
    Campaign(campaign::Action),
    /// Names, joins or splits the log's sessions.
    Session(SessionEdit),
    /// Hands something to the character who has this id.
    Give(Gift, DocumentId),
    /// Puts an imported copy in its place.
    Replace(Content),
    /// Puts a foe from an encounter in the place of the bestiary's.
    SaveToBestiary(Character),
    /// Notes which stage of creation is open. It is no step, so Undo passes over it.
    OpenStage(Stage),
    Undo,
    Redo,
}

impl Command {
    /// Whether it answers or adjusts the roll that is due.
    pub(crate) fn concerns_the_roll(&self) -> bool {
        match self {
            Self::Character(actions) => actions.first().is_some_and(Action::concerns_the_roll),
            Self::Encounter(action) => action.concerns_the_roll(),
            _ => false,
        }
    }

    /// Whether the log files it as an edit, and not as play.
    pub(super) fn is_logged_as_edit(&self) -> bool {
        match self {
            Self::Character(actions) => actions.iter().all(Action::is_logged_as_edit),
            Self::Encounter(encounter::Action::ForSeats(each)) => {
                each.iter().flat_map(|(_, actions)| actions).all(Action::is_logged_as_edit)
            }
            Self::Encounter(action) => {
                matches!(action, encounter::Action::Edit(..) | encounter::Action::NoteFrom(..))
            }
            Self::Campaign(action) => action.is_preparation(),
            Self::Session(_) => true,
            _ => false,
        }
    }

    /// Whether it gives out seats, or takes them back.
    pub(super) fn is_seating(&self) -> bool {
        use encounter::Action::{SeatName, SeatSaved, TakeSeat, Unseat};
        matches!(self, Self::Encounter(SeatSaved { .. } | SeatName(_) | TakeSeat(..) | Unseat(_)))
    }

    /// Whether it passes up the roll that is due.
    pub(super) fn waives(&self) -> bool {
        match self {
            Self::Character(actions) => *actions == [Action::Answer(Answer::Waive)],
            Self::Encounter(action) => action.waives(),
            _ => false,
        }
    }

    /// The document that it gives to, seats or moves in, whose record must be passed in too.
    pub(crate) fn added_document(&self) -> Option<&DocumentId> {
        match self {
            Self::Give(_, id)
            | Self::Campaign(campaign::Action::MoveIn { id, .. })
            | Self::Encounter(
                encounter::Action::SeatSaved { id, .. } | encounter::Action::TakeSeat(_, id),
            ) => Some(id),
            _ => None,
        }
    }

    /// Whether it means a particular step: the newest one that the player saw.
    pub(crate) fn refers_to_latest_step(&self) -> bool {
        self.concerns_the_roll() || matches!(self, Self::Undo | Self::Redo)
    }
}
