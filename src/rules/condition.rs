//! Gaining and losing conditions. What a condition does is each game's own business.

use super::{
    ConditionId, DamageRoll, Duration, Entry, Event, EventSink, GameSheet, SheetRefusal, Text,
    find, push, same_name,
};

/// A condition of any game: something that is held until it is lost or its time runs out.
pub trait GameCondition: Entry<Id = ConditionId> + Clone {
    /// Its name, with all that tells it from another of that name.
    fn badge(&self) -> Badge;
    /// How long it has left.
    fn duration_mut(&mut self) -> &mut Duration;
    /// What to tell its holder as each turn starts.
    fn reminder(&self) -> Option<&Text>;
    /// Whether it deals damage. Such a condition can be held twice over.
    fn harms(&self) -> bool;
    /// Takes in a second condition of the same name. The duration has been seen to.
    fn absorb(&mut self, second: &Self);
    /// Counts a turn that starts, and returns the damage that falls with it.
    fn start_turn(&mut self) -> Option<DamageRoll>;
    /// Counts a turn that ends, and says whether that stops it being ignored.
    fn end_turn(&mut self) -> bool;
}

/// A condition at a glance. Displayed, it is `Burning 2d6` or `Dazed (1 turn)`.
#[derive(Debug, Clone, PartialEq)]
pub struct Badge {
    pub name: Text,
    /// Its damage, in a game where the dice are part of its name.
    pub dice: Option<DamageRoll>,
    pub level: Option<i64>,
    pub turns: Option<i64>,
    /// It is held, but has no effect for now.
    pub ignored: bool,
}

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
    events: &mut dyn EventSink<S::Event>,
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
    events: &mut dyn EventSink<S::Event>,
) -> Result<(), SheetRefusal> {
    find_condition(sheet, id)?;
    remove_conditions_where(sheet, |condition| condition.id() == id, events);
    Ok(())
}

/// Ends every condition that `ends` picks.
pub(crate) fn remove_conditions_where<S: GameSheet>(
    sheet: &mut S,
    ends: impl Fn(&S::Condition) -> bool,
    events: &mut dyn EventSink<S::Event>,
) {
    for ended in sheet.conditions_mut().extract_if(.., |condition| ends(condition)) {
        events.shared(Event::Ended(ended.badge().name));
    }
}
