//! The one path from a use's cost to its roll to its effect (C3).

use super::effects::{deliver, power_dice};
use crate::list::{find, find_mut};
use crate::rules::abilities::{
    Aim, Attempt, ChangeAim, CostSource, EffectKind, Landing, Usable, UseStart,
};
use crate::rules::rolls::{Answer, RollRequest, Source};
use crate::rules::{DiscardEvents, Event, GameSheet, SheetRefusal, SinkOf};
use crate::text::Text;
use crate::util::require;

/// The answer for amounts that have no dice.
const NO_DICE: Answer = Answer::Faces(Vec::new(), Source::App);

/// How using an ability or an item begins.
pub(crate) fn use_start_of_power<S: GameSheet>(sheet: &S, usable: Usable) -> Option<UseStart> {
    let (name, _, power) = sheet.profile().power(usable)?;
    Some(UseStart { name: Some(name.clone()), attempt: power.skill.map(Attempt::Skill) })
}

fn has_dice<S: GameSheet>(sheet: &S, usable: Usable, landing: Landing) -> bool {
    !usable.is_power()
        || power_dice(sheet, usable, landing).is_some_and(|amount| amount.roll.has_dice())
}

/// Refuses a use whose cost could not be paid, or whose effect its user could not take.
fn try_out<S: GameSheet>(sheet: &S, usable: Usable) -> Result<(), S::Refusal> {
    check_cost(sheet, usable)?;
    let aimed = sheet.profile().power(usable).zip(usable.aim());
    if aimed.is_none_or(|((.., power), aim)| power.effects_on_user(aim).next().is_none()) {
        return Ok(());
    }
    let (mut copy, events) = (sheet.clone(), &mut DiscardEvents::default());
    pay_for(&mut copy, usable, events)?;
    let dice = power_dice(sheet, usable, Landing::Hit);
    let highest = dice.map(|amount| amount.roll.throw().sides).unwrap_or_default();
    deliver(&mut copy, usable, Landing::Hit, &Answer::Faces(highest, Source::App), events)
}

/// Refuses a use that could not be made now, without making it.
pub(crate) fn check_use<S: GameSheet>(sheet: &S, usable: Usable) -> Result<(), S::Refusal> {
    sheet.may_use(usable)?;
    try_out(sheet, usable)
}

/// Makes a use's first roll due, and says whether it has one. One with none is over at once.
///
/// Nothing is paid until that roll is made, so cancelling it costs nothing.
pub(crate) fn begin_use<S: GameSheet>(
    sheet: &mut S,
    usable: Usable,
    events: &mut SinkOf<S>,
) -> Result<bool, S::Refusal> {
    sheet.may_use(usable)?;
    let used = sheet.use_start(usable).ok_or(SheetRefusal::NotOnSheet)?;
    if used.attempt.is_none() && !has_dice(sheet, usable, Landing::Hit) {
        resolve_effect_roll(sheet, usable, Landing::Hit, &NO_DICE, events)?;
        return Ok(false);
    }
    if usable.is_power() {
        try_out(sheet, usable)?;
    }
    let first = if used.attempt.is_some() { S::attempt_roll } else { S::effect_roll };
    let target = sheet.profile().power(usable).and_then(|(.., power)| power.target_number());
    sheet.due_mut().push_first(first(usable));
    sheet.due_mut().set_target(target);
    Ok(true)
}

/// Refuses an ability or an item that cannot be paid for.
fn check_cost<S: GameSheet>(sheet: &S, usable: Usable) -> Result<(), S::Refusal> {
    let profile = sheet.profile();
    let Some((name, _, power)) = profile.power(usable) else { return Ok(()) };
    let too_little = |name: &Text, left| SheetRefusal::TooLittle { name: name.clone(), left };
    if power.uses.as_ref().is_some_and(|uses| uses.left(sheet) == 0) {
        return Err(SheetRefusal::NoUseLeft(name.clone()).into());
    }
    if let Usable::Item(id, _) = usable
        && find(&profile.items, id).is_some_and(|item| item.quantity <= 0)
    {
        return Err(too_little(name, 0).into());
    }
    match power.cost.as_ref().filter(|&&(price, _)| price > 0) {
        Some((price, CostSource::Pool(pool))) => sheet.may_pay(pool, *price),
        Some((price, CostSource::Counter(id))) => {
            let counter = find(&profile.counters, *id).ok_or(SheetRefusal::NotOnSheet)?;
            Ok(require(*price <= counter.value, too_little(&counter.name, counter.value))?)
        }
        None => Ok(()),
    }
}

/// Pays all that an ability or an item takes. Anything else is free.
pub(crate) fn pay_for<S: GameSheet>(
    sheet: &mut S,
    usable: Usable,
    events: &mut SinkOf<S>,
) -> Result<(), S::Refusal> {
    let Some((name, _, power)) = sheet.profile().power(usable) else { return Ok(()) };
    check_cost(sheet, usable)?;
    let (name, cost) = (name.clone(), power.cost.clone());
    let left = power.uses.as_ref().map(|uses| uses.left(sheet));
    events.shared(Event::Used(name));
    let mut report = |event| events.shared(event);
    sheet.profile_mut().use_up(usable, left, &mut report)?;
    match cost.filter(|&(price, _)| price > 0) {
        Some((price, CostSource::Pool(pool))) => sheet.pay(&pool, price, events)?,
        Some((price, CostSource::Counter(id))) => {
            let counters = &mut sheet.profile_mut().counters;
            let counter = find_mut(counters, id).ok_or(SheetRefusal::NotOnSheet)?;
            let (name, old) = (counter.name.clone(), counter.value);
            counter.value -= price;
            events.shared(Event::Counted { name, old, new: counter.value });
        }
        None => {}
    }
    Ok(())
}

/// Goes on from a use's first roll, and says whether an amount must now be asked for.
pub(crate) fn follow_attempt<S: GameSheet>(
    sheet: &mut S,
    usable: Usable,
    landing: Landing,
    events: &mut SinkOf<S>,
) -> Result<bool, S::Refusal> {
    let asks = has_dice(sheet, usable, landing);
    if !asks {
        deliver(sheet, usable, landing, &NO_DICE, events)?;
    }
    Ok(asks)
}

/// What the roll for an ability's amounts accepts.
pub(crate) fn effect_request<S: GameSheet>(
    sheet: &S,
    usable: Usable,
    landing: Landing,
) -> Option<RollRequest> {
    let (_, _, power) = sheet.profile().power(usable)?;
    let change_aim = match usable.aim()? {
        _ if power.gives(EffectKind::Damage) || power.defence().is_some() => None,
        Aim::Other => Some(ChangeAim::ToMe),
        Aim::Me => Some(ChangeAim::ToAnother),
        Aim::MeAndOthers => None,
    };
    Some(RollRequest {
        choices: Vec::from_iter(change_aim.map(Into::into)),
        follows_attempt: power.skill.is_some(),
        ..RollRequest::of(power_dice(sheet, usable, landing)?.roll.throw())
    })
}

/// The same use with its new aim, if that is what the answer asks for.
pub(crate) fn with_changed_aim(usable: Usable, answer: &Answer) -> Option<Usable> {
    let Answer::Choice(choice) = answer else { return None };
    Some(usable.aimed(match choice.variant()? {
        ChangeAim::ToAnother => Aim::Other,
        ChangeAim::ToMe => Aim::Me,
    }))
}

/// Takes the dice for an ability's amounts. It is paid for now, unless its skill roll came first.
pub(crate) fn resolve_effect_roll<S: GameSheet>(
    sheet: &mut S,
    usable: Usable,
    landing: Landing,
    answer: &Answer,
    events: &mut SinkOf<S>,
) -> Result<(), S::Refusal> {
    if sheet.use_start(usable).is_some_and(|used| used.attempt.is_none()) {
        pay_for(sheet, usable, events)?;
    }
    deliver(sheet, usable, landing, answer, events)
}
