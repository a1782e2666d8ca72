//! What the pad's buttons would do to the targets.

use leptos::prelude::*;
use mettle::games::{Character, Events, Offer, Refusal};
use mettle::play::pad::{self, Pad};

use crate::ui::state::app;

/// The buttons that would apply what is on the pad.
pub fn offered(pad: &Pad) -> Result<Vec<Offer>, pad::Refusal> {
    app().characters(|targets| pad.offers(targets))
}

pub fn outcome(offer: &Offer, character: &Character) -> Result<Events, Refusal> {
    character.preview(std::slice::from_ref(&offer.action))
}

/// The outcome for the target, if there is only one.
pub fn sole_outcome(offer: &Offer) -> Option<Result<Events, Refusal>> {
    let targets = app().targets.get();
    if let [target] = &targets[..] { Some(outcome(offer, &target.character)) } else { None }
}
