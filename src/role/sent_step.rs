//! One of the GM's steps as it travels to a player's phone, and what the phone says of it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::play::Plays;
use crate::games::Goods;
use crate::history::is_shallow;
use crate::id::StepId;
use crate::text::Text;
use crate::util::is_default;

/// What a step asks of a player's sheet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Body {
    Play(Plays),
    /// Takes back the steps that have these ids.
    Undo(Vec<StepId>),
}

/// A step as it travels. It never changes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SentStep {
    pub id: StepId,
    /// Who did what, as far as the players may know.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Text>,
    /// How many battles the player had ended on their own sheet, as far as the GM's device knew.
    #[serde(default, skip_serializing_if = "is_default")]
    pub battles_ended: u64,
    /// It begins a use on targets that the GM has picked, and leaves rolls to be made.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_aimed: bool,
    /// For a redo, the undo that it follows. If that failed, there is nothing to do again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after_undo: Option<StepId>,
    /// When it was taken, by the clock that linked devices share.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<u64>,
    /// It stays JSON, so that one which a later Mettle cannot read does not spoil its document.
    body: Value,
}

impl SentStep {
    pub fn new(id: StepId, body: &Body) -> Self {
        // Cannot fail: only an upgrade has no JSON, and none is listed.
        let body = serde_json::to_value(body).unwrap_or_default();
        Self {
            id,
            cause: None,
            battles_ended: 0,
            is_aimed: false,
            after_undo: None,
            clock: None,
            body,
        }
    }

    /// Checks that one from outside could be stored, and read again.
    pub fn is_sound(&self) -> bool {
        is_shallow(&self.body)
    }

    /// What it plays. An undo plays nothing.
    pub fn plays(&self) -> Plays {
        if let Some(Body::Play(plays)) = self.body() { plays } else { Plays::new() }
    }

    pub fn body(&self) -> Option<Body> {
        serde_path_to_error::deserialize(&self.body).ok()
    }

    /// What it hands over.
    pub fn goods(&self) -> Vec<Goods> {
        self.plays().iter().filter_map(|(_, play)| play.goods().cloned()).collect()
    }
}

/// What has become of a step.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Outcome {
    /// It waits for a roll that is due.
    Held,
    Landed,
    Failed(Text),
}
