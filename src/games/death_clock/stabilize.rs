//! Stabilizing, from both sides, and the odds of rescue (D13, D20).

use super::event::EventSink;
use super::rolls::Terms;
use super::tick_cost::TickCost;
use super::{
    Ally, BuiltInSkill, DeathClockRefusal, Event, Health, Outcome, Result, RollKey, Sheet, Term,
};
use crate::dice::Chance;
use crate::id::Labelled;
use crate::text::name_key;
use crate::util::require;

/// In lower case, and with no apostrophe.
const KIT_NAMES: [&str; 3] = ["healers kit", "healer kit", "healing kit"];

impl Ally {
    /// The ally's Healing roll, once their skill has been noted.
    pub(super) fn terms(&self) -> Option<Terms> {
        let mut terms = Terms::new(Term::Healing, self.healing?);
        if !self.kit {
            terms.favor.add(Term::NoKit, -1);
        }
        Some(terms)
    }
}

impl Sheet {
    /// This character's roll as the healer. With no Healing skill, it is at the Base Talent.
    pub(super) fn aid_terms(&self) -> Terms {
        let healing = BuiltInSkill::Healing;
        let mut terms = if let Some(skill) = self.skill(healing) {
            self.skill_terms(skill)
        } else {
            let untrained = Terms::new(Term::Healing, self.talent(healing.attribute()));
            self.disfavored(untrained, Some(healing), healing.label())
        };
        if !self.has_kit() {
            terms.favor.add(Term::NoKit, -1);
        }
        terms
    }

    /// Whether the switch is on, or an item is carried that is called a healer's kit.
    fn has_kit(&self) -> bool {
        let is_kit = |name: &str| KIT_NAMES.iter().any(|kit| name_key(name).contains(kit));
        self.kit || self.profile.items.iter().any(|item| item.quantity > 0 && is_kit(&item.name))
    }

    pub(super) fn may_be_stabilized(&self) -> Result<()> {
        require(self.is_wounded(), DeathClockRefusal::NotWounded)
    }

    /// Takes the outcome of an ally's attempt, as the patient (D13).
    pub(super) fn take_aid(&mut self, outcome: Outcome, events: &mut EventSink) -> Result<()> {
        let Health::Wounded { spent } = self.health else {
            return Err(DeathClockRefusal::NotWounded);
        };
        events.own(Event::Aided(outcome));
        match outcome {
            Outcome::Bullseye => self.due.push_first(RollKey::BullseyeHp),
            Outcome::Ace => self.regain_hp(1, events),
            Outcome::Success | Outcome::Under => self.health = Health::Stabilized { spent },
            Outcome::Failure => {}
            Outcome::Botch => self.charge(TickCost::Botch, events),
        }
        Ok(())
    }

    /// The chance that an `ally` who tries before each of this character's turns is in time (D20).
    pub fn rescue_odds(&self, ally: &Ally) -> Option<Chance> {
        let roll = ally.terms()?.totals();
        let Some(ticks) = self.ticks().filter(|_| self.is_wounded()) else {
            return Some(Chance(if self.health == Health::Dead { 0.0 } else { 1.0 }));
        };
        let success = roll.success().0;
        let (failure, botch) =
            (roll.chance_of(Outcome::Failure).0, roll.chance_of(Outcome::Botch).0);
        let (turn, botched_turn) =
            (TickCost::Turn.ticks(), TickCost::Botch.ticks() + TickCost::Turn.ticks());
        // The odds for each count of ticks left. With none left there is no rescue.
        let mut odds = vec![0.0];
        for left in 1..=ticks {
            let after = |cost: i64| odds[(left - cost).max(0) as usize];
            odds.push(success + failure * after(turn) + botch * after(botched_turn));
        }
        odds.pop().map(Chance::uncertain)
    }
}
