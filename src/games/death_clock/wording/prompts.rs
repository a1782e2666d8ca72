//! A roll that is due, as the player reads it.

use std::fmt;

use crate::games::death_clock::tick_cost::TickCost;
use crate::games::death_clock::{Intent, RollKey, Sheet, Title};
use crate::id::Labelled;
use crate::reference::Rule;
use crate::rules::abilities::Usable;
use crate::rules::procedures::{amounts_in_words, use_in_words};
use crate::rules::rolls::{Choice, Due, RollPrompt};
use crate::rules::{Fate, GameSheet};
use crate::text::{join_some, pluralize};

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Named(name) => f.write_str(name),
            Self::Attribute(attribute) => f.write_str(attribute.label()),
            Self::Attack(attack) => write!(f, "{attack} attack"),
            Self::Damage(attack) => write!(f, "{attack} damage"),
            Self::Miss(ability) => write!(f, "{ability} miss"),
            Self::Use(ability) => write!(f, "Use {ability}"),
            Self::Aid => f.write_str("Stabilize an ally"),
            Self::Rescue => f.write_str("Ally's Healing"),
            Self::BullseyeHp => f.write_str("HP regained"),
        }
    }
}

impl Sheet {
    pub(crate) fn prompt_for(&self, due: Due<RollKey>) -> Option<RollPrompt> {
        let (title, request) = (self.title_of(due.key)?.to_string(), self.request_of(due)?);
        if let Some(free) = self.no_cost_answer(due.key) {
            let free = Choice { id: free.into(), note: Some("no ticks".into()), fatal: false };
            let why = "An action costs ticks while you are Wounded. Is this your action?";
            let choices = vec![self.action_choice(due.key), free];
            return Some(RollPrompt {
                why: Some(why.into()),
                choices,
                ..RollPrompt::new(request, title, Rule::D10)
            });
        }
        let rule = match due.key {
            RollKey::Attempt(usable, _) | RollKey::Effect(usable, ..) if usable.is_power() => {
                Rule::C3
            }
            RollKey::Miss(..) => Rule::C3,
            RollKey::Harm(_) => Rule::D15,
            RollKey::Effect(..) => Rule::D6,
            RollKey::Attempt(Usable::Aid, _) | RollKey::Rescue | RollKey::BullseyeHp => Rule::D13,
            RollKey::Attribute(..)
            | RollKey::Skill(..)
            | RollKey::Attempt(..)
            | RollKey::AskIfAction(_) => Rule::D1,
        };
        if let Some(amount) = self.amount_of(due.key) {
            let mut prompt = amount.prompt(request, title, rule);
            if let Some((usable, landing)) = due.key.power_landing() {
                prompt.why = amounts_in_words(self, usable, landing);
            }
            return Some(prompt);
        }
        let terms = self.terms_of(due)?;
        let roll = terms.totals();
        let keep = match roll.favor {
            0 => "",
            1.. => ", best outcome",
            ..0 => ", worst outcome",
        };
        let mut prompt = RollPrompt {
            why: Self::usable_in(due.key).and_then(|usable| use_in_words(self, usable)),
            formula: Some(format!("{}d20{keep}", roll.dice())),
            chance: Some(roll.success()),
            odds: roll.odds(),
            ledgers: terms.ledgers(),
            ..RollPrompt::new(request, title, rule)
        };
        for choice in &mut prompt.choices {
            choice.note = choice.id.variant().map(|outcome| roll.chance_of(outcome).to_string());
        }
        Some(prompt)
    }

    /// The answer that it is the character's action, with its cost (D10).
    fn action_choice(&self, key: RollKey) -> Choice {
        let cost = TickCost::Action.ticks();
        let left = self.ticks().filter(|_| self.is_wounded());
        let fatal = left.is_some_and(|left| left <= cost);
        // The ticks are paid after the effect, so whoever heals themself escapes them (C3).
        let may_escape = left.is_some()
            && Self::usable_in(key).is_some_and(|usable| {
                let used = self.profile.power(usable).zip(usable.aim());
                used.is_some_and(|((.., power), aim)| power.heals_user(aim))
            });
        let price = [
            left.map(|_| pluralize(cost, "tick")),
            fatal.then(|| Fate::Dead.warning().into()),
            may_escape.then(|| "unless it heals you".into()),
        ];
        Choice {
            id: Intent::MyAction.into(),
            note: join_some(price, ", "),
            fatal: fatal && !may_escape,
        }
    }
}
