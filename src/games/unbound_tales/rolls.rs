//! The terms of checks and saves, and their odds: U7 to U10, U12 and U13.

use super::conditions::{Condition, Save};
use super::sheet::{Attribute, Sheet, Skill};
use crate::dice::{Chance, MAX_EXTRA_DICE, Roll, two_d10_reach};
use crate::rules::{Ledger, Tweak, join, same_name};

/// Everything about a 2d10 roll but the dice.
#[derive(Debug, Clone)]
pub struct Terms {
    pub bonus: Ledger,
    /// Empty until a TN is known.
    pub tn: Ledger,
    /// What injury adds to a save's TN, known or not.
    pub tn_raise: i64,
    pub favour: Ledger,
}

impl Terms {
    pub fn target(&self) -> Option<i64> {
        (!self.tn.terms.is_empty()).then(|| self.tn.total())
    }

    /// Favours less slights.
    pub(crate) fn net_favour(&self) -> i64 {
        self.favour.total().clamp(-MAX_EXTRA_DICE, MAX_EXTRA_DICE)
    }

    pub fn chance(&self) -> Option<Chance> {
        Some(two_d10_reach(self.target()? - self.bonus.total(), self.net_favour()))
    }

    pub fn ledgers(self) -> Vec<Ledger> {
        [self.tn, self.bonus, self.favour].into_iter().filter(|l| !l.terms.is_empty()).collect()
    }
}

impl Sheet {
    /// Adds what conditions and the GM do to any roll.
    fn terms(
        &self,
        mut bonus: Ledger,
        tweak: Tweak,
        slights: &dyn Fn(&Condition) -> bool,
    ) -> Terms {
        let mut favour = Ledger::new("Favour");
        for condition in &self.conditions {
            bonus.add(&condition.name, -condition.penalty * condition.levels.unwrap_or(1));
            // A condition that is held twice slights once.
            if slights(condition)
                && !favour.terms.iter().any(|(n, _)| same_name(n, &condition.name))
            {
                favour.add(&condition.name, -1);
            }
        }
        bonus.add("GM", tweak.modifier);
        favour.add("GM", tweak.favour);
        let mut tn = Ledger::new("TN");
        if let Some(target) = tweak.target {
            tn.show("Base TN", target);
        }
        Terms { bonus, tn, tn_raise: 0, favour }
    }

    pub(super) fn check_terms(&self, skill: &Skill, attack: bool, tweak: Tweak) -> Terms {
        let mut bonus = Ledger::new("Bonus");
        bonus.show(skill.attribute.name(), self.score(skill.attribute));
        bonus.add("Ranks", skill.ranks);
        bonus.add("Extra", skill.extra);
        let hindered =
            ["Acrobatics", "Stealth", "Spellcasting"].iter().any(|n| same_name(n, &skill.name));
        if let Some(armour) = self.armour.worn().filter(|_| hindered) {
            bonus.add(&armour.name, armour.skill);
        }
        bonus.add("Hit points", -self.hit_points);
        bonus.add("Load over Body", -self.overload());
        self.terms(bonus, tweak, &|c| c.slights_checks || (attack && c.slights_attacks))
    }

    fn bare_save(&self, save: Save, tweak: Tweak) -> Terms {
        let mut bonus = Ledger::new("Bonus");
        match save {
            Save::Level => bonus.show("Level", self.level),
            Save::Attribute(attribute) => {
                bonus.show(attribute.name(), self.score(attribute));
                bonus.add("Extra", self.attributes[attribute as usize].save_extra);
            }
        }
        // However many poisons are held, and whatever their names, only the first slights.
        let poison = self.conditions.iter().find(|condition| condition.slights_body_saves);
        let poison = poison.filter(|_| save == Save::Attribute(Attribute::Body));
        self.terms(bonus, tweak, &|c| poison.is_some_and(|poison| poison.id == c.id))
    }

    pub(super) fn save_terms(&self, save: Save, tweak: Tweak) -> Terms {
        let mut terms = Terms { tn_raise: self.hit_points, ..self.bare_save(save, tweak) };
        if tweak.target.is_some() {
            terms.tn.add("Hit points", self.hit_points);
        }
        terms
    }

    /// A Body save whose TN has the hit points in it, twice over for a gnome.
    fn injury_save(&self, tweak: Tweak) -> Terms {
        let mut terms = self.bare_save(Save::Attribute(Attribute::Body), tweak);
        terms.tn.show("Hit points", self.hit_points);
        terms.tn.add("Gnome", if self.gnome { self.hit_points } else { 0 });
        terms
    }

    pub(super) fn capacity_terms(&self, tweak: Tweak) -> Terms {
        let mut terms = self.injury_save(Tweak { target: Some(10), ..tweak });
        terms.bonus.add("Strain", -self.strain);
        terms
    }

    pub(super) fn survival_terms(&self, tweak: Tweak) -> Terms {
        let mut terms = self.injury_save(Tweak { target: None, ..tweak });
        terms.tn.add("House rule", if self.survival_twice { terms.tn.total() } else { 0 });
        terms.favour.add("Dwarf", self.dwarf.into());
        terms
    }

    pub fn capacity_odds(&self) -> Chance {
        self.capacity_terms(Tweak::default()).chance().unwrap_or(Chance(1.0))
    }

    pub fn survival_odds(&self) -> Chance {
        let chance = self.survival_terms(Tweak::default()).chance();
        chance.filter(|_| self.hit_points > 0).unwrap_or(Chance(1.0))
    }

    /// This character's two saves, for someone who has only paper.
    pub fn saves_in_words(&self) -> String {
        let with = |hit_points| Self { hit_points, ..self.clone() };
        let tn = |terms: fn(&Self, Tweak) -> Terms| {
            let [base, one] = [0, 1].map(|n| terms(&with(n), Tweak::default()).tn.total());
            let times = if one - base > 1 { format!("{} × ", one - base) } else { String::new() };
            join([join(Some(base).filter(|&n| n > 0), ""), times + "hit points"], " + ")
        };
        let (capacity, survival) = (tn(Self::capacity_terms), tn(Self::survival_terms));
        format!(
            "Body saves. Capacity, when a turn starts with no stamina: TN {capacity}. Survival, when a battle ends: TN = {survival}."
        )
    }

    /// A Recover Health roll (U18).
    pub(super) fn treatment(&self) -> Roll {
        Roll::of(1, 10).plus(self.medicine().total())
    }

    /// The bonus on that roll.
    pub(super) fn medicine(&self) -> Ledger {
        let mut medicine = Ledger::new("Medicine");
        let skill = self.skill("Medicine");
        let attribute = skill.map_or(Attribute::Foresight, |skill| skill.attribute);
        medicine.show(attribute.name(), self.score(attribute));
        medicine.add("Ranks and extra", skill.map_or(0, |skill| skill.ranks + skill.extra));
        medicine
    }
}
