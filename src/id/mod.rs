//! Ids: of documents and steps, of the entries of lists, and of a game's own fields and choices.

mod document;
mod entry;
mod tag;

pub use document::{DocumentId, StepId};
pub use entry::{
    ArmourId, AttackId, CoinId, ConditionId, CounterId, DefenceId, EntryId, FeatureId, GoodsId,
    IdSource, ItemId, JournalId, RollId, SceneFoeId, SceneId, SeatId, SkillId,
};

pub(crate) use tag::variants_are;
pub use tag::{AttributeId, ChoiceId, FieldId, Labelled, PurposeId, SectionId, StatId};
