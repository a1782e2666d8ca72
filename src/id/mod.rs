//! Ids: of the entries of lists, and of documents and steps.

mod document;
mod entry;

pub use document::{DocumentId, StepId};
pub use entry::{
    ArmourId, AttackId, CoinId, ConditionId, CounterId, DefenceId, EntryId, FeatureId, IdSource,
    ItemId, JournalId, RollId, SeatId, SkillId,
};
