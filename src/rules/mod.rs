//! What both games share: ledgers, damage, durations, rolls that are due, and forms.

mod ask;
mod damage;
mod damage_roll;
mod damage_type;
mod duration;
mod event;
mod field;
mod form;
mod gear;
mod ledger;
mod list;
mod profile;
mod refusal;
mod sheet;
mod words;

pub use ask::{Answer, Ask, Choice, Source, Tweak};
pub use damage::{Ignore, Part};
pub use damage_roll::DamageRoll;
pub use damage_type::DamageType;
pub use duration::{Duration, Turn};
pub use event::{Event, Events, Fact};
pub use field::{Control, Edit, Field, Key, Page, Row, Section};
pub use form::{Edited, Form};
pub use gear::{Item, Wardrobe};
pub use ledger::{Ledger, MAX_TOTAL, saturate};
pub(crate) use list::check_ids;
pub(crate) use list::entry;
pub use list::{Entry, MAX_ENTRIES, find, numbered, push};
pub use profile::{Counter, Profile};
pub use refusal::{Refusal, amount, refuse, require};
pub use sheet::{Chip, Figure, Glance, Playable, Subject, Tone};
pub(crate) use words::healed;
pub use words::{count, join, noted, same_name, suffixed};
