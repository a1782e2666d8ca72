//! A character of any game.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{death_clock, unbound_tales};
use crate::rules::{Form, Page, Playable, Refusal, Section, require};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "title_case")]
pub enum Game {
    UnboundTales,
    DeathClock,
}

impl Game {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn blank(self) -> Character {
        match self {
            Self::UnboundTales => Character::UnboundTales(Box::default()),
            Self::DeathClock => Character::DeathClock(Box::default()),
        }
    }

    pub fn ready_made(self) -> Character {
        match self {
            Self::UnboundTales => Character::UnboundTales(unbound_tales::ready_made().into()),
            Self::DeathClock => Character::DeathClock(death_clock::ready_made().into()),
        }
    }

    pub fn quick_foe(self) -> Character {
        match self {
            Self::UnboundTales => Character::UnboundTales(unbound_tales::quick_foe().into()),
            Self::DeathClock => Character::DeathClock(death_clock::quick_foe().into()),
        }
    }

    /// Whether sides roll for initiative and pick who acts, or the GM sets one order.
    pub(crate) fn has_sides(self) -> bool {
        self == Self::UnboundTales
    }

    /// Whether healing can cost the patient a Recovery.
    pub fn has_recoveries(self) -> bool {
        self == Self::UnboundTales
    }

    /// Whether a healer can be their own patient.
    pub(crate) fn allows_self_aid(self) -> bool {
        self == Self::UnboundTales
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Character {
    UnboundTales(Box<unbound_tales::Sheet>),
    DeathClock(Box<death_clock::Sheet>),
}

/// Anyone may read a sheet. Only [`Character::apply`] changes one.
impl Deref for Character {
    type Target = dyn Playable;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::UnboundTales(sheet) => &**sheet,
            Self::DeathClock(sheet) => &**sheet,
        }
    }
}

impl Character {
    pub(super) fn sheet_mut(&mut self) -> &mut dyn Playable {
        match self {
            Self::UnboundTales(sheet) => &mut **sheet,
            Self::DeathClock(sheet) => &mut **sheet,
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::UnboundTales(_) => Game::UnboundTales,
            Self::DeathClock(_) => Game::DeathClock,
        }
    }

    pub fn name(&self) -> &str {
        &self.profile().name
    }

    pub fn page(&self, section: Section) -> Page {
        let mut copy = self.clone();
        Form::read(section, &mut |form| copy.sheet_mut().form(form))
    }

    /// The sheet without its injury and conditions, which paper would keep long after they pass.
    pub fn unhindered(&self) -> Self {
        let mut copy = self.clone();
        copy.sheet_mut().clear_passing_effects();
        copy
    }

    /// Whether play could have led here. Anything that comes from outside must pass.
    pub fn validate(&self) -> Result<(), Refusal> {
        let mut copy = self.clone();
        self.turn().check()?;
        self.check()?;
        Form::check(&mut |form| copy.sheet_mut().form(form))?;
        copy.sheet_mut().settle();
        require(
            copy == *self,
            "The status, what is worn or the rolls due do not fit the rest of the sheet.",
        )
    }
}
