//! Why an encounter cannot do something.

use crate::games::{ActionRefusal, Title};
use crate::rules::SheetRefusal;
use crate::text::{Text, pluralize};

/// Why an encounter's action is refused. Displayed, it is a sentence for the GM.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum EncounterRefusal {
    #[error(transparent)]
    Shared(SheetRefusal),
    /// A character's refusal that needs no name before it.
    #[error(transparent)]
    Character(#[from] ActionRefusal),
    #[error("{name}: {cause}")]
    Named { name: Text, cause: ActionRefusal },
    #[error("They are no longer in the encounter.")]
    EmptySeat,
    #[error("{0} has no sheet here.")]
    NoSheet(Text),
    #[error("That character belongs to another game.")]
    CharacterOfOtherGame,
    #[error("That foe belongs to another game.")]
    FoeOfOtherGame,
    #[error("That character is already here.")]
    AlreadySeated,
    #[error("A character is in the encounter twice.")]
    TwoSeats,
    #[error("Add from 1 to 500 foes.")]
    FoeCount,
    #[error("An encounter holds 500 at most.")]
    Full,
    #[error("A name holds 200 characters at most.")]
    NameTooLong,
    #[error("They are at that end already.")]
    AtTheEnd,
    #[error("Only a foe in an encounter can do without the dying rules.")]
    NeedsDyingRules,
    #[error("First settle the roll that is due: {name}, {title}.")]
    RollIsDue { name: Text, title: Title },
    #[error("First settle the roll that is due: Initiative.")]
    InitiativeIsDue,
    #[error("No initiative is needed.")]
    NoInitiativeNeeded,
    #[error("Roll initiative first.")]
    NeedsInitiative,
    #[error("It is not their turn.")]
    OutOfTurn,
    #[error("First settle the roll that is under way.")]
    UnderWay,
    #[error("Pick a target first. An attack has only one.")]
    TargetCount,
    #[error("It reaches {} at most.", pluralize(*.0, "target"))]
    TooManyTargets(i64),
    #[error("Nobody attacks themselves.")]
    OwnTarget,
    #[error("{0} is out of the fight.")]
    OutOfTheFight(Text),
    #[error("The sides take turns, so a move is within a side. Change side under Actions.")]
    AcrossSides,
    #[error("They need no such help.")]
    NoAidNeeded,
    #[error("Only an ally can do that.")]
    NeedsAlly,
    #[error("The fight is over.")]
    Over,
    #[error("First end the battle.")]
    NotOver,
    #[error("Nobody is owed a Victory.")]
    NoVictory,
    #[error("Nobody is in the party yet.")]
    NoParty,
}

impl EncounterRefusal {
    /// A character's refusal, which in an encounter must say whose it is.
    pub(super) fn of(name: &Text, cause: ActionRefusal) -> Self {
        match cause {
            ActionRefusal::Fallen { .. } => Self::Character(cause),
            _ => Self::Named { name: name.clone(), cause },
        }
    }
}

/// Any reason that holds for a sheet, such as a form's error, holds for an encounter too.
impl<T: Into<SheetRefusal>> From<T> for EncounterRefusal {
    fn from(cause: T) -> Self {
        Self::Shared(cause.into())
    }
}
