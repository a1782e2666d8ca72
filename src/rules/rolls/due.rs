//! The queue of rolls that are due. They are saved facts, so a reload loses none.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::dice::{MAX_EXTRA_DICE, MAX_TYPED};
use crate::id::{IdSource, RollId};
use crate::list::MAX_ENTRIES;
use crate::util::is_default;

/// What the GM adds to one roll.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Adjustment {
    /// Extra dice in the roller's favour, or under 0, against them.
    pub favour: i64,
    pub modifier: i64,
    /// The number that the roll is up against, in the game's own sense.
    pub target: Option<i64>,
    /// The roll has several targets, and that number is the lowest of their defences.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_lowest: bool,
}

impl Adjustment {
    /// Checks one that came from outside, in a game whose targets start at `min_target`.
    pub(crate) fn is_valid(self, min_target: i64) -> bool {
        (-MAX_EXTRA_DICE..=MAX_EXTRA_DICE).contains(&self.favour)
            && (-MAX_TYPED..=MAX_TYPED).contains(&self.modifier)
            && (min_target..=MAX_TYPED).contains(&self.target.unwrap_or(0))
    }

    /// The same, with no number to be up against.
    pub(crate) fn without_target(self) -> Self {
        Self { target: None, is_lowest: false, ..self }
    }

    /// The same, up against the `other`'s number if it has none of its own.
    pub(crate) fn or_target_of(self, other: Self) -> Self {
        let Self { target, is_lowest, .. } = if self.target.is_some() { self } else { other };
        Self { target, is_lowest, ..self }
    }
}

/// One roll that is due. The `RollKey` is the game's own word for which roll it is.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Due<RollKey> {
    pub id: RollId,
    #[serde(rename = "call")]
    pub key: RollKey,
    #[serde(rename = "tweak")]
    pub adjustment: Adjustment,
}

impl<RollKey> Due<RollKey> {
    /// A roll that has no id yet. It gets one as the action that made it due ends.
    pub(crate) fn new(key: RollKey, adjustment: Adjustment) -> Self {
        Self { id: RollId::default(), key, adjustment }
    }
}

/// The rolls that are due, with the next one first.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Queue<RollKey>(VecDeque<Due<RollKey>>);

impl<RollKey> Default for Queue<RollKey> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<RollKey: Copy> Queue<RollKey> {
    /// The roll that must be answered next.
    pub fn first(&self) -> Option<Due<RollKey>> {
        self.0.front().copied()
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = RollKey> {
        self.0.iter().map(|due| due.key)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Due<RollKey>> {
        self.0.iter().copied()
    }

    /// Takes out the rolls that have these ids.
    pub(crate) fn remove(&mut self, ids: &[RollId]) {
        self.0.retain(|due| !ids.contains(&due.id));
    }

    /// Puts those of the `other`'s rolls that have these ids after all of its own.
    pub(crate) fn put_back(&mut self, other: &Self, ids: &[RollId]) {
        self.0.extend(other.iter().filter(|due| ids.contains(&due.id)));
    }

    pub(crate) fn first_mut(&mut self) -> Option<&mut Due<RollKey>> {
        self.0.front_mut()
    }

    pub(crate) fn pop_first(&mut self) -> Option<Due<RollKey>> {
        self.0.pop_front()
    }

    /// Gives the next roll the number that it is up against.
    pub(crate) fn set_target(&mut self, target: Option<i64>) {
        if let Some(due) = self.first_mut() {
            due.adjustment.target = target;
        }
    }

    /// Puts the next roll up against these defences, all at once.
    pub(crate) fn set_defences(&mut self, defences: &[i64]) {
        if let Some(due) = self.first_mut() {
            due.adjustment.target = defences.iter().copied().min();
            due.adjustment.is_lowest = defences.len() > 1;
        }
    }

    /// Makes a roll due after all the others.
    pub(crate) fn push_last(&mut self, key: RollKey) {
        self.0.push_back(Due::new(key, Adjustment::default()));
    }

    /// Makes a roll due before all the others.
    pub(crate) fn push_first(&mut self, key: RollKey) {
        self.push_first_with(key, Adjustment::default());
    }

    /// Makes a roll due before all the others, keeping what the GM has added to it.
    pub(crate) fn push_first_with(&mut self, key: RollKey, adjustment: Adjustment) {
        self.0.push_front(Due::new(key, adjustment));
    }

    /// Gives an id to each roll that has just been made due.
    pub(crate) fn give_ids(&mut self, ids: &mut IdSource) {
        for due in self.0.iter_mut().filter(|due| due.id == RollId::default()) {
            due.id = ids.next_id().into();
        }
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// Checks a queue that came from outside, in a game whose targets start at `min_target`.
    pub(crate) fn is_valid(&self, min_target: i64) -> bool {
        let is_sound = |Due { id, adjustment, .. }: &Due<RollKey>| {
            *id != RollId::default() && adjustment.is_valid(min_target)
        };
        // A turn can start with one roll for each condition, and one of its own.
        let fits = self.0.len() <= MAX_ENTRIES + 1;
        fits && self.0.iter().all(is_sound)
    }
}
