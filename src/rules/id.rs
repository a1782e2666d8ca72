//! The ids of the entries of lists. Each list has its own type, and no id is given out twice.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{ListError, MAX_TOTAL, require};

/// The id of an entry of any list, for code that does not know which list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EntryId(pub u32);

/// Defines the id of the entries of one kind of list.
macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        ///
        /// The default is a stand-in, for an entry that is in no list yet.
        #[derive(
            Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
        )]
        pub struct $name(pub u32);

        impl From<$name> for EntryId {
            fn from(id: $name) -> Self {
                Self(id.0)
            }
        }

        impl From<EntryId> for $name {
            fn from(id: EntryId) -> Self {
                Self(id.0)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

id!(
    /// Names a skill on a sheet.
    SkillId
);
id!(
    /// Names an attack on a sheet.
    AttackId
);
id!(
    /// Names a condition that is held, or one of a player's own.
    ConditionId
);
id!(
    /// Names an item that is carried.
    ItemId
);
id!(
    /// Names something that can be worn.
    ArmourId
);
id!(
    /// Names a defence against a type of damage.
    DefenceId
);
id!(
    /// Names a feature or an ability.
    FeatureId
);
id!(
    /// Names a counter.
    CounterId
);
id!(
    /// Names a kind of coin in a purse.
    CoinId
);
id!(
    /// Names an entry of a journal.
    JournalId
);
id!(
    /// Names a seat at a table.
    SeatId
);
id!(
    /// Names a line of a log.
    LineId
);

/// The highest id that a sheet or a table has ever given out.
///
/// Undo does not lower it, so a dialog that still holds an old id can never reach a newer entry.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct LastId(pub u32);

impl LastId {
    /// Takes on the count of another state of the same sheet or table, if that is higher.
    pub(crate) fn keep_up_with(&mut self, other: Self) {
        self.0 = self.0.max(other.0);
    }

    /// Checks a count that came from outside.
    pub(crate) fn check(self) -> Result<(), ListError> {
        require(i64::from(self.0) <= MAX_TOTAL, ListError::BadIds)
    }
}

/// It is bookkeeping that no player sees, so it never makes two sheets differ.
impl PartialEq for LastId {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
