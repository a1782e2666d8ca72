//! Unbound Tales, by Tailkinker: stamina counts down, and hit points count up as injury.

mod abilities;
mod action;
mod combatant;
mod conditions;
mod creation;
mod damage;
mod due;
mod event;
mod figures;
mod foes;
mod form;
mod gear;
mod growth;
mod healing;
mod origins;
mod pad;
mod playable;
mod presets;
mod ready_made;
mod rolls;
mod sheet;
mod skills;
mod staying_up;
mod turns;
mod wording;

pub use action::Action;
pub use conditions::{Condition, Harm, Save, Timing, catalogue};
pub use damage::{BuiltInType, Hit};
pub use due::{Call, Title, Verdict};
pub use event::{Check, Event, Term};
pub use foes::{quick_foe, stock_foes};
pub use gear::{Armour, Attack};
pub use growth::{Growth, Upgrade, UpgradeKind};
pub use healing::Rest;
pub use origins::{Ancestry, Class};
pub use pad::{OwnPurpose, PadChoices};
pub use ready_made::ready_made;
pub use sheet::{Attribute, Defence, Sheet, Status};
pub use skills::{BuiltInSkill, Skill};
pub use wording::{Checkbox, Field, OwnSection, Stat, Toggle, UnboundTalesRefusal};

use super::{Initiative, Rulebook};
use crate::reference::Rule;
use crate::rules::{Purpose, Section, Stage, Wellbeing};

pub(super) const RULEBOOK: Rulebook = Rulebook {
    name: "Unbound Tales",
    sections,
    stages: &[Stage::Ancestry, Stage::Class, Stage::Attributes, Stage::Skills, Stage::Gear],
    purposes: || vec![Purpose::Hit, Purpose::OwnHit(OwnPurpose::NonLethal.into()), Purpose::Heal],
    hit_question: "How many dice?",
    hit_rules: &[Rule::U1, Rule::U2, Rule::U3, Rule::U4, Rule::U6],
    list_coin: Some("sp"),
    initiative: Initiative::Sides { die: 12 },
    self_aid: true,
    aid_price: Some("Costs a Recovery"),
    fatal_choice: "It cannot be survived.",
    defence: || Field::AgilityDefence.into(),
    wellbeing: ["Unhurt", "Hurt", "Has hit points", "Incapacitated", "Dead"],
    after_battle,
    forecast_assumes: "Survival saves follow the fight.",
};

/// The GM's note may be out of date, so anyone who lives is reminded.
fn after_battle(noted: Wellbeing) -> Option<&'static str> {
    match noted {
        Wellbeing::AtRisk => Some("a Survival save is due"),
        Wellbeing::Unhurt | Wellbeing::Hurt | Wellbeing::Down => {
            Some("a Survival save is due, if they have any hit points")
        }
        Wellbeing::Dead => None,
    }
}

fn sections() -> Vec<Section> {
    vec![
        Section::Identity,
        Section::Look,
        OwnSection::Choices.into(),
        OwnSection::Ancestry.into(),
        OwnSection::Class.into(),
        OwnSection::Growth.into(),
        Section::Health,
        Section::Attributes,
        OwnSection::Training.into(),
        Section::Skills,
        Section::Attacks,
        Section::Armour,
        OwnSection::Shields.into(),
        Section::Purse,
        Section::Items,
        Section::Defences,
        Section::Conditions,
        Section::OwnConditions,
        Section::Counters,
        Section::Features,
        Section::Background,
        Section::Journal,
        Section::Notes,
        Section::HouseRules,
        Section::Dying,
    ]
}
