//! Death Clock, our name for a roll-under game with armour Thresholds and a ticking clock.

mod abilities;
mod action;
mod armor;
mod clock;
mod combatant;
mod conditions;
mod creation;
mod damage;
mod disfavor;
mod due;
mod event;
mod figures;
mod foes;
mod form;
mod locks;
mod pad;
mod playable;
mod pools;
mod ready_made;
mod rolls;
mod sheet;
mod skills;
mod stabilize;
mod turns;
mod wording;

pub use action::Action;
pub use armor::Armor;
pub use clock::Health;
pub use conditions::{Category, Condition, catalogue};
pub use damage::{BuiltInType, Hit, HitKind};
pub use disfavor::Disfavored;
pub use due::{Call, Effort, Intent, Title};
pub use event::{Event, Term};
pub use foes::{quick_foe, stock_foes};
pub use pad::{OwnPurpose, PadChoices};
pub use pools::{Pool, Rest};
pub use ready_made::ready_made;
pub use rolls::Outcome;
pub use sheet::{Ally, Attack, Attribute, Defence, DefenceKind, Sheet};
pub use skills::{BuiltInSkill, Hindrance, Skill};
pub use wording::{DeathClockRefusal, Field, OwnSection, Stat};

use super::{Initiative, Rulebook};
use crate::reference::Rule;
use crate::rules::{Purpose, Section, Stage, Wellbeing};

pub(super) const RULEBOOK: Rulebook = Rulebook {
    name: "Death Clock",
    sections,
    stages: &[Stage::Ancestry, Stage::Attributes, Stage::Skills, Stage::Gear],
    purposes: || {
        vec![Purpose::Hit, Purpose::Heal, Purpose::OwnAmount(OwnPurpose::SpendOrMove.into())]
    },
    hit_question: "Attack roll? If none, Full",
    hit_rules: &[Rule::D6, Rule::D7, Rule::D8, Rule::D12, Rule::D14],
    list_coin: None,
    initiative: Initiative::GmOrder,
    self_aid: false,
    aid_price: None,
    fatal_choice: "It spends the last tick of the Death Clock.",
    defence: || Field::ArmorRating.into(),
    wellbeing: ["Unhurt", "Hurt", "Wounded", "Stabilized", "Dead"],
    after_battle: |noted| (noted == Wellbeing::AtRisk).then_some("the clock is still running"),
    forecast_assumes: "Allies stabilize the Wounded first, and go on trying after the fight.",
};

fn sections() -> Vec<Section> {
    vec![
        Section::Identity,
        Section::Look,
        Section::Health,
        Section::Attributes,
        OwnSection::Talents.into(),
        Section::Skills,
        Section::Attacks,
        Section::Armour,
        OwnSection::Helmets.into(),
        Section::Carrying,
        Section::Purse,
        Section::Items,
        Section::Defences,
        Section::Conditions,
        Section::OwnConditions,
        OwnSection::Ally.into(),
        Section::Counters,
        Section::Features,
        Section::Background,
        Section::Journal,
        Section::Notes,
        Section::HouseRules,
        Section::Dying,
    ]
}
