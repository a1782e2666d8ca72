//! The one ability or item that a condition locks (D15).
//!
//! It is typed as a name, which may be of something that is yet to be added. From when the sheet has
//! exactly one of that name it is held by id, so that no renaming can free it.

use super::{Condition, Field, Sheet};
use crate::form::Form;
use crate::rules::abilities::{Aim, Usable};
use crate::rules::combat::DamageError;
use crate::text::same_name;

impl Sheet {
    /// The condition in force that locks this ability or item, if any does.
    pub(super) fn lock_on(&self, usable: Usable) -> Option<&Condition> {
        let name = self.profile.name_of(usable)?;
        self.in_force().find(|condition| {
            match condition.locked.filter(|&locked| self.profile.name_of(locked).is_some()) {
                Some(locked) => locked.aimed(Aim::Me) == usable.aimed(Aim::Me),
                None => {
                    condition.locks_ability.as_ref().is_some_and(|locked| same_name(locked, name))
                }
            }
        })
    }

    /// Ties each lock to what it names, and has its name follow that.
    pub(super) fn follow_locks(&mut self) {
        let profile = &self.profile;
        for condition in self.conditions.iter_mut().chain(&mut self.own_conditions) {
            if let Some(name) = condition.locked.and_then(|locked| profile.name_of(locked)) {
                condition.locks_ability = Some(name.clone());
            } else if let Some(name) = &condition.locks_ability {
                condition.locked =
                    if let [only] = profile.usables_named(name)[..] { Some(only) } else { None };
            }
        }
    }

    /// Refuses a name that has just been typed for a lock, if it fits two things.
    pub(super) fn query_locks(&self, before: &Self, form: &mut Form) {
        let all = |sheet: &Self| [sheet.conditions.clone(), sheet.own_conditions.clone()].concat();
        let old = all(before);
        for new in all(self).iter().filter(|new| new.locked.is_none()) {
            let is_retyped =
                old.iter().any(|old| old.id == new.id && old.locks_ability != new.locks_ability);
            if let Some(name) = &new.locks_ability
                && is_retyped
                && self.profile.usables_named(name).len() > 1
            {
                form.fail(Field::LocksAbility, DamageError::AmbiguousName(name.clone()));
            }
        }
    }
}
