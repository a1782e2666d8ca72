//! Actions and moves, and what they cost (D9 to D11).

use super::event::EventSink;
use super::tick_cost::TickCost;
use super::{DeathClockRefusal, Event, Result, Sheet};
use crate::dice::saturate;
use crate::rules::abilities::Refill;
use crate::rules::procedures::turns;
use crate::rules::{self, check_amount};
use crate::util::require;

impl Sheet {
    /// Refuses an action while a condition denies them (D15).
    pub(super) fn may_act(&self) -> Result<()> {
        match self.in_force().find(|condition| condition.denies_actions) {
            Some(denial) => Err(DeathClockRefusal::NoActions(denial.name.clone())),
            None => Ok(()),
        }
    }

    /// Spends the turn's action, which costs the Wounded ticks (D10).
    pub(super) fn spend_action(&mut self, events: &mut EventSink) -> Result<()> {
        self.may_act()?;
        self.charge(TickCost::Action, events);
        Ok(())
    }

    /// The most that can be moved in a turn for no ticks (D11).
    pub fn free_distance(&self) -> i64 {
        self.movement_rate().total() / 2
    }

    /// The shortest move that takes this turn's distance over half the rate.
    pub fn far_distance(&self) -> i64 {
        (self.free_distance() + 1 - self.moved).max(1)
    }

    /// Moves. Going over half the rate costs the Wounded ticks, once a turn (D11).
    pub(super) fn travel(&mut self, distance: i64, events: &mut EventSink) -> Result<()> {
        let rate = self.movement_rate().total();
        require(rate > 0, DeathClockRefusal::CannotMove)?;
        self.moved = saturate(self.moved + check_amount(distance)?);
        events.own(Event::Moved { distance, this_turn: self.moved, rate });
        if self.is_wounded() && !self.move_paid && self.moved > self.free_distance() {
            self.move_paid = true;
            self.charge(TickCost::MovingFar, events);
        }
        Ok(())
    }

    pub(super) fn forget_distance(&mut self) {
        self.moved = 0;
        self.move_paid = false;
    }

    /// Leaves the battle. Trades end with it, since they last for turns (D18).
    pub(super) fn leave_battle(&mut self, now: Refill, events: &mut EventSink) {
        turns::leave_battle(self, now, events);
        for condition in self.conditions.iter_mut().filter(|condition| !condition.is_in_force()) {
            condition.traded = 0;
            events.shared(rules::Event::Returned(condition.name.clone()));
        }
        self.forget_distance();
    }
}
