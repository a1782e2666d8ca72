//! A character of any game, as one of several in a fight.

use serde::{Deserialize, Serialize};

use super::character::with_sheet;
use super::editing::SideEffects;
use super::{Action, Character, Event, Events, Result};
use crate::dice::MAX_TYPED;
use crate::form::EditKind;
use crate::id::{AttributeId, ConditionId, CounterId, ItemId};
use crate::list::find_mut;
use crate::rules::GameSheet;
use crate::rules::abilities::Usable;
use crate::rules::procedures::turns;

/// The quantities of a sheet's items, the values of its counters, and its conditions.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stock {
    pub items: Vec<(ItemId, i64)>,
    pub counters: Vec<(CounterId, i64)>,
    pub conditions: Vec<ConditionId>,
}

impl Stock {
    /// Takes on what an edit has added or changed, between these two states of the sheet.
    ///
    /// In a battle an amount that is changed by hand is spent, so then only what is new counts.
    pub(crate) fn follow_edit(&mut self, before: &Self, after: &Self, in_battle: bool) {
        fn follow<Id: Copy + PartialEq>(
            kept: &mut Vec<(Id, i64)>,
            [before, after]: [&[(Id, i64)]; 2],
            in_battle: bool,
        ) {
            let amount_in =
                |list: &[(Id, i64)], id| list.iter().find(|one| one.0 == id).map(|one| one.1);
            let followed = |&(id, now): &(Id, i64)| {
                let is_play = in_battle || amount_in(before, id) == Some(now);
                (id, amount_in(kept, id).filter(|_| is_play).unwrap_or(now))
            };
            *kept = after.iter().map(followed).collect();
        }
        follow(&mut self.items, [&before.items, &after.items], in_battle);
        follow(&mut self.counters, [&before.counters, &after.counters], in_battle);
    }
}

fn usable_due<S: GameSheet>(sheet: &S) -> Option<Usable> {
    S::usable_in(sheet.due().first()?.key)
}

impl Character {
    /// The number that an attack on this character is up against, as far as a roll can hold it.
    pub fn defence(&self, named: Option<AttributeId>) -> i64 {
        with_sheet!(self, sheet => sheet.defence(named)).clamp(-MAX_TYPED, MAX_TYPED)
    }

    /// What the character is using, if the roll that is due is for a use.
    pub fn using(&self) -> Option<Usable> {
        with_sheet!(self, sheet => usable_due(&**sheet))
    }

    /// Refuses aid that this character, as its patient, could not pay for.
    pub fn may_pay_for_aid(&self) -> Result<()> {
        with_sheet!(self, sheet => Ok(sheet.may_pay_as_patient()?))
    }

    /// Notes that an encounter has counted the latest turn.
    pub(crate) fn mark_turn_counted(&mut self) {
        with_sheet!(self, sheet => sheet.turn.counted = true);
    }

    /// Plays an edit on a foe. One who is at full health stays so when their maximum rises.
    pub(crate) fn edit_as_foe(&mut self, edit: &Action, events: &mut Events) -> Result<()> {
        let (before, health) = (self.clone(), self.glance().health);
        self.play(edit, events)?;
        if before.is_standing()
            && health.current == health.max
            && self.glance().health.max > health.max
        {
            with_sheet!(self, sheet => sheet.set_health_to_max());
            if let Some(Event::Edited { edited, side_effects }) = events.list.last_mut() {
                let field =
                    if let EditKind::Set { field, .. } = edited.kind { Some(field) } else { None };
                *side_effects = SideEffects::between(before.figures(), self.figures(), field);
            }
        }
        Ok(())
    }

    /// The character in full health and outside any battle, with every use back.
    pub fn healed(&self) -> Self {
        let mut copy = self.clone();
        with_sheet!(&mut copy, sheet => {
            sheet.restore_fully();
            turns::reset_for_new_battle(&mut **sheet);
        });
        copy
    }

    /// What the character has that a fight can use up.
    pub fn stock(&self) -> Stock {
        let profile = self.profile();
        Stock {
            items: profile.items.iter().map(|item| (item.id, item.quantity)).collect(),
            counters: profile.counters.iter().map(|counter| (counter.id, counter.value)).collect(),
            conditions: with_sheet!(self, sheet => sheet.conditions.iter().map(|one| one.id).collect()),
        }
    }

    /// The character in full health, with this stock, and with no condition that it does not list.
    pub fn fresh(&self, stock: &Stock) -> Self {
        let mut copy = self.healed();
        with_sheet!(&mut copy, sheet => sheet.conditions.retain(|one| stock.conditions.contains(&one.id)));
        let profile = copy.profile_mut();
        for &(id, quantity) in &stock.items {
            if let Some(item) = find_mut(&mut profile.items, id) {
                item.quantity = quantity.clamp(0, MAX_TYPED);
            }
        }
        for &(id, value) in &stock.counters {
            if let Some(counter) = find_mut(&mut profile.counters, id) {
                counter.value = value.clamp(0, MAX_TYPED);
            }
        }
        copy.normalize();
        copy
    }

    /// A twin without the parts that no fight reads, which is quicker to copy and to play.
    pub fn stripped_for_fighting(&self) -> Self {
        let mut twin = self.without_private_writing();
        let profile = twin.profile_mut();
        (profile.purse, profile.look) = Default::default();
        profile.abilities.retain(|ability| ability.power.is_some());
        twin
    }

    /// A twin who is kept in the bestiary, or is not.
    pub fn with_bestiary_mark(&self, in_bestiary: bool) -> Self {
        let mut twin = self.clone();
        twin.profile_mut().in_bestiary = in_bestiary;
        twin
    }
}
