//! Turns, actions and moves, and what they cost: D9 to D11 and D17.

use super::clock::{ACTION_TICKS, Health, MOVE_TICKS, TURN_TICKS};
use super::due::{Call, Due};
use super::sheet::Sheet;
use crate::rules::{Events, Refusal, Turn, amount, refuse, require, saturate};

impl Sheet {
    /// D15.
    pub(super) fn may_act(&self) -> Result<(), Refusal> {
        match self.in_force().find(|condition| condition.denies_actions) {
            Some(denial) => refuse(format!("No actions while {}.", denial.name)),
            None => Ok(()),
        }
    }

    /// D10.
    pub(super) fn take_action(&mut self, events: &mut Events) -> Result<(), Refusal> {
        self.may_act()?;
        self.tick(ACTION_TICKS, "The action", events);
        Ok(())
    }

    /// The most that can be moved in a turn for no ticks.
    pub fn free_distance(&self) -> i64 {
        self.movement_rate().total() / 2
    }

    /// The shortest move that takes this turn's distance over half the rate.
    pub fn far_distance(&self) -> i64 {
        (self.free_distance() + 1 - self.moved).max(1)
    }

    /// D11.
    pub(super) fn travel(&mut self, distance: i64, events: &mut Events) -> Result<(), Refusal> {
        let rate = self.movement_rate().total();
        require(rate > 0, "The movement rate is 0.")?;
        self.moved = saturate(self.moved + amount(distance)?);
        events
            .say(&format!("Moved {distance}"))
            .math(format!("{} of {rate} this turn", self.moved));
        if self.is_wounded() && !self.move_paid && self.moved > self.free_distance() {
            self.move_paid = true;
            self.tick(MOVE_TICKS, "Moving far", events);
        }
        Ok(())
    }

    pub(super) fn open_turn(&mut self, events: &mut Events) -> Result<(), Refusal> {
        if self.turn.open {
            self.close_turn(events)?;
        }
        self.turn.start();
        (self.moved, self.move_paid) = (0, false);
        events.say("Turn starts");
        self.tick(TURN_TICKS, "The turn", events);
        if self.health == Health::Dead {
            return Ok(());
        }
        for condition in &mut self.conditions {
            condition.duration.start_turn();
            let in_force = condition.traded == 0;
            if in_force && !condition.reminder.is_empty() {
                events.say(&format!("{}: {}", condition.name, condition.reminder));
            }
            let Some(damage) = &mut condition.damage else { continue };
            damage.waited += 1;
            if damage.waited >= damage.every {
                damage.waited = 0;
                if in_force {
                    events.foretell(format!("{}: {}", condition.name, damage.roll));
                    self.due.push(Due::new(Call::Harm(condition.id)));
                }
            }
        }
        Ok(())
    }

    pub(super) fn close_turn(&mut self, events: &mut Events) -> Result<(), Refusal> {
        self.turn.end()?;
        events.say("Turn ends");
        let mut counted = Vec::new();
        self.conditions.retain_mut(|condition| {
            let lasts = condition.duration.outlasts_turn();
            if !lasts || condition.traded == 1 {
                let verb = if lasts { "returns" } else { "ends" };
                events.change(&format!("{} {verb}", condition.name));
            }
            condition.traded = (condition.traded - 1).max(0);
            if lasts && condition.duration.running {
                counted.push(condition.label());
            }
            lasts
        });
        events.foretell_countdown(&counted);
        Ok(())
    }

    pub(super) fn close_battle(&mut self, events: &mut Events) {
        // Refused only where there is no turn to close.
        self.close_turn(events).ok();
        // D18: a trade lasts for turns, and there are no more of those.
        for condition in self.conditions.iter_mut().filter(|condition| condition.traded > 0) {
            condition.traded = 0;
            events.change(&format!("{} returns", condition.name));
        }
        (self.turn, self.moved, self.move_paid) = (Turn::default(), 0, false);
    }
}
