//! What turns, battles and rests do to counters, and to the uses of abilities (C2).

use crate::dice::MAX_TYPED;
use crate::rules::abilities::{Counter, Refill};
use crate::rules::{DiscardEvents, Event, GameSheet, SinkOf};

/// Gives each counter the value that the `rule` has for it, if it has one, kept within its limits.
fn recount<S: GameSheet>(
    sheet: &mut S,
    rule: impl Fn(&Counter, &S) -> Option<i64>,
    events: &mut SinkOf<S>,
) {
    for index in 0..sheet.profile().counters.len() {
        let counter = &sheet.profile().counters[index];
        let Some(wanted) = rule(counter, sheet) else { continue };
        let (old, new) =
            (counter.value, wanted.clamp(0, counter.max_on(sheet).unwrap_or(MAX_TYPED)));
        if new != old {
            events.shared(Event::Counted { name: counter.name.clone(), old, new });
            sheet.profile_mut().counters[index].value = new;
        }
    }
}

/// Brings each counter down to its maximum, which a change to the sheet may have lowered.
pub(super) fn cap<S: GameSheet>(sheet: &mut S) {
    let capped =
        |counter: &Counter, sheet: &S| counter.max_on(sheet).filter(|&max| counter.value > max);
    recount(sheet, capped, &mut DiscardEvents::default());
}

pub(super) fn start_battle<S: GameSheet>(sheet: &mut S, events: &mut SinkOf<S>) {
    recount(sheet, |counter, sheet| Some(counter.start.as_ref()?.amount(sheet)), events);
}

pub(super) fn start_turn<S: GameSheet>(sheet: &mut S, events: &mut SinkOf<S>) {
    recount(sheet, |counter, _| (counter.gain != 0).then(|| counter.value + counter.gain), events);
}

/// Refills or empties the counters, and brings back the uses of abilities and items, that are due `now`.
pub(super) fn refill<S: GameSheet>(sheet: &mut S, now: Refill, events: &mut SinkOf<S>) {
    let refilled = |counter: &Counter, sheet: &S| {
        let is_now = |time: Option<Refill>| time.is_some_and(|time| time <= now);
        is_now(counter.empties)
            .then_some(0)
            .or_else(|| counter.max_on(sheet).filter(|_| is_now(counter.refill)))
    };
    recount(sheet, refilled, events);
    for (name, power) in sheet.profile_mut().powers_mut() {
        if let Some(uses) = power.uses.as_mut().filter(|uses| uses.spent > 0 && uses.refill <= now)
        {
            uses.spent = 0;
            events.shared(Event::Recharged(name.clone()));
        }
    }
}
