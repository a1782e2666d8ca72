//! Starting and ending turns, and keeping the queue of rolls in step with the sheet.

use super::counters;
use crate::list::Entry;
use crate::rules::abilities::Refill;
use crate::rules::combat::{GameCondition, Turn};
use crate::rules::{DiscardEvents, Event, GameSheet, SheetRefusal, SinkOf};
use crate::util::require;

/// Enters a battle, unless the character is in one. Resources take their starting values (C2).
pub(crate) fn join_battle<S: GameSheet>(sheet: &mut S, events: &mut SinkOf<S>) {
    if !std::mem::replace(&mut sheet.turn_mut().in_battle, true) {
        counters::start_battle(sheet, events);
    }
}

/// Starts a turn, after ending any that is open.
pub(crate) fn start_turn<S: GameSheet>(sheet: &mut S, events: &mut SinkOf<S>) {
    end_turn_if_open(sheet, events);
    join_battle(sheet, events);
    sheet.turn_mut().start();
    events.shared(Event::TurnStarted);
    sheet.before_conditions_act(events);
    if sheet.is_dead() {
        return;
    }
    counters::start_turn(sheet, events);
    let mut harming = Vec::new();
    for condition in sheet.conditions_mut() {
        condition.duration_mut().start_turn();
        if let Some(reminder) = condition.reminder().cloned() {
            events.shared(Event::Reminder { condition: condition.badge().name, reminder });
        }
        if let Some(roll) = condition.start_turn() {
            events.shared(Event::HarmDue { condition: condition.badge().name, roll });
            harming.push(condition.id());
        }
    }
    for condition in harming {
        sheet.due_mut().push_last(S::harm_roll(condition));
    }
    sheet.after_conditions_act(events);
}

/// Ends the turn that is open, and counts each condition down.
pub(crate) fn end_turn<S: GameSheet>(
    sheet: &mut S,
    events: &mut SinkOf<S>,
) -> Result<(), SheetRefusal> {
    require(sheet.turn().open, SheetRefusal::NoOpenTurn)?;
    end_turn_if_open(sheet, events);
    Ok(())
}

fn end_turn_if_open<S: GameSheet>(sheet: &mut S, events: &mut SinkOf<S>) {
    if !sheet.turn().open {
        return;
    }
    sheet.turn_mut().open = false;
    events.shared(Event::TurnEnded);
    let mut counted = Vec::new();
    sheet.conditions_mut().retain_mut(|condition| {
        condition.duration_mut().end_turn();
        if condition.duration_mut().is_over() {
            events.shared(Event::Ended(condition.badge().name));
            return false;
        }
        if condition.end_turn() {
            events.shared(Event::Returned(condition.badge().name));
        }
        if condition.duration_mut().running {
            counted.push(condition.badge());
        }
        true
    });
    if !counted.is_empty() {
        events.shared(Event::CountedDown(counted));
    }
}

/// Ends any turn that is open, starts the count of turns afresh, and refills what comes back `now`.
pub(crate) fn leave_battle<S: GameSheet>(sheet: &mut S, now: Refill, events: &mut SinkOf<S>) {
    end_turn_if_open(sheet, events);
    *sheet.turn_mut() = Turn::default();
    counters::refill(sheet, now, events);
}

/// Leaves the sheet as it is between fights: no roll due, and every use back.
pub(crate) fn reset_for_new_battle<S: GameSheet>(sheet: &mut S) {
    sheet.due_mut().clear();
    leave_battle(sheet, Refill::LongRest, &mut DiscardEvents::default());
}

/// Drops what no longer applies after a change: values over their limits, and rolls.
pub(crate) fn normalize<S: GameSheet>(sheet: &mut S) {
    sheet.keep_within_limits();
    counters::cap(sheet);
    if sheet.is_dead() {
        sheet.due_mut().clear();
        sheet.turn_mut().open = false;
    }
    // Only at the front, since an earlier roll can still make a later one apply.
    while sheet.due().first().is_some_and(|due| sheet.title(due.key).is_none()) {
        sheet.due_mut().pop_first();
    }
}
