//! A roll that is due, as the player reads it.

use std::fmt;

use crate::dice::signed;
use crate::games::unbound_tales::{Call, Sheet, Title};
use crate::id::Labelled;
use crate::reference::Rule;
use crate::rules::abilities::Usable;
use crate::rules::rolls::{Due, RollPrompt};

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Capacity => f.write_str("Capacity save"),
            Self::Survival => f.write_str("Survival save"),
            Self::Named(name) => f.write_str(name),
            Self::ShakeOff(condition) => write!(f, "Shake off {condition}"),
            Self::Save(attribute) => write!(f, "{} save", attribute.label()),
            Self::Attack(attack) => write!(f, "{attack} attack"),
            Self::Damage(attack) => write!(f, "{attack} damage"),
            Self::Miss(attack) => write!(f, "{attack} miss"),
            Self::RecoverHealth => f.write_str("Recover Health"),
        }
    }
}

impl Sheet {
    pub(crate) fn prompt_for(&self, due: Due<Call>) -> Option<RollPrompt> {
        let (title, request) = (self.title_of(due.call)?.to_string(), self.request_of(due)?);
        let rule = match due.call {
            Call::Capacity => Rule::U10,
            Call::Survival => Rule::U12,
            Call::ShakeOff(_) => Rule::U15,
            Call::Attempt(usable) | Call::Effect(usable) if usable.aim().is_some() => Rule::C3,
            Call::Save(_) | Call::Check(_) | Call::Attempt(_) => Rule::U7,
            Call::Harm(_) if self.is_ongoing(due.call) => Rule::U14,
            Call::Harm(_) => Rule::U16,
            Call::Effect(Usable::Aid) => Rule::U18,
            Call::Effect(_) | Call::Miss(_) => Rule::U0,
        };
        if let Some(amount) = self.amount_of(due.call) {
            let mut prompt = amount.prompt(request, title, rule);
            if self.is_ongoing(due.call) {
                prompt.why =
                    Some(format!("{} Dice that show 1 are then gone.", amount.roll.explained()));
            }
            if due.call == Call::Effect(Usable::Aid) {
                prompt.ledgers = vec![self.medicine().worded()];
            }
            return Some(prompt);
        }
        let terms = self.terms_of(due)?;
        let why = match due.call {
            Call::Capacity => Some("Your turn starts with no stamina. Fail, and you collapse."),
            Call::Survival => Some("You carry hit points out of the battle. Fail, and you die."),
            Call::ShakeOff(_) => Some("One try, and then your turn ends."),
            _ => None,
        };
        let keep = match terms.net_favour() {
            0 => "",
            1.. => " (best two)",
            ..0 => " (worst two)",
        };
        let formula = format!("{}d10{keep} {}", request.dice().len(), signed(terms.bonus.total()));
        Some(RollPrompt {
            why: why.map(String::from),
            formula: Some(formula),
            chance: terms.chance(),
            odds: terms.odds(),
            ledgers: terms.ledgers(),
            ..RollPrompt::new(request, title, rule)
        })
    }
}
