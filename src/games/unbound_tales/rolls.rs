//! The terms of checks and saves, and their odds (U7 to U10, U12, U13).

use std::collections::BTreeSet;

use super::{Attribute, BuiltInSkill, Save, Sheet, Skill, Term};
use crate::dice::{Chance, MAX_EXTRA_DICE, Roll, two_d10_reach};
use crate::rules::Ledger;
use crate::rules::rolls::{Adjustment, Bar};
use crate::text::name_key;

/// Everything about a 2d10 roll but the dice.
#[derive(Debug, Clone, PartialEq)]
pub struct Terms {
    pub bonus: Ledger<Term>,
    /// Empty until a TN is known.
    pub tn: Ledger<Term>,
    /// What injury adds to a save's TN, known or not.
    pub tn_raise: i64,
    pub favour: Ledger<Term>,
}

impl Terms {
    /// The TN, if it is known.
    pub fn target(&self) -> Option<i64> {
        (!self.tn.terms.is_empty()).then(|| self.tn.total())
    }

    /// Favours less slights.
    pub(super) fn net_favour(&self) -> i64 {
        self.favour.total().clamp(-MAX_EXTRA_DICE, MAX_EXTRA_DICE)
    }

    /// The chance of success, if the TN is known (U22).
    pub fn chance(&self) -> Option<Chance> {
        Some(two_d10_reach(self.target()? - self.bonus.total(), self.net_favour()))
    }

    /// The chance of each total, lowest first.
    pub fn odds(&self) -> Vec<Bar> {
        let reach = |sum| two_d10_reach(sum, self.net_favour()).0;
        let bar = |sum: i64| {
            let result = sum.saturating_add(self.bonus.total());
            let succeeds = self.target().map(|tn| result >= tn);
            Bar { result, chance: Chance(reach(sum) - reach(sum + 1)), succeeds }
        };
        (2..=20).map(bar).collect()
    }

    /// The ledgers that have any terms, in words.
    pub fn ledgers(&self) -> Vec<Ledger> {
        Ledger::all_worded(&[&self.tn, &self.bonus, &self.favour])
    }
}

/// The kinds of 2d10 roll that conditions tell apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RollKind {
    Check,
    Attack,
    Save(Save),
}

impl Sheet {
    /// Starts from a `bonus`, and adds what conditions and the GM do to this kind of roll.
    pub(super) fn terms(
        &self,
        mut bonus: Ledger<Term>,
        kind: RollKind,
        adjustment: Adjustment,
    ) -> Terms {
        let mut favour = Ledger::new("Favour");
        let mut slighted_by = BTreeSet::new();
        for condition in &self.conditions {
            let term = || Term::Named(condition.name.clone());
            bonus.add(term(), -condition.penalty * condition.levels.unwrap_or(1));
            let slights = match kind {
                RollKind::Check => condition.slights_checks,
                RollKind::Attack => condition.slights_checks || condition.slights_attacks,
                // However many poisons are held, and whatever their names, only the first slights.
                RollKind::Save(Save::Attribute(Attribute::Body)) => {
                    condition.slights_body_saves && slighted_by.is_empty()
                }
                RollKind::Save(_) => false,
            };
            // A condition that is held twice slights once.
            if slights && slighted_by.insert(name_key(&condition.name)) {
                favour.add(term(), -1);
            }
        }
        bonus.add(Term::Gm, adjustment.modifier);
        favour.add(Term::Gm, adjustment.favour);
        let mut tn = Ledger::new("Target number");
        if let Some(target) = adjustment.target {
            tn.show(Term::Base, target);
        }
        Terms { bonus, tn, tn_raise: 0, favour }
    }

    /// A skill's bonus before conditions, for a character with this much `overload` (U7 to U9).
    pub(super) fn skill_bonus(&self, skill: &Skill, overload: i64) -> Ledger<Term> {
        let mut bonus = Ledger::new("Bonus");
        bonus.show(Term::Attribute(skill.attribute), self.score(skill.attribute));
        bonus.add(Term::Ranks, skill.ranks);
        bonus.add(Term::Extra, skill.extra);
        if let Some(armour) = self.armour.worn().filter(|_| skill.hindered) {
            bonus.add(Term::Named(armour.name.clone()), armour.skill);
        }
        bonus.add(Term::HitPoints, -self.hit_points);
        bonus.add(Term::Overload, -overload);
        bonus
    }

    pub(super) fn skill_terms(
        &self,
        skill: &Skill,
        kind: RollKind,
        adjustment: Adjustment,
    ) -> Terms {
        self.terms(self.skill_bonus(skill, self.overload()), kind, adjustment)
    }

    /// Only as much of a skill's terms as decides how many dice are thrown.
    pub(super) fn skill_favour(&self, _: &Skill, kind: RollKind, adjustment: Adjustment) -> Terms {
        self.terms(Ledger::new("Bonus"), kind, Adjustment { target: None, ..adjustment })
    }

    /// A save as it would be with no injury.
    fn bare_save(&self, save: Save, adjustment: Adjustment) -> Terms {
        let mut bonus = Ledger::new("Bonus");
        match save {
            Save::Level => bonus.show(Term::Level, self.level),
            Save::Attribute(attribute) => {
                bonus.show(Term::Attribute(attribute), self.score(attribute));
                bonus.add(Term::Extra, self.attributes[attribute as usize].save_extra);
            }
        }
        self.terms(bonus, RollKind::Save(save), adjustment)
    }

    /// An ordinary save, whose TN injury raises (U8).
    pub(super) fn save_terms(&self, save: Save, adjustment: Adjustment) -> Terms {
        let mut terms = Terms { tn_raise: self.hit_points, ..self.bare_save(save, adjustment) };
        if adjustment.target.is_some() {
            terms.tn.add(Term::HitPoints, self.hit_points);
        }
        terms
    }

    /// A Body save whose TN has the hit points in it, twice over for a gnome (U13).
    fn injury_save(&self, adjustment: Adjustment) -> Terms {
        let mut terms = self.bare_save(Save::Attribute(Attribute::Body), adjustment);
        terms.tn.show(Term::HitPoints, self.hit_points);
        if self.gnome {
            terms.tn.add(Term::Gnome, self.hit_points);
        }
        terms
    }

    pub(super) fn capacity_terms(&self, adjustment: Adjustment) -> Terms {
        let mut terms = self.injury_save(Adjustment { target: Some(10), ..adjustment });
        terms.bonus.add(Term::Strain, -self.strain);
        terms
    }

    pub(super) fn survival_terms(&self, adjustment: Adjustment) -> Terms {
        let mut terms = self.injury_save(Adjustment { target: None, ..adjustment });
        if self.survival_twice {
            terms.tn.add(Term::HouseRule, terms.tn.total());
        }
        if self.dwarf {
            terms.favour.add(Term::Dwarf, 1);
        }
        terms
    }

    /// The chance of passing a Capacity save, if it were made now (U10).
    pub fn capacity_odds(&self) -> Chance {
        self.capacity_terms(Adjustment::default()).chance().unwrap_or(Chance(1.0))
    }

    /// The chance of living, if the battle ended now (U12).
    pub fn survival_odds(&self) -> Chance {
        let chance = self.survival_terms(Adjustment::default()).chance();
        chance.filter(|_| self.hit_points > 0).unwrap_or(Chance(1.0))
    }

    /// This character's Recover Health roll (U18).
    pub(super) fn treatment(&self) -> Roll {
        Roll::of(1, 10).plus(self.medicine().total())
    }

    /// The bonus on a Recover Health roll.
    pub(super) fn medicine(&self) -> Ledger<Term> {
        let skill = self.skill(BuiltInSkill::Medicine);
        let attribute = skill.map_or(Attribute::Foresight, |skill| skill.attribute);
        let mut medicine = Ledger::new("Medicine");
        medicine.show(Term::Attribute(attribute), self.score(attribute));
        medicine.add(Term::RanksAndExtra, skill.map_or(0, |skill| skill.ranks + skill.extra));
        medicine
    }
}
