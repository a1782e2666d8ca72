//! Who may act, and the saves that turns and battles set off (U10 to U12).

use super::event::EventSink;
use super::{Event, Result, RollKey, Sheet, Status, UnboundTalesRefusal};
use crate::util::require;

impl Sheet {
    /// Refuses a check by the Incapacitated (U11).
    pub(super) fn may_check(&self) -> Result<()> {
        require(self.status == Status::Up, UnboundTalesRefusal::Incapacitated)
    }

    /// Refuses an action by the Incapacitated or the Pinned.
    pub(super) fn may_act(&self) -> Result<()> {
        self.may_check()?;
        require(
            !self.conditions.iter().any(|condition| condition.pinned),
            UnboundTalesRefusal::Pinned,
        )
    }

    /// Whether a turn that started now would need a Capacity save (U10).
    pub(super) fn needs_capacity(&self) -> bool {
        self.status == Status::Up && !self.has_stamina()
    }

    /// Queues the save whether or not it is needed yet: ongoing damage may take the last stamina.
    pub(super) fn call_capacity(&mut self, events: &mut EventSink) {
        self.due.push_last(RollKey::Capacity);
        if self.needs_capacity() {
            events.own(Event::CapacityDue(self.capacity_odds()));
        }
    }

    /// Makes the Survival save due for anyone who has hit points (U12).
    pub(super) fn call_survival(&mut self, events: &mut EventSink) {
        if self.hit_points > 0 {
            events.own(Event::SurvivalDue(self.survival_odds()));
            self.due.push_last(RollKey::Survival);
        }
    }
}
