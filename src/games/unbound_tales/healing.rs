//! Healing, rests and revival: U5 and U17 to U21.

use super::sheet::{Attribute, Sheet, Status};
use crate::rules::{Events, Refusal, amount, count, healed, require};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rest {
    /// With the stamina that the GM says comes back.
    Short(i64),
    Long(i64),
    DownTime,
}

impl Sheet {
    /// What any gain of stamina brings (U6, U11).
    pub(super) fn rally(&mut self, events: &mut Events) {
        if std::mem::take(&mut self.strain) > 0 {
            events.say("Strain clears").brief("strain clears".into());
        }
        if self.status == Status::Incapacitated {
            self.status = Status::Up;
            events.say("No longer Incapacitated").brief("back up".into());
        }
    }

    /// Returns what was left over.
    fn top_up(&mut self, amount: i64, events: &mut Events) -> i64 {
        let (old, gain) = (self.stamina, amount.min(self.max_stamina - self.stamina));
        if gain > 0 {
            self.stamina += gain;
            let new = self.stamina;
            events.say(&format!("Stamina {old} → {new}")).brief(format!("stamina {new}"));
            self.rally(events);
        }
        amount - gain
    }

    fn mend(&mut self, amount: i64, events: &mut Events) {
        let (old, new) = (self.hit_points, (self.hit_points - amount).max(0));
        if new < old {
            self.hit_points = new;
            events
                .say(&format!("Hit points {old} → {new}"))
                .brief(format!("hit points {old} → {new}"));
        }
    }

    /// U19.
    pub(super) fn spend_recovery(&mut self, events: &mut Events) -> Result<(), Refusal> {
        require(self.recoveries > 0, "No Recovery is left.")?;
        self.recoveries -= 1;
        events.change(&format!("{} left", count(self.recoveries, "Recovery")));
        Ok(())
    }

    /// U17, or U18 where it goes `straight` to hit points.
    pub(super) fn heal(
        &mut self,
        n: i64,
        straight: bool,
        recovery: bool,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let n = amount(n)?;
        let missing = if straight { 0 } else { self.max_stamina - self.stamina };
        let verb = if straight { "Recover Health" } else { "Healed" };
        events.say(&healed(verb, n.min(missing + self.hit_points), n));
        let left = if straight { n } else { self.top_up(n, events) };
        self.mend(left, events);
        if recovery && n > 0 { self.spend_recovery(events) } else { Ok(()) }
    }

    /// U5: the old and the new never add up.
    pub(super) fn grant(&mut self, n: i64, swap: bool, events: &mut Events) -> Result<(), Refusal> {
        let old = self.temp_stamina;
        if amount(n)? <= old && !swap {
            let line = format!("Kept {old} temporary stamina, and declined {n}");
            events.say(&line).brief(format!("keeps temp {old}"));
            return Ok(());
        }
        self.temp_stamina = n;
        events.say(&format!("Temporary stamina {old} → {n}")).brief(format!("temp {old} → {n}"));
        if n > 0 {
            self.rally(events);
        }
        Ok(())
    }

    /// U20.
    pub(super) fn rest(&mut self, rest: Rest, events: &mut Events) -> Result<(), Refusal> {
        let body = self.score(Attribute::Body).max(1);
        let (name, stamina, recoveries, hit_points) = match rest {
            Rest::Short(stamina) => ("Short rest", amount(stamina)?, 0, 0),
            Rest::Long(stamina) => ("Long Rest", amount(stamina)?, body, 0),
            Rest::DownTime => ("Down Time", self.max_stamina, body, body),
        };
        events.say(name);
        if self.owes_survival() {
            events.say("No Survival save was made for the last battle");
        }
        self.close_battle(events);
        if self.top_up(stamina, events) == stamina && self.stamina < self.max_stamina {
            events.say("No stamina regained").brief("no stamina regained".into());
        }
        self.mend(hit_points, events);
        let (old, new) = (self.recoveries, (self.recoveries + recoveries).min(self.max_recoveries));
        if new > old {
            self.recoveries = new;
            events.change(&format!("Recoveries {old} → {new}"));
        }
        Ok(())
    }

    /// Whether a rest now would skip a Survival save.
    pub fn owes_survival(&self) -> bool {
        self.turn.in_battle && self.hit_points > 0
    }

    /// U21.
    pub(super) fn return_to_life(&mut self, events: &mut Events) {
        (self.status, self.stamina) = (Status::Up, 1);
        events.say("Revived with 1 stamina").brief("back up with 1 stamina".into());
        self.rally(events);
        for ended in self.conditions.extract_if(.., |condition| condition.ongoing().is_some()) {
            events.change(&format!("{} ends", ended.name));
        }
    }
}
