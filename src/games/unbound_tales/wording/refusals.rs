//! Why something cannot be done.

use crate::form::FormError;
use crate::rules::SheetRefusal;
use crate::text::{Text, pluralize};

/// Why an Unbound Tales character cannot do something.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum UnboundTalesRefusal {
    #[error(transparent)]
    Shared(#[from] SheetRefusal),
    #[error("Not while Incapacitated.")]
    Incapacitated,
    #[error("Not while Pinned: break free first.")]
    Pinned,
    #[error("No Recovery is left.")]
    NoRecovery,
    #[error("That condition deals no damage.")]
    Harmless,
    #[error("No save shakes this condition off.")]
    NoSave,
    #[error("Shaking off comes at the end of a turn, so start one first.")]
    ShakeOffNeedsTurn,
    #[error("It takes a Recovery, and none is left.")]
    ShakeOffNeedsRecovery,
    #[error("With no hit points there is nothing to survive.")]
    NothingToSurvive,
    #[error("Each upgrade is bought once a level.")]
    BoughtAlready,
    #[error("It takes {} more.", pluralize(*short, "Milestone"))]
    TooFewMilestones { short: i64 },
    #[error("Pick two attributes.")]
    NeedsTwoAttributes,
    #[error("Pick at least one skill.")]
    NeedsASkill,
    #[error("{0} is above your level, so it cannot be raised yet.")]
    AboveLevel(Text),
    #[error("Attributes: all six are needed, in alphabetical order.")]
    AttributesOutOfOrder,
}

/// Why a field cannot have a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FieldError {
    #[error("Ongoing damage is plain dice and a type, such as 2d6 Cold.")]
    NotPlainDice,
    #[error("Ongoing cannot be Vital. For Heat use Burning, and for Poison use Poisoned.")]
    NotOngoingType,
}

impl From<FieldError> for FormError {
    fn from(cause: FieldError) -> Self {
        Self::AgainstRule(cause.to_string())
    }
}
