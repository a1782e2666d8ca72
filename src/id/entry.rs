//! The ids of the entries of lists. Each list has its own type.
//!
//! A sheet's first entries are numbered from 1. Any later one takes its id from the step that adds
//! it, so two copies of a sheet never give one id to different things.

use serde::{Deserialize, Deserializer, Serialize, de};

/// Ids from a step start here, above any that was counted.
const LOWEST_RANDOM: u64 = 1 << 32;
/// With this many to start from, every id is a number that JavaScript reads exactly.
const RANDOM_STARTS: u64 = 1 << 52;

/// Refuses an id that no step could have given out.
fn in_range<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let id = u64::deserialize(deserializer)?;
    if id < 2 * RANDOM_STARTS { Ok(id) } else { Err(de::Error::custom("it is out of range")) }
}

/// The id of an entry of any list, for code that does not know which list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntryId(#[serde(deserialize_with = "in_range")] pub u64);

impl EntryId {
    /// Whether it was counted up from 1, as all were before format 3. Two copies of a sheet may
    /// have given such an id to different entries.
    pub(crate) fn is_counted(self) -> bool {
        self.0 < LOWEST_RANDOM
    }
}

/// Defines a type of id for each kind of list.
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        ///
        /// The default is a stand-in, for an entry that is in no list yet.
        #[derive(
            Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
        )]
        #[derive(derive_more::Display)]
        pub struct $name(#[serde(deserialize_with = "in_range")] pub u64);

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
    )*};
}

ids! {
    /// Names a skill on a sheet.
    SkillId,
    /// Names an attack on a sheet.
    AttackId,
    /// Names a condition that is held, or one of a player's own.
    ConditionId,
    /// Names an item that is carried.
    ItemId,
    /// Names something that can be worn.
    ArmourId,
    /// Names a defence against a type of damage.
    DefenceId,
    /// Names a feature or an ability.
    FeatureId,
    /// Names a counter.
    CounterId,
    /// Names a kind of coin in a purse.
    CoinId,
    /// Names an entry of a journal.
    JournalId,
    /// Names a seat in an encounter.
    SeatId,
    /// Names a scene of a campaign.
    SceneId,
    /// Names one kind of foe in a scene.
    SceneFoeId,
    /// Names some coins or items that belong to no sheet.
    GoodsId,
    /// Names a roll that is due.
    RollId,
}

/// Gives out the ids of all that one step adds.
///
/// The default counts from 1. It serves previews, and drafts that have no other copy.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct IdSource {
    #[serde(deserialize_with = "with_ids_left")]
    last: u64,
}

/// Refuses a source whose next ids could be out of range.
fn with_ids_left<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let last = u64::deserialize(deserializer)?;
    let has_room = last < RANDOM_STARTS + 2 * LOWEST_RANDOM;
    if has_room { Ok(last) } else { Err(de::Error::custom("it is out of range")) }
}

impl IdSource {
    /// The source for a step, from that step's random bits.
    pub fn random(bits: u64) -> Self {
        Self { last: LOWEST_RANDOM + bits % RANDOM_STARTS }
    }

    pub(crate) fn next_id(&mut self) -> EntryId {
        self.last += 1;
        self.last_id()
    }

    /// One of `count` numbers from 0, as the step's random bits fall.
    pub(crate) fn pick(self, count: i64) -> i64 {
        self.last.checked_rem(count.unsigned_abs()).unwrap_or(0) as i64
    }

    /// The id that it gave out last.
    pub(crate) fn last_id(self) -> EntryId {
        EntryId(self.last)
    }
}
