//! The ancestries and classes, with the wiki's figures and Mettle's provisional ones (U23).

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Attribute::{self, Agility, Body, Charisma, Dexterity, Education, Foresight};
use super::abilities::{LEVEL, VICTORIES};
use super::example_spells::breath_weapon;
use crate::rules::abilities::{Ability, Counter, Formula};

/// These stand in for an ancestry's where the wiki has none.
pub(super) const USUAL_STAMINA: i64 = 15;
pub(super) const USUAL_SPEED: i64 = 6;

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
    /// `None` where the wiki has no figure.
    pub(super) fn stamina(self) -> Option<i64> {
        matches!(self, Self::Dwarf | Self::Wyrmkind).then_some(15)
    }

    /// `None` where the wiki has no figure.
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

    /// The feature that it gives.
    pub(super) fn feature(self) -> Option<Ability> {
        let text_only = |name, text| Some(Ability::new(name, text, None));
        match self {
            Self::Elf => text_only("Elven health", "You are immune to disease."),
            Self::Gnome => {
                text_only("Small", "You deal 1 less with each damage die. The sheet takes it off.")
            }
            Self::Wyrmkind => Some(breath_weapon()),
            _ => None,
        }
    }
}

impl Class {
    /// Its stamina and its Recoveries.
    pub(super) fn health(self) -> (i64, i64) {
        match self {
            Self::Bard => (20, 4),
            Self::Berserker => (45, 5),
            Self::Duelist => (20, 3),
            Self::Guardian => (40, 5),
            Self::Mage => (10, 4),
            Self::Ranger | Self::Sorcerer | Self::Other => (25, 4),
            Self::Warrior => (35, 4),
        }
    }

    /// Its two trained defences. The player picks any that is `None`.
    pub(super) fn trained(self) -> [Option<Attribute>; 2] {
        match self {
            Self::Bard => [Some(Charisma), Some(Dexterity)],
            Self::Berserker => [Some(Body), Some(Foresight)],
            Self::Duelist | Self::Ranger => [Some(Agility), Some(Foresight)],
            Self::Guardian => [Some(Body), Some(Dexterity)],
            Self::Mage => [Some(Education), Some(Foresight)],
            Self::Sorcerer => [Some(Foresight), None],
            Self::Warrior => [Some(Agility), Some(Body)],
            Self::Other => [None, None],
        }
    }

    /// Whether the wiki gives no stamina or Recoveries for it.
    pub(super) fn has_provisional_health(self) -> bool {
        matches!(self, Self::Guardian | Self::Warrior)
    }

    /// Whether the wiki gives no trained defences for it.
    pub(super) fn has_provisional_defences(self) -> bool {
        matches!(self, Self::Mage | Self::Warrior)
    }

    /// The attribute of its Spellcasting, if it has that skill. A mage's is provisional.
    pub(super) fn casts_with(self) -> Option<Attribute> {
        match self {
            Self::Mage => Some(Education),
            Self::Sorcerer => Some(Foresight),
            _ => None,
        }
    }

    /// Its resource, which starts each battle at the Victories.
    ///
    /// A new character has one turn's gain of it, so that a sorcerer can cast before any battle.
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
            ..Counter::new(name, gain, None)
        })
    }
}
