//! The games, and what each declares about itself.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::Character;
use crate::form::Section;
use crate::rules::combat::Wellbeing;
use crate::rules::{GameSheet, Rulebook};

/// A game that Mettle can run. The default is the one that a new character starts in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
pub enum Game {
    #[default]
    UnboundTales,
    DeathClock,
}

/// Evaluates the same expression for whichever game this is, with a name for its type of sheet.
macro_rules! with_game {
    ($game:expr, $Sheet:ident => $body:expr) => {
        match $game {
            $crate::games::Game::UnboundTales => {
                use $crate::games::unbound_tales::Sheet as $Sheet;
                $body
            }
            $crate::games::Game::DeathClock => {
                use $crate::games::death_clock::Sheet as $Sheet;
                $body
            }
        }
    };
}
pub(super) use with_game;

impl Game {
    /// All that the game declares about itself.
    pub fn rulebook(self) -> &'static Rulebook {
        with_game!(self, Sheet => &Sheet::RULEBOOK)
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
        with_game!(self, Sheet => Sheet::default().into())
    }

    /// A new character, at the start of guided creation.
    pub fn start_creation(self) -> Character {
        with_game!(self, Sheet => Sheet::start_creation().into())
    }

    /// A character who is ready to play.
    pub fn ready_made(self) -> Character {
        with_game!(self, Sheet => Sheet::ready_made().into())
    }

    /// The party of the ready-made campaign.
    pub fn ready_made_party(self) -> Vec<Character> {
        let companions = with_game!(self, Sheet => {
            Sheet::companions().into_iter().map(Character::from).collect()
        });
        [vec![self.ready_made()], companions].concat()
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
    pub fn stock_foes(self) -> Vec<Character> {
        // Every scene in a list asks for them, after every step.
        static BUILT: OnceLock<Vec<Character>> = OnceLock::new();
        let of = |game| -> Vec<_> {
            with_game!(game, Sheet => Sheet::stock_foes().into_iter().map(Character::from).collect())
        };
        let all = BUILT.get_or_init(|| Self::iter().flat_map(of).collect());
        all.iter().filter(|foe| foe.game() == self).cloned().collect()
    }

    /// A foe with one attack, who drops at 0 (T2).
    pub fn quick_foe(self) -> Character {
        with_game!(self, Sheet => Sheet::quick_foe().into())
    }
}
