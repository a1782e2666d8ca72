//! A character of any game, and all that can be read from one.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::games::{death_clock, unbound_tales};
use crate::id::{AttackId, AttributeId, IdSource};
use crate::rules::GameSheet;
use crate::rules::abilities::{Glossary, Usable};
use crate::rules::combat::{DamageType, Glance, Turn, Wellbeing};
use crate::rules::rolls::{RollPrompt, RollRequest};
use crate::rules::sheet::{CopyOnWrite, Figure, Guide, JournalEntry, Profile, Stage};
use crate::text::Text;

/// A character. Only [`Character::play`] changes one that is in play.
#[derive(
    Debug, Clone, PartialEq, Serialize, Deserialize, derive_more::From, strum::IntoStaticStr,
)]
pub enum Character {
    #[from(unbound_tales::Sheet)]
    UnboundTales(CopyOnWrite<unbound_tales::Sheet>),
    #[from(death_clock::Sheet)]
    DeathClock(CopyOnWrite<death_clock::Sheet>),
}

/// Evaluates the same expression on the sheet of a character, whichever game's it is.
macro_rules! with_sheet {
    ($character:expr, $sheet:ident => $body:expr) => {
        match $character {
            Character::UnboundTales($sheet) => $body,
            Character::DeathClock($sheet) => $body,
        }
    };
}
pub(super) use with_sheet;

/// What a roll of any game is called.
#[derive(Debug, Clone, PartialEq, derive_more::Display)]
pub enum Title {
    UnboundTales(unbound_tales::Title),
    DeathClock(death_clock::Title),
}

/// Gives [`Character`] each of these methods of [`GameSheet`], where they are documented.
macro_rules! forward_to_sheet {
    ($(fn $name:ident(&self $(, $argument:ident: $type:ty)*) -> $output:ty;)*) => {$(
        pub fn $name(&self $(, $argument: $type)*) -> $output {
            with_sheet!(self, sheet => sheet.$name($($argument),*))
        }
    )*};
}

impl Character {
    forward_to_sheet! {
        fn guide(&self, stage: Stage) -> Guide;
        fn turn(&self) -> Turn;
        fn is_dead(&self) -> bool;
        fn is_at_zero_health(&self) -> bool;
        fn needs_aid(&self) -> bool;
        fn glance(&self) -> Glance;
        fn figures(&self) -> Vec<Figure>;
        fn damage_types(&self) -> Vec<DamageType>;
        fn injury(&self) -> Option<String>;
        fn unplayed_damage(&self) -> Option<String>;
        fn aid_rating(&self) -> (f64, String);
        fn profile(&self) -> &Profile;
        fn is_standing(&self) -> bool;
        fn health_left(&self) -> i64;
        fn max_health(&self) -> i64;
        fn distance_from_death(&self) -> i64;
        fn impairment(&self) -> Option<i64>;
        fn wellbeing(&self) -> Wellbeing;
        fn time_left(&self) -> Option<i64>;
        fn attacks(&self) -> Vec<(AttackId, Text)>;
        fn defence_named_by(&self, usable: Usable) -> Option<AttributeId>;
        fn chance_to_hit(&self, usable: Usable, defence: Option<i64>) -> Option<String>;
        fn glossary(&self) -> Glossary;
    }

    /// The game that the character belongs to.
    pub fn game(&self) -> Game {
        match self {
            Self::UnboundTales(_) => Game::UnboundTales,
            Self::DeathClock(_) => Game::DeathClock,
        }
    }

    /// The sheet, if the character is of Unbound Tales.
    pub fn unbound_tales(&self) -> Option<&unbound_tales::Sheet> {
        if let Self::UnboundTales(sheet) = self { Some(sheet) } else { None }
    }

    /// The sheet, if the character is of Death Clock.
    pub fn death_clock(&self) -> Option<&death_clock::Sheet> {
        if let Self::DeathClock(sheet) = self { Some(sheet) } else { None }
    }

    pub(super) fn profile_mut(&mut self) -> &mut Profile {
        with_sheet!(self, sheet => sheet.profile_mut())
    }

    /// Whether creation is still under way.
    pub fn is_being_made(&self) -> bool {
        self.profile().creation.is_some()
    }

    /// The character's name.
    pub fn name(&self) -> &str {
        &self.profile().name
    }

    /// Whether any roll is due.
    pub fn has_roll_due(&self) -> bool {
        with_sheet!(self, sheet => sheet.due().first().is_some())
    }

    /// What the roll that is due is called, if one is.
    pub fn due_roll_title(&self) -> Option<Title> {
        match self {
            Self::UnboundTales(sheet) => {
                sheet.title(sheet.due.first()?.key).map(Title::UnboundTales)
            }
            Self::DeathClock(sheet) => sheet.title(sheet.due.first()?.key).map(Title::DeathClock),
        }
    }

    /// What the roll that is due accepts as an answer.
    pub fn request(&self) -> Option<RollRequest> {
        with_sheet!(self, sheet => sheet.request(sheet.due().first()?))
    }

    /// The roll that is due, in words.
    pub fn prompt(&self) -> Option<RollPrompt> {
        with_sheet!(self, sheet => sheet.prompt(sheet.due().first()?))
    }

    /// Who the character is, in a few words, or else which game they belong to.
    pub fn description(&self) -> String {
        if self.is_being_made() {
            return "Being made".into();
        }
        if self.profile().in_bestiary {
            return "In the bestiary".into();
        }
        with_sheet!(self, sheet => sheet.description()).unwrap_or_else(|| self.game().name().into())
    }

    /// Takes this portrait, or none, in place of the character's own.
    pub(crate) fn set_portrait(&mut self, portrait: Option<Text>) {
        self.profile_mut().look.portrait = portrait;
    }

    /// A twin with these notes in place of the character's own.
    pub(crate) fn with_notes(mut self, notes: &str) -> Self {
        self.profile_mut().notes = notes.into();
        self
    }

    /// A twin with nothing that is written under Journal: no entries, notes or background.
    pub(crate) fn without_private_writing(&self) -> Self {
        let mut twin = self.clone();
        let profile = twin.profile_mut();
        (profile.journal, profile.notes, profile.background) = Default::default();
        twin
    }

    /// A twin with only what a GM's device is sent.
    pub(crate) fn for_the_gm(&self) -> Self {
        let mut twin = self.clone();
        *twin.profile_mut() = self.profile().for_the_gm();
        twin
    }

    /// Takes on the writing of the player's own copy, and its portrait if this one has none.
    ///
    /// Returns the writing that has no place here, as entries for the journal.
    pub(crate) fn keep_writing_of(&mut self, mine: &Self) -> Vec<JournalEntry> {
        if self.profile().look.portrait.is_none() {
            self.set_portrait(mine.profile().look.portrait.clone());
        }
        self.profile_mut().keep_writing_of(mine.profile())
    }

    /// Adds entries to the journal, unless it is too full.
    pub(crate) fn add_entries(
        &mut self,
        entries: Vec<JournalEntry>,
        mut ids: IdSource,
    ) -> Option<()> {
        self.profile_mut().add_entries(entries, &mut ids).ok()
    }

    /// The sheet without its injury and conditions, which paper would keep long after they pass.
    pub fn unhindered(&self) -> Self {
        let mut copy = self.clone();
        with_sheet!(&mut copy, sheet => sheet.clear_temporary_effects());
        copy
    }
}
