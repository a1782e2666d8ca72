//! What every game shares: damage, conditions, turns, rolls that are due, and forms.
//!
//! Nothing here names a game's own parts. A game joins in by implementing [`Playable`],
//! [`Combatant`] and [`Presentable`].

mod ability;
mod ask;
mod combatant;
mod condition;
mod counter;
mod creation;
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
mod formula;
mod formula_reader;
mod gear;
mod glance;
mod glossary;
mod id;
mod item;
mod journal;
mod ledger;
mod list;
mod look;
mod pad;
mod profile;
mod purse;
mod refusal;
mod remarks;
mod roll_result;
mod section;
mod shared;
mod sheet;
mod tag;
pub(crate) mod turns;
mod using;
mod weight;
mod wording;
mod words;

pub use ability::{Ability, Aim, Effect, EffectKind, Fund, Power, Uses};
pub use ask::{Answer, AnswerError, Ask, Bar, Choice, Demand, Source, Throw};
pub use combatant::{Combatant, Wellbeing};
pub use condition::{Badge, Lasting};
pub(crate) use condition::{Gain, end_where, gain, held, lose};
pub use counter::{Counter, Refill};
pub use creation::{Creation, Guide, Pick, Running, Stage};
pub use damage::{Ignore, Part};
pub use damage_roll::DamageRoll;
pub use damage_type::{DamageError, DamageType};
pub use due::{Due, Queue, Tweak};
pub use duration::{Duration, Turn};
pub use effect::{Attempt, Delivery, Payload, Payment, Subject, Turnabout, Usable, Use};
pub use event::{Discard, Event, Fate, Sink};
pub(crate) use field::MAX_LINE;
pub use field::{Control, Edit, Field, Key, Overflow, Page, Row, Setting};
pub use figure::{Figure, FigureId, Group, Training};
pub use form::{Alteration, Edited, Form, FormError, Menu};
pub use formula::{Formula, Lookup, Operand, Worked};
pub use gear::Wardrobe;
pub use glance::{Chip, Gauge, Glance, Tone};
pub use glossary::{AbilityRules, Glossary};
pub use id::{
    ArmourId, AttackId, CoinId, ConditionId, CounterId, DefenceId, EntryId, FeatureId, IdSource,
    ItemId, JournalId, RollId, SeatId, SkillId,
};
pub use item::Item;
pub use journal::{JournalEntry, Writing};
pub use ledger::{Ledger, MAX_TOTAL, saturate};
pub use list::{Entry, ListError, MAX_ENTRIES, find, find_mut, push};
pub(crate) use list::{check_ids, entry, numbered, place_of};
pub use look::{Colour, Emblem, Look, MAX_PORTRAIT};
pub use pad::{Entered, Purpose};
pub use profile::Profile;
pub use purse::{Coin, Deal};
pub use refusal::Refusal;
pub(crate) use refusal::{amount, require};
pub use remarks::{Landing, Remarks};
pub use roll_result::{Die, RollKind, RollResult};
pub use section::{CommonField, Section};
pub use shared::Shared;
pub(crate) use sheet::shared_parts;
pub use sheet::{Playable, Presentable, SharedParts};
pub(crate) use tag::variants_are;
pub use tag::{
    AttributeId, ChoiceId, FieldId, Labelled, ObjectionId, PurposeId, SectionId, StatId,
};
pub(crate) use using::{
    amount_of_power, begin_use, effect_demand, follow_attempt, pay_for, take_effect, turned,
    use_of_power,
};
pub use weight::{Weight, WeightError};
pub use wording::{Sentence, Wording};
pub use words::{Text, count, join, listed, noted, same_name, some_of, suffixed};
pub(crate) use words::{folded, healed, unnumbered};

/// Whether a field can be left out of what is stored.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
