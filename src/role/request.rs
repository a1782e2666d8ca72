//! What a player's phone asks of the GM's device, and the reply.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Handle;
use crate::games::{Character, Goods};
use crate::id::{RollId, StepId};
use crate::rules::abilities::{Payment, Usable};
use crate::rules::rolls::MadeRoll;
use crate::text::Text;

/// Whom a use is for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Targets {
    /// The player has picked them, and said whether a patient pays.
    Picked(Vec<Handle>, Payment),
    /// The GM has, in the step that has this id.
    OfStep(StepId),
}

/// An attack, an ability or aid, with all its rolls.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct UseRequest {
    pub usable: Usable,
    pub targets: Targets,
    /// The sheet before it began.
    pub sheet: Character,
    /// The step that began it, which is the same on each of the player's devices.
    pub begun: StepId,
    pub rolls: Vec<MadeRoll>,
    /// How many hits and the like the GM had entered by hand, as far as the phone knew.
    pub entered: u64,
    /// The requests that took back earlier rolls of this same use. Unless they did, one of those stands.
    pub undos: Vec<StepId>,
}

/// All that a player can ask. None of it names a user: that is always their own character.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Request {
    Use(Box<UseRequest>),
    /// Whether an ability hit, where its user's sheet must know before it can go on.
    Verdict {
        roll: RollId,
        usable: Usable,
        targets: Targets,
        total: i64,
    },
    /// Takes back the use that has this id.
    Undo(StepId),
    /// Hands something to another, or with none, to the party.
    Give(Goods, Option<Handle>),
}

impl Request {
    pub fn read(body: &Value) -> Option<Self> {
        // As a file is read, so that the app needs no second reader for a sheet.
        serde_path_to_error::deserialize(body).ok()
    }
}

/// What the GM's device made of a request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// It landed, as these words tell.
    Done(Text),
    Refused(Text),
    /// The player had given it up, to read it aloud.
    Withdrawn,
    /// Whether the ability hit.
    Verdict(bool),
}

/// A request, as the phone that made it keeps it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SentRequest {
    pub id: StepId,
    /// The step on the sheet that it came of.
    pub step: StepId,
    /// `Warhammer at Hill ogre`
    pub label: Text,
    /// The line that does the same when it is read to the GM.
    pub aloud: Option<Text>,
    pub is_given_up: bool,
    pub reply: Option<Reply>,
    /// When it was made, by the clock that linked devices share.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) clock: Option<u64>,
    /// It stays JSON, so that one which a later Mettle cannot read does not spoil its document.
    pub(crate) body: Value,
}

impl SentRequest {
    pub(crate) fn new(id: StepId, label: Text, request: &Request) -> Self {
        // Cannot fail: every key is a field's name.
        let body = serde_json::to_value(request).unwrap_or_default();
        Self {
            step: id.clone(),
            id,
            label,
            aloud: None,
            is_given_up: false,
            reply: None,
            clock: None,
            body,
        }
    }

    pub(crate) fn request(&self) -> Option<Request> {
        Request::read(&self.body)
    }

    /// Whether it is an attack, an ability or aid, which could be read aloud instead.
    pub fn is_use(&self) -> bool {
        self.body.get("Use").is_some()
    }
}

/// The id of the step that the reply to this request leaves to take on the sheet.
pub(crate) fn step_after_reply(request: &StepId) -> StepId {
    format!("{request}r").as_str().into()
}
