//! What each game makes of an amount on the pad.

use super::{Action, Character, Game, death_clock, unbound_tales};
use crate::reference::Rule;
use crate::rules::Purpose;
use crate::rules::{Entered, Form, Ignore, Part};

/// How the pad differs in one game.
pub struct PadRules {
    /// What an amount can be for, in the order of its buttons.
    pub purposes: fn() -> Vec<Purpose>,
    /// What the pad asks when a hit has several offers.
    pub hit_question: &'static str,
    pub hit_rules: &'static [Rule],
}

impl PadRules {
    pub fn of(game: Game) -> Self {
        match game {
            Game::UnboundTales => unbound_tales::pad::PAD_RULES,
            Game::DeathClock => death_clock::pad::PAD_RULES,
        }
    }
}

/// One button that applies what was entered.
#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub label: String,
    /// When it is the right one, if the label does not say.
    pub case: Option<String>,
    pub action: Action,
}

impl Offer {
    /// The label of the one offer for a hit that raises no question.
    pub(super) const TAKE: &str = "Take";

    /// Its label, with the damage that one target would take: `2 dice: take 11`.
    pub fn taking(&self, damage: i64) -> String {
        if self.label == Self::TAKE {
            format!("Take {damage}")
        } else {
            format!("{}: take {damage}", self.label)
        }
    }

    pub(super) fn new(label: &str, action: impl Into<Action>) -> Self {
        Self { label: label.into(), case: None, action: action.into() }
    }

    pub(super) fn in_case(self, case: &str) -> Self {
        Self { case: Some(case.into()), ..self }
    }
}

/// The answers to what the pad asks in one game only.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct PadChoices {
    pub unbound_tales: unbound_tales::PadChoices,
    pub death_clock: death_clock::PadChoices,
}

/// The sheets that `of_game` finds among the targets.
fn sheets<'a, S>(targets: &[&'a Character], of_game: fn(&Character) -> Option<&S>) -> Vec<&'a S> {
    targets.iter().filter_map(|target| of_game(target)).collect()
}

impl PadChoices {
    /// The buttons that would apply what was entered to these targets, who are of one game.
    pub(crate) fn offers(self, targets: &[&Character], entered: &Entered) -> Vec<Offer> {
        match targets.first().map(|target| target.game()) {
            None => Vec::new(),
            Some(Game::UnboundTales) => self.unbound_tales.offers(entered),
            Some(Game::DeathClock) => {
                self.death_clock.offers(&sheets(targets, Character::death_clock), entered)
            }
        }
    }

    /// What each die does to this part, or `None` if its dice matter to none of the targets.
    pub(crate) fn dice_rule(
        targets: &[&Character],
        part: &Part,
        ignore: Ignore,
        is_read_aloud: bool,
    ) -> Option<String> {
        match targets.first()?.game() {
            Game::UnboundTales => {
                let sheets = sheets(targets, Character::unbound_tales);
                unbound_tales::PadChoices::dice_rule(&sheets, part, ignore, is_read_aloud)
            }
            Game::DeathClock => None,
        }
    }

    /// Describes the game's rarer facts about a hit. `dice` is the count that made a part of it.
    pub(crate) fn hit_form(&mut self, game: Game, dice: &mut Option<i64>, form: &mut Form) {
        match game {
            Game::UnboundTales => unbound_tales::PadChoices::hit_form(dice, form),
            Game::DeathClock => self.death_clock.hit_form(form),
        }
    }
}
