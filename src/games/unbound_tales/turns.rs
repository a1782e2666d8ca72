//! Turns and battles, and what they set off: U10 to U12.

use super::conditions::Timing;
use super::due::{Call, Due};
use super::sheet::{Sheet, Status};
use crate::rules::{Events, Refusal, Turn, join, require};

impl Sheet {
    /// U11.
    pub(super) fn may_check(&self) -> Result<(), Refusal> {
        require(self.status == Status::Up, "The Incapacitated take no actions and make no checks.")
    }

    pub(super) fn may_act(&self) -> Result<(), Refusal> {
        self.may_check()?;
        let pinned = self.conditions.iter().any(|condition| condition.pinned);
        require(!pinned, "While Pinned, the only action is breaking free.")
    }

    pub(super) fn open_turn(&mut self, events: &mut Events) -> Result<(), Refusal> {
        if self.turn.open {
            self.close_turn(events)?;
        }
        self.turn.start();
        events.say("Turn starts");
        for condition in &mut self.conditions {
            condition.duration.start_turn();
            if !condition.reminder.is_empty() {
                events.say(&format!("{}: {}", condition.name, condition.reminder));
            }
            if let Some(harm) = condition.harm.as_ref().filter(|h| h.timing != Timing::OnDemand) {
                events.foretell(format!("{}: {}", condition.name, harm.roll));
                self.due.push(Due::new(Call::Harm(condition.id)));
            }
        }
        // Queued either way, since ongoing damage may yet take the last stamina.
        self.due.push(Due::new(Call::Capacity));
        if self.status == Status::Up && !self.has_stamina() {
            events.foretell(format!("Capacity save {}", self.capacity_odds()));
        }
        Ok(())
    }

    pub(super) fn close_turn(&mut self, events: &mut Events) -> Result<(), Refusal> {
        self.turn.end()?;
        events.say("Turn ends");
        let mut counted = Vec::new();
        self.conditions.retain_mut(|condition| {
            let lasts = condition.duration.outlasts_turn();
            if !lasts {
                events.change(&format!("{} ends", condition.name));
            } else if condition.duration.running {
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
        self.turn = Turn::default();
    }

    /// The ongoing damage that could be played out before a battle ends.
    pub fn ongoing_held(&self) -> String {
        let ongoing = self.conditions.iter().filter(|condition| condition.ongoing().is_some());
        join(ongoing.map(|condition| condition.label()), ", ")
    }

    pub(super) fn call_survival(&mut self, events: &mut Events) {
        if self.hit_points > 0 {
            events.foretell(format!("Survival save {}", self.survival_odds()));
            self.due.push(Due::new(Call::Survival));
        }
    }

    pub(super) fn die(&mut self, events: &mut Events) {
        self.status = Status::Dead;
        events.death(self.profile.drops);
    }
}
