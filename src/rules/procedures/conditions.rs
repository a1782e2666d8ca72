//! Gaining and losing conditions.

use crate::id::ConditionId;
use crate::list::{Entry, find, push};
use crate::rules::combat::{Badge, GameCondition};
use crate::rules::{Event, GameSheet, SheetRefusal, SinkOf};
use crate::text::same_name;

/// What came of gaining a condition.
pub(crate) enum Gain {
    New(ConditionId),
    /// One of that name was held already, and is now as the badge says.
    Again(Badge),
}

/// The condition with this id, if it is still held.
pub(crate) fn find_condition<S: GameSheet>(
    sheet: &S,
    id: ConditionId,
) -> Result<&S::Condition, SheetRefusal> {
    find(sheet.conditions(), id).ok_or(SheetRefusal::NotHeld)
}

/// Adds a condition, or renews the one of that name that is held.
pub(crate) fn gain_condition<S: GameSheet>(
    sheet: &mut S,
    mut new: S::Condition,
    events: &mut SinkOf<S>,
) -> Result<Gain, SheetRefusal> {
    new.duration_mut().running = false;
    let is_twin = |held: &&mut S::Condition| !held.harms() && same_name(held.title(), new.title());
    if !new.harms()
        && let Some(held) = sheet.conditions_mut().iter_mut().find(is_twin)
    {
        held.duration_mut().extend(*new.duration_mut());
        held.absorb(&new);
        return Ok(Gain::Again(held.badge()));
    }
    let badge = new.badge();
    let id = push(sheet.conditions_mut(), new, events.ids())?;
    events.shared(Event::Gained(badge));
    Ok(Gain::New(id))
}

/// Ends the condition with this id.
pub(crate) fn remove_condition<S: GameSheet>(
    sheet: &mut S,
    id: ConditionId,
    events: &mut SinkOf<S>,
) -> Result<(), SheetRefusal> {
    find_condition(sheet, id)?;
    remove_conditions_where(sheet, |condition| condition.id() == id, events);
    Ok(())
}

/// Ends every condition that `ends` picks.
pub(crate) fn remove_conditions_where<S: GameSheet>(
    sheet: &mut S,
    ends: impl Fn(&S::Condition) -> bool,
    events: &mut SinkOf<S>,
) {
    for ended in sheet.conditions_mut().extract_if(.., |condition| ends(condition)) {
        events.shared(Event::Ended(ended.badge().name));
    }
}
