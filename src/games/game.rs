//! The games, and what each declares about itself.

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::{Character, death_clock, unbound_tales};
use crate::reference::Rule;
use crate::rules::{CopyOnWrite, FieldId, Purpose, Section, Stage, Wellbeing};

/// A game that Mettle can run. The default is the one that a new character starts in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
pub enum Game {
    #[default]
    UnboundTales,
    DeathClock,
}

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
    /// What an amount on the pad can be for, in the order of its buttons.
    pub purposes: fn() -> Vec<Purpose>,
    /// What the pad asks when a hit has several offers.
    pub hit_question: &'static str,
    pub hit_rules: &'static [Rule],
    /// The coin that the game's own prices are in, if it has any.
    pub list_coin: Option<&'static str>,
    pub initiative: Initiative,
    /// Whether a healer can be their own patient.
    pub self_aid: bool,
    /// The words for what aid costs its patient, if it can cost anything.
    pub aid_price: Option<&'static str>,
    /// The warning before a player chooses something that kills their character.
    pub fatal_choice: &'static str,
    /// The field for the number that an attack is usually up against.
    pub defence: fn() -> FieldId,
    /// The game's word for each [`Wellbeing`], in order.
    pub wellbeing: [&'static str; 5],
    /// What the end of a battle leaves for someone who is doing so, if anything.
    pub after_battle: fn(Wellbeing) -> Option<&'static str>,
    /// What the forecast assumes in this game alone.
    pub forecast_assumes: &'static str,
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
            Self::UnboundTales => Character::UnboundTales(CopyOnWrite::default()),
            Self::DeathClock => Character::DeathClock(CopyOnWrite::default()),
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

    /// What the game calls the number that an attack is usually up against.
    pub fn defence_name(self) -> &'static str {
        (self.rulebook().defence)().label()
    }

    /// The game's word for how someone is doing.
    pub fn word_for(self, wellbeing: Wellbeing) -> &'static str {
        self.rulebook().wellbeing[wellbeing as usize]
    }

    /// The foes that every bestiary starts with.
    pub fn stock_foes(self) -> [Character; 6] {
        match self {
            Self::UnboundTales => {
                unbound_tales::stock_foes().map(|foe| Character::UnboundTales(foe.into()))
            }
            Self::DeathClock => {
                death_clock::stock_foes().map(|foe| Character::DeathClock(foe.into()))
            }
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
