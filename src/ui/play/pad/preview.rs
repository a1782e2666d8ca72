//! What the pad says about the amount on it, worked out once for all that shows it.

use leptos::prelude::*;

use crate::games::{Action, ActionRefusal, Character, Events};
use crate::pad::{AmountRefusal, Offer, Pad, PadRules, Purpose};
use crate::text::join;
use crate::ui::play::steps::deaths;
use crate::ui::state::Session;

/// What one offer would do to one target.
type Outcome = Result<Events, ActionRefusal>;

/// All that the pad says.
#[derive(PartialEq)]
pub struct PadPreview {
    /// The arithmetic.
    pub sum: String,
    /// What it leads to, or what is wrong, with the class for those words.
    pub result: (String, &'static str),
    pub buttons: Vec<PadButton>,
    /// What the buttons would pass by, for want of a damage type.
    pub skipped: Option<&'static str>,
    /// Why there are no buttons, if there are none.
    pub refusal: Option<AmountRefusal>,
}

/// One button that applies the amount.
#[derive(Clone, PartialEq)]
pub struct PadButton {
    pub action: Action,
    pub label: String,
    pub note: String,
    pub class: &'static str,
    /// It would kill someone by their own choice, such as moving. Damage never asks.
    pub asks_first: bool,
    /// With several targets: what it does to each, and whether that is grave.
    pub per_target: Vec<(String, bool)>,
}

pub fn preview(session: Session) -> PadPreview {
    let pad = session.pad_for_selected();
    session.characters(|targets| {
        let offers = match pad.offers(targets) {
            Ok(offers) => offers,
            Err(refusal) => return not_ready(&pad, refusal),
        };
        let outcomes = |offer: &Offer| -> Vec<Outcome> {
            targets
                .iter()
                .map(|target| target.preview(std::slice::from_ref(&offer.action)))
                .collect()
        };
        let previews: Vec<_> = offers.into_iter().map(|offer| (outcomes(&offer), offer)).collect();
        let shown = if pad.purpose().is_damage() { previews.last() } else { previews.first() };
        let only_outcome =
            shown.and_then(|(outcomes, _)| outcomes.first()).filter(|_| targets.len() == 1);
        let question = (previews.len() > 1).then_some(PadRules::of(session.game).hit_question);
        let (sum, mut result) = match only_outcome {
            Some(Err(refusal)) => (join(pad.earlier(), " + "), (refusal.to_string(), "wrong")),
            Some(Ok(events)) => sum_and_result(&pad, targets, events, question),
            None => sum_and_result(&pad, targets, &Events::default(), question),
        };
        let skipped = pad.skipped_for_want_of_type(targets);
        let mut buttons: Vec<_> = previews
            .iter()
            .map(|(outcomes, offer)| button(&pad, targets, offer, outcomes))
            .collect();
        if let Some(defence) = skipped {
            for button in buttons.iter_mut().filter(|button| button.class == "harm") {
                button.class = "outline untyped";
            }
            result = (format!("That skips {defence}"), "ask");
        }
        PadPreview { sum, result, buttons, skipped, refusal: None }
    })
}

/// The least health that the hit on the pad could leave the target with.
pub fn health_after_hit(session: Session) -> Option<i64> {
    let pad = session.pad.read();
    session.character(|character| {
        let offers = pad.offers(&[character]).ok().filter(|_| pad.purpose().is_damage())?;
        let after =
            |offer: Offer| Some(character.apply(&[offer.action]).ok()?.0.glance().health.current);
        offers.into_iter().filter_map(after).min()
    })
}

/// What to say if the hit has a type that nobody here knows.
pub fn new_type_warning(session: Session) -> Option<String> {
    session.characters(|targets| session.pad.read().new_type_warning(targets))
}

fn not_ready(pad: &Pad, refusal: AmountRefusal) -> PadPreview {
    let earlier = join(pad.earlier(), " + ");
    let (sum, result) = match &refusal {
        _ if pad.amount.text().is_empty() && earlier.is_empty() => {
            (format!("{}: enter the amount", pad.purpose().label()), Default::default())
        }
        _ if pad.amount.text().is_empty() => (earlier + " + …", Default::default()),
        AmountRefusal::Unrolled(roll) => (earlier, (roll.explained(), "")),
        _ => (earlier, (refusal.to_string(), "wrong")),
    };
    PadPreview { sum, result, buttons: Vec::new(), skipped: None, refusal: Some(refusal) }
}

/// The arithmetic, and then what it leads to. A `question` is what tells several buttons apart.
fn sum_and_result(
    pad: &Pad,
    targets: &[&Character],
    events: &Events,
    question: Option<&str>,
) -> (String, (String, &'static str)) {
    // The first sentence only names the step.
    let sentences: Vec<_> = events.sentences().map(|sentence| sentence.text).collect();
    let consequences = join(sentences.iter().skip(usize::from(sentences.len() > 1)), ". ");
    if !pad.purpose().is_damage() {
        return (String::new(), (consequences, "good-text"));
    }
    let (entered, needs_dice_count) = pad.parts(targets).unwrap_or_default();
    let last = entered.last().cloned().unwrap_or_default();
    let part_in_question = needs_dice_count.and_then(|index| entered.get(index)).unwrap_or(&last);
    let sum =
        match (question.and_then(|_| pad.dice_rule(targets, part_in_question)), events.damage()) {
            (None, Some(ledger)) if !ledger.terms.is_empty() => ledger.to_string(),
            (rule, _) => join(
                [join(pad.earlier().iter().chain(&entered), " + "), rule.unwrap_or_default()],
                " ",
            ),
        };
    let kind = if pad.purpose() == Purpose::Hit { "" } else { pad.purpose().label() };
    let untyped = match (&last.damage_type, pad.earlier().len() + entered.len()) {
        (Some(_), _) => "",
        (None, ..=1) => "no type",
        (None, _) => "the last part has no type",
    };
    let sum = join(
        [&sum, untyped, &kind.to_ascii_lowercase(), pad.ignored().label().unwrap_or_default()],
        ", ",
    );
    (sum, question.map_or((consequences, "harm-text"), |question| (question.into(), "ask")))
}

fn button(pad: &Pad, targets: &[&Character], offer: &Offer, outcomes: &[Outcome]) -> PadButton {
    let case = offer.case.clone().unwrap_or_default();
    let class = match pad.purpose() {
        Purpose::Hit | Purpose::OwnHit(_) => "harm",
        Purpose::Heal => "good",
        Purpose::OwnAmount(_) => "",
    };
    let mut button = PadButton {
        label: offer.label.clone(),
        note: String::new(),
        class,
        asks_first: outcomes
            .iter()
            .flatten()
            .any(|events| events.fatal() && events.damage().is_none()),
        per_target: Vec::new(),
        action: offer.action.clone(),
    };
    match outcomes {
        [Ok(events)] => {
            let damage = events.damage();

            button.label = damage.map_or(button.label, |damage| offer.taking(damage.total()));
            button.note = join([case, cost(pad, events)], " · ");
        }
        [Err(refusal)] => (button.note, button.class) = (refusal.to_string(), "refused"),
        _ => {
            let outcome_by_target = || targets.iter().copied().zip(outcomes);
            let killed = outcome_by_target()
                .filter(|(_, outcome)| outcome.as_ref().is_ok_and(Events::fatal));
            button.note = join([deaths(killed.map(|(target, _)| target)), case], " · ");
            button.per_target = outcome_by_target()
                .map(|(target, outcome)| for_one_of_several(pad, target, offer, outcome))
                .collect();
        }
    }
    button
}

/// All that an offer would change, or why it changes nothing.
fn cost(pad: &Pad, events: &Events) -> String {
    let nothing = if pad.purpose() == Purpose::Heal { "nothing to heal" } else { "" };
    events.cost().unwrap_or_else(|| nothing.into())
}

fn for_one_of_several(
    pad: &Pad,
    target: &Character,
    offer: &Offer,
    outcome: &Outcome,
) -> (String, bool) {
    let events = match outcome {
        Ok(events) => events,
        Err(_) if target.is_dead() => return ("passed over".into(), false),
        Err(refusal) => return (refusal.to_string(), true),
    };
    // A cost in ticks says little without the clock that it comes off.
    let after = |_| target.apply(std::slice::from_ref(&offer.action)).ok()?.0.glance().countdown;
    let left =
        target.glance().countdown.and_then(after).map(|clock| format!("{} left", clock.current));
    let words = join([cost(pad, events), left.unwrap_or_default()], ", ");
    let damage = events.damage().map(|ledger| format!("−{}", ledger.total()));
    (join(damage.into_iter().chain([words]), ": "), events.fatal())
}
