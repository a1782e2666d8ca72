//! Taking a hit (D6 to D8, D12, D14).

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::event::EventSink;
use super::tick_cost::TickCost;
use super::wording::FieldError;
use super::{DeathClockRefusal, DefenceKind, Event, Health, Result, Sheet, Term};
use crate::dice::Roll;
use crate::rules::Ledger;
use crate::rules::combat::{DamageRoll, DamageType, HitKind, Ignore, Part};
use crate::rules::procedures::turns;
use crate::util::require;

/// A 20 is a Botch, so no attack that hits has rolled more than this (D1).
pub(crate) const HIGHEST_ATTACK_ROLL: i64 = 19;

/// The damage types that the rules name, with the commonest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum BuiltInType {
    Slashing,
    Piercing,
    Bludgeoning,
    Fire,
}

impl BuiltInType {
    pub(super) fn dealt_by(self, roll: Roll) -> DamageRoll {
        DamageRoll::new(roll, Some(DamageType::built_in(self)))
    }
}

/// Refuses a roll that no attack hits with.
pub(crate) fn check_attack_roll(roll: i64) -> Result<(), FieldError> {
    require(roll >= 1, FieldError::AttackRollTooLow)?;
    require(roll <= HIGHEST_ATTACK_ROLL, FieldError::AttackRollTooHigh)
}

/// Damage on its way to a character.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hit {
    pub parts: Vec<Part>,
    pub hit_kind: HitKind,
    pub ignore: Ignore,
}

impl Sheet {
    fn has_defence(&self, kind: DefenceKind, part: &Part) -> bool {
        self.defences.iter().any(|d| d.kind == kind && d.damage_type == part.damage_type)
    }

    /// The term for armour, if armour halves this hit (D6).
    fn armor_term(&self, hit: &Hit) -> Option<Term> {
        match hit.hit_kind {
            _ if hit.ignore.armour => None,
            HitKind::Full => None,
            HitKind::Half => Some(Term::Armor { rating: None }),
            HitKind::AttackRoll(roll) => {
                let rating = self.armor_rating().total();
                (roll <= rating).then_some(Term::Armor { rating: Some(rating) })
            }
        }
    }

    /// Takes each part through Immunity, armour, Resistance and Vulnerability, in order (D7).
    pub(super) fn damage_ledger(&self, hit: &Hit) -> Ledger<Term> {
        let armor = self.armor_term(hit);
        let half = |n: i64| if self.house.round_up { n - n / 2 } else { n / 2 };
        let mut ledger = Ledger::new("Damage");
        for part in &hit.parts {
            ledger.show(Term::Damage(part.damage_type.clone()), part.amount);
            let mut amount = part.amount;
            if self.has_defence(DefenceKind::Immune, part) {
                ledger.add(Term::Immunity, -amount);
                amount = 0;
            }
            if let Some(armor) = &armor {
                ledger.add(armor.clone(), half(amount) - amount);
                amount = half(amount);
            }
            if self.has_defence(DefenceKind::Resistant, part) && !hit.ignore.resistance {
                ledger.add(Term::Resistance, half(amount) - amount);
                amount = half(amount);
            }
            if self.has_defence(DefenceKind::Vulnerable, part) {
                ledger.add(Term::Vulnerability, amount);
            }
        }
        ledger
    }

    pub(super) fn take_hit(&mut self, hit: &Hit, events: &mut EventSink) -> Result<()> {
        Part::check_all(&hit.parts)?;
        if let HitKind::AttackRoll(roll) = hit.hit_kind {
            check_attack_roll(roll).map_err(DeathClockRefusal::Field)?;
        }
        let ledger = self.damage_ledger(hit);
        let total = ledger.total();
        events.own(Event::Took { ledger, ignore: hit.ignore });
        if total > 0 {
            turns::join_battle(self, events);
        }
        match self.health {
            _ if total == 0 => {}
            Health::Up { .. } => self.lose_hp(total, events),
            Health::Wounded { .. } if self.house.own_turn_only && !self.turn.open => {
                events.own(Event::TicksSpared);
            }
            Health::Stabilized { spent } => {
                let spent = if self.house.fresh_clock { 0 } else { spent };
                self.health = Health::Wounded { spent };
                events.own(Event::WoundedAgain);
                self.charge(TickCost::Damage, events);
            }
            Health::Wounded { .. } | Health::Dead => self.charge(TickCost::Damage, events),
        }
        Ok(())
    }
}
