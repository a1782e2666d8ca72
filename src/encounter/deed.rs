//! What a step at an encounter came to, as figures that the log keeps.
//!
//! Its words are made when it is read, so that the players' leave out whatever is hidden by then.

use serde::{Deserialize, Serialize};

use crate::id::{ConditionId, SeatId};
use crate::rules::combat::Wellbeing;
use crate::text::Text;
use crate::util::is_default;

/// What kind of step it was, for a log that gives each one line.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gist {
    Deed(Deed),
    /// The turn passed, and nothing came of that.
    TurnPassed,
    BattleEnded,
    /// A scene began or ended. It is told by the step's line that has this index.
    Scene(usize),
    /// Anything else, which is told by the step's line that has this index.
    Line(usize),
    Undo,
    Redo,
}

/// A seat, and what the GM called its occupant at the time.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Named(pub SeatId, pub Text);

/// Who did what to whom.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Deed {
    /// `None` for what the GM entered, and for what a condition did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<(Named, Means)>,
    #[serde(rename = "to")]
    pub outcomes: Vec<Outcome>,
    /// Its rolls are not all made.
    #[serde(rename = "open", skip_serializing_if = "is_default")]
    pub is_under_way: bool,
    /// It goes on from an earlier step's deed, which was under way.
    #[serde(skip_serializing_if = "is_default")]
    pub continues: bool,
}

/// What a deed was done with.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Means {
    Attack,
    Aid,
    /// The ability or the item of this name.
    Power(Text),
}

/// What became of one combatant.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub who: Named,
    /// Whether it hit, if it could have missed or it does harm, and the encounter knows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hit: Option<bool>,
    /// What got through their defences.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<i64>,
    /// There was damage, whose figure the players may not know. It is never stored.
    #[serde(skip)]
    pub has_hidden_damage: bool,
    /// The condition that dealt the damage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Held>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub healed: Option<i64>,
    /// A player's stamina or HP, before and after.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub health: Option<(i64, i64)>,
    /// What a player who keeps their own sheet was told to take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub told: Option<Text>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gained: Vec<Held>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lost: Vec<Held>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fall: Option<Fall>,
}

/// A condition's name, and the ids that it may be hidden by. Two of one name can be held at once.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held(pub Text, pub Vec<ConditionId>);

/// A turn for the worse.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fall {
    /// Anyone but a player is no longer standing.
    Drops,
    /// A player is now doing so.
    To(Wellbeing),
}

impl Outcome {
    /// Nothing has become of them.
    pub(super) fn new(who: Named) -> Self {
        Self {
            who,
            hit: None,
            damage: None,
            has_hidden_damage: false,
            cause: None,
            healed: None,
            health: None,
            told: None,
            gained: Vec::new(),
            lost: Vec::new(),
            fall: None,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::new(self.who.clone())
    }
}

impl Deed {
    /// Whoever did it.
    pub fn doer(&self) -> Option<SeatId> {
        self.by.as_ref().map(|(Named(seat, _), _)| *seat)
    }
}
