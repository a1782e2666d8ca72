//! The ancestries and classes, with the wiki's figures (U23). `None` is a figure that is unknown.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Attribute::{self, Agility, Body, Charisma, Dexterity, Education, Foresight};
use super::abilities::{LEVEL, VICTORIES};
use crate::rules::abilities::{Counter, Formula};

/// A people that a character can belong to.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum Ancestry {
    Aruna,
    Cambion,
    Dwarf,
    Elf,
    Gnome,
    Human,
    Wyrmkind,
    Other,
}

/// A calling that a character can follow.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum Class {
    Bard,
    Berserker,
    Duelist,
    Guardian,
    Mage,
    Ranger,
    Sorcerer,
    Warrior,
    Other,
}

impl Ancestry {
    pub(super) fn stamina(self) -> Option<i64> {
        matches!(self, Self::Dwarf | Self::Wyrmkind).then_some(15)
    }

    pub(super) fn speed(self) -> Option<i64> {
        match self {
            Self::Gnome => Some(4),
            Self::Dwarf => Some(5),
            Self::Elf | Self::Wyrmkind => Some(6),
            Self::Aruna | Self::Cambion | Self::Human | Self::Other => None,
        }
    }

    /// The two attributes that the wiki suggests raising, and the one to lower.
    pub(super) fn suggested(self) -> Option<[Attribute; 3]> {
        match self {
            Self::Dwarf => Some([Body, Education, Agility]),
            Self::Elf => Some([Agility, Foresight, Charisma]),
            Self::Wyrmkind => Some([Dexterity, Education, Foresight]),
            _ => None,
        }
    }

    /// The name and text of the feature that it gives.
    pub(super) fn feature(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Elf => Some(("Elven health", "You are immune to disease.")),
            Self::Gnome => {
                Some(("Small", "You deal 1 less with each damage die. The sheet takes it off."))
            }
            Self::Wyrmkind => {
                Some(("Breath weapon", "Its figures are unknown. Ask your GM, and add them here."))
            }
            _ => None,
        }
    }
}

impl Class {
    /// Its stamina and its Recoveries.
    pub(super) fn health(self) -> Option<(i64, i64)> {
        match self {
            Self::Bard => Some((20, 4)),
            Self::Berserker => Some((45, 5)),
            Self::Duelist => Some((20, 3)),
            Self::Mage => Some((10, 4)),
            Self::Ranger | Self::Sorcerer => Some((25, 4)),
            Self::Guardian | Self::Warrior | Self::Other => None,
        }
    }

    /// Its two trained defences. The player picks any that is `None`.
    pub(super) fn trained(self) -> [Option<Attribute>; 2] {
        match self {
            Self::Bard => [Some(Charisma), Some(Dexterity)],
            Self::Berserker => [Some(Body), Some(Foresight)],
            Self::Duelist | Self::Ranger => [Some(Agility), Some(Foresight)],
            Self::Guardian => [Some(Body), Some(Dexterity)],
            Self::Sorcerer => [Some(Foresight), None],
            Self::Mage | Self::Warrior | Self::Other => [None, None],
        }
    }

    /// The attribute of its Spellcasting, if it has that skill. A mage's is unknown, and is asked.
    pub(super) fn casts_with(self) -> Option<Attribute> {
        match self {
            Self::Mage => Some(Education),
            Self::Sorcerer => Some(Foresight),
            _ => None,
        }
    }

    /// Its resource, which starts each battle at the Victories.
    pub(super) fn resource(self) -> Option<Counter> {
        let (name, max_per_level, gain) = match self {
            Self::Berserker => ("Rage", None, 0),
            Self::Duelist => ("Panache", None, 0),
            Self::Guardian => ("Grit", Some(2), 0),
            Self::Ranger => ("Focus", Some(1), 0),
            Self::Sorcerer => ("Æther", Some(1), 1),
            Self::Bard | Self::Mage | Self::Warrior | Self::Other => return None,
        };
        Some(Counter {
            max: max_per_level.map(|times| Formula::number(0).plus(times, LEVEL)),
            gain,
            start: Some(Formula::number(0).plus(1, VICTORIES)),
            ..Counter::new(name, 0, None)
        })
    }
}
