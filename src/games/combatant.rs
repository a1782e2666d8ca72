//! A character of any game, as one of several in a fight.

use super::Character;
use super::character::with_sheet;
use crate::dice::MAX_TYPED;
use crate::rules::{
    AttackId, AttributeId, Combatant, Playable, Text, Usable, Wellbeing, find, turns,
};

fn usable_due<S: Playable>(sheet: &S) -> Option<Usable> {
    S::usable_in(sheet.due().first()?.call)
}

impl Character {
    fn combatant(&self) -> &dyn Combatant {
        with_sheet!(self, sheet => &**sheet)
    }

    /// Whether the character is on their feet (T4).
    pub fn is_standing(&self) -> bool {
        with_sheet!(self, sheet => sheet.is_standing())
    }

    /// The stamina or HP that is left.
    pub fn health_left(&self) -> i64 {
        self.combatant().health_left()
    }

    /// How the character is doing.
    pub fn wellbeing(&self) -> Wellbeing {
        self.combatant().wellbeing()
    }

    /// The time that is left to live, while it is running out.
    pub fn time_left(&self) -> Option<i64> {
        with_sheet!(self, sheet => sheet.time_left())
    }

    /// Each attack, with its name.
    pub fn attacks(&self) -> Vec<(AttackId, Text)> {
        self.combatant().attacks()
    }

    /// The defence that the attack is made against, if it is not the usual one.
    pub fn defence_named_by(&self, attack: AttackId) -> Option<AttributeId> {
        self.combatant().defence_named_by(attack)
    }

    /// The number that an attack on this character is up against, as far as a roll can hold it.
    pub fn defence(&self, named: Option<AttributeId>) -> i64 {
        self.combatant().defence(named).clamp(-MAX_TYPED, MAX_TYPED)
    }

    /// The attack's chance against this defence, in words.
    pub fn chance_to_hit(&self, attack: AttackId, defence: Option<i64>) -> Option<String> {
        self.combatant().chance_to_hit(attack, defence)
    }

    /// What the character is using, if the roll that is due is for a use.
    pub fn using(&self) -> Option<Usable> {
        with_sheet!(self, sheet => usable_due(&**sheet))
    }

    /// The character in full health and outside any battle, with every use back.
    pub fn healed(&self) -> Self {
        let mut copy = self.clone();
        with_sheet!(&mut copy, sheet => {
            sheet.restore_health();
            turns::forget_battle(&mut **sheet);
        });
        copy
    }

    /// The same, and without any condition.
    pub fn fresh(&self) -> Self {
        let mut copy = self.healed();
        with_sheet!(&mut copy, sheet => sheet.conditions.clear());
        copy
    }

    /// Gives it back the `original`'s quantities of items, values of counters, and conditions.
    pub fn restock_from(&mut self, original: &Self) {
        let (profile, made) = (self.profile_mut(), original.profile());
        for item in &mut profile.items {
            if let Some(same) = find(&made.items, item.id).filter(|same| same.name == item.name) {
                item.quantity = item.quantity.max(same.quantity);
            }
        }
        for counter in &mut profile.counters {
            if let Some(same) =
                find(&made.counters, counter.id).filter(|same| same.name == counter.name)
            {
                counter.value = same.value.max(0);
            }
        }
        match (&mut *self, original) {
            (Self::UnboundTales(mine), Self::UnboundTales(made)) => {
                mine.conditions.clone_from(&made.conditions);
            }
            (Self::DeathClock(mine), Self::DeathClock(made)) => {
                mine.conditions.clone_from(&made.conditions);
            }
            (Self::UnboundTales(_), Self::DeathClock(_))
            | (Self::DeathClock(_), Self::UnboundTales(_)) => {}
        }
        self.settle();
    }

    /// A twin without the parts that no attack or turn reads, which is quicker to copy and to play.
    pub fn stripped_for_attacks(&self) -> Self {
        let mut twin = self.clone();
        if twin.using().is_none() {
            let profile = twin.profile_mut();
            (profile.abilities, profile.counters) = (Vec::new(), Vec::new());
            (profile.journal, profile.purse) = (Vec::new(), Vec::new());
        }
        twin
    }

    /// A twin who is kept in the bestiary, or is not.
    pub fn with_bestiary_mark(&self, in_bestiary: bool) -> Self {
        let mut twin = self.clone();
        twin.profile_mut().in_bestiary = in_bestiary;
        twin
    }
}
