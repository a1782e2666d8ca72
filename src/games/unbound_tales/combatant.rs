//! The sheet in a fight with others (T3, T4).

use super::{Attribute, Call, Sheet, Status, Term};
use crate::rules::{
    Adjustment, AttackId, AttributeId, Combatant, Due, Ledger, Text, Usable, Wellbeing, find,
};

impl Sheet {
    /// One of the six defences (U0).
    pub(super) fn defence_ledger(&self, attribute: Attribute) -> Ledger<Term> {
        let mut defence = Ledger::new("Defence");
        defence.show(Term::Base, 10);
        defence.show(Term::Attribute(attribute), self.score(attribute));
        if self.attributes[attribute as usize].trained {
            defence.add(Term::Level, self.level);
        }
        if attribute == Attribute::Agility {
            defence.add(Term::Extra, self.agility_extra);
            if let Some(armour) = self.armour.worn()
                && let Some(cap) = armour.agility_cap
            {
                defence.add(Term::Cap(armour.name.clone()), (cap - defence.total()).min(0));
            }
            if let Some(shield) = self.shields.worn() {
                defence.add(Term::Named(shield.name.clone()), shield.defence);
            }
        }
        defence
    }
}

impl Combatant for Sheet {
    fn is_standing(&self) -> bool {
        self.status == Status::Up
    }

    fn health_left(&self) -> i64 {
        self.stamina
    }

    fn wellbeing(&self) -> Wellbeing {
        match self.status {
            Status::Dead => Wellbeing::Dead,
            Status::Incapacitated => Wellbeing::Down,
            Status::Up if self.hit_points > 0 => Wellbeing::AtRisk,
            Status::Up if self.stamina < self.max_stamina => Wellbeing::Hurt,
            Status::Up => Wellbeing::Unhurt,
        }
    }

    fn time_left(&self) -> Option<i64> {
        None
    }

    fn attacks(&self) -> Vec<(AttackId, Text)> {
        self.attacks
            .iter()
            .filter(|attack| !attack.at_camp)
            .map(|attack| (attack.id, attack.name.clone()))
            .collect()
    }

    fn defence_named_by(&self, attack: AttackId) -> Option<AttributeId> {
        find(&self.attacks, attack)?.against.map(AttributeId::from)
    }

    fn defence(&self, named: Option<AttributeId>) -> i64 {
        let attribute = named.and_then(AttributeId::variant).unwrap_or(Attribute::Agility);
        self.defence_ledger(attribute).total()
    }

    fn chance_to_hit(&self, attack: AttackId, defence: Option<i64>) -> Option<String> {
        let adjustment = Adjustment { target: defence, ..Adjustment::default() };
        let terms = self.terms_of(Due::new(Call::Attempt(Usable::Attack(attack)), adjustment))?;
        Some(format!("{} to hit", terms.chance()?))
    }

    fn fill_health(&mut self) {
        self.stamina = self.max_stamina;
    }

    fn restore_health(&mut self) {
        (self.status, self.stamina, self.recoveries) =
            (Status::Up, self.max_stamina, self.max_recoveries);
        (self.temp_stamina, self.hit_points, self.strain) = (0, 0, 0);
    }
}
