//! Rolling an ability's effects, and handing them to whoever they are for (C3).

use crate::id::Labelled;
use crate::rules::abilities::{
    Aim, Delivery, Effect, EffectKind, EvaluatedRoll, Landing, Payload, Payment, Power, Usable,
};
use crate::rules::combat::Part;
use crate::rules::rolls::Answer;
use crate::rules::{Event, GameSheet, SinkOf};
use crate::text::{join, join_some};

/// An ability's text is read aloud only if it is this short, since the log keeps it.
const MAX_READ_ALOUD: usize = 200;

/// An effect that is to land, with its roll as it stands on the sheet.
struct Pending<'a> {
    effect: &'a Effect,
    /// Whether it goes where the use is aimed, and not to the user.
    is_aimed: bool,
    amount: Option<EvaluatedRoll>,
}

/// What one effect rolls on this sheet. A condition rolls nothing.
fn amount_of<S: GameSheet>(sheet: &S, effect: &Effect) -> Option<EvaluatedRoll> {
    let amount = effect.amount()?.evaluated(sheet);
    Some(if effect.kind() == EffectKind::Damage { sheet.as_dealt(amount) } else { amount })
}

/// The effects that a roll which went this way leaves to land.
fn pending<'a, S: GameSheet>(sheet: &S, power: &'a Power, landing: Landing) -> Vec<Pending<'a>> {
    let all = power.effects.iter().map(|(effect, recipient)| Pending {
        effect,
        is_aimed: power.is_aimed(*recipient),
        amount: amount_of(sheet, effect),
    });
    let survives_a_miss = |one: &Pending| {
        power.deals_half_on_miss() && one.is_aimed && one.effect.kind() == EffectKind::Damage
    };
    all.filter(|one| landing != Landing::Miss || survives_a_miss(one)).collect()
}

/// The amounts that an ability or an item has left to roll, as one throw.
pub(crate) fn power_dice<S: GameSheet>(
    sheet: &S,
    usable: Usable,
    landing: Landing,
) -> Option<EvaluatedRoll> {
    let (_, _, power) = sheet.profile().power(usable)?;
    EvaluatedRoll::joined(pending(sheet, power, landing).iter().flat_map(|one| &one.amount))
}

/// The amounts of one `kind` that an ability or an item gives whoever it is aimed at.
pub(super) fn aimed_dice<S: GameSheet>(
    sheet: &S,
    usable: Usable,
    kind: EffectKind,
) -> Option<EvaluatedRoll> {
    let (_, _, power) = sheet.profile().power(usable)?;
    let all = pending(sheet, power, Landing::Hit);
    let wanted = all.iter().filter(|one| one.is_aimed && one.effect.kind() == kind);
    EvaluatedRoll::joined(wanted.flat_map(|one| &one.amount))
}

/// The share of an answer that belongs to the `wanted` effects, in a throw for them `all`.
fn share_of(answer: &Answer, all: &[Pending], wanted: impl Fn(&Pending) -> bool) -> Answer {
    // A total is only taken where there is one amount.
    let Answer::Faces(faces, source) = answer else { return answer.clone() };
    let owner_of_each_die = all.iter().flat_map(|one| {
        let dice = one.amount.as_ref().map_or(0, |amount| amount.roll.throw().sides.len());
        std::iter::repeat_n(one, dice)
    });
    let share = faces.iter().zip(owner_of_each_die).filter(|(_, owner)| wanted(owner));
    Answer::Faces(share.map(|(&face, _)| face).collect(), *source)
}

/// What the effects give, from the `parts` that were rolled for them, in order.
fn payloads<S: GameSheet>(effects: &[&Pending], parts: Vec<Part>) -> Vec<Payload> {
    let rules = S::RULEBOOK.abilities;
    let (mut parts, mut hit, mut others) = (parts.into_iter(), Vec::new(), Vec::new());
    for one in effects {
        let count = one.amount.as_ref().map_or(0, |amount| amount.roll.parts().len());
        let own: Vec<Part> = parts.by_ref().take(count).collect();
        match one.effect {
            Effect::Damage(_) if rules.counts_dice => hit.extend(own),
            Effect::Damage(_) => hit.extend(own.into_iter().map(|part| Part { dice: 0, ..part })),
            Effect::Healing(_, payment) => {
                let payment = if rules.has_recoveries { *payment } else { Payment::Free };
                others.push(Payload::Healing(Part::sum(&own), payment));
            }
            Effect::TempStamina(_) => others.push(Payload::TempStamina(Part::sum(&own))),
            Effect::Condition(name, turns) => others.push(Payload::Condition(name.clone(), *turns)),
        }
    }
    // All the damage is one hit, so that what comes off once a hit does so once. A line to read
    // aloud can only end in damage that has no type.
    hit.sort_by_key(|part| part.damage_type.is_none());
    (!hit.is_empty()).then_some(Payload::Damage(hit)).into_iter().chain(others).collect()
}

/// What a use gives to its targets, and then what it gives to its user.
fn deliveries<S: GameSheet>(
    sheet: &S,
    usable: Usable,
    landing: Landing,
    answer: &Answer,
) -> Vec<Delivery> {
    let Some((name, text, power)) = sheet.profile().power(usable) else { return Vec::new() };
    let all = pending(sheet, power, landing);
    let delivery = |is_aimed: bool| {
        let effects: Vec<_> = all.iter().filter(|one| one.is_aimed == is_aimed).collect();
        let dice = EvaluatedRoll::joined(effects.iter().flat_map(|one| &one.amount))
            .map(|amount| (amount, share_of(answer, &all, |one| one.is_aimed == is_aimed)));
        let parts = dice.iter().flat_map(|(amount, answer)| amount.roll.rolled(answer));
        let mut payloads = payloads::<S>(&effects, parts.collect());
        let is_only_text = is_aimed && power.effects.is_empty() && landing != Landing::Miss;
        if is_only_text && (1..=MAX_READ_ALOUD).contains(&text.chars().count()) {
            payloads.push(Payload::Words(text.clone()));
        }
        let half = payloads.first()?.halved().filter(|_| power.deals_half_on_miss());
        Some(Delivery {
            source: name.clone(),
            aim: if is_aimed { usable.aim()? } else { Aim::Me },
            landing: if is_aimed { landing } else { Landing::Hit },
            defence: power.defence().cloned(),
            payloads,
            half,
            dice,
            is_for_user_too: !is_aimed,
            follows_roll: power.skill.is_some(),
        })
    };
    [true, false].into_iter().filter_map(delivery).collect()
}

/// Reports an ability's effects, and applies those that are for its user.
pub(super) fn deliver<S: GameSheet>(
    sheet: &mut S,
    usable: Usable,
    landing: Landing,
    answer: &Answer,
    events: &mut SinkOf<S>,
) -> Result<(), S::Refusal> {
    for delivery in deliveries(sheet, usable, landing, answer) {
        let given = delivery.given(delivery.landing != Landing::Miss).iter();
        let own = given.filter(|_| delivery.aim != Aim::Other);
        let actions: Vec<_> = own.filter_map(|payload| sheet.action_for(payload)).collect();
        events.shared(Event::Delivered(delivery.into()));
        for action in actions {
            if !sheet.is_dead() {
                sheet.play(&action, events)?;
            }
        }
    }
    Ok(())
}

/// What each amount that is left to roll can come to, in the order of their dice.
pub(crate) fn amounts_in_words<S: GameSheet>(
    sheet: &S,
    usable: Usable,
    landing: Landing,
) -> Option<String> {
    let (_, _, power) = sheet.profile().power(usable)?;
    let amounts = pending(sheet, power, landing);
    let each = amounts.iter().map(|one| {
        let range = one.amount.as_ref()?.roll.explained();
        // Damage is known by its type.
        let is_named = amounts.len() > 1 && one.effect.kind() != EffectKind::Damage;
        let kind = is_named.then(|| format!("{},", one.effect.kind().label().to_lowercase()));
        join_some([kind, Some(range)], " ")
    });
    let half = (landing == Landing::Miss).then(|| "A miss deals half of it.".into());
    join_some([join_some(each, " Then "), half], " ")
}

/// What an ability or an item would do, with its rolls as they stand on this sheet.
pub(crate) fn use_in_words<S: GameSheet>(sheet: &S, usable: Usable) -> Option<String> {
    let (_, _, power) = sheet.profile().power(usable)?;
    let roll = |effect: &Effect| join(amount_of(sheet, effect).map(|amount| amount.roll), "");
    join_some([Some(power.effects_in_words(roll)), power.against_in_words()], " · ")
}
