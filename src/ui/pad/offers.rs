//! What a game makes of what is on the pad.

use mettle::games::Action;
use mettle::rules::{Form, Part};

use crate::ui::pad_state::{Kind, Pad};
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
    /// The rarer facts about a hit.
    pub options: fn(&mut Pad, &mut Form),
    /// The ids of the rules for hits.
    pub rules: &'static str,
}
