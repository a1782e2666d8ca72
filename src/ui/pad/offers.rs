//! What a game makes of what is on the pad.

use leptos::prelude::*;
use mettle::games::{Action, Character};
use mettle::play::pad::{Kind, Pad};
use mettle::rules::{Events, Form, Part, Refusal};

use crate::ui::pad_state::known_types;
use crate::ui::state::app;
use crate::ui::widgets::Node;

/// One button that applies what was entered.
pub struct Offer {
    pub label: String,
    /// When it is the right one, if the label does not say.
    pub case: String,
    pub action: Action,
}

pub struct PadRules {
    /// The uses, in order, each with its name and whether it takes damage types.
    pub kinds: [(Kind, &'static str, bool); 3],
    /// Never empty. The parts end with the one being entered.
    pub offers: fn(&Pad, Vec<Part>) -> Vec<Offer>,
    /// What each die does to this part, or nothing if its dice do not matter.
    pub dice_rule: fn(&Pad, &Part) -> String,
    /// What the player is asked when a hit has several offers.
    pub question: &'static str,
    /// The row that stands in for the damage types.
    pub instead_of_types: fn(&Pad) -> Node,
    /// A question that the amount raises, to stand with the previews above the pad.
    pub follow_up: fn(&Pad) -> Option<Node>,
    /// The rarer facts about a hit.
    pub options: fn(&mut Pad, &mut Form),
    /// The ids of the rules for hits.
    pub rules: &'static str,
}

impl PadRules {
    pub(super) fn takes_types(&self, pad: &Pad) -> bool {
        self.kinds.iter().any(|&(kind, _, typed)| kind == pad.kind && typed)
    }

    /// The parts of the entry. Only the last can be asked for its dice, so no other may need them.
    pub(super) fn entered(&self, pad: &Pad) -> Result<Vec<Part>, Refusal> {
        let parts = pad.entry.parts(&known_types())?;
        let mut unasked = parts.iter().rev().skip(1).filter(|_| pad.entry.roll().is_none());
        match unasked.find(|part| self.takes_types(pad) && !(self.dice_rule)(pad, part).is_empty())
        {
            Some(part) => {
                Err(Refusal(format!("{part} needs its dice. Enter it alone, then + part.")))
            }
            None => Ok(parts),
        }
    }

    /// The buttons that would apply what is on the pad.
    pub(super) fn offered(&self, pad: &Pad) -> Result<Vec<Offer>, Refusal> {
        Ok(self.offers_for(pad, &self.entered(pad)?))
    }

    /// The same, for a caller that has read the entry already.
    pub(super) fn offers_for(&self, pad: &Pad, entered: &[Part]) -> Vec<Offer> {
        (self.offers)(pad, [&pad.earlier(), entered].concat())
    }
}

impl Offer {
    pub(super) fn outcome(&self, character: &Character) -> Result<Events, Refusal> {
        character.preview(std::slice::from_ref(&self.action))
    }

    /// The outcome for the target, if there is only one.
    pub(super) fn sole_outcome(&self) -> Option<Result<Events, Refusal>> {
        let targets = app().targets.get();
        if let [target] = &targets[..] { Some(self.outcome(&target.character)) } else { None }
    }
}
