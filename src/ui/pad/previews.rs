//! Above the pad: what does not fit on its buttons. It grows upward, so the keys never move.

use leptos::prelude::*;
use mettle::games::Character;
use mettle::play::pad::{Kind, Pad};
use mettle::rules::{DamageType, Events, join};

use super::offers::{Offer, PadRules};
use crate::ui::pad_state::known_types;
use crate::ui::state::app;
use crate::ui::widgets::{Node, all, list, p, region, span};

/// About how many characters the prices on a phone's row of buttons hold between them.
const ROOM_ON_BUTTONS: usize = 93;

/// All that an offer would change, or why it changes nothing.
pub fn price(pad: &Pad, events: &Events) -> String {
    match events.price() {
        price if price.is_empty() && pad.kind == Kind::Heal => "nothing to heal".into(),
        price => price,
    }
}

/// What to say if the hit has a type that nobody here knows.
pub fn new_type_warning(rules: &PadRules, pad: &Pad) -> String {
    let known = known_types();
    let mut types: Vec<_> = pad.earlier().into_iter().map(|part| part.damage_type).collect();
    types.extend(pad.entry.types(&known));
    if rules.takes_types(pad) { DamageType::warning(&types, &known) } else { String::new() }
}

/// A price in ticks says little without the clock that it comes off.
fn ticks_left(character: &Character, offer: &Offer) -> String {
    let after = |_| character.apply(std::slice::from_ref(&offer.action)).ok()?.0.glance().clock;
    let clock = character.glance().clock.and_then(after);
    clock.map(|(ticks, _)| format!("{ticks} left")).unwrap_or_default()
}

fn cell(pad: &Pad, character: &Character, offer: &Offer) -> Node {
    match offer.outcome(character) {
        Ok(events) => {
            let damage = events.damage().map(|ledger| format!("−{}", ledger.total()));
            let cost = join([price(pad, &events), ticks_left(character, offer)], ", ");
            let text = join(damage.into_iter().chain([cost]), ": ");
            span(if events.fatal() { "wrong" } else { "" }, &text)
        }
        Err(_) if character.is_dead() => span("hint", "passed over"),
        Err(refusal) => span("wrong", &refusal.0),
    }
}

fn row(name: &str, cells: Vec<Node>) -> Node {
    all(vec![span("who", name), all(cells)])
}

/// For several targets: what each button would do to each of them.
fn each_target(pad: &Pad, offers: &[Offer]) -> Node {
    let head = row("Target", offers.iter().map(|offer| span("", &offer.label)).collect());
    let targets = app().targets.get();
    let rows = targets.iter().map(|target| &target.character).map(|character| {
        row(character.name(), offers.iter().map(|offer| cell(pad, character, offer)).collect())
    });
    let rows = list("by-target", [head].into_iter().chain(rows).collect());
    region("each scroll", "Each target", vec![rows])
}

/// For one target: each button's whole price, if any is too long for its button.
fn each_offer(pad: &Pad, character: &Character, offers: &[Offer]) -> Option<Node> {
    let length = |offer: &Offer| {
        let price = offer.outcome(character).map(|events| price(pad, &events));
        offer.case.chars().count() + price.unwrap_or_else(|refusal| refusal.0).chars().count()
    };
    offers.iter().find(|offer| length(offer) * offers.len() > ROOM_ON_BUTTONS)?;
    let rows = offers.iter().map(|offer| row(&offer.label, vec![cell(pad, character, offer)]));
    Some(region("each scroll", "Each choice", vec![list("by-offer", rows.collect())]))
}

pub fn previews(rules: &PadRules, pad: &Pad) -> Node {
    let mut shown = vec![p("new-type", &new_type_warning(rules, pad))];
    if let Ok(offers) = rules.offered(pad) {
        shown.extend((rules.follow_up)(pad));
        match &app().targets.get()[..] {
            [target] => shown.extend(each_offer(pad, &target.character, &offers)),
            _ => shown.push(each_target(pad, &offers)),
        }
    }
    all(shown)
}
