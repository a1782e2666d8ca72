//! The abilities and items that Play offers, and formulas that are typed for one roll.

use super::character::with_sheet;
use super::{Action, Character, Event};
use crate::rules::abilities::{Aim, Counter, Effect, EffectKind, Formula, Power, Usable};
use crate::rules::combat::{DamageError, DamageRoll, DamageType};
use crate::rules::{self, GameSheet};
use crate::text::join;

/// An ability or an item that can be used.
#[derive(Debug, Clone, PartialEq)]
pub struct PowerTile {
    pub usable: Usable,
    pub name: String,
    /// How many there are, or what it costs, and what it rolls now.
    pub note: String,
    pub effect: Option<EffectKind>,
    /// Whether using it calls for any dice.
    pub rolls: bool,
}

impl Character {
    /// A counter's maximum on this sheet, if it has one.
    pub fn max_of(&self, counter: &Counter) -> Option<i64> {
        with_sheet!(self, sheet => counter.max_on(&**sheet))
    }

    /// The abilities that can be used, and then the items that can.
    pub fn powers(&self) -> Vec<PowerTile> {
        let (profile, glossary) = (self.profile(), self.glossary());
        let abilities =
            profile.abilities.iter().map(|one| (Usable::Ability(one.id, Aim::Me), None));
        let held = profile.items.iter().filter(|item| item.quantity > 0);
        let items = held.map(|one| (Usable::Item(one.id, Aim::Me), Some(one.quantity)));
        let tile = |(usable, quantity): (Usable, Option<i64>)| {
            let (name, _, power) = profile.power(usable)?;
            let amount =
                with_sheet!(self, sheet => sheet.effect_dice(usable)).map(|amount| amount.roll);
            // A tile is small, and the skill is named when it is rolled.
            let unskilled = Power { skill: None, ..power.clone() };
            let does = unskilled.in_words(&glossary, |_| join(&amount, ""));
            Some(PowerTile {
                usable: usable.aimed(power.aim),
                name: name.to_string(),
                note: join(quantity.map(|n| format!("× {n}")).into_iter().chain([does]), " · "),
                effect: power.effect.as_ref().map(Effect::kind),
                rolls: power.skill.is_some() || amount.is_some_and(|roll| roll.has_dice()),
            })
        };
        abilities.chain(items).filter_map(tile).collect()
    }

    /// Whether it is the game's own aid, or an ability or an item that heals.
    pub(super) fn is_aid(&self, usable: Usable) -> bool {
        usable == Usable::Aid || self.profile().effect_of(usable) == Some(EffectKind::Healing)
    }

    /// Reads a roll that may name this sheet's numbers, as those stand now.
    pub fn read_roll(&self, text: &str, known: &[DamageType]) -> Result<DamageRoll, DamageError> {
        let formula = Formula::number(0).retyped(text, known, &self.glossary())?;
        Ok(with_sheet!(self, sheet => formula.evaluated(&**sheet)).roll)
    }

    /// What its target must take, if the event is the effect of this character's ability.
    pub fn effect_on_target(&self, event: &Event) -> Option<Action> {
        let Event::Shared(rules::Event::Delivered(delivery)) = event else { return None };
        let payload = (delivery.aim == Aim::Other).then_some(&delivery.payload)?;
        with_sheet!(self, sheet => sheet.action_for(payload).map(Action::from))
    }
}
