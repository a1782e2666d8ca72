//! Stabilizing, from both sides, and the odds of rescue: D13.

use super::clock::{BOTCH_TICKS, Health, TURN_TICKS};
use super::due::{Call, Due};
use super::rolls::{Outcome, Terms};
use super::sheet::{Ally, Attribute, Sheet};
use crate::dice::Chance;
use crate::rules::{Events, Refusal, join, require};

fn with_kit(mut terms: Terms, kit: bool) -> Terms {
    terms.favor.add("No healer's kit", if kit { 0 } else { -1 });
    terms
}

impl Ally {
    pub(super) fn terms(&self) -> Option<Terms> {
        Some(with_kit(Terms::new("Healing", self.healing?), self.kit))
    }
}

impl Outcome {
    /// What it does to the patient.
    pub fn for_patient(self) -> &'static str {
        match self {
            Self::Bullseye => "regain d6 HP",
            Self::Ace => "regain 1 HP",
            Self::Success | Self::Under => "Stabilized",
            Self::Failure => "no change",
            Self::Botch => "lose 2 ticks",
        }
    }
}

impl Sheet {
    /// This character as the healer.
    pub(super) fn aid_terms(&self) -> Terms {
        let level =
            self.skill("Healing").map_or(self.talent(Attribute::Int), |skill| self.level(skill));
        with_kit(self.terms("Healing", level), self.kit)
    }

    pub(super) fn may_be_stabilized(&self) -> Result<(), Refusal> {
        require(self.is_wounded(), "Only a Wounded character can be stabilized.")
    }

    /// This character as the patient.
    pub(super) fn take_aid(
        &mut self,
        outcome: Outcome,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        self.may_be_stabilized()?;
        // What a Bullseye gives back is not known until its d6 is rolled.
        let effect = if outcome == Outcome::Bullseye { "" } else { outcome.for_patient() };
        events.say(&join([&format!("An ally's {}", outcome.name()), effect], ": "));
        match (outcome, self.health) {
            (Outcome::Bullseye, _) => {
                events.foretell(outcome.for_patient().into());
                self.due.insert(0, Due::new(Call::Regain));
            }
            (Outcome::Ace, _) => self.regain_hp(1, events),
            (Outcome::Botch, _) => self.tick(BOTCH_TICKS, "The Botch", events),
            (Outcome::Success | Outcome::Under, Health::Wounded { spent }) => {
                self.health = Health::Stabilized { spent };
                events.foretell(outcome.for_patient().into());
            }
            _ => {}
        }
        Ok(())
    }

    /// The chance that an `ally` who tries before each of this character's turns succeeds in time.
    pub fn rescue_odds(&self, ally: &Ally) -> Option<Chance> {
        let terms = ally.terms()?;
        let Some(ticks) = self.ticks().filter(|_| self.is_wounded()) else {
            return Some(Chance(if self.health == Health::Dead { 0.0 } else { 1.0 }));
        };
        let [failure, botch] = [Outcome::Failure, Outcome::Botch].map(|o| terms.chance(o, o).0);
        let success = terms.success().0;
        // By ticks left. With none left there is no rescue.
        let mut odds = vec![0.0];
        for left in 1..=ticks {
            let after = |cost: i64| odds[(left - cost).max(0) as usize];
            odds.push(
                success + failure * after(TURN_TICKS) + botch * after(BOTCH_TICKS + TURN_TICKS),
            );
        }
        odds.pop().map(Chance::uncertain)
    }

    /// What can honestly be said of a Wounded character's chances, once an ally is noted.
    pub fn rescue_line(&self) -> Option<String> {
        let next = self.ally.terms().filter(|_| self.is_wounded())?.success();
        let ally = if self.ally.name.is_empty() { "An ally" } else { &self.ally.name };
        Some(match self.damage_over_time() {
            Some(held) => format!("Next try {next}, but {} will wound again", held.name),
            None => format!("{ally} can save you: {}", self.rescue_odds(&self.ally)?),
        })
    }
}
