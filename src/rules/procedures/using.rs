//! The one path from a use's cost to its roll to its effect (C3).

use crate::list::find_mut;
use crate::rules::abilities::{
    Aim, Attempt, ChangeAim, CostSource, Delivery, Effect, EffectKind, EvaluatedRoll, Payload,
    Payment, Usable, UseStart,
};
use crate::rules::combat::Part;
use crate::rules::rolls::{Answer, RollRequest};
use crate::rules::{DiscardEvents, Event, GameSheet, SheetRefusal, SinkOf};
use crate::util::require;

/// An ability's text is read aloud only if it is this short, since the log keeps it.
const MAX_READ_ALOUD: usize = 200;

/// How using an ability or an item begins.
pub(crate) fn use_start_of_power<S: GameSheet>(sheet: &S, usable: Usable) -> Option<UseStart> {
    let (name, _, power) = sheet.profile().power(usable)?;
    Some(UseStart { name: Some(name.clone()), attempt: power.skill.map(Attempt::Skill) })
}

/// The amount that an ability or an item rolls.
pub(crate) fn effect_dice_of_power<S: GameSheet>(
    sheet: &S,
    usable: Usable,
) -> Option<EvaluatedRoll> {
    let (_, _, power) = sheet.profile().power(usable)?;
    Some(power.effect.as_ref()?.amount()?.evaluated(sheet))
}

fn has_dice<S: GameSheet>(sheet: &S, usable: Usable) -> bool {
    sheet.effect_dice(usable).is_some_and(|amount| amount.roll.has_dice())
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
    if used.attempt.is_none() && !has_dice(sheet, usable) {
        pay_for(sheet, usable, events)?;
        deliver_effect(sheet, usable, None, events)?;
        return Ok(false);
    }
    if usable.is_power() {
        // A dry run, to refuse now what could not be paid for after the roll.
        pay_for(&mut sheet.clone(), usable, &mut DiscardEvents::default())?;
    }
    let first = if used.attempt.is_some() { S::attempt_roll } else { S::effect_roll };
    sheet.due_mut().push_first(first(usable));
    Ok(true)
}

/// Pays all that an ability or an item takes. Anything else is free.
pub(crate) fn pay_for<S: GameSheet>(
    sheet: &mut S,
    usable: Usable,
    events: &mut SinkOf<S>,
) -> Result<(), S::Refusal> {
    let Some((name, _, power)) = sheet.profile().power(usable) else { return Ok(()) };
    let (name, cost) = (name.clone(), power.cost.clone());
    let left = power.uses.as_ref().map(|uses| uses.left(sheet));
    require(left != Some(0), SheetRefusal::NoUseLeft(name.clone()))?;
    events.shared(Event::Used(name));
    let mut report = |event| events.shared(event);
    sheet.profile_mut().use_up(usable, left, &mut report)?;
    match cost.filter(|&(price, _)| price > 0) {
        Some((price, CostSource::Pool(pool))) => sheet.pay(&pool, price, events)?,
        Some((price, CostSource::Counter(id))) => {
            let counters = &mut sheet.profile_mut().counters;
            let counter = find_mut(counters, id).ok_or(SheetRefusal::NotOnSheet)?;
            let (name, old) = (counter.name.clone(), counter.value);
            require(price <= old, SheetRefusal::TooLittle { name: name.clone(), left: old })?;
            counter.value -= price;
            events.shared(Event::Counted { name, old, new: counter.value });
        }
        None => {}
    }
    Ok(())
}

/// Goes on from a roll that did not fail, and says whether an amount must now be asked for.
pub(crate) fn follow_attempt<S: GameSheet>(
    sheet: &mut S,
    usable: Usable,
    events: &mut SinkOf<S>,
) -> Result<bool, S::Refusal> {
    let asks = !usable.is_power() || has_dice(sheet, usable);
    if !asks {
        deliver_effect(sheet, usable, None, events)?;
    }
    Ok(asks)
}

/// What the roll for an ability's amount accepts.
pub(crate) fn effect_request<S: GameSheet>(sheet: &S, usable: Usable) -> Option<RollRequest> {
    let (_, _, power) = sheet.profile().power(usable)?;
    let helps = power.effect.as_ref()?.kind() != EffectKind::Damage;
    let change_aim = if usable.is_for_another() { ChangeAim::ToMe } else { ChangeAim::ToAnother };
    Some(RollRequest {
        choices: Vec::from_iter(helps.then(|| change_aim.into())),
        follows_attempt: power.skill.is_some(),
        ..RollRequest::of(sheet.effect_dice(usable)?.roll.throw())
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

/// Takes the dice for an ability's amount. It is paid for now, unless its skill roll came first.
pub(crate) fn resolve_effect_roll<S: GameSheet>(
    sheet: &mut S,
    usable: Usable,
    answer: Answer,
    events: &mut SinkOf<S>,
) -> Result<(), S::Refusal> {
    if sheet.use_start(usable).is_some_and(|used| used.attempt.is_none()) {
        pay_for(sheet, usable, events)?;
    }
    deliver_effect(sheet, usable, Some(answer), events)
}

/// Reports an ability's effect, and applies one that is for its user.
fn deliver_effect<S: GameSheet>(
    sheet: &mut S,
    usable: Usable,
    answer: Option<Answer>,
    events: &mut SinkOf<S>,
) -> Result<(), S::Refusal> {
    let Some((name, text, power)) = sheet.profile().power(usable) else { return Ok(()) };
    let dice = sheet.effect_dice(usable).map(|amount| (amount, answer.unwrap_or(Answer::Sum(0))));
    let mut parts: Vec<Part> =
        dice.iter().flat_map(|(amount, answer)| amount.roll.rolled(answer)).collect();
    let payload = match power.effect.clone() {
        Some(Effect::Damage(_)) => {
            if !S::RULEBOOK.abilities.counts_dice {
                for part in &mut parts {
                    part.dice = 0;
                }
            }
            Payload::Damage(parts)
        }
        Some(Effect::Healing(_, payment)) => {
            let payment =
                if S::RULEBOOK.abilities.has_recoveries { payment } else { Payment::Free };
            Payload::Healing(Part::sum(&parts), payment)
        }
        Some(Effect::TempStamina(_)) => Payload::TempStamina(Part::sum(&parts)),
        Some(Effect::Condition(name, turns)) => Payload::Condition(name, turns),
        None if (1..=MAX_READ_ALOUD).contains(&text.chars().count()) => {
            Payload::Words(text.clone())
        }
        None => return Ok(()),
    };
    let aim = usable.aim().unwrap_or_default();
    let own = sheet.action_for(&payload).filter(|_| aim == Aim::Me);
    let (source, follows_roll) = (name.clone(), power.skill.is_some());
    events.shared(Event::Delivered(Delivery { source, aim, payload, dice, follows_roll }.into()));
    own.map_or(Ok(()), |action| sheet.play(&action, events))
}
