//! A roll that is due, as the player reads it.

use std::fmt;

use crate::dice::signed;
use crate::games::unbound_tales::{RollKey, Sheet, Title};
use crate::id::Labelled;
use crate::reference::Rule;
use crate::rules::abilities::{Landing, Usable};
use crate::rules::procedures::{amounts_in_words, use_in_words};
use crate::rules::rolls::{Due, RollPrompt};
use crate::text::join_some;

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
    /// The total of an ability's roll, which its targets have yet to compare.
    fn rolled_in_words(&self, usable: Usable, total: i64) -> String {
        match self.defence_for(usable) {
            Some(defence) => format!("Rolled {total} against {}.", defence.label()),
            None => format!("Rolled {total}."),
        }
    }

    pub(crate) fn prompt_for(&self, due: Due<RollKey>) -> Option<RollPrompt> {
        let (title, request) = (self.title_of(due.key)?.to_string(), self.request_of(due)?);
        let rule = match due.key {
            RollKey::Capacity => Rule::U10,
            RollKey::Survival => Rule::U12,
            RollKey::ShakeOff(_) => Rule::U15,
            RollKey::EffectIfHit(..) | RollKey::AskIfHit(..) => Rule::C3,
            RollKey::Attempt(usable) | RollKey::Effect(usable) | RollKey::Miss(usable)
                if usable.is_power() =>
            {
                Rule::C3
            }
            RollKey::Save(_) | RollKey::Check(_) | RollKey::Attempt(_) => Rule::U7,
            RollKey::Harm(_) if self.is_ongoing(due.key) => Rule::U14,
            RollKey::Harm(_) => Rule::U16,
            RollKey::Effect(Usable::Aid) => Rule::U18,
            RollKey::Effect(_) | RollKey::Miss(_) => Rule::U0,
        };
        if let RollKey::AskIfHit(usable, total) = due.key {
            let why =
                Some(format!("{} Does that hit anyone?", self.rolled_in_words(usable, total)));
            return Some(RollPrompt { why, ..RollPrompt::new(request, title, rule) });
        }
        if let Some(amount) = self.amount_of(due.key) {
            let mut prompt = amount.prompt(request, title, rule);
            if let Some((usable, landing)) = due.key.power_landing() {
                let rolled = match landing {
                    Landing::IfItReaches(total) => Some(self.rolled_in_words(usable, total)),
                    Landing::Hit | Landing::Miss => None,
                };
                prompt.why = join_some([rolled, amounts_in_words(self, usable, landing)], " ");
            }
            if self.is_ongoing(due.key) {
                prompt.why =
                    Some(format!("{} Dice that show 1 are then gone.", amount.roll.explained()));
            }
            if due.key == RollKey::Effect(Usable::Aid) {
                prompt.ledgers = vec![self.medicine().worded()];
            }
            return Some(prompt);
        }
        let terms = self.terms_of(due)?;
        let why = match due.key {
            RollKey::Capacity => Some("Your turn starts with no stamina. Fail, and you collapse."),
            RollKey::Survival => Some("You carry hit points out of the battle. Fail, and you die."),
            RollKey::ShakeOff(_) => Some("One try, and then your turn ends."),
            _ => None,
        };
        let why = match due.key {
            RollKey::Attempt(usable) => use_in_words(self, usable),
            _ => why.map(String::from),
        };
        let keep = match terms.net_favour() {
            0 => "",
            1.. => " (best two)",
            ..0 => " (worst two)",
        };
        let formula = format!("{}d10{keep} {}", request.dice().len(), signed(terms.bonus.total()));
        Some(RollPrompt {
            why,
            formula: Some(formula),
            chance: terms.chance(),
            odds: terms.odds(),
            ledgers: terms.ledgers(),
            ..RollPrompt::new(request, title, rule)
        })
    }
}
