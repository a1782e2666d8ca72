//! The facts that this game declares about itself.

use super::{Field, OwnSection, abilities};
use crate::form::Section;
use crate::rules::combat::Wellbeing;
use crate::rules::sheet::Stage;
use crate::rules::{Initiative, Rulebook};

pub(super) const RULEBOOK: Rulebook = Rulebook {
    name: "Death Clock",
    sections,
    stages: &[Stage::Ancestry, Stage::Attributes, Stage::Skills, Stage::Spells, Stage::Gear],
    abilities: abilities::RULES,
    list_coin: None,
    initiative: Initiative::GmOrder,
    aid: "Stabilize an ally",
    self_aid: false,
    aid_price: None,
    fatal_choice: "It spends the last tick of the Death Clock.",
    defence: || Field::ArmorRating.into(),
    health: "HP",
    wellbeing: ["Unhurt", "Hurt", "Wounded", "Stabilized", "Dead"],
    after_battle: |noted| (noted == Wellbeing::AtRisk).then_some("the clock is still running"),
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
