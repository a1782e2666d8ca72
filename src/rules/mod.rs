//! What every game shares: damage, conditions, turns, rolls that are due, and forms.
//!
//! Nothing here names a game's own parts. A game joins in by implementing [`Playable`],
//! [`Combatant`] and [`Presentable`].

mod ability;
mod combatant;
mod condition;
mod conditions;
mod copy_on_write;
mod counter;
mod counters;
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
mod game;
mod gear;
mod glance;
mod glossary;
mod glossary_of;
mod id;
mod item;
mod journal;
mod ledger;
mod list;
mod look;
mod pad;
mod profile;
mod prompt;
mod purse;
mod refill;
mod refusal;
mod remarks;
mod roll_result;
mod rulebook;
mod section;
mod tag;
pub(crate) mod turns;
mod using;
mod weight;
mod wording;
mod words;

pub use crate::dice::{MAX_TOTAL, saturate};
pub(crate) use crate::util::{is_default, require};
pub use ability::{Ability, Aim, CostSource, Effect, EffectKind, Power, Uses};
pub use combatant::Wellbeing;
pub use condition::{Badge, GameCondition};
pub(crate) use conditions::{
    Gain, find_condition, gain_condition, remove_condition, remove_conditions_where,
};
pub use copy_on_write::CopyOnWrite;
pub use counter::Counter;
pub use creation::{Creation, Guide, Pick, RunningTotal, Stage};
pub use damage::{HitKind, Ignore, Part};
pub use damage_roll::DamageRoll;
pub use damage_type::{DamageError, DamageType};
pub use due::{Adjustment, Due, Queue};
pub use duration::{Duration, Turn};
pub use effect::{Attempt, ChangeAim, Delivery, Payload, Payment, Subject, Usable, Use};
pub use event::{DiscardEvents, Event, EventSink, Fate};
pub(crate) use field::MAX_LINE;
pub use field::{Control, Edit, Field, FieldInput, Key, Overflow, Page, Row};
pub use figure::{Figure, FigureId, Group, Training};
pub use form::{EditKind, Edited, Form, FormError, Menu};
pub use formula::{EvaluatedRoll, Formula, Lookup, Operand};
pub(crate) use game::shared_fields;
pub use game::{GameAction, GameEvent, GameSheet};
pub use gear::Wearables;
pub use glance::{Chip, Gauge, Glance, Tone};
pub use glossary::{AbilityRules, Glossary};
pub use id::{
    ArmourId, AttackId, CoinId, ConditionId, CounterId, DefenceId, EntryId, FeatureId, IdSource,
    ItemId, JournalId, RollId, SeatId, SkillId,
};
pub use item::Item;
pub use journal::{JournalEntry, Writing};
pub use ledger::Ledger;
pub use list::{Entry, ListError, MAX_ENTRIES, find, find_mut, push};
pub(crate) use list::{check_ids, entry, index_of, numbered};
pub use look::{Colour, Emblem, Look};
pub use form::MAX_PORTRAIT;
pub use pad::{Entered, Purpose};
pub use profile::Profile;
pub use prompt::{Answer, AnswerError, Bar, Choice, RollPrompt, RollRequest, Source, Throw};
pub use purse::{Coin, Transaction};
pub use refill::Refill;
pub use refusal::SheetRefusal;
pub(crate) use refusal::check_amount;
pub use remarks::Remarks;
pub use roll_result::{Die, RollKind, RollResult};
pub use rulebook::{Initiative, Rulebook};
pub use section::{CommonField, Section};
pub(crate) use tag::variants_are;
pub use tag::{AttributeId, ChoiceId, FieldId, Labelled, PurposeId, SectionId, StatId};
pub(crate) use using::{
    amount_of_power, begin_use, effect_request, follow_attempt, pay_for, take_effect, use_of_power,
    with_changed_aim,
};
pub use weight::{Weight, WeightError};
pub use wording::{Sentence, Wording};
pub use words::{
    Text, first_few, join, join_some, normalize_char, pluralize, same_name, suffixed, with_note,
};
pub(crate) use words::{healing_in_words, name_key, unnumbered};
