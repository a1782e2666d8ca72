//! The games, and what each declares about itself.

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::{Character, death_clock, unbound_tales};
use crate::reference::Rule;
use crate::rules::{Purpose, Section, Stage};

/// A game that Mettle can run. The default is the one that a new character starts in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
pub enum Game {
    #[default]
    UnboundTales,
    DeathClock,
}

/// How a table decides who acts next (T1).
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
    /// What an amount on the pad can be for, in the order of its buttons.
    pub purposes: fn() -> Vec<Purpose>,
    /// What the pad asks when a hit has several offers.
    pub hit_question: &'static str,
    pub hit_rules: &'static [Rule],
    pub initiative: Initiative,
    /// Whether a healer can be their own patient.
    pub self_aid: bool,
    /// The words for what aid costs its patient, if it can cost anything.
    pub aid_price: Option<&'static str>,
    /// The warning before a player chooses something that kills their character.
    pub fatal_choice: &'static str,
}

impl Game {
    /// All that the game declares about itself.
    pub fn rulebook(self) -> &'static Rulebook {
        match self {
            Self::UnboundTales => &unbound_tales::RULEBOOK,
            Self::DeathClock => &death_clock::RULEBOOK,
        }
    }

    /// What the screen calls it.
    pub fn name(self) -> &'static str {
        self.rulebook().name
    }

    /// The sections that between them hold every stored field.
    pub fn sections(self) -> Vec<Section> {
        (self.rulebook().sections)()
    }

    /// A new character, with every figure at its default.
    pub fn blank(self) -> Character {
        match self {
            Self::UnboundTales => Character::UnboundTales(Box::default()),
            Self::DeathClock => Character::DeathClock(Box::default()),
        }
    }

    /// A new character, at the start of guided creation.
    pub fn unmade(self) -> Character {
        match self {
            Self::UnboundTales => Character::UnboundTales(unbound_tales::Sheet::unmade().into()),
            Self::DeathClock => Character::DeathClock(death_clock::Sheet::unmade().into()),
        }
    }

    /// A character who is ready to play.
    pub fn ready_made(self) -> Character {
        match self {
            Self::UnboundTales => Character::UnboundTales(unbound_tales::ready_made().into()),
            Self::DeathClock => Character::DeathClock(death_clock::ready_made().into()),
        }
    }

    /// A foe with one attack, who drops at 0 (T2).
    pub fn quick_foe(self) -> Character {
        match self {
            Self::UnboundTales => Character::UnboundTales(unbound_tales::quick_foe().into()),
            Self::DeathClock => Character::DeathClock(death_clock::quick_foe().into()),
        }
    }
}
