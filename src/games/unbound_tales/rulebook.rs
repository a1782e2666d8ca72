//! The facts that this game declares about itself.

use super::{Field, OwnSection, abilities};
use crate::form::Section;
use crate::rules::combat::Wellbeing;
use crate::rules::sheet::Stage;
use crate::rules::{Initiative, Rulebook};

pub(super) const RULEBOOK: Rulebook = Rulebook {
    name: "Unbound Tales",
    sections,
    stages: &[
        Stage::Ancestry,
        Stage::Class,
        Stage::Attributes,
        Stage::Skills,
        Stage::Spells,
        Stage::Gear,
    ],
    abilities: abilities::RULES,
    list_coin: Some("sp"),
    initiative: Initiative::Sides { die: 12 },
    aid: "Treat an ally",
    self_aid: true,
    aid_price: Some("Costs a Recovery"),
    fatal_choice: "It cannot be survived.",
    defence: || Field::AgilityDefence.into(),
    health: "Stamina",
    wellbeing: ["Unhurt", "Hurt", "Has hit points", "Incapacitated", "Dead"],
    after_battle,
};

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
