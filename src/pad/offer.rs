//! What each game gives the pad: its buttons, and the words around them.

use super::Purpose;
use crate::games::Action;
use crate::reference::Rule;

/// How the pad differs in one game.
pub struct PadRules {
    /// What an amount can be for, in the order of its buttons.
    pub purposes: fn() -> Vec<Purpose>,
    /// What the pad asks when a hit has several offers.
    pub hit_question: &'static str,
    pub hit_rules: &'static [Rule],
}

/// One button that applies what was entered.
#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub label: String,
    /// When it is the right one, if the label does not say.
    pub case: Option<String>,
    pub action: Action,
}

impl Offer {
    /// The label of the one offer for a hit that raises no question.
    pub(super) const TAKE: &str = "Take";

    /// Its label, with the damage that one target would take: `2 dice: take 11`.
    pub fn taking(&self, damage: i64) -> String {
        if self.label == Self::TAKE {
            format!("Take {damage}")
        } else {
            format!("{}: take {damage}", self.label)
        }
    }

    pub(super) fn new(label: &str, action: impl Into<Action>) -> Self {
        Self { label: label.into(), case: None, action: action.into() }
    }

    pub(super) fn in_case(self, case: &str) -> Self {
        Self { case: Some(case.into()), ..self }
    }
}
