//! Healing, rests and revival (U5, U17 to U21).

use serde::{Deserialize, Serialize};

use super::event::EventSink;
use super::{Attribute, Event, Result, Sheet, Status, UnboundTalesRefusal};
use crate::rules::abilities::{Payment, Refill};
use crate::rules::check_amount;
use crate::rules::procedures::{remove_conditions_where, turns};
use crate::util::require;

/// A rest. The rules leave it to the GM how much stamina the shorter two give back (U20).
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Rest {
    Short(i64),
    Long(i64),
    DownTime,
}

impl Sheet {
    /// Does what any gain of stamina brings, and returns what that was (U6, U11, T2).
    pub(super) fn after_stamina_gain(&mut self) -> Vec<Event> {
        let mut brought = Vec::new();
        if self.strain > 0 {
            self.strain = 0;
            brought.push(Event::StrainCleared);
        }
        if self.status == Status::Incapacitated {
            self.status = Status::Up;
            brought.push(Event::BackUp);
        } else if self.status == Status::Dead && self.profile.is_quick_foe {
            self.status = Status::Up;
            brought.push(Event::Raised);
        }
        brought
    }

    fn report_stamina_gain(&mut self, events: &mut EventSink) {
        for event in self.after_stamina_gain() {
            events.own(event);
        }
    }

    /// Restores as much of the amount as there is room for, and returns how much that was.
    fn regain_stamina(&mut self, amount: i64, events: &mut EventSink) -> i64 {
        let (old, gain) = (self.stamina, amount.min(self.max_stamina - self.stamina));
        if gain > 0 {
            self.stamina += gain;
            events.own(Event::StaminaGained { old, new: self.stamina });
            self.report_stamina_gain(events);
        }
        gain
    }

    fn mend(&mut self, amount: i64, events: &mut EventSink) {
        let (old, new) = (self.hit_points, (self.hit_points - amount).max(0));
        if new < old {
            self.hit_points = new;
            events.own(Event::Mended { old, new });
        }
    }

    pub(super) fn may_spend_recovery(&self) -> Result<()> {
        require(self.recoveries > 0, UnboundTalesRefusal::NoRecovery)
    }

    /// Spends one Recovery (U19).
    pub(super) fn spend_recovery(&mut self, events: &mut EventSink) -> Result<()> {
        self.may_spend_recovery()?;
        self.recoveries -= 1;
        events.own(Event::RecoverySpent { left: self.recoveries });
        Ok(())
    }

    fn pay_for(&mut self, offered: i64, payment: Payment, events: &mut EventSink) -> Result<()> {
        if payment == Payment::Paid && offered > 0 { self.spend_recovery(events) } else { Ok(()) }
    }

    /// Restores stamina, and mends hit points with what is left over (U17).
    pub(super) fn heal(
        &mut self,
        offered: i64,
        payment: Payment,
        events: &mut EventSink,
    ) -> Result<()> {
        let room = self.max_stamina - self.stamina + self.hit_points;
        events.own(Event::Healed { done: check_amount(offered)?.min(room), offered });
        let regained = self.regain_stamina(offered, events);
        self.mend(offered - regained, events);
        self.pay_for(offered, payment, events)
    }

    /// Mends hit points, and leaves stamina as it is (U18).
    pub(super) fn recover_health(
        &mut self,
        offered: i64,
        payment: Payment,
        events: &mut EventSink,
    ) -> Result<()> {
        events.own(Event::RecoveredHealth {
            done: check_amount(offered)?.min(self.hit_points),
            offered,
        });
        self.mend(offered, events);
        self.pay_for(offered, payment, events)
    }

    /// Takes a grant of temporary stamina if it is more than what is held. They never add up (U5).
    pub(super) fn offer_temp_stamina(&mut self, offered: i64, events: &mut EventSink) {
        if offered > self.temp_stamina {
            self.swap_temp_stamina(offered, events);
        } else {
            events.own(Event::TempStaminaDeclined { held: self.temp_stamina, declined: offered });
        }
    }

    /// Takes a grant of temporary stamina in place of what is held (U5).
    pub(super) fn swap_temp_stamina(&mut self, new: i64, events: &mut EventSink) {
        events.own(Event::TempStaminaGranted { old: self.temp_stamina, new });
        self.temp_stamina = new;
        if new > 0 {
            self.report_stamina_gain(events);
        }
    }

    /// Rests, which also ends any battle (U20).
    pub(super) fn rest(&mut self, rest: Rest, events: &mut EventSink) -> Result<()> {
        let body = self.score(Attribute::Body).max(1);
        let (stamina, recoveries, hit_points) = match rest {
            Rest::Short(stamina) => (check_amount(stamina)?, 0, 0),
            Rest::Long(stamina) => (check_amount(stamina)?, body, 0),
            Rest::DownTime => (self.max_stamina, body, body),
        };
        events.own(Event::Rested(rest));
        if self.owes_survival() {
            events.own(Event::SurvivalSkipped);
        }
        let now = if matches!(rest, Rest::Short(_)) { Refill::Rest } else { Refill::LongRest };
        turns::leave_battle(self, now, events);
        if self.regain_stamina(stamina, events) == 0 && self.stamina < self.max_stamina {
            events.own(Event::NoStaminaRegained);
        }
        self.mend(hit_points, events);
        let (old, new) = (self.recoveries, (self.recoveries + recoveries).min(self.max_recoveries));
        if new > old {
            self.recoveries = new;
            events.own(Event::RecoveriesRegained { old, new });
        }
        self.bank_victories(rest, events);
        Ok(())
    }

    /// Whether a rest now would skip a Survival save.
    pub fn owes_survival(&self) -> bool {
        self.turn.in_battle && self.hit_points > 0
    }

    /// Brings the dead back with 1 stamina, and without their ongoing damage (U21).
    pub(super) fn return_to_life(&mut self, events: &mut EventSink) {
        self.status = Status::Up;
        self.stamina = 1;
        events.own(Event::Revived);
        self.report_stamina_gain(events);
        remove_conditions_where(self, |condition| condition.ongoing().is_some(), events);
    }
}
