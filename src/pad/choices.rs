//! What each game makes of an amount on the pad.

use super::{Entered, Offer, PadRules, death_clock, unbound_tales};
use crate::form::Form;
use crate::games::{Character, Game};
use crate::rules::combat::{Ignore, Part};

impl PadRules {
    pub fn of(game: Game) -> Self {
        match game {
            Game::UnboundTales => unbound_tales::PAD_RULES,
            Game::DeathClock => death_clock::PAD_RULES,
        }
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

    /// What any of the targets has that only a hit with a type can meet, armour first.
    pub(crate) fn defence_by_type(targets: &[&Character], ignore: Ignore) -> Option<&'static str> {
        let (has_armour, has_others) = match targets.first()?.game() {
            Game::UnboundTales => {
                let sheets = sheets(targets, Character::unbound_tales);
                let has_armour = sheets.iter().any(|sheet| sheet.armour.worn().is_some());
                (has_armour, sheets.iter().any(|sheet| !sheet.defences.is_empty()))
            }
            // Armour halves a hit of any type.
            Game::DeathClock => {
                let sheets = sheets(targets, Character::death_clock);
                (false, sheets.iter().any(|sheet| !sheet.defences.is_empty()))
            }
        };
        let others = (has_others && !ignore.resistance).then_some("resistances");
        (has_armour && !ignore.armour).then_some("armour").or(others)
    }

    /// Describes the game's rarer facts about a hit. `dice` is the count that made a part of it.
    pub(crate) fn hit_form(&mut self, game: Game, dice: &mut Option<i64>, form: &mut Form) {
        match game {
            Game::UnboundTales => unbound_tales::PadChoices::hit_form(dice, form),
            Game::DeathClock => self.death_clock.hit_form(form),
        }
    }
}
