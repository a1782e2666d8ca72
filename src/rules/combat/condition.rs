//! What shared code asks of a condition. What one does is each game's own business.

use super::{DamageRoll, Duration};
use crate::id::ConditionId;
use crate::list::Entry;
use crate::text::Text;

/// What is said of a condition that has no effect which the sheet applies.
pub(crate) const NOT_APPLIED: &str =
    "The sheet applies no effect for it, so follow what the GM says, or edit its effects";

/// A condition of any game: something that is held until it is lost or its time runs out.
pub trait GameCondition: Entry<Id = ConditionId> + Clone {
    /// Its name, with all that tells it from another of that name.
    fn badge(&self) -> Badge;
    /// How long it has left.
    fn duration_mut(&mut self) -> &mut Duration;
    /// What to tell its holder as each turn starts.
    fn reminder(&self) -> Option<&Text>;
    /// Whether it deals damage. Such a condition can be held twice over.
    fn harms(&self) -> bool;
    /// Whether the sheet applies any effect of it, beside reminding its holder.
    fn is_applied(&self) -> bool;
    /// Takes in a second condition of the same name. The duration has been seen to.
    fn absorb(&mut self, second: &Self);
    /// Counts a turn that starts, and returns the damage that falls with it.
    fn start_turn(&mut self) -> Option<DamageRoll>;
    /// Counts a turn that ends, and says whether that stops it being ignored.
    fn end_turn(&mut self) -> bool;
}

/// A condition at a glance. Displayed, it is `Burning 2d6` or `Dazed (1 turn)`.
#[derive(Debug, Clone, PartialEq)]
pub struct Badge {
    pub name: Text,
    /// Its damage, in a game where the dice are part of its name.
    pub dice: Option<DamageRoll>,
    pub level: Option<i64>,
    pub turns: Option<i64>,
    /// It is held, but has no effect for now.
    pub ignored: bool,
}
