//! The facts that a game declares about itself.

use super::abilities::AbilityRules;
use super::combat::Wellbeing;
use super::sheet::Stage;
use crate::form::Section;
use crate::id::FieldId;

/// How an encounter decides who acts next (T1).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Initiative {
    /// The GM puts the seats in one order.
    GmOrder,
    /// Each side rolls a die with this many sides. They take turns, and each picks who acts.
    Sides { die: i64 },
}

/// What shared code needs to know about a game, without having one of its characters.
#[derive(Debug)]
pub struct Rulebook {
    pub name: &'static str,
    /// The sections that between them hold every stored field.
    pub sections: fn() -> Vec<Section>,
    /// The stages of creation, in order.
    pub stages: &'static [Stage],
    pub abilities: AbilityRules,
    /// The coin that the game's own prices are in, if it has any.
    pub list_coin: Option<&'static str>,
    pub initiative: Initiative,
    /// What helping an ally who is in danger is called.
    pub aid: &'static str,
    /// Whether a healer can be their own patient.
    pub self_aid: bool,
    /// The words for what aid costs its patient, if it can cost anything.
    pub aid_price: Option<&'static str>,
    /// The warning before a player chooses something that kills their character.
    pub fatal_choice: &'static str,
    /// The field for the number that an attack is usually up against.
    pub defence: fn() -> FieldId,
    /// What a hit takes first.
    pub health: &'static str,
    /// The game's word for each [`Wellbeing`], in order.
    pub wellbeing: [&'static str; 5],
    /// What the end of a battle leaves for someone who is doing so, if anything.
    pub after_battle: fn(Wellbeing) -> Option<&'static str>,
}
