//! An ability's cost, roll and effects in a few words, for its tile and its row in a list.

use super::{Effect, Glossary, Payment, Power, Recipient};
use crate::text::{join, join_some, pluralize, with_note};

impl Power {
    /// All that using it takes: `1 Æther · 1 of 2 left · a Recovery`.
    pub(crate) fn price_in_words(&self, glossary: &Glossary) -> String {
        let cost =
            self.cost.as_ref().filter(|(price, _)| *price > 0).map(|(price, cost_source)| {
                format!("{price} {}", glossary.cost_sources.label(&Some(cost_source.clone())))
            });
        let uses = self
            .uses
            .as_ref()
            .map(|uses| format!("{} of {} left", uses.left(glossary), uses.max.amount(glossary)));
        let is_paid =
            |(effect, _): &(Effect, _)| matches!(effect, Effect::Healing(_, Payment::Paid));
        let recovery = glossary.rules.has_recoveries && self.effects.iter().any(is_paid);
        join_some([cost, uses, recovery.then(|| "a Recovery".into())], " · ").unwrap_or_default()
    }

    /// Its effects and how they reach their targets. `amount` writes the roll of one that has one.
    pub(crate) fn effects_in_words(&self, amount: impl Fn(&Effect) -> String) -> String {
        let effect = |(effect, recipient): &(Effect, Recipient)| {
            let words = match effect {
                Effect::Damage(_) => amount(effect),
                Effect::Healing(..) => format!("heals {}", amount(effect)),
                Effect::TempStamina(_) => format!("{} temp stamina", amount(effect)),
                Effect::Condition(name, turns) => {
                    with_note(name, turns.map(|n| pluralize(n, "turn")))
                }
            };
            // Healing that is for its user alone goes without saying.
            let is_plain =
                *recipient == Recipient::Targets || (!self.has_targets() && self.helps());
            if is_plain { words } else { words + " on me" }
        };
        let several = self.targets.filter(|&most| most > 1 && self.has_targets());
        let words = [
            Some(join(self.effects.iter().map(effect), ", ")),
            several.map(|most| pluralize(most, "target")),
            self.deals_half_on_miss().then(|| "half on a miss".into()),
        ];
        join_some(words, " · ").unwrap_or_default()
    }

    /// What its roll must reach, if it says: `against Agility`.
    pub(crate) fn against_in_words(&self) -> Option<String> {
        let number = self.target_number().map(|number| number.to_string());
        let against = self.defence().map(ToString::to_string).or(number)?;
        Some(format!("against {against}"))
    }

    /// All of it, with its formulas as they are typed, as a sheet on paper needs it.
    pub(super) fn in_words(&self, glossary: &Glossary) -> String {
        let skill = self.skill.map(|_| glossary.skills.label(&self.skill).to_owned());
        let written = |effect: &Effect| join(effect.amount().map(|one| one.written(glossary)), "");
        let words = [
            Some(self.price_in_words(glossary)),
            join_some([skill, self.against_in_words()], " "),
            Some(self.effects_in_words(written)),
            self.uses.as_ref().map(|uses| format!("back {}", uses.refill.in_a_sentence())),
        ];
        join_some(words, " · ").unwrap_or_default()
    }
}
