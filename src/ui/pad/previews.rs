//! Above the pad: what does not fit on its buttons. It grows upward, so the keys never move.

use leptos::prelude::*;
use mettle::games::{Character, Events, Offer};
use mettle::play::pad::Pad;
use mettle::rules::{Purpose, join};

use super::offers::{offered, outcome};
use crate::ui::state::app;
use crate::ui::widgets::{Node, all, list, p, region, span};

/// About how many characters the prices on a phone's row of buttons hold between them.
const ROOM_ON_BUTTONS: usize = 93;

/// All that an offer would change, or why it changes nothing.
pub fn price(pad: &Pad, events: &Events) -> String {
    let nothing = if pad.purpose() == Purpose::Heal { "nothing to heal" } else { "" };
    events.price().unwrap_or_else(|| nothing.into())
}

/// What to say if the hit has a type that nobody here knows.
pub fn new_type_warning(pad: &Pad) -> Option<String> {
    app().characters(|targets| pad.new_type_warning(targets))
}

/// A price in ticks says little without the clock that it comes off.
fn ticks_left(character: &Character, offer: &Offer) -> String {
    let after = |_| character.apply(std::slice::from_ref(&offer.action)).ok()?.0.glance().countdown;
    let clock = character.glance().countdown.and_then(after);
    clock.map(|clock| format!("{} left", clock.current)).unwrap_or_default()
}

fn cell(pad: &Pad, character: &Character, offer: &Offer) -> Node {
    match outcome(offer, character) {
        Ok(events) => {
            let damage = events.damage().map(|ledger| format!("−{}", ledger.total()));
            let cost = join([price(pad, &events), ticks_left(character, offer)], ", ");
            let text = join(damage.into_iter().chain([cost]), ": ");
            span(if events.fatal() { "wrong" } else { "" }, &text)
        }
        Err(_) if character.is_dead() => span("hint", "passed over"),
        Err(refusal) => span("wrong", &refusal.to_string()),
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
        let price = outcome(offer, character).map(|events| price(pad, &events));
        let case = offer.case.as_deref().unwrap_or_default();
        case.chars().count() + price.unwrap_or_else(|refusal| refusal.to_string()).chars().count()
    };
    offers.iter().find(|offer| length(offer) * offers.len() > ROOM_ON_BUTTONS)?;
    let rows = offers.iter().map(|offer| row(&offer.label, vec![cell(pad, character, offer)]));
    Some(region("each scroll", "Each choice", vec![list("by-offer", rows.collect())]))
}

pub fn previews(pad: &Pad, follow_up: fn(&Pad) -> Option<Node>) -> Node {
    let mut shown = vec![p("new-type", &new_type_warning(pad).unwrap_or_default())];
    if let Ok(offers) = offered(pad) {
        shown.extend(follow_up(pad));
        match &app().targets.get()[..] {
            [target] => shown.extend(each_offer(pad, &target.character, &offers)),
            _ => shown.push(each_target(pad, &offers)),
        }
    }
    all(shown)
}
