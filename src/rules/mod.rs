//! What every game shares: damage, conditions, turns, rolls that are due, and forms.
//!
//! Nothing here names a game's own parts. A game joins in by implementing [`Playable`] and
//! [`Presentable`].

mod ask;
mod condition;
mod damage;
mod damage_roll;
mod damage_type;
mod due;
mod duration;
mod effect;
mod event;
mod field;
mod figure;
mod form;
mod gear;
mod glance;
mod id;
mod ledger;
mod list;
mod look;
mod pad;
mod profile;
mod refusal;
mod roll_result;
mod section;
mod sheet;
mod tag;
pub(crate) mod turns;
mod wording;
mod words;

pub use ask::{Answer, AnswerError, Ask, Bar, Choice, Demand, Source, Throw};
pub use condition::{Badge, Lasting};
pub(crate) use condition::{Gain, end_where, gain, held, lose};
pub use damage::{Ignore, Part};
pub use damage_roll::DamageRoll;
pub use damage_type::{DamageError, DamageType};
pub use due::{Due, Queue, Tweak};
pub use duration::{Duration, Turn};
pub(crate) use effect::begin_use;
pub use effect::{Attempt, Effect, Payment, Subject, Usable, Use};
pub use event::{Discard, Event, Fate, Sink};
pub(crate) use field::MAX_LINE;
pub use field::{Control, Edit, Field, Key, Overflow, Page, Row, Setting};
pub use figure::{Figure, FigureId, Group, Training};
pub use form::{Alteration, Edited, Form, FormError, Linked};
pub use gear::{Item, Wardrobe};
pub use glance::{Chip, Gauge, Glance, Tone};
pub use id::{
    ArmourId, AttackId, ConditionId, CounterId, DefenceId, EntryId, FeatureId, ItemId, LastId,
    LineId, SeatId, SkillId,
};
pub use ledger::{Ledger, MAX_TOTAL, saturate};
pub use list::{Entry, ListError, MAX_ENTRIES, find, find_mut, push};
pub(crate) use list::{check_ids, entry, numbered, place_of};
pub use look::{Colour, Emblem, Look, MAX_PORTRAIT};
pub use pad::{Entered, Purpose};
pub use profile::{Counter, Profile};
pub use refusal::Refusal;
pub(crate) use refusal::{amount, require};
pub use roll_result::{Die, RollKind, RollResult};
pub use section::{CommonField, Section};
pub(crate) use sheet::shared_parts;
pub use sheet::{Playable, Presentable, SharedParts};
pub(crate) use tag::variants_are;
pub use tag::{
    AttributeId, ChoiceId, FieldId, Labelled, ObjectionId, PurposeId, SectionId, StatId,
};
pub use wording::{Sentence, Wording};
pub use words::{Text, count, join, listed, noted, same_name, suffixed};
pub(crate) use words::{folded, healed};
